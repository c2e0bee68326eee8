"""The bar that steps through a review, a replay or a solution."""

from ...rules.play import Play
from ...rules.solving import Solution
from .basic import count, move_words
from .play import deal_title

REVIEWING = "Reviewing…"
SOLVING = "Looking for a win…"
RUN = "Play the moves"
PAUSE = "Pause"
TRY_AGAIN = "Try again from here"
PLAY_FROM_HERE = "Play from here"


def replay_heading(play: Play) -> str:
    return f"Replay of {deal_title(play)}"


def line_heading(solution: Solution, *, from_start: bool, shortest: bool) -> str:
    """It counts only the line's own moves, so it claims nothing of the deal's best."""
    if solution.winnable is None:
        return "The search found no win in time, but there may be one."
    if solution.winnable:
        way = "The shortest win" if shortest else "A win"
        moves = count(len(solution.moves), "move")
        return f"{way}{'' if from_start else ' from here'}, with every card known: {moves}."
    verdict = "This deal cannot be won." if from_start else "There is no win from here."
    left = solution.fewest_left
    return f"{verdict} The best play leaves {count(left, 'card')}." if left else verdict


def played(play: Play, made: int) -> str:
    """What to say while the board shows the position after `made` moves."""
    if made < play.cursor:
        return f"Move {made + 1}: {move_words(play.line[made], play.game)}."
    return "The last position." if play.cursor else ""
