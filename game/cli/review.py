"""`review`: grades a game's moves, with the figures that the page shows."""

import json
from argparse import Namespace

from ..coach.oracle import Oracle
from ..coach.review import review
from ..rules import IllegalMoveError
from ..rules.play import Play
from ..steps import finish
from ..text import verdicts
from ..words import sentences
from .arguments import CommandError


def run(options: Namespace) -> None:
    try:
        play = Play(options.game, options.deal, options.moves.replace(".", " ").split())
    except IllegalMoveError as error:
        raise CommandError(str(error)) from None
    found = finish(review(Oracle(), play.history, play.moves, winnable=options.winnable))
    if options.winnable and found.winnable[0] is False:
        raise CommandError(f"deal {options.deal} cannot be won; leave out --winnable")
    grades = [judged.grade for judged in found.judgements]
    if options.json:
        figures = {"grades": grades, "chances": found.chances, "given_up": found.given_up}
        print(json.dumps(figures | {"losing_move": found.losing_move}))
        return
    print(f"{play.game.name}, deal {options.deal}\n\n     move    chance  grade")
    for made, move in enumerate(play.moves):
        print(f"{made + 1:3}. {move:8}{found.chances[made]:6.0%}  {grades[made]}")
    print(f"\nChance given up: {found.given_up:.0%}.")
    print(sentences(verdicts.summary(found, play.position), verdicts.luck(found, play.position)))
    for made in found.mistakes:
        print(verdicts.comment(found, play, made))
