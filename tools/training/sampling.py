"""Games such as a person plays, for fitting and checking the coach's figures."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game import Position
from game.coach.chances import Estimate, Estimator
from game.rules import Game, Move
from game.rules.play import Play
from game.rules.view import view_of
from game.steps import finish

FIRST_FITTED = 3_000_001  # beyond the deals that the players were trained on
MOST_CASUAL = 12
MOST_MOVES = 400  # Casual play may go round in circles.
SAMPLED = 0.08  # of a game's positions; neighbours tell much the same


class Record(NamedTuple):
    """A game, without its cards."""

    won: bool
    estimates: list[Estimate]
    advised_from: int = 0  # the moves after which it only followed Advice


def casual_move(position: Position, dice: Random) -> Move:
    """Any play, but for one that only shifts cards between Klondike's piles. Otherwise a draw."""

    def gains_ground(move: Move) -> bool:
        after = position.game.make(position, move)
        return (
            after.cards_left < position.cards_left
            or len(after.exposed()) < len(position.exposed())
            or after.table != position.table
            or (after.stock, after.wastes) != (position.stock, position.wastes)
        )

    plays = position.game.plays(position)
    plays = list(filter(gains_ground, plays)) if position.piles else plays
    return dice.choice(plays) if plays else position.moves()[-1]


def played(game: Game, number: int, advised: float, casual: int = 0) -> Play:
    """After so many `casual` moves, it follows Advice at this share of them."""
    play, dice, player = Play(game, number), Random(number), game.fair_player()
    while play.position.status == "playing" and play.cursor < MOST_MOVES:
        if play.cursor >= casual and dice.random() < advised:
            play.make(player.choose(view_of(play.position)))
        else:
            play.make(casual_move(play.position, dice))
    return play


def record_of(game: Game, number: int, advised: float, casual: int = 0) -> Record:
    play = played(game, number, advised, casual)
    estimates = finish(Estimator().through(play.history, play.moves))
    return Record(play.position.status == "won", estimates, casual)


def casual_opening(number: int) -> int:
    """Half the games open with a few casual moves."""
    return number % 2 and 1 + number // 2 % MOST_CASUAL


def samples(game: Game, numbers: Iterable[int]) -> Iterator[tuple[Position, bool]]:
    """Positions with no short proof of loss, each with whether Advice went on to win."""
    for number in numbers:
        dice, casual = Random(number), casual_opening(number)
        play = played(game, number, 1, casual)
        for position in play.history[casual:-1]:
            if dice.random() < SAMPLED and not game.fair_player().dead_end(view_of(position)):
                yield position, play.position.status == "won"
