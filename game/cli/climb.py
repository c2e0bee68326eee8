"""`climb`: prints a day's five stages, each with moves that meet its target."""

import json
from argparse import Namespace

from ..cards import deal
from ..climb.route import stage_and_proof
from ..climb.stages import STAGES, stage_name
from ..steps import finish
from ..text.challenges import task_words


def run(options: Namespace) -> None:
    for number in STAGES:
        stage, playout = finish(stage_and_proof(options.day, number))
        game, target = stage.game, stage.target
        moves = target.cut(game.start(deal(stage.deal)), tuple(playout.line())) or ()
        if options.json:
            named = {"stage": number, "game": game.id, "deal": stage.deal, "target": str(target)}
            print(json.dumps(named | {"moves": moves}))
        else:
            print(f"{number}. {stage_name(number)}: {game.name}, deal {stage.deal}")
            print(f"   {task_words(target, game)}: {' '.join(moves)}")
