"""The catalogues, the markup's messages, and a site's pages in each language."""

import json
import re
from functools import cache
from xml.etree import ElementTree

import pytest
from babel.messages import Catalog

from game import GAMES, deal, words
from game.cards import RANKS, SUITS
from game.coach.puzzles import puzzle
from game.publish import PublishError
from game.publish.config import Config
from game.publish.output import write_site
from game.publish.site import make_site
from game.rules.advising import Reason
from game.rules.play import Play
from game.rules.targets import Target
from game.steps import finish
from game.table.intents import Choose
from game.table.modes.comparing import WatchingRival
from game.table.output import ChangeLanguage, Output
from game.text import challenges
from game.text.moves import move_name
from game.text.reasons import reason_words
from game.translation import Catalogue, speaking
from tests.support import TRIPEAKS, Browser, drawn_out, results_of
from tests.test_publish import ADDRESS, Page
from tools import translations
from tools.builder import BuildError, languages, markup

LANGUAGES = sorted(path.stem for path in languages.LOCALES.glob("*.po"))
UPDATE = "Run python -m tools.translations update"


@cache
def catalogue(language):
    return languages.read(languages.LOCALES / f"{language}.po")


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
    catalog, built = translations.read(path), catalogue(language)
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


def test_a_number_in_a_translation_is_written_as_intl_would():
    for language, formats in languages.formats(LANGUAGES).items():
        for english, said in catalogue(language).messages.items():
            for amount in re.findall(r"\d+,\d{3}\b", english):
                assert formats.number(int(amount.replace(",", ""))) in said[0], language


@pytest.mark.parametrize(
    ("game", "moves", "name"),
    [
        ("tripeaks", ["draw"], "drawing"),
        ("pyramid", ["Kc", "redeal"], "taking the King of clubs, then turning the waste over"),
        ("klondike", ["7h-8s"], "the 7 of hearts onto the 8 of spades"),
        ("klondike", ["Kh-4"], "the King of hearts to column 4"),
        ("klondike", ["Ah"], "the Ace of hearts to its foundation"),
    ],
)
def test_a_move_has_a_name_that_is_no_order(game, moves, name):
    assert move_name(GAMES[game], *moves) == name


def test_a_slip_and_a_friends_game_name_the_moves_that_were_made():
    tab = Browser().open("game=tripeaks&deal=1&target=points:17000").miss_target().send("review")
    assert tab["viewer"].comment == (
        "Your move: drawing. The way to the target: taking the 10 of spades."
    )
    own, theirs = (Play(TRIPEAKS, 1, [move]) for move in ("draw", "3c"))
    assert WatchingRival(theirs, own, Output()).comment() == (
        "Your move: drawing. Your friend's: taking the 3 of clubs."
    )


def test_a_past_move_has_no_capital_after_its_colon():
    with speaking(catalogue("ru")):
        tab = Browser().open("game=tripeaks&deal=1&moves=3c.draw").send("step-to", 0)
        assert tab["viewer"].comment == "Ход 1: тройка треф."


def test_a_reason_names_one_card_in_full_and_joins_several_as_the_language_does():
    class Japanese(words.Formats):
        def series(self, items, joining):
            return "、".join(items)

    with speaking(catalogue("de")):
        said = reason_words(Reason("digs", 5, ("7d",)), TRIPEAKS)
        assert said == "Unter der Karo-7 liegen noch 5 Karten."
    with speaking(catalogue("ja"), Japanese()):
        assert "5、4の" in reason_words(Reason("starts-chain", 2, ("5c", "4c")), TRIPEAKS)
        klondike = GAMES["klondike"]
        assert "," not in klondike.manner.describe(klondike.start(deal(1)))


def test_no_draws_is_said_in_words():
    target, start = Target("draws", 0), TRIPEAKS.start(deal(1))
    assert challenges.task_words(target, TRIPEAKS) == "Win without drawing"
    assert challenges.progress_words(target, start)[0] == "No draws left"
    with speaking(catalogue("pt-BR")):
        assert words.ngettext("{n} point", "{n} points", 0) == "0 pontos"


def test_an_empty_stock_is_said_in_words():
    tab = Browser().open("game=golf&deal=1").play(["draw"] * 16)
    assert tab["draw"].left == "none left"
    assert any(said.endswith("No draws left.") for said in tab.said())


def test_the_review_of_one_unbroken_chain_counts_no_draws():
    cards = [rank + suit for suit in SUITS for rank in RANKS]
    chain = cards[1:29]
    deck = "".join([*chain[::-1], cards[0], *cards[29:]])
    tab = Browser().open(f"game=tripeaks&deck={deck}").play(chain).send("review")
    assert tab.send("step-to", 28)["viewer"].comment == "You won without drawing."


def test_a_date_that_ends_in_a_full_stop_ends_its_sentence():
    assert words._("{deal}. {text}", deal="2026 y.", text="a... '..'") == "2026 y. a... '..'"
    assert words._("{deal}.", deal="2026 y.") == "2026 y."


def test_so_many_cards_of_a_rank_are_never_two_numbers_side_by_side():
    said = []
    for language in LANGUAGES:
        with speaking(catalogue(language)):
            said.append(challenges.task_words(Target("rank", 3, rank=4), TRIPEAKS))
    assert {"3 Vieren abräumen", "Retirez 3 cartes de valeur 4", "Снять 3 четвёрки"} < set(said)


def in_another_language(tab):
    tab.send("open", "settings").send("choose", "language", "de")
    change = tab.done(ChangeLanguage)[-1]
    return tab.browser.open(change.query, luggage=change.luggage)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_what_storage_would_not_take_goes_along_to_the_other_language(trouble):
    browser = Browser()
    setattr(browser.storage, trouble, True)
    tab = browser.open("game=tripeaks&deal=1").play(drawn_out(TRIPEAKS, 1).moves)
    tab.send("stage", f"{browser.today} 1")
    tab.send("draw").send("draw").send("undo")
    after = in_another_language(tab)
    assert after.attempt._replace(at=0, seconds=0) == tab.attempt._replace(at=0, seconds=0)
    assert (after.attempt.stage, after.game.cursor, len(after.game.line)) == (1, 1, 2)
    assert results_of(after.table.profile) == ["lost"]


def test_a_puzzle_keeps_its_moves_and_its_slip_in_another_language():
    found = finish(puzzle(TRIPEAKS, 1))
    tab = Browser().open("game=tripeaks&puzzle=1").play([found.trap, *found.line[:2]])
    after = in_another_language(tab)
    assert after["board"] == tab["board"]
    assert after.play(found.line[2:])["puzzle"].comment == "Solved. Try the next one?"


def test_a_lesson_keeps_its_count_in_another_language():
    tab = Browser().open("game=tripeaks&lesson=digs").send("next-drill")
    tab.make(tab.table.mode._drill.answers[0])
    assert in_another_language(tab)["viewer"].title.endswith("1 of 4 right")


@pytest.mark.parametrize("luggage", ["{", "[1]", '[{"settings": 1, "last": "{}"}, "Kh x"]'])
def test_luggage_that_is_not_ours_does_no_harm(luggage):
    assert Browser().open("game=tripeaks&puzzle=1", luggage=luggage)["puzzle"].state == "open"


def test_choosing_a_language_stores_it_and_the_game():
    browser = Browser()
    tab = browser.open("game=tripeaks&deal=1").play(["3c"]).send("open", "settings")
    tab.table.send(Choose("language", "de"))
    assert ChangeLanguage("de", "?game=tripeaks&deal=1", True, "") in tab.table.take_effects()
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
