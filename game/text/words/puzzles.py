"""Puzzles in words."""

from collections.abc import Collection
from typing import NamedTuple

from ...cards import Card
from ...catalog import GAMES
from ...coach.puzzles import WITH_PUZZLES, level_of
from ...rules import Game, Move, Position, cards_of
from ...rules.advising import Reason
from .basic import NAME, move_words, names, sentence
from .reasons import reason_words

FINDING = "Making a puzzle…"
LOOKING_BACK = "Looking through your lost games…"
NO_MISTAKES = (
    "Nothing to practise for now. When you lose a game that could still be won near its end, "
    "that moment will be waiting here."
)
SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Chip(NamedTuple):
    card: Card
    text: str
    label: str
    lit: bool


class Spread(NamedTuple):
    """A pile laid out in a row, from its top card down."""

    name: str
    chips: tuple[Chip, ...]


def none_for(game: Game) -> str:
    *others, last = (GAMES[game_id].name for game_id in WITH_PUZZLES)
    return f"{game.name} has no puzzles. {', '.join(others)} and {last} have them."


def title(number: int | None, *, daily: bool) -> str:
    return "Today's puzzle" if daily else f"Puzzle {number}" if number else "Your mistake"


def heading(name: str, number: int | None) -> str:
    return f"{name} · {level_of(number)}" if number else name


def rating(value: int, change: int | None = None) -> str:
    changed = "" if change is None else f" ({change:+})".replace("-", "−")
    return f"Rating {value:,}{changed}"


def task(*, own: bool) -> str:
    if own:
        return "You lost this game with your next move. Find a better one, and clear the table."
    return "Clear the table. Only one first move can do it, and a draw counts as a move."


def right(*, first: bool) -> str:
    return "That's the move! Now clear the rest." if first else "Good. Keep going."


def wrong(game: Game, move: Move, reason: Reason | None, better_use: tuple[Card, ...]) -> str:
    cards = cards_of(move)
    tried = f"{'Pairing the' if len(cards) > 1 else 'The'} {names(cards)}" if cards else f"A {move}"
    if reason:
        return f"{tried} loses: {reason_words(reason, game)}."
    if better_use:
        card, other = (NAME[card] for card in better_use)
        return f"{tried} loses. You can win by saving the {card} for the {other}."
    return f"{tried} loses here. Something else must come first."


def hint(game: Game, move: Move, reason: Reason) -> str:
    return sentence(f"{move_words(move, game)}: {reason_words(reason, game)}")


def solved(*, flawless: bool) -> str:
    return "Solved, without a slip!" if flawless else "Solved. Try the next one?"


def invitation(site: str, game: Game, name: str) -> str:
    return f"{site}, {game.name}: {name}. Can you clear the table?"


def spread(position: Position, lit: Collection[Card]) -> tuple[Spread, ...]:
    """The stock, and each waste whose buried cards can come back into play."""
    piles = [("Stock", position.stock)]
    if position.game.takes_pairs:
        piles += [("Waste", pile[::-1]) for pile in position.wastes if len(pile) > 1]

    def chip(card: Card) -> Chip:
        return Chip(card, card[0].replace("T", "10") + SUIT_SIGNS[card[1]], NAME[card], card in lit)

    return tuple(Spread(name, tuple(map(chip, pile))) for name, pile in piles if pile)
