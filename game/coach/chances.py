"""The chance of winning through a game, and what each move gave up: the coach's one set of figures.

A position is worth what Advice's line from it is worth at the moment that it turns up a card. So
the chance changes only when a card is shown or a move gives some of it up.
"""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import NamedTuple

from ..fair.certainty import bare, can_win
from ..measured import MEASURED
from ..rules import Game, Move, Position
from ..rules.view import view_of
from ..steps import Steps

SURE = 1e-4  # In the log of the odds, an estimate is no closer than this to 0 or 1.


class Estimate(NamedTuple):
    """The fair player's own figures for one position of a game, before they are corrected."""

    advised: float  # after Advice's move
    made: float | None  # after the move that was made, if it showed a card
    is_choice: bool  # there was more than one move, and the game had not been here before


class Chances(NamedTuple):
    before: list[float]  # one for each position
    costs: list[float]  # one for each move: the chance that it gave up
    at_stake: float  # the chance before each choice, added up

    @property
    def given_up(self) -> float:
        return sum(self.costs)


def has_secrets(position: Position) -> bool:
    """One unseen card is no secret: it is the only one missing."""
    return len(position.game.hidden(position)) > 1


def shows_a_card(before: Position, after: Position) -> bool:
    hidden = before.game.hidden
    return has_secrets(before) and len(hidden(after)) < len(hidden(before))


class Estimator:
    """It is handed every card, but no figure depends on one that had not been shown."""

    def __init__(self) -> None:
        self._known: dict[Position, float] = {}

    def of(self, position: Position) -> Steps[float]:
        player, line = position.game.fair_player(), []
        while (estimate := self._known.get(key := bare(position))) is None:
            line.append(key)
            self._known[key] = 0.0  # A line that comes back here never wins.
            if (estimate := (yield from _certain(position))) is not None:
                break
            move = player.choose(view_of(position))
            yield
            if shows_a_card(position, after := position.game.make(position, move)):
                estimate = _before_looking(position, move)
                break
            position = after
        self._known |= dict.fromkeys(line, estimate)
        return estimate

    def after(self, position: Position, move: Move) -> Steps[float]:
        if shows_a_card(position, after := position.game.make(position, move)):
            yield
            return _before_looking(position, move)
        return (yield from self.of(after))

    def through(self, history: Sequence[Position], moves: Sequence[Move]) -> Steps[list[Estimate]]:
        estimates, been = [], set()
        for made, position in enumerate(history):
            advised, own, is_choice = (yield from self.of(position)), None, False
            if made < len(moves):
                is_choice = bare(position) not in been and len(position.moves()) > 1
                been.add(bare(position))
                if shows_a_card(position, history[made + 1]):
                    is_own = is_choice and advised > 0
                    own = (yield from self.after(position, moves[made])) if is_own else advised
            estimates.append(Estimate(advised, own, is_choice))
            yield
        return estimates


def _certain(position: Position) -> Steps[float | None]:
    if position.status != "playing":
        return float(position.status == "won")
    if not has_secrets(position):  # There, Advice is exact.
        verdict = yield from can_win(position)
        return None if verdict is None else float(verdict)
    return None


def _before_looking(position: Position, move: Move) -> float:
    view, player = view_of(position), position.game.fair_player()
    if player.dead_end(view) or player.dead_end(view.after(move)):
        return 0.0
    return player.chance_after(view, move)


def chances_of(game: Game, estimates: Sequence[Estimate], *, winnable: bool = False) -> Chances:
    """`winnable`: the player knew that the deal was chosen as one that can be won."""
    before, costs = [corrected(game, estimates[-1].advised)], []
    for estimate in reversed(estimates[:-1]):
        own = before[-1] if estimate.made is None else corrected(game, estimate.made)
        # Where the player's line looks better than Advice's, the position was worth that.
        before.append(max(own, corrected(game, estimate.advised)))
        costs.append(before[-1] - own)
    before.reverse()
    costs.reverse()
    if winnable:
        shares = [share_winnable(game, *one) for one in evidence(estimates, before, costs)]
        before = [min(1.0, chance / share) for chance, share in zip(before, shares, strict=True)]
        costs = [cost / share for cost, share in zip(costs, shares, strict=False)]
    at_stake = sum(chance for chance, one in zip(before, estimates, strict=True) if one.is_choice)
    return Chances(before, costs, at_stake)


def evidence(
    estimates: Sequence[Estimate], before: Sequence[float], costs: Sequence[float]
) -> list[tuple[float, tuple[float, ...]]]:
    """For each position, what the cards shown so far say of the deal.

    That is the chance when the last was shown, and the terms of the odds that the deal can be won
    even if Advice loses it: that chance with all that was given up, and the highest so far.
    """
    found: list[tuple[float, tuple[float, ...]]] = []
    given_up = highest = 0.0
    for made, chance in enumerate(before):
        given_up += costs[made - 1] if made else 0
        if made and estimates[made - 1].made is None:
            found.append(found[-1])
        else:
            highest = max(highest, chance)
            found.append((chance, (_log_odds(min(chance + given_up, 0.99)), _log_odds(highest), 1)))
    return found


def share_winnable(game: Game, chance: float, terms: Sequence[float]) -> float:
    """Of the deals that look like this. Dividing by it rules out the others, by Bayes' rule."""
    return chance + (1 - chance) * _logistic(terms, MEASURED[game.id].hindsight)


def terms_of(estimate: float) -> tuple[float, float, float]:
    """The log of the odds where they are against, the same where they are for, and a constant."""
    log_odds = _log_odds(estimate)
    return min(log_odds, 0), max(log_odds, 0), 1


def corrected(game: Game, estimate: float) -> float:
    """A fair player's estimate, made to agree with how often it really wins."""
    if estimate in (0, 1):
        return estimate
    return _logistic(terms_of(estimate), MEASURED[game.id].correction)


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, SURE), 1 - SURE)
    return log(bounded / (1 - bounded))


def _logistic(terms: Sequence[float], weights: Sequence[float]) -> float:
    return 1 / (1 + exp(-sum(map(mul, terms, weights))))
