"""A target in words: what it asks, how far the player has got, and why it was missed."""

from ..rules import Game, Position
from ..rules.targets import Target
from ..words import N_, _, ngettext

_RANKS = (
    *(N_("Aces"), N_("Twos"), N_("Threes"), N_("Fours"), N_("Fives"), N_("Sixes"), N_("Sevens")),
    *(N_("Eights"), N_("Nines"), N_("Tens"), N_("Jacks"), N_("Queens"), N_("Kings")),
)
_SUITS = {"c": N_("clubs"), "d": N_("diamonds"), "h": N_("hearts"), "s": N_("spades")}


def task_words(target: Target, game: Game) -> str:
    n = target.amount
    match target.kind:
        case "win":
            return _("Win the game") if game.suits_matter else _("Clear the table")
        case "draws" if not n:
            return _("Win without drawing")
        case "draws":
            return ngettext("Win within {n} draw", "Win within {n} draws", n)
        case "passes":
            return ngettext("Win within {n} pass", "Win within {n} passes", n)
        case "points":
            return ngettext("Score {n} point", "Score {n} points", n)
        case "chain":
            return ngettext("Make a chain of {n} card", "Make a chain of {n} cards", n)
        case "peaks":
            return ngettext("Clear {n} peak", "Clear {n} peaks", n)
        case "faces":
            return ngettext("Clear {n} picture card", "Clear {n} picture cards", n)
    cards = _(_SUITS[target.suit]) if target.suit else _(_RANKS[target.rank - 1])
    if game.suits_matter:
        return ngettext(
            "Put {n} of the {cards} on a foundation",
            "Put {n} {cards} on the foundations",
            n,
            cards=cards,
        )
    return ngettext("Clear {n} of the {cards}", "Clear {n} {cards}", n, cards=cards)


def progress_words(target: Target, position: Position) -> tuple[str, float]:
    """With the share of the way that is done, from 0 to 1."""
    figure, left = target.progress(position), position.cards_left
    if not target.needs_win:
        done = _("{figure} of {amount}", figure=figure, amount=target.amount)
        return done, min(1, figure / target.amount)
    cleared = Target().progress(position)
    if target.kind == "draws":
        spare = max(0, target.amount - figure)
        said = ngettext("{n} draw left", "{n} draws left", spare) if spare else _("No draws left")
    elif target.kind == "passes":
        said = _("Pass {figure} of {amount}", figure=figure, amount=target.amount)
    else:
        said = ngettext("{n} card to go", "{n} cards to go", left) if left else _("All clear")
    return said, cleared / (cleared + left)


def why_missed(target: Target, position: Position) -> str:
    if not position.cards_left:
        return _("The table is clear, but the target is not met.")
    if target.kind == "draws" and position.status == "playing":
        return _("The draws ran out.")
    if target.kind == "passes" and position.status == "playing":
        return _("The passes ran out.")
    return (
        _("No moves left.") if position.status == "stuck" else _("Too few cards are left for it.")
    )
