"""The coach's reasons, as sentences. "It" is the move recommended, and "that move" a worse one."""

from .. import words
from ..rules import Game, Position, cards_of
from ..rules.advising import Reason
from ..words import N_, Nn_, _, card_name, card_names, ngettext, rank_name, sentences

Messages = dict[str, str | tuple[str, str]]

FOR: Messages = {
    "wins": N_("It wins the game."),
    "nothing-plays": N_("No card can be played."),
    "starts-chain": Nn_(
        "It starts a chain of {n} card: {run}.", "It starts a chain of {n} cards: {run}."
    ),
    "extends-chain": Nn_(
        "It takes the chain to {n} card, by way of {run}.",
        "It takes the chain to {n} cards, by way of {run}.",
    ),
    "keeps-chain": N_("It keeps the chain going."),
    "saves-a-draw": N_("It clears a card without a draw."),
    "turns-over": Nn_("It turns over a card.", "It turns over {n} cards."),
    "frees": N_("It frees the {cards}."),
    "digs": Nn_("The {card} has a card under it.", "The {card} has {n} cards under it."),
    "goes-alone": N_("It needs no partner, so it never hurts."),
    "last-pair": N_("They are the last two of their kind."),
    "only-partner": N_("The {card} can pair with no other card."),
    "opens-pair": N_("It frees the {card}, which pairs with the {other}."),
    "spare-pair": N_("No {ranks} is left on the table, so they can be spared."),
    "keeps-in-reach": N_("It stops the next draw from burying the {card}."),
    "clears": Nn_("It takes a card off the table.", "It takes {n} cards off the table."),
    "shortens-waste": N_("It shortens the waste."),
    "saves-for-chain": N_("It saves the {card} for a chain of {n} later on."),
    "saves-for-pair": N_("It saves the {card} to pair with the {other} later on."),
    "saves-for-stock": N_("It saves the {card} for a partner that is still in the stock."),
    "holding-back": N_("The cards that play now are worth more later."),
    "wins-later": N_("The other moves can wait."),
    "turns-over-of": Nn_(
        "It turns over {n} hidden card.", "It turns over one of {n} hidden cards."
    ),
    "not-needed": N_("No card in the columns will need it."),
    "room-for-king": N_("It empties a column for the {card}."),
    "empties-column": N_("It empties a column."),
    "makes-a-place": N_("It gives the {card} somewhere to go."),
    "lets-up": N_("It lets the {card} go to its foundation."),
    "brings-up": N_("It brings the {card} within reach, ready to play."),
    "builds-up": N_("It builds up a foundation."),
    "rearranges": N_("It puts a different card at the end of the column."),
    "draws-towards": Nn_("The {card} is one draw away.", "The {card} is {n} draws away."),
    "comes-round": N_("The {card} comes round on the next pass."),
    "has-twin": N_("The {other} is free too, so you still have that rank for the next draw."),
    "few-to-come": Nn_(
        "Only one {ranks} is still unseen, so the {card} may not get another chance.",
        "Only {n} cards that the {card} could go on are still unseen.",
    ),
    "nothing-helps": N_("No move on the table helps."),
    "looks-first": N_("It is worth seeing more of the stock before you move a card."),
}
AGAINST: Messages = {
    "passes-chain": Nn_(
        "That move passes up a chain of {n} card: {run}.",
        "That move passes up a chain of {n} cards: {run}.",
    ),
    "shorter-chain": N_("That move gives a shorter chain than these cards would: {run}."),
    "breaks-run": N_("That move breaks up a run of cards that you could play later: {run}."),
    "few-steps": Nn_(
        "That move leaves just one {ranks} to play the {card} on.",
        "That move leaves just {n} cards to play the {card} on.",
    ),
    "spends-step": Nn_(
        "That move uses up a card that a face-down {ranks} may need.",
        "That move uses up a card that a face-down {ranks} may need: {n} are unseen.",
    ),
    "uncovers-less": Nn_(
        "That move misses the chance to uncover a card.",
        "That move misses the chance to uncover {n} cards.",
    ),
    "leaves-cover": Nn_(
        "That move leaves the {card}, which has a card under it.",
        "That move leaves the {card}, which has {n} cards under it.",
    ),
    "buries": N_("That move buries the {card}, which could have gone with the {other}."),
    "buries-early": N_("That move buries the {card} while there is still a play to make."),
    "few-partners": Nn_(
        "That move leaves just one {ranks} for the {card} to pair with.",
        "That move leaves just {n} cards for the {card} to pair with.",
    ),
    "wastes-partner": N_(
        "That move clears nothing from the table, and the {card} loses a partner."
    ),
    "leaves-deeper": Nn_(
        "That move digs in a shorter column than the one with {n} card face down.",
        "That move digs in a shorter column than the one with {n} cards face down.",
    ),
    "takes-a-place": N_("That move leaves the {card} with nowhere to go."),
    "out-of-reach": N_("That move puts the {card}, which was ready to play, out of reach."),
    "leaves-twin": N_("That move takes your only free {ranks}, when the {cards} are both free."),
    "clears-less": N_("That move takes fewer cards off the table than pairing the {cards}."),
    "goes-up-early": N_("That move takes away a card that the {card} could lie on."),
}
PROOFS: Messages = {
    "no-step": N_("The {card} can never be played: no {ranks} is left for it to go on."),
    "too-few-steps": Nn_(
        "The {cards} can't all be played: they have just one {ranks} to go on.",
        "The {cards} can't all be played: they have just {n} cards to go on.",
    ),
    "too-few-partners": Nn_(
        "The {cards} can't all be paired: they can reach just one {ranks}.",
        "The {cards} can't all be paired: they can reach just {n} partners.",
    ),
    "knot-under": Nn_(
        "The {cards} can never be paired: every {every} left lies under it.",
        "The {cards} can never be paired: every {every} left lies under them.",
    ),
    "knot-on": Nn_(
        "The {cards} can never be paired: every {every} left lies on top of it.",
        "The {cards} can never be paired: every {every} left lies on top of them.",
    ),
    "knot-mixed": Nn_(
        "The {cards} can never be paired: every {every} left lies under or on top of it.",
        "The {cards} can never be paired: every {every} left lies under or on top of them.",
    ),
    "lies-on-its-way": N_("The {card} can never move: the {others} all lie under it."),
    "nothing-turns": N_("No order of moves turns over another card."),
}


def reason_words(reason: Reason, game: Game) -> str:
    """To follow the move that the reason is about."""
    spared = card_names(cards_of(reason.rival)) if reason.rival else ""
    if reason.kind in PROOFS:
        loses = _("Taking the {cards} would lose.", cards=spared) if spared else _("That loses.")
        return sentences(loses, dead_end_words(reason))
    said = _filled((FOR | AGAINST)[reason.kind], reason, reason.number)
    return sentences(spared and _("Don't take the {cards} yet.", cards=spared), said)


def buried_words(reason: Reason | None, position: Position) -> str:
    """Where to find the cards that a reason names, if a waste has them under others."""
    if not reason or not position.game.partner:
        return ""
    buried = [card for card in reason.cards if any(card in pile[:-1] for pile in position.wastes)]
    if not buried:
        return ""
    return ngettext(
        "The {cards} is buried in the waste.",
        "The {cards} are buried in the waste.",
        len(buried),
        cards=card_names(buried),
    )


def dead_end_words(proof: Reason) -> str:
    """Why no win is left in the position on show."""
    count = len(proof.cards) if proof.kind.startswith("knot") else proof.number
    return _filled(PROOFS[proof.kind], proof, count)


def _filled(message: str | tuple[str, str], reason: Reason, n: int) -> str:
    card, other = (*map(card_name, reason.lit), "", "")[:2]
    arguments = {
        "card": card,
        "other": other,
        "cards": card_names(reason.cards),
        "others": card_names(reason.others),
        "run": words.in_turn(card_name(card[0]) for card in reason.cards),
        "ranks": words.one_of(map(rank_name, reason.ranks)),
        "every": words.all_of(map(rank_name, reason.ranks)),
    }
    if isinstance(message, str):
        return _(message, n=n, **arguments)
    return ngettext(*message, n, **arguments)
