"""What only a browser can show of the coach: lit cards, the graph, the try, and the habits."""

from playwright.sync_api import expect

from tests.test_story import PYRAMID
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
    expect(player["#habits-faults"]).to_contain_text("Using up a partner: once")
    player.press("[data-do=show-example]")
    expect(player["#viewer-comment"]).to_contain_text("Your move 6")
