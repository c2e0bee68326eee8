"""The settings dialog's controls, and what they are called."""

from typing import NamedTuple

from game.store.profile import CHOICES


class Label(NamedTuple):
    title: str
    values: tuple[str, ...] = ()  # a name for each; a plain switch has none
    note: str = ""


SECTIONS = {
    "Look": {
        "back": Label("Card backs", ("Sunrise", "Night", "Forest", "Flower")),
        # The first colour is the site's own, so the build names it.
        "felt": Label("Table", ("{{felt_name}}", "Green", "Wine", "Slate")),
        "theme": Label("Light or dark", ("Auto", "Light", "Dark")),
        "deck": Label("Suits", ("Two colours", "Four colours")),
        "print": Label("Large print", note="On a phone, TriPeaks turns on its side to fit."),
        "quiet": Label("Quiet table", note="Hides the points and the clock"),
    },
    "Play": {
        "scoring": Label(
            "Scoring",
            ("Points", "Classic"),
            "Points reward long chains, and draws are free. In classic TriPeaks a draw costs 5.",
        ),
        "hand": Label("Stock", ("On the right", "On the left")),
        "highlight": Label("Mark the cards that can be played"),
        "indicator": Label("Show whether I can still win", note="This peeks at the hidden cards"),
        "hints": Label("The Hint button", ("May peek at hidden cards", "Never peeks")),
        "autoplay": Label(
            "Send safe cards up for me", note="In Klondike, when no other card can need them"
        ),
        "finish": Label("Finish the game for me", note="In Klondike, once every card is face up"),
        "sound": Label("Sound"),
        "shortcuts": Label("Single-key shortcuts", note="D draws, U undoes, H gives a hint"),
    },
}

SAMPLED = ("back", "felt")


def settings_form() -> str:
    return "\n".join(
        f"<h3>{title}</h3>{''.join(_control(*setting) for setting in labels.items())}"
        for title, labels in SECTIONS.items()
    )


def _control(name: str, label: Label) -> str:
    note = f"<small>{label.note}</small>" if label.note else ""
    aid = " aid" if name in ("hints", "indicator") else ""  # `hints=0` hides these.
    if not label.values:
        box = f'<input type="checkbox" role="switch" name="{name}">'
        return f'<label class="switch{aid}"><span>{label.title}{note}</span>{box}</label>'
    radios = "".join(
        _radio(name, value, text) for value, text in zip(CHOICES[name], label.values, strict=True)
    )
    return (
        f'<fieldset class="{aid}"><legend>{label.title}</legend>'
        f'<div class="segments">{radios}</div>{note}</fieldset>'
    )


def _radio(name: str, value: str, text: str) -> str:
    # The attribute that gives the page this look gives the label a sample of it.
    sample = f' data-{name}="{value}"' if name in SAMPLED else ""
    radio = f'<input type="radio" name="{name}" value="{value}">'
    return f"<label>{radio}<span{sample}>{text}</span></label>"
