"""The `census` command: counts how many numbered deals can be won, on as many cores as asked."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import cycle
from math import ceil, sqrt
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from typing import NamedTuple

from ..cards import LAST_DEAL, deal
from ..catalog import GAMES
from .arguments import CommandError
from .players import Judge, PlayerError, Verdict, exact, fair, guest, load

DEALS_PER_UPDATE = 20


class Count(NamedTuple):
    deals: int
    won: int
    undecided: int


def run(options: Namespace) -> None:
    numbers = range(options.first, options.first + options.deals)
    if numbers[-1] > LAST_DEAL:
        raise CommandError(f"--first and --deals run past the last deal, {LAST_DEAL}")
    report = _print_verdict if options.each else None
    totals = census(options.game.id, numbers, _judge(options), options.jobs or _cores(), report)
    count = Count(0, 0, 0)
    try:
        for count in totals:
            if not (options.each or count.deals % DEALS_PER_UPDATE):
                _show_progress(f"{count.deals:,} of {len(numbers):,} deals, {count.won:,} won")
    except CommandError:
        numbers, count = range(0), Count(0, 0, 0)  # A broken player's rate would mean nothing.
        raise
    finally:
        # After Ctrl-C too: what was counted is a whole range, which another run can go on from.
        totals.close()
        _show_progress("")
        if count.deals and not options.each:
            print(_as_json(options, count) if options.json else _as_text(options, count))
        if count.deals < len(numbers):
            rest = f"--first {numbers[count.deals]} --deals {len(numbers) - count.deals}"
            print(f"Stopped early. To count the rest: {rest}", file=sys.stderr)


def _judge(options: Namespace) -> Judge:
    if options.player == "exact":
        return partial(exact, budget=options.budget)
    if options.budget is not None:
        raise CommandError(f"--budget limits the exact solver; {_name(options)} does not search")
    if options.player == "fair":
        return fair
    load(options.player)  # A mistake in its name is reported before any deal.
    return partial(guest, options.player)


def _print_verdict(number: int, won: Verdict) -> None:
    print(json.dumps({"deal": number, "won": won}), flush=True)


def _name(options: Namespace) -> str:
    return "the fair player" if options.player == "fair" else f"the player {options.player}"


def _cores() -> int:
    if sys.platform == "linux":  # A container may be allowed fewer than the machine has.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:70}\r", end="", file=sys.stderr, flush=True)


def _as_json(options: Namespace, count: Count) -> str:
    asked = {"game": options.game.id, "player": options.player, "first": options.first}
    found = {"rate": count.won / count.deals, "interval": interval(count)}
    return json.dumps(asked | count._asdict() | found)


def _as_text(options: Namespace, count: Count) -> str:
    low, high = interval(count)
    outcome = "winnable" if options.player == "exact" else f"won by {_name(options)}"
    return (
        f"{options.game.name}, deals {options.first:,} to {options.first + count.deals - 1:,}: "
        f"{count.won:,} {outcome}, {count.undecided:,} undecided\n"
        f"{count.won / count.deals:.2%} (95% interval {low:.2%} to {high:.2%})"
    )


DEALS_WORTH_A_PROCESS = 20
Z_95 = 1.959964


def census(
    game_id: str,
    numbers: range,
    judge: Judge = exact,
    jobs: int = 1,
    report: Callable[[int, Verdict], None] | None = None,
) -> Generator[Count, None, None]:
    """Running totals, always over the first so many of `numbers`. The last one is the answer."""
    workers = min(jobs, ceil(len(numbers) / DEALS_WORTH_A_PROCESS))
    work = game_id, numbers, judge
    won = undecided = 0
    with closing(_shared_out(*work, workers) if workers > 1 else _verdicts(*work)) as verdicts:
        for done, verdict in enumerate(verdicts):
            won, undecided = won + bool(verdict), undecided + (verdict is None)
            if report:
                report(numbers[done], verdict)
            yield Count(done + 1, won, undecided)


def interval(count: Count) -> tuple[float, float]:
    """Wilson's 95% interval for the rate, widened to let undecided deals go either way."""
    return (
        max(0.0, _wilson_bound(count.won, count.deals, -Z_95)),
        min(1.0, _wilson_bound(count.won + count.undecided, count.deals, Z_95)),
    )


def _wilson_bound(won: int, deals: int, z: float) -> float:
    return (won + z * z / 2 + z * sqrt(won * (deals - won) / deals + z * z / 4)) / (deals + z * z)


def _verdicts(game_id: str, numbers: range, judge: Judge) -> Generator[Verdict, None, None]:
    for number in numbers:
        try:
            yield judge(GAMES[game_id].start(deal(number)))
        except PlayerError as error:
            raise PlayerError(f"deal {number}, {error}") from None


def _shared_out(
    game_id: str, numbers: range, judge: Judge, workers: int
) -> Generator[Verdict, None, None]:
    """Workers take the deals in turn. Each has its own pipe, which closes if it dies."""
    with ExitStack() as endings:
        pipes = []
        for first in range(workers):
            reader, writer = Pipe(duplex=False)
            share = numbers[first::workers]
            worker = Process(target=_work, args=(game_id, share, judge, reader, writer))
            with _ctrl_c_held_back(), writer:
                worker.start()
                endings.callback(worker.join)
                endings.callback(worker.kill)
            pipes.append(reader)
        for number, pipe in zip(numbers, cycle(pipes)):
            try:
                answer = pipe.recv()
            except EOFError:
                raise ChildProcessError(f"the process working on deal {number} died") from None
            if isinstance(answer, PlayerError):
                raise answer
            yield answer


def _work(game_id: str, numbers: range, judge: Judge, reader: Connection, out: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, but the parent ends us.
    reader.close()  # If the parent is killed, sending then fails, where it would block for ever.
    try:
        for verdict in _verdicts(game_id, numbers, judge):
            out.send(verdict)
    except PlayerError as error:
        out.send(error)
    except BrokenPipeError:
        pass


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Or a worker that is still starting would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
