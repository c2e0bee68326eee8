"""`puzzle`: prints a numbered puzzle with its solution."""

import json
from argparse import Namespace

from ..coach.puzzles import WITH_PUZZLES, level_of, puzzle
from ..steps import finish
from .arguments import CommandError


def run(options: Namespace) -> None:
    game, number = options.game, options.number
    if game.id not in WITH_PUZZLES:
        raise CommandError(f"{game.id} has no puzzles; try {', '.join(WITH_PUZZLES)}")
    found = finish(puzzle(game, number))
    if options.json:
        named = {"game": game.id, "puzzle": number, "level": level_of(number), "deal": found.deal}
        lines = {"prefix": found.prefix, "moves": found.line, "obvious": found.trap}
        print(json.dumps(named | {"deck": found.position.deck} | lines))
    else:
        task = f"{game.name} puzzle {number}, {level_of(number)}. Clear the table."
        answer = f"{found.trap} loses. Only {found.line[0]} wins: {' '.join(found.line)}"
        print(task, found.position, answer, sep="\n\n")
