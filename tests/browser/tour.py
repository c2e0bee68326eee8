"""A walk through every screen, which needs no word of the page's language."""

import json

from game import deal
from game.coach.puzzles import puzzle
from game.steps import finish
from tests.support import TRIPEAKS, drawn_out, winning_line
from tests.test_skill import MONDAY_NOON, WEEK, game_of, storing

# Playwright's own waits look only every half second or so. These look at every frame.
CLICKED = "(selector) => { const it = document.querySelector(selector); it?.click(); return !!it; }"
SHOWN = "(selector) => document.querySelector(selector)?.checkVisibility()"
# Text that is off the screen, outside its button or panel, cut off, or on top of other text.
CLIPPED = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body, faults = [], seen = [];
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    const range = document.createRange(), how = { visibilityProperty: true, opacityProperty: true };
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
        if (!text || !parent.checkVisibility(how)) continue;
        if (parent.closest(".unseen, .earned, select, #solve-title")) continue;
        range.selectNodeContents(node);
        const name = `${parent.closest("[id]")?.id}: ${text.slice(0, 30)}`;
        const layer = parent.closest(".ending, #entry-controls, .heading, #notice, #draw");
        for (const { left, right, top, bottom, height } of range.getClientRects()) {
            // A line's box is taller than its letters.
            const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
            let scrolls = false;
            for (let e = parent; e && e !== document.documentElement; e = e.parentElement) {
                const style = getComputedStyle(e), edge = e.getBoundingClientRect();
                const holds = e.matches("button, label, li, dialog, body, section, #notice");
                if (e.id === "sides") break; // It scrolls sideways.
                scrolls ||= /auto|scroll/.test(style.overflowY) || e === document.body;
                if (style.display === "contents") continue;
                if (!holds && style.overflowX === "visible") continue;
                const across = Math.max(edge.left - box.left, box.right - edge.right);
                const down = scrolls ? 0 : Math.max(edge.top - box.top, box.bottom - edge.bottom);
                if (Math.max(across, down) > 1) faults.push(`${name} is clipped`);
            }
            for (const [other, b, itsLayer] of seen) {
                const beside = Math.max(b.left - right, left - b.right);
                const gap = Math.max(beside, b.top - box.bottom, box.top - b.bottom);
                if (gap < -1 && layer === itsLayer) faults.push(`${name} overlaps ${other}`);
            }
            seen.push([name, box, layer]);
        }
    }
    return [...new Set(faults)];
}"""


def history():
    """A script that stores enough games for the statistics and the habits to have their say."""
    browser = storing(game_of(number, 0) for number in range(1, 4))
    storing([game_of(4, 0)], browser, at=MONDAY_NOON - WEEK)
    stored = {f"summit-solitaire:{name}": text for name, text in browser.storage.items()}
    return f"localStorage.length || Object.assign(localStorage, {json.dumps(stored)});"


def screens(player):
    """From TriPeaks deal 9, with `history`. Yields each screen's name while it is on show."""

    def click(*selectors):
        for selector in selectors:
            player.page.wait_for_function(CLICKED, arg=selector)

    def menu(item):
        click("[data-action=menu]", f"#menu :is([data-open={item}], [data-do={item}])")

    def close():
        click("dialog[open] [data-do=close]")

    def shown(selector):
        player.page.wait_for_function(SHOWN, arg=selector)

    def start(number):
        menu("deals")
        player["#deal-number"].fill(str(number))
        click("#deal-number-play", "[data-action=restart]")

    def play(moves):
        click(*("#draw" if move == "draw" else f'[data-card="{move}"]' for move in moves))

    if player["dialog[open]"].count():
        close()
    yield "table"
    click("[data-action=menu]")
    yield "menu"
    close()
    for name in ("games", "deals", "puzzles", "help", "share", "settings", "statistics"):
        menu(name)
        yield name
        close()
    menu("habits")
    shown("#habits-faults li")
    yield "habits"
    click("#habits-faults [data-do=lesson]")
    shown("[data-do=next-drill]")
    yield "lesson"
    click("[data-do=next-drill]")
    shown("[data-do=show-answer]")
    yield "drill"
    click("#viewer [data-do=back]")
    if player["dialog[open]"].count():
        close()

    start(1)
    click("[data-action=menu]", "[data-action=advice]")
    shown("[data-hint]")
    yield "advice"
    play(drawn_out(TRIPEAKS, 1).moves)
    shown("#ending")
    yield "loss"
    click("#ending [data-do=review]")
    shown("[data-do=try-better]")
    yield "review"
    click("#viewer [data-do=back]", "[data-action=menu]", "[data-action=restart]")
    menu("watch")
    shown("#viewer-run")
    yield "solution"
    click("#viewer [data-do=back]")
    play(winning_line(TRIPEAKS, 1))
    shown("#victory")
    yield "win"

    menu("solve")
    yield "solve-along"
    click("#solve [name=tab][value=tap]")
    yield "solve-tap"
    click("#solve [name=tab][value=paste]")
    player["#deck-text"].fill(" ".join(deal(1)))
    shown("#entry-line")
    yield "solve-paste"
    close()

    click("#today-button")
    shown("#route button")
    yield "today"
    click("#route [data-do=stage]")
    shown("#task")
    yield "stage"
    menu("settings")
    click("#settings [name=indicator]")
    close()
    for game in ("pyramid", "klondike"):
        click("h1 button", f"#games [value={game}]")
        shown(f"html[data-game={game}]")
        start(1)
        click("#draw", "[data-action=undo]")
        yield game

    player.open("?game=tripeaks&puzzle=1")
    shown("#puzzle")
    yield "puzzle"
    play([finish(puzzle(TRIPEAKS, 1)).trap])
    shown("#puzzle-why")
    yield "puzzle-failed"
    player.open("?game=golf&deal=1&moves=Kh")
    shown("#notice")
    yield "bad-link"
