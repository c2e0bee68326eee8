"""The puzzle's bar, the charts and the advice to a Safari player, in the real page."""

import json

from playwright.sync_api import expect

from game.coach.puzzles import puzzle
from game.steps import finish
from tests.support import TRIPEAKS, drawn_out
from tools.harness.years import as_first_release, history

STORED = {f"summit-solitaire:{name}": text for name, text in as_first_release(history(60)).items()}
SAFARI = f"""Object.defineProperty(navigator, "vendor", {{value: "Apple Computer, Inc."}});
Object.assign(localStorage, {json.dumps(STORED)});"""


def test_a_puzzle_the_trend_and_the_safari_advice(visit):
    player, found = visit("?game=tripeaks&puzzle=1", script=SAFARI), finish(puzzle(TRIPEAKS, 1))
    expect(player["#puzzle-piles b"]).to_have_count(len(found.position.stock))
    expect(player[".card[data-at^=t][data-card]"]).to_have_count(found.position.cards_left)
    player.play([found.trap])
    expect(player["#puzzle-comment"]).to_contain_text("loses")
    assert player.violations("#puzzle") == []
    player.play(found.line)
    expect(player["#puzzle-comment"]).to_contain_text("Solved")
    player.menu("puzzles")
    assert player.violations("#puzzles") == []
    player.close_dialog()

    player.enter_deal(1)
    player.play(drawn_out(TRIPEAKS, 1).moves)
    player.page.get_by_role("button", name="Keep them").click()
    expect(player["#safari-advice"]).to_be_in_viewport()
    expect(player["#figures dd"].first).to_have_text("61")
    expect(player.page.get_by_role("img", name="Win rate, from")).to_have_count(1)
    assert player.violations("#statistics") == []
