"""Positions such as a person reaches, each with whether following the advice went on to win."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game import Position, deal
from game.rules import Game, Pile
from game.rules.view import view_of

MOST_CASUAL = 12
SAMPLED = 0.25  # of a game's positions; neighbours tell much the same
SAMPLED_IF_ENDLESS = 0.08  # With any number of redeals, most moves are draws.


class Sample(NamedTuple):
    deal: int
    position: Position
    won: bool


def samples(game: Game, numbers: Iterable[int]) -> Iterator[Sample]:
    """Half the games open with a few casual moves. Then all follow the advice.

    Positions with a short proof of loss are left out: their chance is simply 0.
    """
    player, sampled = game.fair_player(), SAMPLED if game.passes else SAMPLED_IF_ENDLESS
    for number in numbers:
        dice, position, kept = Random(number), game.start(deal(number)), []
        if player.dead_end(view_of(position)):
            continue
        casual = dice.choice((0, dice.randint(1, MOST_CASUAL)))
        while position.status == "playing":
            view = view_of(position)
            if (casual := casual - 1) >= 0:
                position = position.play(dice.choice(game.plays(position) or position.moves()))
                continue
            if dice.random() < sampled:
                if player.dead_end(view):
                    break
                kept.append(position)
            position = position.play(player.choose(view))
        yield from (Sample(number, one, position.status == "won") for one in kept)


def reshuffled(position: Position, dice: Random) -> Position:
    """A position that looks the same to the player."""
    hidden = sorted(position.game.hidden(position))
    swap = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))

    def shuffled(cards: Pile) -> Pile:
        return tuple(swap.get(card, card) for card in cards)

    return position._replace(
        deck=shuffled(position.deck),
        stock=shuffled(position.stock),
        piles=tuple(map(shuffled, position.piles)),
    )
