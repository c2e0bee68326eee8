"""The settings dialog's controls, and what they are called."""

from html import escape
from typing import NamedTuple

from game.store.profile import CHOICES
from game.words import _, pgettext


class Label(NamedTuple):
    title: str
    values: tuple[str, ...] = ()  # a name for each; a plain switch has none
    note: str = ""


SAMPLED = ("back", "felt")


def _sections() -> dict[str, dict[str, Label]]:
    return {
        pgettext("setting", "Look"): {
            "back": Label(
                pgettext("setting", "Card backs"),
                (
                    pgettext("setting", "Sunrise"),
                    pgettext("setting", "Night"),
                    pgettext("setting", "Forest"),
                    pgettext("setting", "Flower"),
                ),
            ),
            # The first colour is the site's own, so the build names it.
            "felt": Label(
                pgettext("setting", "Table"),
                (
                    "{{felt_name}}",
                    pgettext("setting", "Green"),
                    pgettext("setting", "Wine"),
                    pgettext("setting", "Slate"),
                ),
            ),
            "theme": Label(
                pgettext("setting", "Light or dark"),
                (
                    pgettext("setting", "Auto"),
                    pgettext("setting", "Light"),
                    pgettext("setting", "Dark"),
                ),
            ),
            "deck": Label(
                pgettext("setting", "Suits"),
                (pgettext("setting", "Two colours"), pgettext("setting", "Four colours")),
            ),
            "print": Label(
                pgettext("setting", "Large print"),
                note=_("On a phone, TriPeaks turns on its side to fit."),
            ),
            "quiet": Label(
                pgettext("setting", "Quiet table"), note=_("Hides the points and the clock")
            ),
        },
        pgettext("setting", "Play"): {
            "scoring": Label(
                pgettext("setting", "Scoring"),
                (pgettext("setting", "Points"), pgettext("setting", "Classic")),
                _(
                    "Points reward long chains, and draws are free. In classic TriPeaks a draw "
                    "costs 5."
                ),
            ),
            "hand": Label(
                pgettext("setting", "Stock"),
                (pgettext("setting", "On the right"), pgettext("setting", "On the left")),
            ),
            "highlight": Label(_("Mark the cards that can be played")),
            "indicator": Label(
                _("Show whether I can still win"), note=_("This peeks at the hidden cards")
            ),
            "hints": Label(
                _("The Hint button"),
                (_("May peek at hidden cards"), pgettext("setting", "Never peeks")),
            ),
            "autoplay": Label(
                _("Send safe cards up for me"),
                note=_("In Klondike, when no other card can need them"),
            ),
            "finish": Label(
                _("Finish the game for me"), note=_("In Klondike, once every card is face up")
            ),
            "sound": Label(pgettext("setting", "Sound")),
            "shortcuts": Label(
                _("Single-key shortcuts"), note=_("D draws, U undoes, H gives a hint")
            ),
        },
    }


def settings_form() -> str:
    return "\n".join(
        f"<h3>{escape(title)}</h3>{''.join(_control(*setting) for setting in labels.items())}"
        for title, labels in _sections().items()
    )


def _control(name: str, label: Label) -> str:
    note = f"<small>{escape(label.note)}</small>" if label.note else ""
    aid = " aid" if name in ("hints", "indicator") else ""  # `hints=0` hides these.
    if not label.values:
        box = f'<input type="checkbox" role="switch" name="{name}">'
        return f'<label class="switch{aid}"><span>{escape(label.title)}{note}</span>{box}</label>'
    radios = "".join(
        _radio(name, value, text) for value, text in zip(CHOICES[name], label.values, strict=True)
    )
    return (
        f'<fieldset class="{aid}"><legend>{escape(label.title)}</legend>'
        f'<div class="segments">{radios}</div>{note}</fieldset>'
    )


def _radio(name: str, value: str, text: str) -> str:
    # The attribute that gives the page this look gives the label a sample of it.
    sample = f' data-{name}="{value}"' if name in SAMPLED else ""
    radio = f'<input type="radio" name="{name}" value="{value}">'
    return f"<label>{radio}<span{sample}>{escape(text)}</span></label>"
