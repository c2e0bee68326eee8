"""Years of play in the real page. It prints the Markdown tables that docs/figures.md shows.

Times are the CPU time of the page's main thread, so other work on the machine counts for little.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

from playwright.sync_api import Browser

from game.store.backup import FORMAT
from tools.harness.chromium import chromium
from tools.harness.player import Player
from tools.harness.site import served_site
from tools.harness.years import as_first_release, as_volumes, history

FEW, MANY, MOST = 200, 20_000, 100_000
DIALOGS = ("statistics", "deals", "games", "menu")
ROUNDS = 9

SEED = """(text) => {
  for (const [name, item] of Object.entries(JSON.parse(text)))
    localStorage.setItem(`summit-solitaire:${name}`, item);
}"""
OPEN = """async (name) => {
  document.querySelector(`[data-open=${name}]`).click();
  while (name === "statistics" && !document.querySelector("#figures dd"))
    await new Promise(setTimeout);
  document.body.offsetHeight;
}"""
PACKED = "() => localStorage.length < 1000 && !Object.keys(localStorage).join().includes('record:')"
IMPORTED = "() => document.querySelector('#backup-status').textContent.startsWith('Imported')"
USED = "Object.entries(localStorage).flat().join('').length"


def thread_ms(player: Player, action: Callable[[], object]) -> float:
    def now() -> float:
        metrics = player.devtools.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")

    player.devtools.send("Performance.enable")
    began = now()
    action()
    return 1000 * (now() - began)


def report_tasks(browser: Browser, player: Player, name: str, action: Callable[[], object]) -> None:
    """Print the time that `action` takes in all, and in its longest task."""
    browser.start_tracing(page=player.page, categories=["toplevel"])
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [
        event.get("tdur", 0) / 1000
        for event in events
        if (event["pid"], event["tid"]) in pages and event["name"].endswith("::RunTask")
    ]
    used = player.page.evaluate(USED)
    print(f"| {name} | {sum(tasks):,.0f} | {max(tasks):.0f} | {used:,} |", flush=True)


def visit(browser: Browser, site: str, items: dict[str, str]) -> Player:
    page = browser.new_context(service_workers="block", reduced_motion="reduce").new_page()
    page.set_default_timeout(300_000)
    page.goto(urljoin(site, "licenses.txt"))
    page.evaluate(SEED, json.dumps(items))
    return Player(page, site).open("?game=tripeaks&deal=1")


def export(player: Player) -> None:
    with player.page.expect_download():
        player.press("#export")


def import_items(player: Player, file: Path) -> None:
    player["#import-file"].set_input_files(file)
    player.page.wait_for_function(IMPORTED, polling=200)


def compare_dialogs(players: Sequence[Player]) -> None:
    print(f"\n| Dialog | {FEW} records, ms | {MANY:,} records, ms | Ratio |")
    print("| --- | ---: | ---: | ---: |")
    for name in DIALOGS:
        times: list[list[float]] = [[] for _ in players]
        for _ in range(ROUNDS):
            for player, own in zip(players, times, strict=True):
                own.append(thread_ms(player, partial(player.page.evaluate, OPEN, name)))
                player.page.keyboard.press("Escape")
        few, many = map(median, times)
        print(f"| {name} | {few:.0f} | {many:.0f} | {many / few:.2f} |", flush=True)


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks storage", description=__doc__)
    parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as scratch, served_site() as server, chromium() as browser:
        print("| Work | In all, ms | Longest task, ms | Characters stored after |")
        print("| --- | ---: | ---: | ---: |")
        few = visit(browser, server.url, as_first_release(history(FEW)))
        few.page.wait_for_function(PACKED, polling=200)
        many = visit(browser, server.url, as_first_release(history(MANY)))
        migrated = partial(many.page.wait_for_function, PACKED, polling=200)
        report_tasks(browser, many, f"Migrate {MANY:,}", migrated)
        many.menu("statistics")
        report_tasks(browser, many, f"Export {MANY:,}", partial(export, many))
        many.close_dialog()

        file = Path(scratch, "export.json")
        for name, version, items in [
            (f"Import {MANY:,}, version 1", 1, as_first_release(history(MANY))),
            (f"Import {MANY:,}", 3, as_volumes(history(MANY))),
            (f"Import {MOST:,}", 3, as_volumes(history(MOST))),
        ]:
            parsed = {key: json.loads(text) for key, text in items.items()}
            file.write_text(json.dumps({"format": FORMAT, "v": version, "items": parsed}))
            fresh = visit(browser, server.url, {})
            fresh.menu("statistics")
            report_tasks(browser, fresh, name, partial(import_items, fresh, file))
            fresh.page.context.close()
        compare_dialogs([few, many])
