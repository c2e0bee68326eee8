"""Fits Klondike's chance of winning, and prints the entries for `ODDS` in its `odds.py`."""

from argparse import ArgumentParser

from game import GAMES
from game.families.klondike.odds import facts
from game.families.klondike.player import rested
from game.families.klondike.rules import Klondike
from game.rules.view import view_of

from . import FIRST_TUNING_DEAL
from .logistic import fit
from .sampling import samples


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.training.klondike", description=__doc__)
    parser.add_argument("--deals", type=int, default=3_000)
    numbers = range(FIRST_TUNING_DEAL, FIRST_TUNING_DEAL + parser.parse_args().deals)
    for game in (game for game in GAMES.values() if isinstance(game, Klondike)):
        inputs, results = [], []
        for position, won in samples(game, numbers):
            view = view_of(position)
            if found := facts(rested(view.after(game.fair_player().choose(view)).seen)):
                inputs.append(found)
                results.append(won)
        print(f"{game.cards_per_draw}: Facts{fit(inputs, results)},", flush=True)


if __name__ == "__main__":
    main()
