"""How the page looks: fit, faces, settings, motion, help and accessibility checks."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from game import GAMES, deal
from game.catalog import OPTION_OF
from game.measured import MEASURED
from game.store.profile import CHOICES
from tests.browser.conftest import DEFAULT_OPTIONS, TIMEOUT_MS, Watch
from tests.conftest import FEEDBACK_URL
from tests.support import TRIPEAKS, drawn_out, winning_line
from tools.harness.player import Player

MAIN_GAMES = [game for game in GAMES if game not in OPTION_OF]
TALL_PHONE, DESKTOP = (390, 844), (1280, 800)
SCREENS = [(320, 320), TALL_PHONE, (568, 320), DESKTOP]

# What is off the screen, what has something else at its centre, and which parts overlap.
FAULTS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((e) => e.checkVisibility({ visibilityProperty: true }))
        .map((e) => [e, e.getBoundingClientRect()]);
    const name = (e) => e.id || e.dataset.at || e.textContent, faults = [];
    for (const [e, b] of shown(".card, #draw, #top button, #dock button, dd, #dock li"))
        if (Math.min(b.x, b.y, innerWidth - b.right, innerHeight - b.bottom) < -0.5)
            faults.push(`${name(e)} is off the screen`);
    for (const [e, b] of shown(".card[data-live], #draw, #top button, #dock button"))
        if (!e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)))
            faults.push(`${name(e)} cannot be tapped`);
    const parts = shown(`h1, #counters, #today-button, nav, #stage,
        #reminders, #notice, #ending, #indicator, #tools`);
    parts.forEach(([e, a], n) => parts.slice(0, n).forEach(([f, b]) => {
        if (Math.max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom) < -0.5)
            faults.push(`${name(e)} overlaps ${name(f)}`);
    }));
    const [stage, board] = ["#stage", "#board"].map((s) => document.querySelector(s));
    const share = (size) => stage[size] / board[size];
    if (Math.max(share("offsetWidth"), share("offsetHeight")) < 0.8) faults.push("room is unused");
    return faults;
}"""
SIZES = """(cards) => cards.map((card) => card.getBoundingClientRect())
    .map((box) => [box.width, box.height])"""
IN_BOTH_PRINTS = """() => ["off", "on", "off"].map((print) => {
    document.documentElement.dataset.print = print;
    const size = (selector, part) =>
        parseFloat(getComputedStyle(document.querySelector(selector), part).fontSize);
    const card = ".card[data-live]:is([data-at^=t], [data-at^=c])";
    return [size(card), size(`${card} b`, "::before"), size("#points"), size("#tools button")];
}).slice(0, 2)"""
RANK_HEIGHT = """(face) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(face, "::before").font;
    return pen.measureText("K").actualBoundingBoxAscent;
}"""


@pytest.fixture(scope="module")
def shared_player(browser, site):
    with browser.new_context(**DEFAULT_OPTIONS, has_touch=True) as context:
        context.set_default_timeout(TIMEOUT_MS)
        watch = Watch(context, allow=())
        yield Player(context.new_page(), site, touch=True).open()
        assert watch.unexpected() == []


@pytest.fixture
def player(shared_player):
    """A phone at the start of TriPeaks deal 1. The page is shared, as loading one is slow."""
    page = shared_player.page
    page.emulate_media(color_scheme="light", reduced_motion="reduce", forced_colors="none")
    resize(shared_player, TALL_PHONE)
    switch(shared_player, "tripeaks")
    start_deal_one(shared_player)
    return shared_player


@pytest.fixture
def unpainted(player):
    """Painting would take most of the time of a test that only measures."""
    player["html"].evaluate("(e) => { e.style.opacity = 0 }")
    yield
    player["html"].evaluate("(e) => { e.style.opacity = '' }")


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})


def click(player, *selectors):
    """At once. These tests are about what shows, and a real press costs several frames."""
    for selector in selectors:
        player.page.eval_on_selector(selector, "(button) => button.click()")


def switch(player, game):
    click(player, "h1 button", f"#games [value={game}]")
    player[f"html[data-game={game}]"].wait_for(state="attached")  # A first deal may take a search.


def start_deal_one(player):
    click(player, "#deal-title")
    player["#deal-number"].fill("1")
    click(player, "#deal-number-play", "[data-action=restart]")


def toggle(player, setting, value=""):
    control = f"#settings [name={setting}]" + (value and f"[value={value}]")
    click(player, "[data-open=settings]", control, "#settings [data-do=close]")


def style(player, selector, name, part=None):
    read = "(e, [name, part]) => getComputedStyle(e, part)[name]"
    return player[selector].evaluate(read, [name, part])


def test_a_phone_has_cards_that_can_be_read(player):
    sizes = player["[data-live][data-at^=t]"].evaluate_all(SIZES)
    assert (len(sizes), min(width * height for width, height in sizes) >= 2800) == (10, True)
    assert player['[data-card="3c"] b'].evaluate(RANK_HEIGHT) >= 26
    assert player.centre("#draw")[1] > 0.75 * TALL_PHONE[1]


@pytest.mark.usefixtures("unpainted")
def test_large_print_has_cards_of_44_pixels_each_way(player):
    toggle(player, "print")
    found = {}
    resize(player, (360, 640))
    for game in ("tripeaks", "giza", "pharaohs", "klondike"):  # the most crowded tables
        switch(player, game)
        start_deal_one(player)
        least = min(map(min, player["[data-live]"].evaluate_all(SIZES)))
        found[game] = player.page.evaluate(FAULTS) + [least] * (least < 44)
    toggle(player, "print")
    assert {where: faults for where, faults in found.items() if faults} == {}


@pytest.mark.usefixtures("unpainted")
def test_large_print_enlarges_the_words_and_shrinks_no_card_even_with_a_hint(player):
    found = {}
    for game in ("tripeaks", "pharaohs", "klondike"):
        switch(player, game)
        start_deal_one(player)
        click(player, "[data-action=hint]")
        expect(player["[data-reason]"]).to_be_visible()
        for size in (TALL_PHONE, (360, 640), (640, 360)):
            resize(player, size)
            (card, *words), (large_card, *large_words) = player.page.evaluate(IN_BOTH_PRINTS)
            growth = min(large / usual for usual, large in zip(words, large_words, strict=True))
            if large_card < card or growth < 1.15:
                found[game, size] = large_card / card, growth
    assert found == {}


def test_the_table_has_eight_controls_at_most_and_redo_moves_none(player):
    controls = player["body > :not(dialog) :is(button, a):not(.card):visible"]
    player.play(["3c", "4c"])
    undo, before = player.centre("[data-action=undo]"), controls.count()
    player.action("undo")
    assert (before, controls.count(), player.centre("[data-action=undo]")) == (7, 8, undo)
    player.action("advice")
    expect(player["[data-reason]"]).to_be_visible()
    expect(player["#menu"]).to_be_hidden()
    toggle(player, "quiet")
    assert player["#counters dt:visible"].all_text_contents() == ["Cards"]
    toggle(player, "quiet")


def test_a_stage_goes_before_the_chosen_view_and_that_before_the_games_own(player):
    def view(**marks):
        player["html"].evaluate("(e, marks) => Object.assign(e.dataset, marks)", marks)
        address = style(player, "#place", "backgroundImage")[5:-2]
        assert player["#scenery"].is_visible() != bool(address)
        return address and player.page.request.get(address).ok and address.rpartition("/")[2]

    assert view() == ""
    switch(player, "giza")
    assert view() == "desert.svg"
    for name in CHOICES["scenery"][1:]:
        assert view(scenery=name) == f"{name}.svg"
    assert view(stage="5") == "summit.svg"
    player["html"].evaluate("(e) => delete e.dataset.stage")
    assert view(scenery="own") == "desert.svg"


@pytest.mark.usefixtures("unpainted")
def test_every_game_fits_every_screen_with_a_notice_and_the_indicator(player):
    toggle(player, "indicator")
    found = {}
    for n, game in enumerate(MAIN_GAMES):
        switch(player, game)
        start_deal_one(player)
        click(player, "[data-action=hint]")
        expect(player["[data-reason]"]).to_be_visible()
        expect(player["#indicator"]).to_be_visible()
        player["html"].evaluate("(e, hand) => { e.dataset.hand = hand }", ("right", "left")[n % 2])
        for size in SCREENS:
            resize(player, size)
            found[game, size] = player.page.evaluate(FAULTS)
    player["html"].evaluate("(e) => { e.dataset.hand = 'right' }")
    toggle(player, "indicator")
    assert {where: faults for where, faults in found.items() if faults} == {}


def test_large_screens_have_classic_faces_in_either_deck_but_not_in_large_print(player):
    face, picture = player['[data-card="3c"] b'], "background-image"
    expect(face).to_have_css(picture, "none")
    resize(player, DESKTOP)
    expect(face).to_have_css(picture, re.compile("svg.*%231c1f26"))
    player.play(["3c"])
    click(player, "#menu [data-do=review]")  # It makes the cards smaller.
    expect(face).to_have_css(picture, re.compile("svg.*%231c1f26"))
    click(player, "[data-do=back]")
    toggle(player, "deck", "four")
    expect(face).to_have_css(picture, re.compile("svg.*%2312753a"))
    toggle(player, "print")
    expect(face).to_have_css(picture, "none")
    toggle(player, "print")
    toggle(player, "deck", "two")


def test_settings_take_effect_and_are_kept(visit):
    count_notes = """window.notes = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    player = visit("?game=tripeaks&deal=1", script=count_notes)

    def look():
        return {
            "felt": style(player, "html", "backgroundColor"),
            "theme": style(player, "#menu", "color"),
            "deck": style(player, '[data-card="9d"] b', "color"),
            "back": style(player, "[data-at=t0] i", "backgroundImage", "::after"),
            "scoring": player["#counters dt:visible"].all_text_contents(),
            "hand": player.centre(".pile[data-at=stock]") > player.centre(".pile[data-at=w0]"),
            "highlight": style(player, '[data-card="Kh"] i', "boxShadow", "::before"),
        }

    player.play(winning_line(TRIPEAKS, 1)[:4])  # past the first lessons, which light cards too
    before = look()
    player.action("draw", "undo")
    assert player.page.evaluate("notes") == 0
    values = ("dark", "wine", "night", "four", "classic", "left")
    controls = [f"#settings [value={value}]" for value in values]
    click(player, "[data-open=settings]", *controls, "[name=highlight]")
    player.close_dialog()
    player.press("[data-action=menu]", "#sound input")
    player.close_dialog()
    after = look()
    assert [name for name in before if before[name] == after[name]] == []
    player.open()
    assert look() == after
    player.action("draw")
    assert player.page.evaluate("notes") == 2  # the card slides, and lands


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_animations_unless_motion_is_reduced(player, motion, moves):
    player.page.emulate_media(reduced_motion=motion)
    running = """async (selector) => {
        document.getAnimations().forEach((animation) => animation.cancel());
        document.querySelector(selector).click();
        const atOnce = document.getAnimations();
        await new Promise((nextTask) => setTimeout(nextTask));  // where points start to float
        const all = [...atOnce, ...document.getAnimations()];
        return all.map((a) => a.animationName ?? a.transitionProperty);
    }"""
    for selector, name in [
        ('[data-card="9d"]', "shake"),
        ('[data-card="3c"]', "float-"),
        ("#draw", "transform"),
        ("[data-action=new]", "deal-"),
    ]:
        names = player.page.evaluate(running, selector)
        assert any(name in found for found in names) if moves else not names


def test_a_touch_costs_no_mouse_events_and_no_paint_for_covered_wastes(player):
    painted = player["[data-at^=w] i:visible"]
    player.page.evaluate("() => { window.presses = 0; onmousedown = () => { presses++ } }")
    player.play(["draw"] * 5)
    expect(painted).to_have_count(2)  # the top card, and the bottom one for its shadow
    player.action("undo")
    expect(player["[data-at=w0][data-depth='4'] i"]).to_be_visible()
    assert player.page.evaluate("presses") == 1
    switch(player, "pyramid")  # here a drag can show what lies under the top card
    player.play(["draw"] * 5)
    expect(painted).to_have_count(5)


def test_each_game_has_its_own_help_and_feedback_carries_the_game(player):
    player.play(["3c"])
    for game in (GAMES["pyramid-one-pass"], GAMES["klondike"], TRIPEAKS):
        switch(player, game.id)
        click(player, "[data-open=help]")
        expect(player["#help-title"]).to_have_text(f"How to play {game.name}")
        expect(player["#help section:visible"]).to_contain_text(f"{MEASURED[game.id].won:,} of")
        assert player[".pairs:visible"].count() == 2 * bool(game.partner)  # there, and on the table
        feedback = player["#feedback"].get_attribute("href")
        click(player, "#help [data-do=close]")
    assert feedback.startswith(FEEDBACK_URL)
    assert unquote(feedback).endswith("?game=tripeaks&deal=1&moves=3c")


def test_the_help_scrolls_by_keyboard(player):
    player.page.keyboard.press("?")
    player.page.keyboard.press("PageDown")
    player.page.wait_for_function("() => document.querySelector('#help .body').scrollTop > 0")
    player.close_dialog()


def test_axe_finds_nothing_on_any_screen(player):
    found = []

    def check(screen, part="html"):
        found.extend((screen, *fault) for fault in player.violations(part))

    def play(moves):
        click(player, *("#draw" if m == "draw" else f'[data-card="{m}"]' for m in moves))

    player.hint()
    check("ladder game with a hint")
    play(drawn_out(TRIPEAKS, 1).moves)
    check("stuck", "#dock")
    click(player, "#ending [data-do=review]")
    expect(player["#viewer"]).to_be_visible()
    check("review", "#dock")
    click(player, "[data-do=back]", "[data-action=restart]")
    play(winning_line(TRIPEAKS, 1)[:-2])
    assert player["#scenery"].get_attribute("data-climbed") == "0 1"
    play(winning_line(TRIPEAKS, 1)[-2:])
    check("won", "#victory")
    for dialog in player["dialog"].evaluate_all("all => all.map((dialog) => dialog.id)"):
        click(player, f"[data-open={dialog}]")
        if dialog == "solve":
            player.press("#solve [name=tab][value=paste]")
            player["#deck-text"].fill(" ".join(deal(1)))
            expect(player["#entry-offers"]).to_be_visible()
        check(dialog, "dialog[open]")
        if dialog in ("settings", "deals"):  # Between them they have every shared colour.
            player.page.emulate_media(color_scheme="dark")
            check(f"{dialog}, dark", "dialog[open]")
            player.page.emulate_media(color_scheme="light")
        click(player, "dialog[open] [data-do=close]")
    switch(player, "pyramid")
    resize(player, DESKTOP)
    check("pairing game")
    assert found == []


def test_forced_colours_keep_the_suits_and_the_hint(player):
    player.page.emulate_media(forced_colors="active")
    assert style(player, '[data-card="9d"] b', "color") == "rgb(200, 32, 47)"
    hinted = f'[data-card="{player.hint()}"] i'
    assert style(player, hinted, "borderTopStyle", "::before") == "dashed"
