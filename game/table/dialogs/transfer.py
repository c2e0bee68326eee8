"""The export and import of everything stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...store.fields import RefusedError
from ...store.profile import SETTINGS, Profile
from ...words import _, ngettext, sentences
from ..intents import File
from ..jobs import Job, Jobs
from ..output import Hand, Output
from ..parts import Request
from ..preferences import DEALS

if TYPE_CHECKING:
    from ...store.backup import Imported


class Transfer:
    """An export or an import. It goes on if the dialog is closed."""

    def __init__(self, profile: Profile, output: Output) -> None:
        self._profile, self._output = profile, output
        self.jobs: Jobs[Request] = Jobs()
        self.status = ""

    @property
    def is_busy(self) -> bool:
        return bool(self.jobs.tasks)

    def export(self) -> None:
        self.status = _("Writing the file…")
        self.jobs.start("export", self._export())

    def take_in(self, file: File) -> None:
        self.status = _("Importing…")
        self.jobs.start("import", self._import(file))

    def _export(self) -> Job[None]:
        from ...store import backup

        self._output.do(Hand("download", (yield from backup.export(self._profile))))
        self.status = _("Your browser is saving {file}.", file=backup.FILE_NAME)

    def _import(self, file: File) -> Job[Request]:
        from ...store import backup

        try:
            backup.check_size(file.size)
            if file.data is None:
                raise RefusedError(_("The browser could not read it."))
            contents = yield from backup.read(file.data)
            self.status = _report((yield from backup.take_in(self._profile, contents)))
        except RefusedError as error:
            refusal = _("That file cannot be imported, so nothing was changed.")
            self.status = sentences(refusal, str(error))
            return "not-imported"
        return "imported"


def _report(outcome: Imported) -> str:
    deals, differing = outcome.deals, outcome.differing
    return sentences(
        ngettext(
            "Imported {n} game, merged with what was here.",
            "Imported {n} games, merged with what was here.",
            deals,
        )
        if deals
        else _("Imported. The file had no games."),
        ""
        if outcome.whole
        else _("Storage ran out of room, so not all of it is saved. Keep the file."),
        _("Where its settings differ, yours were kept.") if SETTINGS in differing else "",
        _("Where its choice of deals differs, yours was kept.") if DEALS in differing else "",
        _("It has another deal in Solve my deal. Yours was kept.")
        if any(name.startswith("entry-") for name in differing)
        else "",
        ngettext(
            "{n} item was damaged or too new when the file was made, and was passed over.",
            "{n} items were damaged or too new when the file was made, and were passed over.",
            outcome.unread,
        )
        if outcome.unread
        else "",
    )
