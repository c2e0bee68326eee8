"""The `solve` command: a verdict and its line, as JSON or as text for a person to follow."""

import json
from argparse import Namespace
from collections.abc import Iterator
from functools import partial, reduce
from itertools import groupby

from ..cards import Deck, deal
from ..rules import DRAW, REDEAL, Game, Move, Position
from ..rules.setups import is_opening, without_history
from ..rules.solving import Solution
from ..rules.targets import Target, read_target
from ..rules.view import HIDDEN
from ..solver import solve, solve_target
from ..text.decks import read_stream
from ..words import N_, _, ngettext, sentences
from .arguments import CommandError

CHUNK = 1 << 16


def run(options: Namespace) -> None:
    game: Game = options.game
    target = None if options.target is None else read_target(options.target, game)
    for count, (name, deck, begun) in enumerate(_named_deals(options)):
        position = begun or game.lay_out(deck or ())  # The reader has checked it.
        if target:
            best = solve_target(
                position if deck else without_history(position), target, options.budget
            )
        else:
            best = solve(position, options.budget, None if options.goal == "win" else options.goal)
        if options.json:
            print(_as_json(position, options.goal, best, target), flush=True)
        else:
            heading = "\n" * (count > 0) + f"{game.name}, {name}"
            print(heading, describe(position, options.goal, best, target), sep="\n\n", flush=True)


def _named_deals(options: Namespace) -> Iterator[tuple[str, Deck | None, Position | None]]:
    if options.file is None:
        if options.stock_top == "last":
            raise CommandError("--stock-top describes a file; a numbered deal has one order")
        yield f"deal {options.deal}", deal(options.deal), None
    else:
        readings = read_stream(_chunks_of(options.file), options.game, options.stock_top)
        for number, (deck, begun) in enumerate(readings, start=1):
            yield f"game {number}" if begun else f"deck {number}", deck, begun


def _chunks_of(name: str) -> Iterator[bytes]:
    """Unbuffered, so that a deck is solved as soon as it comes down a pipe."""
    piped = name == "-"
    try:
        with open(0 if piped else name, "rb", buffering=0, closefd=not piped) as file:
            yield from iter(partial(file.read, CHUNK), b"")
    except OSError as error:
        source = "standard input" if piped else repr(name)
        raise CommandError(f"cannot read {source}: {error.strerror}") from error


def _as_json(position: Position, goal: str, best: Solution, target: Target | None) -> str:
    game, fields = position.game, best._asdict()
    if target:
        fields["target"] = str(target)
    if target or not game.chains:
        del fields["par"], fields["fewest_left"]
    if goal == "win":
        del fields["value"]
    if best.reveals is None:
        del fields["reveals"]
        if goal == "win":
            del fields["proved"]
    points = reduce(game.make, best.moves, position).points - position.points
    deck = position.deck if is_opening(position) else None
    return json.dumps(fields | {"points": points, "deck": deck})


LONGER = N_("Give it longer with --budget SECONDS.")


def describe(position: Position, goal: str, best: Solution, target: Target | None = None) -> str:
    verdict = _target_verdict(position, target, best) if target else _verdict(position, best)
    findings = "\n".join(filter(None, [verdict, _result(goal, best)]))
    key = position.game.manner.notation if best.moves else ""
    steps = "\n".join(_steps(position, best.moves))
    return "\n\n".join(filter(None, [str(position), findings, key, steps]))


def _target_verdict(position: Position, target: Target, best: Solution) -> str:
    if best.winnable:
        if not best.moves:
            return _("The target {target} is already met.", target=target)
        return _("The target {target} can be met.", target=target)
    if best.winnable is False:
        return _("The target {target} cannot be met.", target=target)
    if HIDDEN in position.deck:
        return _("No sure way to meet {target} was found while cards are unknown.", target=target)
    return _verdict(position, best)


def _verdict(position: Position, best: Solution) -> str:
    if best.reveals is not None:
        if best.winnable:
            return sentences(
                _("Winnable, whatever the unknown cards are."),
                _("Play any moves below, fill in what shows, and solve again.")
                if position.piles
                else None,
            )
        if best.proved and not position.piles:
            found = _("There is no sure win while cards are unknown.")
        else:
            found = _("No sure win was found while cards are unknown.")
        return sentences(found, _("This line turns over {n} of them.", n=best.reveals))
    if best.winnable is None:
        return sentences(_("Not proved yet: the search reached its limit."), _(LONGER))
    if best.par is not None:
        return ngettext("Winnable. Par is {n} draw.", "Winnable. Par is {n} draws.", best.par)
    if best.winnable:
        return _("Winnable.")
    if best.fewest_left:
        return ngettext(
            "Cannot be won. The best line leaves {n} card.",
            "Cannot be won. The best line leaves {n} cards.",
            best.fewest_left,
        )
    return _("Cannot be won.")


def _result(goal: str, best: Solution) -> str:
    if not best.proved and (best.value is not None or best.reveals is not None):
        cut_short = _("The search was cut short, so a better line may exist.")
        return sentences(_value(goal, best.value), cut_short, _(LONGER))
    known = best.value is not None and best.reveals is not None
    return sentences(
        _best_value(goal, best.value), _("That counts only the known cards.") if known else ""
    )


def _value(goal: str, value: int | None) -> str:
    if value is None:
        return ""
    if goal == "shortest":
        return ngettext("This line wins in {n} move.", "This line wins in {n} moves.", value)
    if goal in ("points", "winning-points"):
        return ngettext("This line earns {n} point.", "This line earns {n} points.", value)
    return ngettext(
        "This line removes {n} tableau card of rank {rank}.",
        "This line removes {n} tableau cards of rank {rank}.",
        value,
        rank=goal[-1],
    )


def _best_value(goal: str, value: int | None) -> str:
    if value is None:
        return ""
    if goal == "shortest":
        return ngettext(
            "This line wins in {n} move, the fewest possible.",
            "This line wins in {n} moves, the fewest possible.",
            value,
        )
    if goal == "winning-points":
        return ngettext(
            "This win earns {n} point, the most that any does.",
            "This win earns {n} points, the most that any does.",
            value,
        )
    if goal == "points":
        return ngettext(
            "This line earns {n} point, the most possible.",
            "This line earns {n} points, the most possible.",
            value,
        )
    return ngettext(
        "This line removes {n} tableau card of rank {rank}, the most possible.",
        "This line removes {n} tableau cards of rank {rank}, the most possible.",
        value,
        rank=goal[-1],
    )


def _steps(position: Position, moves: tuple[Move, ...]) -> Iterator[str]:
    """One numbered step for each run of draws or of plays. A draw names what it turns up."""
    runs = groupby(moves, lambda move: move if move in (DRAW, REDEAL) else "play")
    for number, (action, group) in enumerate(runs, start=1):
        run = list(group)
        position = position.after(run)
        if action == DRAW:
            detail = f" {len(run)}: {_turned_up(position)}"
        else:
            detail = "" if action == REDEAL else " " + " ".join(run)
        yield f"{number:3}. {action}{detail}"


def _turned_up(position: Position) -> str:
    tops = " ".join(pile[-1] for pile in position.wastes if pile)
    if position.game.open_stock and position.stock:
        return f"stock shows {position.stock[0]}, waste {tops}"
    return f"waste shows {tops}"
