"""What the browser tells the table: the page is hidden or shown, or has a new version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text.words import table as words
from .modes.play import Playing
from .notices import Notice

if TYPE_CHECKING:
    from .table import Table


class Visit:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.in_view = True

    def on_hide(self) -> None:
        self.in_view = False
        self.table.tick()
        self.table.session.save()

    def on_show(self) -> None:
        self.in_view = True
        self.table.tick()
        self.on_catch_up()

    def on_catch_up(self) -> None:
        """Another tab may have written to storage."""
        table = self.table
        table.settings = table.profile.settings()
        table.sum_up()
        if isinstance(table.mode, Playing) and table.session.catch_up():
            table.show_game_behind_panel()

    def on_storage_at_risk(self) -> None:
        from .keeping import warn

        warn(self.table)

    def on_update_ready(self) -> None:
        def update() -> None:
            self.table.session.save()
            self.table.effect("browser", "update")

        self.table.notices.post(Notice("update", *words.UPDATE, update, lasting=True))
