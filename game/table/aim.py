"""The parts of the scene that show a challenge's target, in play and while looking back on it."""

from typing import Literal

from ..climb.progress import stars_at_stake
from ..rules import Position
from ..rules.layout import bits
from ..rules.targets import Target
from ..store.attempts import Attempt
from ..text.challenges import progress_words, task_words
from ..words import ngettext
from .scene import TargetBar


def bar(target: Target, attempt: Attempt, position: Position) -> TargetBar:
    state: Literal["open", "met", "missed"] = "open"
    if attempt.played_out or (not attempt.begun and target.is_broken(position)):
        state = "met" if attempt.state == "won" else "missed"
    stars = stars_at_stake(attempt) if attempt.stage and state != "missed" else 0
    label = ngettext("For {n} star", "For {n} stars", stars) if stars else ""
    task, progress = task_words(target, position.game), progress_words(target, position)
    return TargetBar(task, *progress, state, attempt.stage, stars, label)


def wanted(target: Target, position: Position) -> tuple[int, ...]:
    """Only cards in sight are marked. A summit is, face down too, as that tells nothing of it."""
    hidden = () if target.kind == "peaks" else position.game.face_down_cards(position)
    places = target.wanted(position) & (-1 if position.piles else position.table)
    return tuple(place for place in bits(places) if position.deck[place] not in hidden)
