"""The stages of each day that has been asked for. The nearest days are kept ready in storage."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from ..catalog import GAMES
from ..climb.stages import STAGES, Stage
from ..steps import Steps
from ..store.fields import parsed
from ..store.profile import PREPARED
from ..store.vault import Storage

DAYS_PREPARED = 3  # so that someone who misses a day finds theirs ready too


class Climbs:
    def __init__(self, storage: Storage, offered: Sequence[str]) -> None:
        self._storage, self.offered = storage, sorted(offered)
        self.known: dict[tuple[date, int], Stage] = {}

    def stage(self, day: date, number: int) -> Steps[Stage]:
        if (day, number) not in self.known:
            self._take_up(day)
        if (day, number) not in self.known:
            from ..climb.route import stage_of

            self.known[day, number] = yield from stage_of(day, number, self.offered)
        return self.known[day, number]

    def day(self, day: date) -> Steps[list[Stage]]:
        stages = []
        for number in STAGES:
            stages.append((yield from self.stage(day, number)))
        return stages

    def prepare(self, today: date) -> Steps[None]:
        days: dict[str, object] = {"games": self.offered}
        for day in (today + timedelta(ahead) for ahead in range(DAYS_PREPARED)):
            stages = yield from self.day(day)
            days[day.isoformat()] = [(one.game.id, one.deal, str(one.target)) for one in stages]
        with suppress(OSError):
            if self._storage.get(PREPARED) != (text := json.dumps(days)):
                self._storage.set(PREPARED, text)

    def _take_up(self, day: date) -> None:
        """It is only a copy: whatever is wrong with it, the day is worked out again."""
        from ..cards import deal
        from ..rules.targets import read_target

        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            days = parsed(self._storage.get(PREPARED) or "")
            stages = days[day.isoformat()] if days["games"] == self.offered else []
            for n, (game_id, number, target) in zip(STAGES, stages, strict=True):
                game = GAMES[game_id]
                deal(number)  # It raises for a number that is out of range.
                self.known[day, n] = Stage(day, n, game, int(number), read_target(target, game))
