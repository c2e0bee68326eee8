"""Real input on the real page. What each intent then does is tested on the headless table."""

import re
from datetime import date
from random import Random

from playwright.sync_api import expect

from game import GAMES, deal
from game.coach.deals import daily_deal
from game.rules import cards_of
from game.steps import finish
from game.words import card_name
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, winning_line
from tools.harness.player import PHONE

START = TRIPEAKS.start(deal(1))
FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.id"


def touch(player, kind, *points):
    """`points` are the fingers that come down, or those that lift."""
    fingers = [{"x": x, "y": y, "id": round(x)} for x, y in points]
    player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_by_mouse(visit):
    player = visit("?game=tripeaks&deal=1")
    page, history = player.page, player.page.evaluate("history.length")
    player.play(["3c", "draw"])
    player.action("restart")
    html = player["#board"].inner_html()
    named = {card for card in deal(1) if f'"{card}"' in html or card_name(card) in html}
    assert named == {*START.exposed(), *START.wastes[0]}

    x, y = player.centre("#draw")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 200)
    page.mouse.up()  # taken back
    player.assert_shows(START)
    page.mouse.dblclick(x, y)
    player.assert_shows(START.after(["draw", "draw"]))
    player.action("restart")
    player.play(line := winning_line(TRIPEAKS, 1))
    expect(player["#victory"]).to_contain_text(f"{START.after(line).points:,} points")
    expect(player["html"]).to_have_attribute("data-points", str(START.after(line).points))

    number = next(n for n in range(1, 999) if deal(n)[28][0] == deal(n)[29][0] == "K")
    start = GAMES["pyramid"].start(deal(number))
    player.switch("pyramid")
    player.enter_deal(number)
    page.mouse.dblclick(*player.centre(f"[data-card={start.stock[0]}]"))
    player.card(next(card for card in start.exposed() if card[0] != "K")).click(button="right")
    player.assert_shows(start.play(start.stock[0]))
    player.card(start.stock[1]).click(button="right")
    player.assert_shows(start.after(start.stock[:2]))
    assert (player.query, page.evaluate("history.length")) == ("", history)

    # The second click of a double one finds another button where the first one's was.
    player.action("new")
    x, y = player.centre("#notice-action")
    page.mouse.click(x, y)
    player.assert_shows(start.after(start.stock[:2]))
    page.mouse.move(*player.centre("[data-action=undo]"))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    player.assert_shows(start.after(start.stock[:2]))


def test_by_touch_among_moving_cards(visit):
    player = visit("?game=tripeaks&deal=1", **PHONE, reduced_motion="no-preference")
    # Slow motion, so that however slow the machine, every card is still in flight.
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    left, right = (player.centre(f'[data-card="{card}"]') for card in ("3c", "4c"))
    touch(player, "touchStart", left)
    touch(player, "touchStart", left, right)
    touch(player, "touchEnd", left)
    touch(player, "touchEnd", right)
    player.assert_shows(START.after(["3c", "4c"]))
    player.play(winning_line(TRIPEAKS, 1)[2:12])
    player.assert_shows(START.after(winning_line(TRIPEAKS, 1)[:12]))

    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    player.page.emulate_media(reduced_motion="reduce")
    player.switch("triangle")
    player.enter_deal(1)
    start = TRIANGLE.start(deal(1))
    player.drag("Qh", onto="4h")
    expect(player["#notice"]).to_contain_text("make 16")
    player.play(["4h", "Ac"])  # The 4 has no partner, so a tap on it draws.
    expect(player.card("Ac")).to_have_attribute("aria-pressed", "true")
    player.drag("Ac", onto="Qh")
    player.assert_shows(start.after(["draw", "Ac+Qh"]))
    for _ in range(5):  # Chromium would spend some of these taps on stopping a fling.
        player.hit("[data-action=undo]")
        expect(player["#cards-left"]).to_have_text("28")
        player.drag("Ac", onto="Qh")
    player.play(["draw"])
    player.assert_shows(start.after(["draw", "Ac+Qh", "draw"]))
    player.follow_hints()
    assert player.status == "won"
    assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_steady_tapping_on_one_spot_is_not_ignored_for_ever(visit):
    player = visit("?game=tripeaks&deal=1", **PHONE)
    player.python("""
        from page import pointer
        pointer.send, pointer.taps = lambda intent: pointer.taps.append(intent), []
    """)
    x, y = player.centre('[data-card="9d"]')
    for tap in range(4):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": 2e9 + 0.2 * tap}
            player.devtools.send("Input.dispatchTouchEvent", event)
    again = "from page import pointer; [tap.again for tap in pointer.taps if len(tap) == 2]"
    assert player.python(again) == [False, True, False, True]


def test_by_keyboard(visit):
    player = visit("?game=tripeaks&deal=1")
    page, keys, reached = player.page, player.page.keyboard, []
    for _ in range(30):
        keys.press("ArrowDown")
        reached.append(page.evaluate(FOCUSED))
    assert reached[18:] == [*START.exposed(), "4h", "draw"]
    for _ in range(5):
        keys.down("Enter")  # held
    keys.up("Enter")
    expect(player["#announcer"]).to_contain_text("Drew the Ace of clubs. 22 draws left.")
    for key in ("u", "r", "?", "n", "Escape"):  # N does nothing while a dialog is open
        keys.press(key)
    player.assert_shows(START.play("draw"))
    player["[data-action=menu]"].focus()
    for _ in range(2):
        keys.down("Enter")  # held
    keys.up("Enter")
    expect(player["#menu"]).to_be_visible()
    player.close_dialog()
    player.choose(shortcuts=False)
    keys.press("d")
    player.assert_shows(START.play("draw"))
    player.choose(shortcuts=True)

    player.switch("triangle")
    player.enter_deal(1)
    position = TRIANGLE.start(deal(1))
    keys.press("ArrowRight")
    for move in winning_line(TRIANGLE, 1):
        for card, key in zip(cards_of(move), ("Space", "Enter"), strict=False):
            for _ in range(12):
                if page.evaluate(FOCUSED) == card:
                    break
                keys.press("ArrowRight")
            keys.press(key)
        if move == "draw":
            keys.press("d")
        position = position.play(move)
        useful = [*TRIANGLE.live(position), "draw"] if position.table else ["victory"]
        assert page.evaluate(FOCUSED) in useful
    keys.press("Enter")
    assert player.status == "won"
    expect(player["#announcer"]).to_contain_text("You won!")


def test_after_random_inputs_the_page_equals_the_headless_table(visit):
    player, random = visit("?game=triangle&deal=1"), Random(1)
    page, tab = player.page, Browser().open("game=triangle&deal=1")
    for count in range(150):
        position, roll = tab.position, random.random()
        live = TRIANGLE.live(position)
        wanted = [card for move in position.moves() for card in cards_of(move)]
        if roll < 0.5:
            player.play([card := random.choice(random.choice([wanted or live, live]))])
            tab.tap(card)
        elif roll < 0.65 and len(live) > 1:
            card, target = random.sample(live, 2)
            player.drag(card, onto=target)
            tab.send("drop", position.deck.index(card), (target,))
        else:
            key, intent = random.choice(
                [("d", "draw"), ("d", "draw"), ("Control+z", "undo"), ("r", "redo")]
            )
            page.keyboard.press(key)
            tab.send(intent)
        if count % 25 == 24:
            player.assert_shows(tab.position)
            assert player[".card[aria-pressed=true]"].count() == len(tab.marked("selected"))
    assert tab.game.cursor > 10


def test_the_viewer_the_calendar_and_sharing_reach_the_page(visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    player = visit("?game=<img src=x>", timezone_id="Pacific/Kiritimati", permissions=clipboard)
    expect(player["#notice"]).to_contain_text("No game is called '<img src=x>'")
    player.page.clock.set_fixed_time("2026-12-31T12:00:00Z")  # already 1 January there
    player.action("daily")
    expect(player["#deal-title"]).to_contain_text("1 Jan 2027")
    player.action("climb")
    player.press("[aria-label='Earlier month']", "#calendar [value='2026-12-31']")
    player.press("#sides [value='2026-12-31 tripeaks']")
    expect(player["#today"]).to_be_hidden()
    number = finish(daily_deal(TRIPEAKS, date(2026, 12, 31)))
    lost = drawn_out(TRIPEAKS, number)
    player.play(lost.moves)

    player.menu("share")
    player.press("[value=share-replay]")
    expect(player["#copy-status"]).to_have_text("Copied.")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{player.site}?game=tripeaks&deal={number}&moves={'.'.join(lost.moves)}"
    player.press("#embedding summary")
    player["#embed-options [name=deal]"].select_option("this")
    expect(player["#share-embed"]).to_have_value(re.compile(f"deal={number}&amp;embed=1"))
    preview = player.page.frame_locator("#embed-preview iframe")
    expect(preview.locator(f'[data-card="{deal(number)[27]}"]')).to_be_visible()
    player.close_dialog()
    expect(player["#embed-preview iframe"]).to_have_count(0)

    player.menu("watch")
    expect(player["#timeline"]).not_to_have_value("0")
    player["#timeline"].press("End")
    expect(player["#cards-left"]).to_have_text("0")
    player.page.keyboard.press("Escape")
    player.assert_shows(lost.position)
