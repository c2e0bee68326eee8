"""The parts of the scene that every mode has."""

from ..rules import DRAW, REDEAL, Position
from ..rules.manner import Marks
from ..rules.play import Play
from ..store.attempts import Attempt
from ..words import N_, _, ngettext
from .parts import Mode
from .scene import Counters, Deal, DrawButton, Rival

PEAKS = 3  # in the scenery; in a game laid out on them, the first slots are their summits
CHOICE_NAMES = {
    "any": N_("Random"),
    "winnable": N_("Winnable"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
}


def deal(mode: Mode, title: str, own: Attempt | None, *, finding: bool) -> Deal:
    game = mode.play.game
    handling = bool(game.partner), game.manner.arranges_itself
    name = _(CHOICE_NAMES[own.choice]) if own and own.choice in CHOICE_NAMES else ""
    return Deal(mode.name, mode.viewing, game.id, *handling, title, name, finding)


def draw_button(position: Position, marks: Marks) -> DrawButton:
    game = position.game
    return DrawButton(
        *game.manner.stock_words(position),
        enabled=game.stock_move(position) is not None,
        hinted=marks.hint in (DRAW, REDEAL),
        lit=DRAW in marks.lit,
        which_pass=game.manner.which_pass(position),
    )


def counters(position: Position, *, classic: bool) -> Counters:
    further = position.chain + 1
    return Counters(
        position.cards_left,
        position.points,
        position.score,
        position.chain,
        gain(further if classic else position.game.chain_points(further)),
        " ".join(str(slot) for slot in range(PEAKS) if not position.table >> slot & 1),
    )


def gain(points: int) -> str:
    return _("+{points}", points=points)


def to_beat(rival: Play) -> Rival:
    """All that shows of a friend's game until the player's own has ended."""
    points = rival.position.points
    return Rival(points, ngettext("Your friend: {n} point", "Your friend: {n} points", points))
