"""How often the coach has a concrete reason.

Hints are followed from the deal to the end. Losing moves are those of a casual player, who takes
any play in sight and now and then overlooks one.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import get_args

from game import GAMES
from game.coach.hints import Hint, exact_hint, fair_hint
from game.coach.oracle import Oracle
from game.coach.reasons import why_dead
from game.coach.review import review
from game.rules import Game, Move, Position
from game.rules.advising import Proof, Reason
from game.rules.play import Play
from game.steps import finish
from tools.training.sampling import casual_move

# True, but they restate the move, hold of nearly any move, or say that the cause is out of sight.
VAGUE = {
    *("keeps-chain", "saves-a-draw", "clears", "shortens-waste", "builds-up", "rearranges"),
    *("holding-back", "wins-later", "spends-step", "buries-early", "looks-first"),
}
GROUPS = (
    "hints",
    "hints with a choice",
    "advice",
    "advice with a choice",
    "losing mistakes",
    "dead deals",
)
OVERLOOKED = 0.1
MOST_MOVES = 300  # A casual game may go round in circles.


def is_concrete(reason: Reason | None) -> bool:
    return reason is not None and reason.kind not in VAGUE


def count_hints(play: Play, hint: Callable[[Play], Hint], name: str, tally: Counter[str]) -> None:
    """Hints that prove the game lost are left out: there is no move to give a reason for."""
    while play.position.status == "playing" and play.cursor < MOST_MOVES:
        found = hint(play)
        if found.prospect not in (None, "winnable"):
            return
        for group in (name, f"{name} with a choice")[: min(2, len(play.position.moves()))]:
            tally[group] += 1
            tally[f"{group}: yes"] += is_concrete(found.reason)
        play.make(found.move)


def careless_move(position: Position, dice: Random) -> Move:
    return casual_move(position, dice) if dice.random() > OVERLOOKED else position.moves()[-1]


def count_losses(play: Play, oracle: Oracle, dice: Random, tally: Counter[str]) -> None:
    while play.position.status == "playing" and play.cursor < MOST_MOVES:
        play.make(careless_move(play.position, dice))
    found = finish(review(oracle, play.history, play.moves))
    if found.winnable[0] is False:
        tally["dead deals"] += 1
        tally["dead deals: yes"] += why_dead(play.positions[0]) is not None
    elif found.losing_move is not None:
        turn = found.judgements[found.losing_move]
        tally["unlucky"] += turn.grade == "unlucky"
        if turn.grade == "mistake":
            tally["losing mistakes"] += 1
            tally["losing mistakes: yes"] += is_concrete(turn.reason)
            tally["proofs"] += turn.reason is not None and turn.reason.kind in get_args(Proof)


def measure(game: Game, deals: range) -> Counter[str]:
    tally, oracle = Counter[str](), Oracle()
    for number in deals:
        count_hints(
            Play(game, number), lambda p: finish(exact_hint(oracle, p.history)), "hints", tally
        )
        count_hints(Play(game, number), lambda p: fair_hint(p.position), "advice", tally)
        count_losses(Play(game, number), oracle, Random(number), tally)
    return tally


def main(arguments: Sequence[str] = ()) -> None:
    parser = ArgumentParser(prog="python -m tools.benchmarks reasons", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: one a family")
    parser.add_argument("--deals", type=int, default=500)
    given = parser.parse_args(arguments)
    print("| Game |", " | ".join(GROUPS), "| mistakes with a proof | unlucky |")
    for name in given.game or ("tripeaks", "triangle", "klondike"):
        tally = measure(GAMES[name], range(1, given.deals + 1))
        shares = (f"{tally[f'{g}: yes'] / max(1, tally[g]):.1%} of {tally[g]:,}" for g in GROUPS)
        print(
            f"| `{name}` |",
            " | ".join(shares),
            f"| {tally['proofs']} | {tally['unlucky']} |",
            flush=True,
        )
