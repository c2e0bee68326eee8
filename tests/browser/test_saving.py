"""The browser's own storage, tabs and files. What is kept is tested on the headless table."""

import json

from playwright.sync_api import expect

from game import deal
from tests.support import TRIPEAKS, drawn_out

START = TRIPEAKS.start(deal(1))
FOREIGN = {"summit-solitaire:play:tripeaks:1": "{oops", "another-site": "theirs"}
ONCE = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(FOREIGN)});"
SPY = "navigator.storage.persist = async () => (window.asked = true);"
FILL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; 0"


def test_two_tabs_a_closed_tab_a_file_and_full_storage(visit, tmp_path):
    first = visit("?game=tripeaks&deal=1", script=ONCE + SPY)
    expect(first["#notice"]).to_contain_text("kept aside")
    first.press("#notice-dismiss")
    first.play(["3c"])
    first.menu("statistics")
    with first.page.expect_download() as download:
        first.press("[data-do=export]")
    download.value.save_as(good := tmp_path / "export.json")
    (bad := tmp_path / "bad.json").write_text(good.read_text().replace("3c", "Jd"))
    (empty := tmp_path / "empty.json").touch()
    first.close_dialog()

    second = first.new_tab()
    second.assert_shows(START.play("3c"))
    second.play(["draw"])
    second.page.close(run_before_unload=True)
    expect(first["#draws-left"]).to_have_text("22 left")
    first.assert_shows(START.after(["3c", "draw"]))
    first.action("restart")
    first.play(drawn_out(TRIPEAKS, 1).moves)
    assert first.page.evaluate("window.asked")
    stored = first.page.evaluate("({...localStorage})")
    assert set(FOREIGN.values()) <= set(stored.values())
    assert [key for key in stored if not key.startswith("summit-solitaire:")] == ["another-site"]

    first.menu("statistics")
    (deep := tmp_path / "deep.json").write_text("[" * 100_000)
    (marked := tmp_path / "marked.json").write_text(good.read_text(), "utf-8-sig")
    answers = {bad: "not legal", empty: "It is empty", deep: "not JSON", marked: "Imported 1 game"}
    for file, words in answers.items():
        with first.page.expect_file_chooser() as chooser:
            first.press("[data-do=import]")
        chooser.value.set_files(file)
        expect(first["#backup-status"]).to_contain_text(words)
    first.close_dialog()

    first.page.evaluate(FILL)
    first.action("undo")
    expect(first["#notice"]).to_contain_text("won't be saved")


def test_a_reload_brings_back_what_the_address_bar_does_not_name(visit):
    player = visit("golf/")
    player.switch("giza")
    expect(player.page).to_have_title("Giza | Summit Solitaire")
    player.action("climb")
    assert player.query == "?game=giza"
    expect(player["#today"]).to_be_visible()
    player.page.reload()
    expect(player.wait_until_ready()["#today"]).to_be_visible()
    player.press("#route button:first-child")
    task = player["html[data-target] #task-words"].text_content()
    player.page.reload()
    expect(player.wait_until_ready()["html[data-target] #task-words"]).to_have_text(task)
    assert "climb" not in player.query
