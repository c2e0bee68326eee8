"""The catalogues, the markup's messages, and a site's pages in each language."""

import json
import re
from xml.etree import ElementTree

import pytest
from babel.messages import Catalog

from game import words
from game.publish import PublishError
from game.publish.config import Config
from game.publish.output import write_site
from game.publish.site import make_site
from game.table.intents import Choose
from game.table.output import ChangeLanguage
from game.translation import Catalogue, speaking
from tests.support import Browser
from tests.test_publish import ADDRESS, Page
from tools import translations
from tools.builder import BuildError, languages, markup

LANGUAGES = sorted(path.stem for path in languages.LOCALES.glob("*.po"))
UPDATE = "Run python -m tools.translations update"


@pytest.fixture(scope="module")
def template():
    return translations.template()


def test_the_template_has_every_message_and_no_note_is_left_over(template):
    assert translations.TEMPLATE.read_text("utf-8") == translations.text_of(template).decode(), (
        UPDATE
    )
    ids = {message.id[0] if message.pluralizable else message.id for message in template}
    assert translations.notes()["messages"].keys() - ids == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_whole_and_the_build_reads_it_as_babel_does(template, language):
    path = languages.LOCALES / f"{language}.po"
    catalog, built = translations.read(path), languages.read(path)
    assert list(translations.faults(catalog, template)) == []
    assert "language model" in catalog.header_comment
    for message in filter(lambda it: it.id, catalog):
        one = message.id[0] if message.pluralizable else message.id
        forms = list(message.string) if message.pluralizable else [message.string]
        assert built.messages[languages.key(message.context, one)] == forms
    assert built.plural == catalog.plural_expr


@pytest.mark.parametrize(
    ("said", "fault"),
    [
        ("", "untranslated"),
        ("<1>Spiele</1> {karte}", "wrong placeholders"),
        ("<1>Spiele</1>", "wrong placeholders"),
        ("<1>Spiele</1> {card} {", "a stray brace or line"),
        ("<1>Spiele</1> {card:acc}", "a form that no message lists"),
        ("<1>Spiele {card}", "wrong tags"),
    ],
)
def test_the_check_names_each_kind_of_mistake(said, fault):
    wanted, catalog = Catalog(), Catalog()
    wanted.add("<1>Play</1> {card}")
    catalog.add("<1>Play</1> {card}", said)
    catalog.add("Gone", "Weg")
    assert [line.partition(":")[0] for line in translations.faults(catalog, wanted)] == [
        fault,
        "stale",
    ]


def test_a_fuzzy_message_stays_english_and_a_file_with_no_plural_rule_is_named(tmp_path):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    entries = '#, fuzzy\nmsgid "Undo"\nmsgstr "A"\n\nmsgid "Redo"\nmsgstr ""\n"B"\n"\\"C"\n'
    (path := tmp_path / "it.po").write_text(header + entries)
    assert languages.read(path).messages == {"Redo": ['B"C']}
    path.write_text(entries)
    with pytest.raises(BuildError, match=r"it\.po: .*Plural-Forms"):
        languages.read(path)


def test_a_name_takes_the_form_that_a_translation_asks_for():
    said = {
        "Queen": ["дама\nacc: даму"],
        "{rank} of clubs": ["{rank} треф\nacc: {rank:acc} треф"],
        "Take {cards}": ["{cards:Acc}, {cards:Cap}, {cards}"],
    }
    with speaking(Catalogue("ru", "0", said)):
        assert (
            words._("Take {cards}", cards=words.card_name("Qc"))
            == "Даму треф, Дама треф, дама треф"
        )
        assert words._("Take {cards}", cards=words.card_names(["Qc", "7"])).startswith(
            "Даму треф and 7,"
        )
        assert words._("Take {cards}", cards="Qc") == "Qc, Qc, Qc"
    assert words.sentences("はい。", None, "いいえ。") == "はい。いいえ。"


def test_markup_is_translated_by_the_sentence_and_a_translation_stays_text():
    said = {
        (None, "Close"): '"Zu"',
        ("verb", "Go to <1>{name}</1> <2/>"): "<2/> <1>{name}</1> <b> & los",
    }
    html = '<p data-context="verb" title="Close"><svg></svg>Go to\n<a>{{name}}</a> <i></i></p>${x}'
    assert markup.translated(html, lambda *message: said[message]) == (
        '<p title="&quot;Zu&quot;"><svg></svg><i></i> <a>{{name}}</a> &lt;b&gt; &amp; los</p>${x}'
    )


def test_the_pages_numbers_are_written_as_intl_writes_them():
    de, es = languages.formats(["de", "es"]).values()
    assert (de.number(1234567), es.number(1234), es.number(12345)) == (
        "1.234.567",
        "1234",
        "12.345",
    )
    assert (de.percent(0.0456, 1), de.percent(1, 0)) == ("4,6\xa0%", "100\xa0%")


def test_choosing_a_language_stores_it_and_the_game():
    browser = Browser()
    tab = browser.open("game=tripeaks&deal=1").play(["3c"]).send("open", "settings")
    tab.table.send(Choose("language", "de"))
    assert ChangeLanguage("de", "?game=tripeaks&deal=1", "de") in tab.table.take_effects()
    assert browser.profile().chosen() == {"language": "de"}
    assert browser.open("game=tripeaks&deal=1").game.cursor == 1


def test_each_game_has_its_page_in_each_language_and_they_name_each_other(kit):
    site = make_site(kit, Config(games=("golf",), languages=("de", "en", "ja"), site_url=ADDRESS))
    folders = {"de": "", "en": "en/", "ja": "ja/"}
    addresses = {code: f"{ADDRESS}{folder}golf/" for code, folder in folders.items()}
    descriptions = set()
    for code, folder in folders.items():
        page = Page(site[f"{folder}golf/index.html"])
        assert (page.tags[0]["lang"], page.tags[0]["data-root"]) == (
            code,
            "../../" if folder else "../",
        )
        assert page.values("href", rel="canonical") == [addresses[code]]
        alternates = (page.values(name, rel="alternate") for name in ("hreflang", "href"))
        assert dict(zip(*alternates, strict=True)) == addresses | {"x-default": addresses["de"]}
        assert ("Strategy" in page.texts) == (code == "en")
        assert Page(site[f"{folder}404.html"]).tags[0]["lang"] == code
        manifest = json.loads(site[f"{folder}manifest.webmanifest"])
        assert (manifest["lang"], manifest["scope"]) == (code, "../" if folder else "./")
        descriptions |= {manifest["description"], *page.values("content", name="description")}
    assert len(descriptions) == 6
    listed = [
        place.text for place in ElementTree.fromstring(site["sitemap.xml"]).findall("{*}url/{*}loc")
    ]
    assert listed[1::2] == list(addresses.values())
    assert set(re.findall(r"words-(\w+)-", " ".join(site))) == folders.keys()


def test_a_language_that_is_not_there_is_named_with_those_that_are(kit):
    with pytest.raises(PublishError, match="languages: 'xx' is not one of en, de"):
        make_site(kit, Config(languages=("xx",)))


def test_a_language_that_is_dropped_leaves_nothing_behind(kit, tmp_path):
    def build(folder, *codes):
        write_site(make_site(kit, Config(games=("golf",), languages=codes)), tmp_path / folder)

    build("", "en", "de")
    build("old", "en")
    build("", "en")
    assert [*tmp_path.glob("de"), *tmp_path.glob("assets/words-de-*")] == []
    assert (tmp_path / "old/golf/index.html").exists()
