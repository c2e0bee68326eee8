"""The table's own notices. A pair is a notice and the label of its button."""

from ...rules.play import Play
from .basic import count, sentence
from .play import deal_title

UPDATE = "A new version is ready.", "Update"
PLAYED_ON = "You have a game on this deal already. Here it is.", "Replace it"
RESULT_COPIED = "Your result is copied. Paste it anywhere."
FAILURE = "Something went wrong while working that out. Your game is safe."


def bad_link(fault: str, instead: Play) -> str:
    return f"That link has a fault: {fault}. Here is {instead.game.name}, {deal_title(instead)}."


def way_back(play: Play, cause: str) -> tuple[str, str]:
    title, moves = deal_title(play), count(len(play.line), "move")
    return {
        "beside": (sentence(f"{title} is still in progress"), "Back to it"),
        "left": ("You left your last game unfinished.", "Back to it"),
        "restarted": ("Restarted.", "Undo restart"),
        "replaced": (f"This replaces your game of {moves} on this deal.", "Keep that one"),
        "other-tab": (f"This replaces {moves} made in another tab.", "Use those"),
    }[cause]
