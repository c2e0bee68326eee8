"""What only a browser can show of the coach: lit cards, the graph, the try, and the habits."""

import json

from playwright.sync_api import expect

from tests.test_skill import MONDAY_NOON, WEEK, game_of, storing
from tests.test_story import PYRAMID
from tools.builder.npm import NODE_MODULES
from tools.harness.player import PHONE

# Whether a mark is the top thing painted at its own centre, where the slider's thumb also is.
ON_TOP = """(mark) => {
    mark.style.pointerEvents = "auto";
    const box = mark.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === mark;
}"""


def test_a_reason_a_review_and_the_habits_on_a_phone(visit):
    player = visit("?game=pyramid&deal=1670323660", **PHONE)
    player.play(PYRAMID[:-1])
    assert player.hint("advice") == "draw"
    expect(player["[data-reason]"]).to_contain_text("every 3 left lies under them")
    expect(player[".card[data-lit]"]).to_have_count(5)

    player.play(PYRAMID[-1:])
    player.menu("review")
    expect(player["#viewer-grade"]).to_have_text("Mistake")
    expect(player["#timeline"]).to_have_value("5")
    assert player["#graph-marks [data-losing]"].evaluate(ON_TOP)
    bar = player["#viewer"].bounding_box()
    player.press("[data-do=try-better]", "#draw")
    expect(player["#viewer-title"]).to_contain_text("Yes!")
    assert abs(player["#viewer"].bounding_box()["height"] - bar["height"]) < 2

    player.press("#viewer [data-do=back]")
    player.action("new")
    player.menu("habits")
    expect(player["#habits-status"]).to_contain_text("Finish 3 more games of Pyramid")


def test_the_rating_leads_to_a_drill(visit):
    browser = storing(game_of(number, 0) for number in range(1, 4))
    storing([game_of(4, 0)], browser, at=MONDAY_NOON - WEEK)
    stored = {f"summit-solitaire:{name}": text for name, text in browser.storage.items()}
    script = f"Object.assign(localStorage, {json.dumps(stored)});"
    player = visit("?game=tripeaks&deal=9", script=script, **PHONE)
    player.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))

    def assert_accessible(part):
        assert player.page.evaluate("(at) => axe.run(at, {preload: 0})", part)["violations"] == []

    player.menu("habits")
    expect(player["#habits-rating"]).to_contain_text("You play like someone who wins")
    expect(player["#habits-weeks li"]).to_have_count(2)
    assert_accessible("#habits")
    player.press("#habits-faults [data-do=lesson][value=digs]")
    expect(player["#viewer-title"]).to_have_text("Dig deep: an example")
    player.press("[data-do=next-drill]")
    expect(player["#viewer-title"]).to_have_text("Dig deep: 0 of 4 right")
    expect(player[".card[data-hint]"]).to_have_count(0)
    player["[data-do=show-answer]"].press("Enter")  # A quick tap there would be a double tap.
    expect(player["#viewer-comment"]).to_contain_text("The right move here: taking the")
    expect(player[".card[data-hint]"]).to_have_count(1)
    assert_accessible("#viewer")
