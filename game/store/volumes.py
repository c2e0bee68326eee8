"""Ended attempts packed in batches, without their moves, at a tenth of the size."""

import json
import struct
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from itertools import accumulate, pairwise, repeat
from operator import attrgetter

from ..cards import LAST_DEAL
from ..rules import Game
from .attempts import CARRIED_OVER, HINTED, LAST_ID, LAST_STAGE, ORIGINS, STATES, Attempt
from .fields import LARGEST_NUMBER, Fields, field, invalid, parsed, parts_of

VOLUME = "volume"
VOLUME_SIZE = 250  # attempts
MOST_BYTES = 400 * VOLUME_SIZE  # once inflated

# The most that each column may hold. Times are in milliseconds since the attempt before, seconds in
# tenths, a day is its ordinal and points are one too many, so that 0 can stand for none.
COLUMNS = {
    "id": LAST_ID,
    "origin": len(ORIGINS) - 1,
    "daily": date.max.toordinal(),
    "result": len(STATES) - 1,
    "at": LARGEST_NUMBER * 1000,
    "seconds": LARGEST_NUMBER * 10,
    "assisted": HINTED,
    "points": LARGEST_NUMBER + 1,
    "score": LARGEST_NUMBER,
    "chain": LARGEST_NUMBER,
    "stage": LAST_STAGE,
    "begun": 1,
}


class Volume:
    """The deals are kept apart from the rest, so that one is found without unpacking any."""

    def __init__(self, name: str, fields: Fields) -> None:
        self.name, self.game = name, parts_of(name)[0]
        self._version = fields["v"]
        self._deals = _inflated(field(fields, "deals", str), "deals")  # four bytes each
        self._columns = field(fields, "columns", str)

    def __len__(self) -> int:
        return len(self._deals) // 4

    def may_hold(self, number: int) -> bool:
        return number.to_bytes(4) in self._deals

    @cached_property
    def attempts(self) -> list[Attempt]:
        """Oldest first. Raises `RefusedError`."""
        deals = struct.unpack(f">{len(self)}I", self._deals[: 4 * len(self)])
        if not deals or len(self._deals) % 4 or not 1 <= min(deals) <= max(deals) <= LAST_DEAL:
            raise invalid("deals")
        columns = self._checked_columns()
        return list(
            map(
                Attempt,
                repeat(self.game),
                columns["id"],
                deals,
                columns["target"],
                [ORIGINS[index] for index in columns["origin"]],
                [date.fromordinal(day) if day else None for day in columns["daily"]],
                [STATES[index] for index in columns["result"]],
                [milliseconds / 1000 for milliseconds in accumulate(columns["at"])],
                [tenths / 10 for tenths in columns["seconds"]],
                columns["assisted"],
                [points - 1 if points else None for points in columns["points"]],
                columns["score"],
                columns["chain"],
                columns["stage"],
                columns["begun"],
            )
        )

    def _checked_columns(self) -> Fields:
        found, size = parsed(_inflated(self._columns, "columns")), len(self)
        if not isinstance(found, dict) or not isinstance(days := found.get("daily"), list):
            raise invalid("columns")
        if self._version == 1:  # It has one result for each deal, of an ordinary or daily game.
            found |= {"id": [CARRIED_OVER] * size, "target": [""] * size, "begun": [1] * size}
            found["stage"] = [0] * size
            found["origin"] = [ORIGINS.index("daily" if day else "own") for day in days]
        for name in (*COLUMNS, "target"):
            values, kind = found.get(name), int if name in COLUMNS else str
            if (
                not isinstance(values, list)
                or len(values) != size
                or {*map(type, values)} != {kind}
            ):
                raise invalid(name)
            if kind is int and not 0 <= min(values) <= max(values) <= COLUMNS[name]:
                raise invalid(name)
        if sum(found["at"]) > COLUMNS["at"]:
            raise invalid("at")
        return found


def volume_prefix(game: Game) -> str:
    return f"{VOLUME}:{game.id}:"


def batches(attempts: Iterable[Attempt]) -> Iterator[list[Attempt]]:
    """Oldest first, a volume's worth at a time."""
    ordered = sorted(attempts, key=attrgetter("at"))
    return (ordered[at : at + VOLUME_SIZE] for at in range(0, len(ordered), VOLUME_SIZE))


def packed(batch: list[Attempt]) -> tuple[str, Fields]:
    """A volume's name and fields. The name follows from the content, so packing twice is safe."""
    times = [0, *(round(attempt.at * 1000) for attempt in batch)]
    columns = {
        "id": [attempt.id for attempt in batch],
        "target": [attempt.target for attempt in batch],
        "origin": [ORIGINS.index(attempt.origin) for attempt in batch],
        "daily": [attempt.day.toordinal() if attempt.day else 0 for attempt in batch],
        "result": [STATES.index(attempt.state) for attempt in batch],
        "at": [later - earlier for earlier, later in pairwise(times)],
        "seconds": [round(attempt.seconds * 10) for attempt in batch],
        "assisted": [attempt.help for attempt in batch],
        "points": [0 if attempt.points is None else attempt.points + 1 for attempt in batch],
        "score": [attempt.score for attempt in batch],
        "chain": [attempt.chain for attempt in batch],
        "stage": [attempt.stage for attempt in batch],
        "begun": [int(attempt.begun) for attempt in batch],
    }
    deals = struct.pack(f">{len(batch)}I", *(attempt.source for attempt in batch))
    text = json.dumps(columns, separators=(",", ":")).encode()
    name = f"{volume_prefix(batch[0].game)}{zlib.crc32(deals):08x}{zlib.crc32(text):08x}"
    return name, {"deals": _deflated(deals), "columns": _deflated(text)}


def _deflated(data: bytes) -> str:
    return b2a_base64(zlib.compress(data), newline=False).decode()


def _inflated(text: str, name: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(a2b_base64(text), MOST_BYTES)
    except (ValueError, zlib.error):
        raise invalid(name) from None
    if not inflater.eof:
        raise invalid(name)
    return data
