"""What "Solve my deal" is made of: a deal from another app, entered card by card."""

from typing import Literal

# Its own intents. "entry-resume" comes first when the address has `solve=1`, as after a reload.
EntryCommand = Literal[
    "erase-card", "clear-entry", "entry-solve", "entry-line", "entry-play", "entry-done",
    "entry-draw", "entry-restart", "entry-resume",
]  # fmt: skip
EntryPicked = Literal["enter-card", "choose-place", "paste"]
