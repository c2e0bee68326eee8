"""The climb in the real page: the Today page, a stage, and a friend who takes up the link."""

from datetime import date

from playwright.sync_api import expect

from game import deal
from game.climb.route import stage_of
from game.solver import solve_target
from game.steps import finish
from tests.browser.test_look import FAULTS
from tests.support import drawn_out
from tools.harness.player import PHONE

DAY = date(2026, 12, 23)  # Its first stage asks for two of TriPeaks' peaks.


def test_a_stage_is_climbed_shared_and_answered(visit):
    stage = finish(stage_of(DAY, 1))
    start = stage.game.start(deal(stage.deal))
    line = solve_target(start, stage.target).moves
    player = visit(f"?climb={DAY}", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    expect(player["#route button"].first).to_contain_text("Clear 2 peaks")
    player.press("#route [data-next]")
    expect(player["html"]).to_have_attribute("data-target", "open")
    expect(player["[data-wanted]"]).to_have_count(3)
    player.play(line)
    expect(player["html"]).to_have_attribute("data-target", "met")
    expect(player["#victory .stars"]).to_have_attribute("data-stars", "3")
    player.open(f"?climb={DAY}")
    expect(player["#height-text"]).to_have_text("Arthur's Seat: 30 of 251 m")
    assert player.violations("#today") == []
    player.press("#climb-share")
    expect(player["#climb-share-status"]).to_contain_text("copied")
    link = player.page.evaluate("navigator.clipboard.readText()").splitlines()[-1]

    friend = visit(link.removeprefix(player.site), viewport={"width": 320, "height": 320})
    friend["#route [data-next]"].dblclick()  # Its second half must not reach the cards.
    expect(friend["html"]).to_have_attribute("data-rival-points", str(start.after(line).points))
    expect(friend["[data-action=undo]"]).to_have_attribute("aria-disabled", "true")
    assert friend.page.evaluate(FAULTS) == []
    friend.play(drawn_out(stage.game, stage.deal).moves)
    expect(friend["#ending #comparison dt"]).to_have_text(["You", "Your friend", "Advice"])
    assert friend.violations("html") == []
    friend.press("#ending-next")
    expect(friend["#task .stars"]).to_have_attribute("data-stars", "2")
