"""The bars that stand in place of the tools: a line of moves with its graph, and a puzzle."""

from game.rules.manner import Shown
from game.table.intents import Pick
from game.table.scene import Graph, PuzzleBar, Viewer

from . import dom
from .driver import send

SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}

_offers = {button.dataset.offer: button for button in dom.find_all("#viewer [data-offer]")}


def viewer(viewer: Viewer) -> None:
    grade, grade_name = viewer.grade or ("", "")
    dom.put("#viewer", "data-graph", viewer.has_graph)
    dom.write("#viewer-title", viewer.title)
    dom.write("#viewer-comment", viewer.comment)
    dom.write("#viewer-grade", grade_name)
    dom.put("#viewer-grade", "data-grade", grade)
    dom.write("#viewer-caption", viewer.caption)
    dom.put("#timeline", "max", str(viewer.length))
    dom.find("#timeline").value = viewer.made
    dom.put("#viewer-run", "data-running", viewer.running)
    dom.put("#viewer-run", "aria-label", viewer.run_label)
    dom.write("#viewer-resume", viewer.resume)
    dom.show("#viewer-resume", viewer.resume)
    for name, button in _offers.items():
        dom.set_attribute(button, "hidden", name not in viewer.offers)


def graph(graph: Graph) -> None:
    """The stylesheet places everything from shares of its width and height."""
    moves = max(1, len(graph.chances) - 1)
    points = " ".join(f"{n / moves:.4f},{1 - chance:.3f}" for n, chance in enumerate(graph.chances))
    dom.put("#graph-line", "d", f"M{points}")
    dom.put("#graph-area", "d", f"M0,1 {points} V1Z")
    dom.show("#graph-lost", graph.lost)
    dom.show("#graph-key", graph.lost)
    if graph.lost:
        dom.find("#graph-lost").style.setProperty(
            "--x", max(graph.lost[0], graph.lost[1] - 1) / moves
        )
    marks = []
    for made, grade in graph.marks:
        mark = dom.create("i", data_grade=grade, data_losing=graph.lost == (made, made + 1))
        mark.style.setProperty("--x", made / moves)
        mark.style.setProperty("--y", graph.chances[made])
        marks.append(mark)
    dom.find("#graph-marks").replaceChildren(*marks)


def puzzle(bar: PuzzleBar) -> None:
    dom.put("#puzzle", "data-state", bar.state)
    dom.write("#puzzle-title", bar.title)
    dom.write("#puzzle-rating", bar.rating)
    dom.write("#puzzle-comment", bar.comment)
    dom.find("#puzzle-piles").replaceChildren(*(_pile(*pile) for pile in bar.piles))
    dom.enable("#puzzle-hint", bar.state != "solved")
    dom.show("#puzzle-cost", bar.rating and bar.state in ("open", "right"))
    dom.show("#puzzle-share", bar.rating and bar.state != "wrong")
    dom.show("#puzzle-why", bar.state == "wrong")
    dom.put("#puzzle-next", "class", "primary" if bar.state == "solved" else "plain")
    dom.put("#puzzle-next", "aria-busy", bar.finding and "true")


def _pile(name: str, cards: tuple[Shown, ...]) -> dom.Element:
    def chip(card: Shown) -> dom.Element:
        rank, suit = card.face[0].replace("T", "10"), card.face[1]
        marks: dict[str, dom.Value] = {
            "aria_label": card.label,
            "data_chip": card.face,
            "data_lit": card.lit,
        }
        return dom.create("b", rank + SUIT_SIGNS[suit], role="img", **marks)

    return dom.create("p", dom.create("span", name), dom.create("span", *map(chip, cards)))


dom.listen(dom.find("#timeline"), "input", lambda event: send(Pick("step-to", event.target.value)))
