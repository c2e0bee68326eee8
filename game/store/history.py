"""Every attempt that a player has made: the recent ones an item each, and the rest in volumes."""

import os
from collections.abc import Iterable
from datetime import date
from operator import attrgetter
from zlib import crc32

from ..rules import Game, Move
from ..rules.play import Play, Source
from ..steps import Steps
from .attempts import HINTED, LAST_ID, SEEN, UNAIDED, Attempt, fields_of, name_of, read_attempt
from .fields import RefusedError
from .vault import Vault
from .volumes import VOLUME_SIZE, Volume, batches, packed, volume_prefix

KEPT_WHOLE = 30  # of each game's ended attempts, the newest keep their moves
FEWEST_PACKED = 10  # at a time
READS_PER_STEP = 10
COARSEST_CLOCK = 60  # seconds

by_time = attrgetter("at", "id")


def id_from(text: str) -> int:
    """For an attempt that must get the same id however often it arrives."""
    return crc32(text.encode()) or 1


class History:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self._last_at = 0.0

    def fresh_id(self, game: Game) -> int:
        """Random, so that tabs and devices need not agree on the next."""
        id = int.from_bytes(os.urandom(4)) or 1
        while self.vault.text(name_of(game, id)) is not None:
            id = id % LAST_ID + 1
        return id

    def stamp(self, now: float) -> float:
        """Some browsers blur their clocks, so that two games would seem to end at one moment."""
        is_tied = now <= self._last_at < now + COARSEST_CLOCK
        self._last_at = self._last_at + 0.001 if is_tied else now
        return self._last_at

    def get(self, game: Game, id: int) -> Attempt | None:
        return self.vault.read(name_of(game, id), read_attempt)

    def recent(self, game: Game) -> list[Attempt]:
        """Those that have their moves, the most recently played first."""
        found = (self.vault.read(name, read_attempt) for name in self.vault.names(name_of(game)))
        return sorted(filter(None, found), key=by_time, reverse=True)

    def in_slot(self, game: Game, source: Source, target: str) -> list[Attempt]:
        """The recent ones that an address names, the most recently played first."""
        return [one for one in self.recent(game) if one.slot == (game, source, target)]

    def on_deal(self, game: Game, source: Source) -> list[Attempt]:
        """Whatever their targets, the most recently played first."""
        found = self.recent(game)
        if isinstance(source, int):
            for volume in self._volumes(game):
                found += self._unpacked(volume) if volume.may_hold(source) else []
        return sorted((one for one in found if one.source == source), key=by_time, reverse=True)

    def help_on(self, game: Game, source: Source, line: tuple[Move, ...] = ()) -> int:
        """The help that a new attempt on this deal starts with, if it has these moves.

        An earlier attempt has shown cards, unless the new one merely carries it on.
        """
        help = UNAIDED
        for one in self.on_deal(game, source):
            carried_on = line and (begins_with(line, one.line) if one.line else not one.ended)
            if one.begun and not one.after and (one.played_out or not carried_on):
                help = max(help, SEEN)
            if not one.after or one.help == HINTED:
                help = max(help, one.help)
        return help

    def has_played(self, game: Game, besides: int = 0) -> bool:
        """Whether an attempt has been begun, other than the one with that id."""

        def any_played(attempts: list[Attempt]) -> bool:
            return any(
                one.begun and one.id != besides and one.origin != "puzzle" for one in attempts
            )

        return any_played(self.recent(game)) or any(
            any_played(self._unpacked(volume)) for volume in self._volumes(game)
        )

    def everything(self, game: Game) -> Steps[list[Attempt]]:
        """Oldest first. If an item goes while this pauses, its attempts are in one not yet read."""
        prefixes, read = (name_of(game), volume_prefix(game)), set[str]()
        found: dict[object, Attempt] = {}
        while unread := [name for name in self.vault.names(*prefixes) if name not in read]:
            read.update(unread)
            for count, name in enumerate(reversed(unread), start=1):  # Whole copies come last.
                if name.startswith(prefixes[1]):
                    volume = self.vault.read(name, Volume)
                    found |= {one.summary: one for one in self._unpacked(volume)} if volume else {}
                elif attempt := self.vault.read(name, read_attempt):
                    found[attempt.summary] = attempt
                if name.startswith(prefixes[1]) or not count % READS_PER_STEP:
                    yield
        return sorted(found.values(), key=by_time)

    def replayed(self, attempt: Attempt) -> Play | None:
        """None if its moves prove to be damaged."""
        try:
            return attempt.replayed()
        except RefusedError:
            self.vault.set_aside(attempt.name)
            return None

    def put(self, attempt: Attempt, replaces: Iterable[str] = ()) -> bool:
        """Says whether storage took it."""
        if (stored := self.get(attempt.game, attempt.id)) and stored.ended and stored != attempt:
            raise ValueError(f"{attempt.name} has ended, and may not change")
        spare = name_of(attempt.game, id_from(f"{attempt.id} {attempt.at}"))
        return self.vault.write(attempt.name, fields_of(attempt), spare=spare, replaces=replaces)

    def drop(self, attempt: Attempt) -> None:
        """For one with no moves of its own, unless another tab has made some. A hint is kept."""
        if self.get(attempt.game, attempt.id) != attempt or attempt.ended:
            return
        if attempt.help == HINTED:  # The next attempt on its deal must know of that.
            self.put(attempt._replace(line=(), after=0))
        else:
            self.vault.remove(attempt.name)

    def placed(self, theirs: Attempt) -> Attempt:
        """What to store so that an attempt from elsewhere is here too, and none here loses a move.

        That is the attempt that is here already, if it has all that `theirs` has.
        """
        ours = self.get(theirs.game, theirs.id)
        if not ours:
            known = (one for one in self.on_deal(theirs.game, theirs.source) if one.id == theirs.id)
            return next((one for one in known if one.at >= theirs.at), theirs)
        if ours.slot == theirs.slot:
            is_behind = not theirs.played_out and begins_with(ours.line, theirs.line)
            if is_behind or ours == theirs:
                return ours
            if not ours.ended and begins_with(theirs.line, ours.line):
                state = "open" if theirs.state == "left" else theirs.state  # Ours is not given up.
                help, at = max(ours.help, theirs.help), max(ours.at, theirs.at)
                return theirs._replace(state=state, help=help, at=at)
        return self.placed(theirs._replace(id=id_from(f"{theirs.id} {theirs.line}")))

    def pack(self, game: Game, on_table: int) -> None:
        """Pack the older ended attempts into a volume, and drop the deals that were never played.

        A volume is stored before its sources go, and is only ever replaced by one that holds more.
        So the page may close at any point, and two tabs may do this at once.
        """
        others = [attempt for attempt in self.recent(game) if attempt.id != on_table]
        due = [attempt for attempt in others if attempt.begun and attempt.ended][KEPT_WHOLE:]
        for attempt in (attempt for attempt in others if not attempt.begun):
            if attempt.help == HINTED:
                due.append(attempt)
            else:
                self.drop(attempt)
        if len(due) < FEWEST_PACKED:
            return
        for batch in batches(due):
            names = [attempt.name for attempt in batch]
            self.add_volume(game, [attempt for attempt in batch if attempt.number], names)

    def add_puzzle(self, game: Game, deal: int, day: date, at: float) -> None:
        """That day's puzzle is solved. It has no moves to keep, so it goes straight to a volume."""
        if not any(one.origin == "puzzle" and one.day == day for one in self.on_deal(game, deal)):
            solved = Attempt(game, id_from(str(day)), deal, "", "puzzle", day, "won", round(at, 3))
            self.add_volume(game, [solved._replace(help=HINTED, cursor=1)])

    def add_volume(self, game: Game, batch: list[Attempt], replaces: Iterable[str] = ()) -> bool:
        """Store a batch in place of the items that it came from. It tops up the smallest volume."""
        sources = list(replaces)
        if not batch:
            for name in sources:
                self.vault.remove(name)
            return True
        if len(batch) < VOLUME_SIZE:
            smallest = min(self._volumes(game), key=len, default=None)
            fits = smallest and len(smallest) + len(batch) <= VOLUME_SIZE
            if smallest and fits and (held := self._unpacked(smallest)):
                batch = list({one.summary: one for one in held + batch}.values())
                sources.append(smallest.name)
        name, fields = packed(sorted(batch, key=by_time))
        return self.vault.write(name, fields, replaces=[one for one in sources if one != name])

    def _volumes(self, game: Game) -> list[Volume]:
        found = (self.vault.read(name, Volume) for name in self.vault.names(volume_prefix(game)))
        return [volume for volume in found if volume is not None]

    def _unpacked(self, volume: Volume) -> list[Attempt]:
        try:
            return volume.attempts
        except RefusedError:
            self.vault.set_aside(volume.name)
            return []


def begins_with(line: tuple[Move, ...], start: tuple[Move, ...]) -> bool:
    return line[: len(start)] == start
