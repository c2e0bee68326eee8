import json

import pytest
from playwright.sync_api import expect

from game import deal
from tests.support import TRIANGLE, TRIPEAKS, winning_line

START = TRIPEAKS.start(deal(1))
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
TAP_AND_UNDO = "card => (card.click(), document.querySelector('[data-action=undo]').click())"


def test_games_survive_a_reload_a_closed_tab_and_a_switch(visit):
    player = visit("?game=tripeaks&deal=1")
    player.play(["3c", "draw", "draw"])
    player.action("undo")
    player.page.reload()
    player.wait_until_ready().assert_shows(START.after(["3c", "draw"]))
    player.switch("triangle")
    player.enter_deal(1)
    player.play(["draw"])
    player.page.close(run_before_unload=True)
    player = player.new_tab()
    player.assert_shows(TRIANGLE.start(deal(1)).play("draw"))
    player.switch("tripeaks")
    player.action("redo")
    player.assert_shows(START.after(["3c", "draw", "draw"]))


def test_the_clock_pauses_while_hidden_and_is_kept(visit):
    skip = "window.skipped = 0; const now = Date.now; Date.now = () => now() + skipped * 60_000;"
    player = visit("?game=tripeaks&deal=1", script=skip)
    player.play(["3c"])
    for minutes, hidden in [(20, True), (300, False)]:
        player.page.evaluate(f"skipped += {minutes}")
        player.page.evaluate(HIDE, hidden)
    assert 20 <= int(player.open()["#time"].text_content().split(":")[0]) < 25


def test_a_link_and_a_new_game_both_offer_the_way_back(visit):
    player = visit("?game=tripeaks&deal=1")
    player.play(["3c"])
    player.action("new")
    assert player.statistics()["Played"] == "1"
    player.page.get_by_role("button", name="Take it back").click()
    player.assert_shows(START.play("3c"))
    player.open("?game=tripeaks&deal=2").play(["draw"])
    player.page.get_by_role("button", name="Back to it").click()
    player.assert_shows(START.play("3c"))
    player.press("#deal-title")
    player.page.get_by_role("button", name="Deal 2: 28 cards left").click()
    player.assert_shows(TRIPEAKS.start(deal(2)).play("draw"))


def test_two_tabs_keep_each_others_results_and_ask_to_keep_storage(visit):
    spy = "navigator.storage.persist = async () => (window.asked = true)"
    one = visit("?game=tripeaks&deal=1", script=spy)
    other = one.new_tab("?game=tripeaks&deal=2")
    other.play(winning_line(TRIPEAKS, 2))
    one.page.bring_to_front()
    *line, last = winning_line(TRIPEAKS, 1)
    one.play(line)
    one.card(last).evaluate(TAP_AND_UNDO)  # the win counts, however soon it is taken back
    assert one.statistics().items() >= {"Played": "2", "Won": "2", "Streak": "2"}.items()
    assert one.page.evaluate("window.asked")


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(''); }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_play_goes_on_and_says_so_once(visit, script):
    player = visit("?game=tripeaks&deal=1", script=script)
    player.play(["3c"])
    expect(player["#notice"]).to_contain_text("won't be saved")
    player.press("#notice-dismiss")
    player.switch("golf")
    player.switch("tripeaks")
    player.assert_shows(START.play("3c"))
    expect(player["#notice"]).to_be_hidden()


def test_damaged_newer_and_foreign_data_all_survive(visit):
    stored = {
        "summit-solitaire:play:tripeaks:1": "{oops",
        "summit-solitaire:settings": '{"v":2}',
        "another-site": "theirs",
    }
    player = visit(
        "?game=tripeaks&deal=1", script=f"Object.assign(localStorage, {json.dumps(stored)})"
    )
    for words in ("newer version", "kept aside"):
        expect(player["#notice"]).to_contain_text(words)
        player.press("#notice-dismiss")
    player.choose(theme="dark")
    player.play(["3c"])
    player.statistics()
    now = player.page.evaluate("({...localStorage})")
    assert set(stored.values()) <= set(now.values())
    assert [key for key in now if not key.startswith("summit-solitaire:")] == ["another-site"]


def test_export_and_import(visit, tmp_path):
    first = visit("?game=tripeaks&deal=1")
    first.play(["3c"])
    first.choose(felt="blue")
    first.menu("statistics")
    with first.page.expect_download() as download:
        first.press("[data-do=export]")
    download.value.save_as(good := tmp_path / "export.json")
    (bad := tmp_path / "bad.json").write_text(good.read_text().replace("3c", "Jd"))

    second = visit("?game=tripeaks&deal=2")
    second.play(["draw"])
    second.menu("statistics")
    for file, words, played in [
        (bad, "Nothing was changed", "1"),
        (good, "Imported 1 result", "2"),
    ]:
        with second.page.expect_file_chooser() as chooser:
            second.press("[data-do=import]")
        chooser.value.set_files(file)
        expect(second["#backup-status"]).to_contain_text(words)
        expect(second["#figures dd"].first).to_have_text(played)
    expect(second["html"]).to_have_attribute("data-felt", "blue")
    second.close_dialog()
    second.enter_deal(1)
    second.assert_shows(START.play("3c"))
