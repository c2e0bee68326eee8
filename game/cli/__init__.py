"""The command line. A command imports what it needs when it runs, which keeps start-up quick."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ..cards import DeckError, deal
from ..rules.solving import GoalError
from .arguments import CommandError, parse

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # As a shell reports these two signals.
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        try:
            _run(parse(argv))
        finally:
            print(end="", flush=True)
    except (CommandError, DeckError, GoalError) as error:
        return _complain(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:  # A full disk, no room for more processes, or one that died.
        _discard_output()
        return _complain(error.strerror or str(error), FAILED)
    return 0


def _run(options: Namespace) -> None:
    if options.command == "deal":
        print(*deal(options.number))
    elif options.command == "solve":
        from . import solve

        solve.run(options)
    elif options.command == "census":
        from . import census

        census.run(options)
    elif options.command == "puzzle":
        from . import puzzle

        puzzle.run(options)
    elif options.command == "climb":
        from . import climb

        climb.run(options)
    elif options.command == "review":
        from . import review

        review.run(options)
    else:
        from . import hosting

        hosting.run(options)


def _complain(message: str, status: int) -> int:
    print("error:", *message.splitlines(), file=sys.stderr)
    return status


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
