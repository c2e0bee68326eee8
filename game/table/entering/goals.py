"""What the player wants of a deal: the best line for a goal, or any line that meets a target.

Both are written as on the command line. A form is such a text with R for its rank, and N for its
number.
"""

import re

from ...cards import RANKS
from ...rules import Game
from ...rules.solving import GoalError, Solution
from ...rules.targets import Target, read_target
from ...solver import has_goals, search, search_target
from ...steps import Steps
from ...text.moves import best_leaves
from ...words import N_, _, card_name, ngettext, sentences
from .board import Board

FORMS = {  # each one's label, and the number that a target starts with
    "win": (N_("A win"), 0),
    "shortest": (N_("Fewest moves"), 0),
    "points": (N_("Most points"), 0),
    "winning-points": (N_("Best-scoring win"), 0),
    "rank:R": (N_("Most of a rank"), 0),
    "rank:R:N": (N_("Cards of a rank"), 2),
    "points:N": (N_("Reach a score"), 500),
    "chain:N": (N_("Make a chain"), 8),
    "draws:N": (N_("Win in few draws"), 20),
    "passes:N": (N_("Win in few passes"), 2),
}
OPEN_ENDED = ("points", "winning-points", "rank:R")  # each card that turns up may do better


def parts_of(goal: str) -> tuple[str, str, str]:
    """Its form, its rank and its number. It may have neither."""
    kind, *rest = goal.split(":")
    rank = rest.pop(0) if kind == "rank" and rest else ""
    amount = ":".join(rest)
    return kind + ":R" * bool(rank) + ":N" * bool(amount), rank, amount


def goal_of(form: str, rank: str = "", amount: str = "") -> str:
    usual = FORMS[form][1] if form in FORMS else 0
    return form.replace(":R", f":{rank or RANKS[0]}").replace(":N", f":{amount or usual}")


def target_of(goal: str, game: Game) -> Target | None:
    """Raises `TargetError` for one that the game cannot have."""
    return read_target(goal, game) if parts_of(goal)[2] else None


def is_goal(goal: str, game: Game) -> bool:
    form, rank, _amount = parts_of(goal)
    if form not in FORMS or not re.fullmatch(f"[{RANKS}]?", rank):
        return False
    try:
        return bool(target_of(goal, game)) or goal == "win" or has_goals(game)
    except GoalError:
        return False


def forms_for(game: Game) -> tuple[tuple[str, str], ...]:
    return tuple((it, _(label)) for it, (label, _n) in FORMS.items() if is_goal(goal_of(it), game))


def amount_label(goal: str) -> str:
    labels = {
        "rank:R:N": _("Cards to clear"),
        "points:N": _("Points to reach"),
        "chain:N": _("Cards in a row"),
        "draws:N": _("Draws at most"),
        "passes:N": _("Passes through the stock at most"),
    }
    return labels.get(parts_of(goal)[0], "")


def answer(board: Board, goal: str, effort: int) -> Steps[Solution]:
    if target := target_of(goal, board.deal.game):
        return search_target(board.counted(board.known), target, effort)
    return search(board.known, effort, goal)


def is_met(board: Board, goal: str) -> bool:
    target = target_of(goal, board.deal.game)
    return bool(target and any(target.is_met(board.counted(at)) for at in board.positions))


def best_win(goal: str) -> str:
    """The goal to offer when this one gives up a win."""
    return "winning-points" if goal == "points" else "win"


def gives_up_win(start: Board, goal: str, best: Solution) -> bool:
    """Whether a line from the start, in steps, is the best for its goal but misses a sure win."""
    is_greedy = parts_of(goal)[0] in ("points", "rank:R")
    return bool(is_greedy and best.winnable and start.after(best.moves).position.cards_left)


def finding(start: Board, goal: str, best: Solution) -> str:
    """What the search from the start has found."""
    begun = start.deal.begun
    if parts_of(goal)[2]:
        return _on_target(start, best)
    if best.value is not None:
        lost = _no_win(begun) if best.winnable is False else ""
        short = _("That line does not win, though another does.") * gives_up_win(start, goal, best)
        return sentences(_value(goal, best.value), _how_sure(goal, best), lost, short)
    if best.reveals is None:
        return _verdict(best, begun)
    if best.winnable:
        return _("This can be won, whatever the unknown cards are.")
    if not best.reveals:
        return _("No sure win yet. Enter more cards.")
    return ngettext(
        "No sure win yet. You can turn over {n} unknown card, then try again.",
        "No sure win yet. You can turn over {n} unknown cards, then try again.",
        best.reveals,
    )


def aim(goal: str, best: Solution, *, unknown: bool) -> str:
    """What the solver's line is for, while it is being followed."""
    form, rank, amount = parts_of(goal)
    if amount:
        return _("These moves are sure to meet your goal.")
    if form == "points":
        return _("Going for the most points.")
    if rank:
        return _("Going for every {rank} that can be cleared.", rank=card_name(rank))
    if best.winnable and unknown:
        return _("A sure win, whatever the unknown cards are.")
    if best.winnable:
        return _("A sure win: just follow the moves.")
    if best.winnable is None:
        return _("No sure win yet. This turns over the most unknown cards, for your next try.")
    return _("There is no win from here. This clears the most cards.")


def dead_end(goal: str) -> str:
    form, _rank, amount = parts_of(goal)
    if amount:
        return _("Your goal cannot be met from here.")
    if form in ("points", "rank:R"):
        return _("No move adds to your goal from here.")
    return _no_win(begun=True)


def _no_win(begun: bool) -> str:
    return _("There is no win from here.") if begun else _("This deal cannot be won.")


def _on_target(start: Board, best: Solution) -> str:
    if best.winnable:
        if not best.moves:
            return _("Your goal is met already.")
        moves = len(best.moves)
        way = ngettext("This way takes {n} move.", "This way takes {n} moves.", moves)
        return sentences(_("Your goal can be met."), way)
    if best.winnable is False:
        return _("Your goal cannot be met.")
    if start.unknown:
        return _("No sure way to your goal was found with the cards known.")
    return _("Not proved yet.")


def _verdict(best: Solution, begun: bool) -> str:
    if best.winnable is None:
        return _("Not proved yet.")
    if not best.winnable:
        return sentences(_no_win(begun), best_leaves(best.fewest_left))
    if begun:
        return _("This game can still be won.")
    if best.par is None:
        return _("This deal can be won.")
    if not best.par:
        return _("This deal can be won without drawing.")
    return ngettext(
        "This deal can be won. It takes at least {n} draw.",
        "This deal can be won. It takes at least {n} draws.",
        best.par,
    )


def _value(goal: str, value: int) -> str:
    if goal == "shortest":
        return ngettext("You can win in {n} move.", "You can win in {n} moves.", value)
    if goal == "winning-points":
        return ngettext("You can win with {n} point.", "You can win with {n} points.", value)
    if not value:
        return (
            _("No points can be scored.")
            if goal == "points"
            else _("No card of that rank can be cleared.")
        )
    if goal == "points":
        return ngettext("You can score {n} point.", "You can score {n} points.", value)
    return ngettext(
        "You can clear {n} {rank} from the table.",
        "You can clear {n} cards of the rank {rank} from the table.",
        value,
        rank=card_name(goal[-1]),
    )


def _how_sure(goal: str, best: Solution) -> str:
    if not best.proved:
        return _("That is the best found so far.")
    if best.reveals is None:
        return _("No win does better.") if goal == "winning-points" else _("No line does better.")
    return _("With the cards known, no line does better.")
