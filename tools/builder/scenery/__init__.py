"""The views behind the cards, each a small picture that is fetched when it is first shown.

The ladder games' three peaks are not here: the cards lie on them, so they are part of the table.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.catalog import GAMES

from . import mountains, places
from .canvas import Canvas


class View(NamedTuple):
    paint: Callable[[Canvas], None]
    tone: str  # the table's colour under it, unless the player or the site has chosen one

    @property
    def name(self) -> str:
        return self.paint.__name__.replace("_", "-")


HOMES = {"pairing": View(places.desert, "#94407c"), "klondike": View(places.yukon, "#17708a")}
STAGES = (
    View(places.valley, "#2a8468"),
    View(places.forest, "#1c8572"),
    View(places.tarn, "#2478b0"),
    View(places.glacier, "#4c50b8"),
    View(places.summit, "#5450c4"),
)
MOUNTAINS = (
    View(mountains.arthurs_seat, "#566c94"),
    View(mountains.sugarloaf, "#7440a4"),
    View(mountains.preikestolen, "#2c709c"),
    View(mountains.table_mountain, "#1870c4"),
    View(mountains.vesuvius, "#5c3080"),
    View(mountains.half_dome, "#3c6c84"),
    View(mountains.fuji, "#6464c0"),
    View(mountains.matterhorn, "#3454b0"),
    View(mountains.kilimanjaro, "#b04c20"),
    View(mountains.denali, "#94444c"),
    View(mountains.aconcagua, "#7c5068"),
    View(mountains.everest, "#343c9c"),
)


def pictures() -> dict[str, bytes]:
    files = {}
    for view in (*HOMES.values(), *STAGES, *MOUNTAINS):
        view.paint(canvas := Canvas(view.name))
        files[f"{view.name}.svg"] = canvas.svg().encode()
    return files


def stylesheet(folder: str) -> str:
    """Which view shows when. `folder` leads from the stylesheet to the pictures."""
    return "".join(
        f"html:where({when}){{--tone:{view.tone};--in-view:block;--on-peaks:none}}"
        f"html:where({when}) #place{thumbnails}{{background-image:url({folder}{view.name}.svg)}}\n"
        for view, when, thumbnails in _occasions()
    )


def _occasions() -> Iterator[tuple[View, str, str]]:
    """Each view, the pages that it is behind, and its small copies, each after a comma.

    The last that applies wins.
    """
    for family, view in HOMES.items():
        # Only the catalog may import a family, so each is known here by its folder's name.
        ids = [id for id, game in GAMES.items() if family in type(game).__module__.split(".")]
        tiles = "".join(f",.picker [value={id}] svg" for id in ids)
        yield view, ",".join(f"[data-game={id}]" for id in ids), tiles
    for view in MOUNTAINS:
        yield view, f"[data-scenery={view.name}]", f",.view[data-view={view.name}]"
    for stage, view in enumerate(STAGES, start=1):
        yield view, f'[data-stage="{stage}"]', ""
