"""Draws a target, a friend's score, and the part of an ending that compares and leads on."""

from game.table.scene import Outcome, Rival, TargetBar

from . import board, dom


def target(bar: TargetBar | None, rival: Rival | None) -> None:
    dom.show("#target", bar or rival)
    dom.show("#task", bar)
    dom.put("html", "data-target", bar and bar.state)
    dom.put("html", "data-stage", bar.stage > 0 and str(bar.stage) if bar else None)
    dom.put("html", "data-rival-points", str(rival.points) if rival else None)
    dom.write("#rival", rival.text if rival else "")
    if bar:
        dom.write("#task-words", bar.task)
        dom.write("#task-progress", bar.progress)
        dom.find("#task").style.setProperty("--share", bar.share)
        dom.show("#task .stars", bar.stars)
        dom.put("#task .stars", "data-stars", str(bar.stars))
        dom.put("#task .stars", "aria-label", bar.stars_label)


def wanted(before: tuple[int, ...], now: tuple[int, ...]) -> None:
    for place in set(before).symmetric_difference(now):
        dom.set_attribute(board.elements[place], "data-wanted", place in now)


def outcome(outcome: Outcome, *, is_won: bool) -> None:
    """There is one such element, which goes to the ending that is on show."""
    panel, comparison = "#victory" if is_won else "#ending", outcome.comparison
    if not dom.find(panel).contains(dom.find("#outcome")):
        dom.find(f"{panel} .choices").before(dom.find("#outcome"))
    dom.write(f"{panel} .primary", outcome.onward.label)
    dom.write(f"{panel} [data-do=share-result]", outcome.share_label)
    dom.show("#ending-skip", outcome.onward.skip)
    dom.write("#afterword", outcome.afterword)
    dom.find("#news").replaceChildren(*(dom.create("p", text) for text in outcome.news))
    dom.show("#comparison", comparison)
    dom.write("#comparison-verdict", comparison.verdict if comparison else "")
    dom.show("#watch-rival", comparison and comparison.has_rival)
    columns = (
        dom.create(
            "div",
            dom.create("dt", row.who),
            dom.create("dd", dom.create("b", row.points), " ", row.how),
            data_ahead=row.is_ahead,
        )
        for row in (comparison.rows if comparison else ())
    )
    dom.find("#comparison").replaceChildren(*columns)
