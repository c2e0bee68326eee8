"""Skill: the chance of winning that a player's choices give up, with luck counted apart.

A player's slip is all the chance that they gave up, over all that was at stake. The rating is
Advice's win rate times exp(-steepness * slip), where the steepness gives a player who takes any
play at random its true rate.
"""

from collections.abc import Mapping, Sequence
from math import exp, hypot
from typing import NamedTuple

from ..measured import MEASURED, SKILL
from ..rules import Game
from ..rules.play import Play
from ..steps import Steps
from .chances import Estimator, chances_of
from .grades import Habit, habit_of, is_mistake, judge

VERSION = 2  # Raise it when a game's account would come out differently.
RATED_GAMES = 30
UNSEEN_SLIP = 0.25  # The doubt allows for one mistake of this cost that has not come up yet.
NINE_IN_TEN = 1.645  # standard errors


class Account(NamedTuple):
    """All that the rating needs of one game."""

    given_up: float
    at_stake: float
    habits: Mapping[Habit, float]  # what the mistakes that lacked each one gave up


class Skill(NamedTuple):
    """The share of random deals that such a player wins, and its bounds nine times in ten."""

    rate: float
    low: float
    high: float


class Played(NamedTuple):
    account: Account
    mistakes: int
    luck: float  # the wins that the cards gave beyond what a deal usually does


def account_of(play: Play, *, winnable: bool = False) -> Steps[Played]:
    """The account takes every deal for a random one, so that all games are on one scale."""
    game, history, moves, estimator = play.game, play.history, play.moves, Estimator()
    estimates = yield from estimator.through(history, moves)
    chances, known = (chances_of(game, estimates, winnable=it) for it in (False, winnable))
    habits: dict[Habit, float] = {}
    mistakes = 0
    for made, cost in enumerate(known.costs):
        if is_mistake(known.before[made], cost):
            judged = yield from judge(estimator, history, moves, known, made)
            if judged.grade == "mistake":
                habit, mistakes = habit_of(moves[made], judged), mistakes + 1
                habits[habit] = habits.get(habit, 0) + chances.costs[made]
    usual = SKILL[game.id].best / (MEASURED[game.id].winnable if winnable else 1)
    luck = known.before[-1] + known.given_up - usual
    return Played(Account(chances.given_up, chances.at_stake, habits), mistakes, luck)


def skill_of(game: Game, accounts: Sequence[Account]) -> Skill | None:
    """Games weigh by what was at stake in them. None: too little was, as in deals already lost."""
    best, steepness = SKILL[game.id]
    at_stake = sum(account.at_stake for account in accounts)
    if at_stake < 1:
        return None
    slip = sum(account.given_up for account in accounts) / at_stake
    misses = (account.given_up - slip * account.at_stake for account in accounts)
    doubt = NINE_IN_TEN * hypot(UNSEEN_SLIP, *misses) / at_stake
    slips = slip, slip + doubt, max(0, slip - doubt)
    return Skill(*(best * exp(-steepness * one) for one in slips))


def costs_of(game: Game, accounts: Sequence[Account]) -> dict[Habit, float]:
    """Each habit's share of the wins by which the player falls short of the best."""
    costs: dict[Habit, float] = {}
    skill, given_up = skill_of(game, accounts), sum(account.given_up for account in accounts)
    if skill and given_up:
        for account in accounts:
            for habit, cost in account.habits.items():
                share = (SKILL[game.id].best - skill.rate) * cost / given_up
                costs[habit] = costs.get(habit, 0) + share
    return costs
