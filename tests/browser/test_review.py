"""What only a browser can show of the coach: lit cards, the graph, the try, and the habits."""

from playwright.sync_api import expect

from tests.browser import tour
from tests.test_story import PYRAMID
from tools.harness.player import PHONE

# Whether a mark is the top thing painted at its own centre, where the slider's thumb also is.
ON_TOP = """(mark) => {
    mark.style.pointerEvents = "auto";
    const box = mark.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === mark;
}"""


def test_a_reason_and_a_review_on_a_phone(visit):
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


def test_the_rating_leads_to_a_drill(visit):
    player = visit("?game=tripeaks&deal=9", script=tour.history(), **PHONE)
    player.menu("habits")
    expect(player["#habits-rating"]).to_contain_text("You play like someone who wins")
    expect(player["#habits-weeks li"]).to_have_count(2)
    assert player.violations("#habits") == []
    player.press("#habits-faults [data-do=lesson][value=digs]")
    expect(player["#viewer-title"]).to_have_text("Dig deep: an example")
    expect(player["#today-button"]).to_be_hidden()
    player.press("[data-do=next-drill]")
    expect(player["#viewer-title"]).to_have_text("Dig deep: 0 of 4 right")
    expect(player[".card[data-hint]"]).to_have_count(0)
    player["[data-do=show-answer]"].press("Enter")  # A quick tap there would be a double tap.
    expect(player["#viewer-comment"]).to_contain_text("The right move here: taking the")
    expect(player[".card[data-hint]"]).to_have_count(1)
    assert player.violations("#viewer") == []
