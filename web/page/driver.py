"""Sends intents to the table, shows what comes of them, and wakes it when it has work to do."""

from collections.abc import Callable
from math import ceil

from game.table.intents import Intent
from game.table.output import Earn, Effect, Hand
from game.table.table import Table

from . import dom

_table: Table
_draw: Callable[[Table], None]
_perform: Callable[[Effect], None]
_put_off: list[Effect] = []
_searching = False  # the next slice is on its way


def start(table: Table, draw: Callable[[Table], None], perform: Callable[[Effect], None]) -> None:
    global _table, _draw, _perform
    _table, _draw, _perform = table, draw, perform
    _show()
    _timer.start(0)


def send(intent: Intent) -> None:
    try:
        _table.send(intent)
    finally:  # One fault must not stop the clock and the saving as well.
        _timer.start(0)
        _show()


def _show() -> None:
    _draw(_table)
    for effect in _table.take_effects():
        # These need not hold up the frame that shows a move.
        if isinstance(effect, Earn) or (isinstance(effect, Hand) and effect.to == "screen-reader"):
            _put_off.append(effect)
        else:
            _perform(effect)


def _wake() -> None:
    global _searching
    try:
        _table.send("wake")
    finally:
        _show()
        while _put_off:
            _perform(_put_off.pop(0))
        wait = _table.wait()
        if wait:
            _timer.start(ceil(1000 * wait))
        elif wait is not None and not _searching:
            _searching = True
            dom.soon(_search_on)


def _search_on() -> None:
    global _searching
    _searching = False
    _wake()


_timer = dom.Timer(_wake)
