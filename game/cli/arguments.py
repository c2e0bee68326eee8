"""The commands, their options and their help."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NoReturn

from ..cards import LAST_DEAL, RANKS, DeckError, quote
from ..catalog import GAMES, UnknownGameError, find_game
from ..rules import Game
from ..rules.solving import GoalError, read_goal

MOST_JOBS = 256

_EXAMPLES = """\
examples:
  %(prog)s solve tripeaks --deal 1
  %(prog)s solve pyramid --file my-deal.txt --goal points
  %(prog)s deal triangle 7 | %(prog)s solve triangle --file - --json
  %(prog)s census golf --deals 1000
"""
_DECK_FORMAT = """\
A deck is 52 cards, written like Th, 10H or th: the tableau row by row from the
top, then the stock from its top card down. It may take one line or several.
The headings Tableau:, Waste: and Stock: allow any order. Where suits don't
matter, ranks alone will do. Write ?? for a card that you have not seen. Blank
lines, titles and anything after a # are skipped. Other solvers' files are read
too, as is a game in progress, written as this command prints a board.
"""


class CommandError(Exception):
    """A command that cannot be carried out as given. The message names the cause."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="summit-solitaire",
        description="Deal, solve and count solitaire games, or serve the site that plays them.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str, epilog: str | None = None) -> ArgumentParser:
        return commands.add_parser(name, help=does, description=does, epilog=epilog)

    _describe_deal(command("deal", "print a numbered deal's deck on one line"))
    _describe_solve(command("solve", "prove a deal winnable or dead, with a line", _DECK_FORMAT))
    _describe_census(
        command("census", "count the deals that can be won, with a 95 percent interval")
    )
    _describe_puzzle(command("puzzle", "print a numbered puzzle and its solution"))
    _describe_climb(command("climb", "print a day's climb, and moves that meet each stage"))
    _describe_review(command("review", "grade a game's moves by the chance that each gave up"))
    _describe_serve(command("serve", "serve the site on this computer until Ctrl-C"))
    _describe_export(command("export", "copy the site into a folder, for any static host"))
    return parser.parse_args(argv)


def _describe_deal(parser: ArgumentParser) -> None:
    _add_game(parser)
    parser.add_argument("number", type=_deal_number, metavar="N", help=f"1 to {LAST_DEAL}")


def _describe_solve(parser: ArgumentParser) -> None:
    _add_game(parser)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", type=_deal_number, metavar="N", help="a numbered deal")
    source.add_argument("--file", metavar="F", help="a file of deals or games; - is standard input")
    add = parser.add_argument
    add(
        "--stock-top",
        choices=("first", "last"),
        default="first",
        help="which end of a file's stock is its top (default first)",
    )
    aim = parser.add_mutually_exclusive_group()
    aim.add_argument(
        "--target",
        metavar="T",
        help="a challenge to meet: win, draws:N, passes:N, points:N, chain:N, rank:A:N, "
        "suit:h:N, faces:N or peaks:N",
    )
    aim.add_argument(
        "--goal",
        type=_goal,
        default="win",
        help="what the line is best at: win (default), shortest, points, winning-points or rank:A",
    )
    _add_budget(parser)
    add("--json", action="store_true", help="print one JSON object a deck")


def _describe_census(parser: ArgumentParser) -> None:
    _add_game(parser)
    add = parser.add_argument
    add("--deals", type=_deal_number, required=True, metavar="N", help="how many deals")
    add("--first", type=_deal_number, default=1, metavar="K", help="the first deal (default 1)")
    add("--jobs", type=_whole(1, MOST_JOBS), metavar="J", help="processes (default: every core)")
    add(
        "--player",
        type=_player,
        default="exact",
        help="exact (the default) knows every card; fair sees only what a person would; "
        "module:function is your own, which is given a View and returns one of its moves()",
    )
    _add_budget(parser)
    add("--json", action="store_true", help="print one JSON object")
    add("--each", action="store_true", help="print one JSON object a deal, and no summary")


def _describe_puzzle(parser: ArgumentParser) -> None:
    _describe_deal(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _describe_climb(parser: ArgumentParser) -> None:
    parser.add_argument("day", type=_day, metavar="DATE", help="today, or one such as 2026-12-25")
    parser.add_argument("--json", action="store_true", help="print one JSON object a stage")


def _day(text: str) -> date:
    try:
        return date.today() if text.lower() == "today" else date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not a date such as 2026-12-25") from None


def _describe_review(parser: ArgumentParser) -> None:
    _add_game(parser)
    add = parser.add_argument
    add("--deal", type=_deal_number, required=True, metavar="N", help="a numbered deal")
    add("--moves", required=True, metavar="A.B.C", help="the moves, as in a replay's link")
    add("--winnable", action="store_true", help="the player knew that the deal could be won")
    add("--json", action="store_true", help="print one JSON object")


def _describe_serve(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_whole(0, 65535), default=8000, metavar="P", help="default 8000; 0: any"
    )
    _add_config(parser)


def _describe_export(parser: ArgumentParser) -> None:
    where = "a new or empty folder, an earlier export, or a name that ends in .zip"
    parser.add_argument("directory", metavar="DIR", help=where)
    _add_config(parser)


def _add_config(parser: ArgumentParser) -> None:
    what = "the site's settings; default: site.toml, if this folder has one"
    parser.add_argument("--config", metavar="FILE", help=what)


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", type=_game, metavar="GAME", help=", ".join(GAMES))


def _add_budget(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--budget",
        type=_seconds,
        metavar="SECONDS",
        help="leave a deck undecided after this long; replaces a game's built-in limit",
    )


def _game(text: str) -> Game:
    try:
        return find_game(text.lower())
    except UnknownGameError as error:
        raise ArgumentTypeError(str(error)) from None


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most}")

    return read


def _deal_number(text: str) -> int:
    try:
        return _whole(1, LAST_DEAL)(text)
    except ArgumentTypeError:
        from ..text.links import read_deal_number  # Slow to import, and only 1,234 needs it.

        with suppress(DeckError):
            return read_deal_number(text)
        raise


def _goal(text: str) -> str:
    try:
        kind, rank = read_goal(text)
    except GoalError as error:
        raise ArgumentTypeError(str(error)) from None
    return f"{kind}:{RANKS[rank - 1]}" if rank else kind


def _player(text: str) -> str:
    if text in ("exact", "fair") or ":" in text:
        return text
    raise ArgumentTypeError(f"{quote(text)} is not exact, fair or module:function")


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")
