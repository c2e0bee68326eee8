"""Every game: a family, a layout and a few options."""

from .cards import quote
from .families.klondike.rules import Klondike
from .families.ladder.rules import Ladder
from .families.pairing.rules import Pairing
from .rules import Game
from .rules.layout import Layout, columns, inverted_pyramid, peaks, pyramid
from .words import N_

PEAKS = Layout(peaks(3, rows=4))
PYRAMID = Layout(pyramid(7))
TRIANGLE = Layout(inverted_pyramid(7))

GAMES: dict[str, Game] = {
    game.id: game
    for game in (
        Ladder("tripeaks", N_("TriPeaks"), PEAKS, wraps=True, face_down=True, scored=True),
        Pairing("triangle", N_("Triangle"), TRIANGLE, wastes=2, open_stock=True),
        Pairing(
            "triangle-one-waste", N_("Triangle, one waste"), TRIANGLE, wastes=1, open_stock=True
        ),
        Klondike("klondike", N_("Klondike"), cards_per_draw=1, redeal_cost=100),
        Klondike("klondike-draw-three", N_("Klondike, draw three"), cards_per_draw=3),
        Ladder("golf", N_("Golf"), Layout(columns(7, rows=5)), wraps=False),
        Pairing(
            "pyramid",
            N_("Pyramid"),
            PYRAMID,
            wastes=1,
            open_stock=True,
            passes=3,
            work_limit=50_000,
        ),
        Pairing("pyramid-one-pass", N_("Pyramid, one pass"), PYRAMID, wastes=1, open_stock=True),
        Ladder("pyramid-golf", N_("Pyramid Golf"), PYRAMID, wraps=True),
        Pairing("giza", N_("Giza"), Layout(pyramid(7), columns(8, rows=3)), wastes=0),
        Pairing("pharaohs", N_("Pharaohs"), Layout(pyramid(7), pyramid(6), pyramid(2)), wastes=0),
        Pairing("eleven-triangle", N_("Eleven Triangle"), TRIANGLE, wastes=3, total=11),
    )
}

# Games shown to players as an option of another. An option is never easier than its main game.
OPTION_OF = {
    "triangle-one-waste": "triangle",
    "pyramid-one-pass": "pyramid",
    "klondike-draw-three": "klondike",
}


class UnknownGameError(ValueError):
    """An id that is not in the catalog."""


def find_game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise UnknownGameError(f"no game is called {quote(game_id)}; try {', '.join(GAMES)}")
    return GAMES[game_id]
