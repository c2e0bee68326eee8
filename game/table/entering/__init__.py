"""What "Solve my deal" is made of: a game from another app, entered card by card.

`deal` is what was entered, `board` where its moves lead, and `notebook` keeps both. `goals` and
`guide` search, and `sheets` and `chips` are what the dialog shows.
"""

from typing import Literal

# Its own intents. "entry-resume" comes first when the address has `solve=1`, as after a reload.
EntryCommand = Literal[
    "entry-undo", "clear-entry", "no-card", "entry-solve", "entry-line", "entry-play",
    "entry-done", "entry-draw", "entry-restart", "entry-edit", "entry-win", "entry-switch",
    "entry-along", "entry-resume",
]  # fmt: skip
EntryPicked = Literal["enter-card", "choose-place", "paste"]
