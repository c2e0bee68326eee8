"""What each tip is worth, as a simple player. Prints a table of docs/figures.md.

Each player takes any play that its tip allows, at random. The one who lacks even the tip to play
takes any move at all. `game/measured.py` holds the worths that the help and the courses show.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean, stdev

from game import GAMES, deal, solve
from game.fair.tips import favourites
from game.measured import MEASURED, TIPS, Tip
from game.rules import Game, Move, cards_of
from game.rules.view import View, view_of

Player = Callable[[View], list[Move]]


def kings_first(view: View) -> list[Move]:
    alone = [move for move in view.moves() if len(cards_of(move)) == 1]
    return alone or favourites(view, ["plays"])


def level_peaks(view: View) -> list[Move]:
    seen, moves = view.seen, favourites(view, ["plays"])
    rows = {move: seen.game.layout.slots[seen.deck.index(move)].row for move in moves}
    return [move for move in moves if rows[move] == max(rows.values())]


def knowing(*tips: Tip) -> Player:
    return partial(favourites, tips=tips)


# Advice that is often given, and that the help leaves out.
LEFT_OUT: dict[str, dict[str, Player]] = {
    "tripeaks": {"level peaks": level_peaks},
    "triangle": {"Kings first": kings_first, "spare": knowing("plays", "spare")},
    "pyramid": {"Kings first": kings_first},
}


def wins(game: Game, number: int, player: Player) -> bool:
    position, dice = game.start(deal(number)), Random(number)
    while moves := position.moves():
        liked = player(view_of(position)) if len(moves) > 1 else moves
        position = game.make(position, dice.choice(liked))
    return position.status == "won"


def rows(game: Game, deals: int) -> Iterator[str]:
    numbers = range(1, deals + 1)
    if MEASURED[game.id].winnable < 0.5:  # Nobody wins the others, and they are quick to find.
        hopeful = {n for n in numbers if solve(game.start(deal(n))).winnable}
    else:
        hopeful = set(numbers)

    def results(player: Player) -> list[bool]:
        return [number in hopeful and wins(game, number, player) for number in numbers]

    def row(name: str, own: list[bool], other: list[bool]) -> str:
        gains = [100 * (a - b) for a, b in zip(own, other, strict=True)]
        worth = f"{fmean(gains):+.1f} ±{stdev(gains) / deals**0.5:.1f}"
        return f"| `{game.id}` | {name} | {fmean(own):.1%} | {worth} |"

    plain, tips = results(knowing("plays")), TIPS[game.id]
    yield row("the whole course", results(knowing(*tips)), plain)
    yield row("plays", plain, results(knowing()))
    players = {str(tip): knowing("plays", tip) for tip in tips if tip != "plays"}
    for name, player in (players | LEFT_OUT[game.id]).items():
        yield row(name, results(player), plain)


def main(arguments: Sequence[str] = ()) -> None:
    parser = ArgumentParser(prog="python -m tools.benchmarks tips", description=__doc__)
    parser.add_argument("--game", choices=TIPS, action="append", help="default: all that have tips")
    parser.add_argument("--deals", type=int, default=5_000)
    given = parser.parse_args(arguments)
    print("| Game | Tip | Wins | Worth, in 100 deals |")
    for name in given.game or TIPS:
        for line in rows(GAMES[name], given.deals):
            print(line, flush=True)
