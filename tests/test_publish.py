"""`site.toml`, and the pages that are made from it."""

import json
import re
import struct
from html.parser import HTMLParser
from posixpath import dirname, join, normpath
from xml.etree import ElementTree

import pytest

from game.catalog import GAMES
from game.publish import PublishError
from game.publish.config import Config, read_config
from game.publish.site import make_site
from game.publish.theme import contrast, contrast_warnings
from tools.builder import ROOT

ADDRESS = "https://example.org/cards/"
AWKWARD = """Tom & Jo's "<b>Café</b>" $table {{root}} \\ </style>"""


def png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, text):
        self.texts.append(text)

    def values(self, attribute, **wanted):
        found = (tag for tag in self.tags if wanted.items() <= tag.items())
        return [tag[attribute] for tag in found if attribute in tag]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "site.toml")

    return read


@pytest.fixture(scope="module")
def standard(kit):
    return make_site(kit, Config(site_url=ADDRESS))


def test_the_guide_names_every_key():
    guide = (ROOT / "docs/publishing.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)` \|", guide, re.MULTILINE) == list(Config._fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_any_editor_saves_it(read, encoding):
    assert read("", encoding) == Config()
    text = 'name = "Café"\r\ngames = ["golf", "giza", "golf"]\r\n'
    assert read(text, encoding) == Config(name="Café", games=("golf", "giza"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('colour = "#123456"', "no key 'colour'; the keys are name, tagline, games"),
        ('games = ["golf", "gulf"]', "games: 'gulf' is not one of tripeaks, triangle"),
        ('games = "golf"', "games: it must be a list .* tripeaks"),
        ("games = []", "games: it must be a list"),
        ('deals = "simple"', "deals: 'simple' is not one of any, winnable, easy, medium, hard"),
        ('felt = "green"', "felt: 'green' is not a colour .*#RRGGBB"),
        ('accent = "#123456;top:0"', "accent: .* is not a colour"),
        ("felt = #123456", "line 1.* quotes"),
        ("name = 7", "name: 7 is not a line of text"),
        ('name = " "', "name: .* is not a line of text"),
        (f'byline = "{"a" * 201}"', "byline: .* 1 to 200 characters"),
        ('links = { Blog = "blog.example" }', "links: 'blog.example' is not an http"),
        ('links = ["https://example.org"]', "links: it must be a table"),
        ('[links]\nname = "Quay"', r"links: move name above the line \[links\]"),
        ('feedback_url = "javascript:void(0)"', "feedback_url: .* is not an http"),
        ('site_url = "example.org"', "site_url: .* is not an address"),
        ('card_back = "red"', r"card_back: 'red' does not end in one of \.png"),
        ('card_back = "absent.png"', "card_back: cannot read"),
        ('card_back = "wide.jpg"', r"card_back: .* does not hold a \.jpg picture"),
        ('icon = "wide.png"', "icon: .* is 400 by 200, and must be a square"),
        pytest.param("#" * 100_001, "larger than 100,000 bytes", id="huge"),
    ],
)
def test_a_wrong_setting_is_named_with_what_would_do(read, tmp_path, text, message):
    for name in ("wide.png", "wide.jpg"):
        (tmp_path / name).write_bytes(png(400, 200))
    with pytest.raises(PublishError, match=message):
        read(text)


def test_a_file_that_is_absent_or_in_an_old_encoding_is_explained(read, tmp_path):
    with pytest.raises(PublishError, match=r"cannot read .*site\.toml"):
        read_config(tmp_path / "site.toml")
    with pytest.raises(PublishError, match="save it as UTF-8"):
        read('name = "Café"', "cp1252")


def test_colours_with_too_little_contrast_are_reported():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)
    good = Config(felt="#1D4E6B", accent="#FFB86B", card_back="#7A1F2B")
    poor = Config(felt="#EEEECC", accent="#553311", card_back="#FFDDDD")
    assert list(contrast_warnings(good)) == []
    advice = [(line.split()[0], line.split()[-2]) for line in contrast_warnings(poor)]
    assert advice == [("felt", "darker"), ("accent", "lighter"), ("card_back", "darker")]


def test_a_sites_own_text_stays_text(kit):
    def site(text):
        links = ((text, "https://example.org/?a=1&b='2'"),)
        return make_site(kit, Config(text, text, ("golf",), byline=text, links=links))

    awkward, plain = site(AWKWARD), site("Plain")
    for name in ("index.html", "golf/index.html", "404.html"):
        page, model = Page(awkward[name]), Page(plain[name])
        assert [list(tag) for tag in page.tags] == [list(tag) for tag in model.tags]
        assert page.texts == [text.replace("Plain", AWKWARD) for text in model.texts]
    assert json.loads(Page(awkward["index.html"]).tags[0]["data-site"])["name"] == AWKWARD
    manifest = json.loads(awkward["manifest.webmanifest"])
    assert manifest["name"] == manifest["description"] == AWKWARD


def test_only_the_games_offered_have_pages_and_buttons(kit):
    games = ("golf", "pyramid-one-pass")
    site = make_site(kit, Config(games=games, deals="easy"))
    assert {name.partition("/")[0] for name in site} & GAMES.keys() == set(games)
    for name, root, game in [("", "./", None), ("pyramid-one-pass/", "../", games[1])]:
        page = Page(site[f"{name}index.html"])
        html = page.tags[0]
        assert (html["data-root"], html["data-game"]) == (root, game or "golf")
        told = {"name": "Summit Solitaire", "games": list(games), "deals": "easy", "game": game}
        assert json.loads(html["data-site"]) == told | {"url": ""}
        assert set(page.values("data-game-id")) == set(games)
    assert "sitemap.xml" not in site


def test_colours_and_pictures_reach_the_site(read, kit, tmp_path):
    (tmp_path / "mine.png").write_bytes(png(256, 256))
    site = make_site(kit, read('felt = "#1D4E6B"\nicon = "mine.png"\ncard_back = "mine.png"'))
    (css,) = (site[name].decode() for name in site if name.endswith("theme.css"))
    assert "--felt:#1D4E6B" in css
    assert "background:url(back.png)" in css
    (icon,) = json.loads(site["manifest.webmanifest"])["icons"]
    assert site[f"{dirname(icon['src'])}/back.png"] == png(256, 256)
    assert (icon["sizes"], site[icon["src"]]) == ("256x256", png(256, 256))
    assert Page(site["golf/index.html"]).values("href", rel="icon") == [f"../{icon['src']}"]


def test_each_page_has_its_own_title_description_and_address(standard):
    folders = ["", *(f"{id}/" for id in GAMES)]
    heads = [standard[f"{folder}index.html"].partition(b"</head>")[0] for folder in folders]
    pages = list(map(Page, heads))
    addresses = [ADDRESS + folder for folder in folders]
    assert [page.values("href", rel="canonical")[0] for page in pages] == addresses
    assert [page.values("content", property="og:url")[0] for page in pages] == addresses
    sitemap = ElementTree.fromstring(standard["sitemap.xml"])
    assert [place.text for place in sitemap.findall("{*}url/{*}loc")][: len(pages)] == addresses
    assert len({"".join(page.texts) for page in pages}) == len(pages)  # The titles.
    assert len({page.values("content", name="description")[0] for page in pages}) == len(pages)
    previews = [page.values("content", property="og:image")[0] for page in pages]
    assert previews[0] == f"{ADDRESS}preview.png"
    pictures = {standard.get(address.removeprefix(ADDRESS)) for address in previews} - {None}
    assert len(pictures) == len(pages), "Run python -m tools.harness.previews"
    assert b"script-src 'self' https://example.org 'wasm-unsafe-eval';" in heads[0]


@pytest.mark.parametrize("name", ["index.html", "golf/index.html", "404.html"])
def test_every_link_leads_to_a_file_of_the_site(standard, name):
    page = Page(standard[name])
    links = [link for link in page.values("href") + page.values("src") if link]
    local = [link for link in links if not link.startswith(("#", "https:", "data:"))]
    paths = (join("/cards", dirname(name), re.sub("/$", "/index.html", link)) for link in local)
    reached = {normpath(path).removeprefix("/cards/") for path in paths}
    assert {f"{id}/index.html" for id in GAMES} < reached <= standard.keys()
    assert "{{" not in standard[name].decode()


@pytest.mark.parametrize(
    "text",
    [f"games = {'[' * 3000}{']' * 3000}", f"name = {'9' * 5000}", f"name{'.a' * 3000} = 1"],
    ids=["brackets", "digits", "dots"],
)
def test_an_outlandish_value_is_refused_in_one_line(read, text):
    with pytest.raises(PublishError, match=r"^[^\n]{1,400}$"):
        read(text)


def test_the_picker_has_whole_tiles_in_the_publishers_order(kit):
    games = ("golf", "pyramid-one-pass", "klondike-draw-three", "tripeaks", "klondike")
    page = make_site(kit, Config(games=games))["index.html"].decode()
    tiles = re.findall(r"(?s)<li>.*?</li>", page.split('class="picker"')[1].split("</ul>")[0])
    assert [re.findall(r' value="(.+?)"', tile) for tile in tiles] == [
        ["golf"],
        ["pyramid-one-pass"],
        ["klondike", "klondike-draw-three"],
        ["tripeaks"],
    ]
    assert all(tile.count("<svg") == tile.count("<strong>") == 1 for tile in tiles)
