"""The statistics dialog, and the file that it opens."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.table.dialogs.statistics import Chart, Statistics
from game.table.intents import File

from .. import dom
from ..browser import storage_risk
from ..driver import send


def draw(figures: Statistics) -> None:
    dom.write("#statistics-game", figures.game)
    dom.fill_list("#figures", figures.figures)
    dom.find("#trends").replaceChildren(*map(_chart, figures.charts))
    dom.write("#no-trends", figures.no_charts)
    dom.write("#backup-status", figures.status)
    for button in ("#export", "#import"):
        dom.enable(button, not figures.busy)


def _chart(chart: Chart) -> dom.Element:
    texts = chart.title, chart.latest, chart.top, chart.since, chart.until
    figure = dom.from_template("#trend-template", *texts)
    last = len(chart.heights) - 1
    points = [f"{100 * n / last:.1f},{100 * (1 - y):.1f}" for n, y in enumerate(chart.heights)]
    line = "L".join(points)
    shapes = f"M0,100L{line}V100z", f"M{line}", "".join(f"M{point}h0" for point in points)
    for path, shape in zip(figure.querySelectorAll("path"), shapes, strict=True):
        path.setAttribute("d", shape)
    figure.querySelector("[role=img]").setAttribute("aria-label", chart.description)
    return figure


async def _read(file: dom.Element) -> None:
    from game.store.backup import LARGEST_FILE

    data = None
    if file.size <= LARGEST_FILE:
        with suppress(JsException):  # Text would cross into Python far more slowly.
            data = (await file.arrayBuffer()).to_bytes()
    send(File(file.size, data))
    dom.find("#import-file").value = ""


def _on_file(event: dom.Event) -> None:
    if event.target.files.length:  # An empty file is false, as anything of no size is.
        dom.spawn(_read(event.target.files.item(0)))


dom.listen(dom.find("#import-file"), "change", _on_file)
dom.show("#safari-advice", storage_risk())
for _advice in dom.find_all("[data-risk]"):
    _advice.hidden = _advice.dataset.risk != storage_risk()
