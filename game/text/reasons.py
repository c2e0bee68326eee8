"""The coach's reasons, as sentences. "It" is the move recommended, and "that move" a worse one."""

from ..cards import RANK
from ..rules import Game, cards_of
from ..rules.advising import Reason
from ..words import _, all_of, card_name, card_names, ngettext, one_of, rank_name, sentences


def reason_words(reason: Reason, game: Game) -> str:
    """To follow the move that the reason is about."""
    if reason.kind == "hidden-cards" and reason.rival:
        why = _("Only the hidden cards show why. From what you can see, another move looks better.")
        return sentences(why, _("That one is: {move}", move=game.manner.instruction(reason.rival)))
    said = _for(reason) or _against(reason)
    if not said:
        said = sentences(_("That loses."), dead_end_words(reason))
    if reason.rival and cards_of(reason.rival):
        return sentences(
            _("Leave the {cards} for now.", cards=card_names(cards_of(reason.rival))), said
        )
    return said


def _for(reason: Reason) -> str:
    n, card, other = reason.number, *_first_two(reason)
    match reason.kind:
        case "wins":
            return _("It wins the game.")
        case "nothing-plays":
            return _("No card can be played.")
        case "starts-chain":
            return _("It starts a chain of {length} ({ranks}).", length=n, ranks=_run(reason))
        case "extends-chain":
            return _("It can take the chain to {length} ({ranks}).", length=n, ranks=_run(reason))
        case "keeps-chain":
            return _("It keeps the chain going.")
        case "saves-a-draw":
            return _("It clears a card without a draw.")
        case "turns-over":
            return ngettext("It turns over a card.", "It turns over {n} cards.", n)
        case "frees":
            return _("It frees the {cards}.", cards=card_names(reason.cards))
        case "digs":
            return ngettext(
                "That {rank} is in the way of another card.",
                "That {rank} is in the way of {n} cards.",
                n,
                rank=_run(reason),
            )
        case "goes-alone":
            return _("It needs no partner, so it never hurts.")
        case "last-pair":
            return _("They are the last two of their kind.")
        case "only-partner":
            return _("The {card} can pair with no other card.", card=card)
        case "opens-pair":
            return _("It frees the {card}, which pairs with the {other}.", card=card, other=other)
        case "spare-pair":
            return _("No {ranks} is left on the table, so they can be spared.", ranks=_any(reason))
        case "keeps-in-reach":
            return _("It stops the next draw from burying the {card}.", card=card)
        case "clears":
            return ngettext(
                "It takes a card off the table.", "It takes {n} cards off the table.", n
            )
        case "shortens-waste":
            return _("It shortens the waste.")
        case "saves-for-chain":
            return _("It saves the {card} for a chain of {length} later on.", card=card, length=n)
        case "saves-for-pair":
            return _(
                "It saves the {card} to pair with the {other} later on.", card=card, other=other
            )
        case "saves-for-stock":
            return _("It saves the {card} for a partner that is still in the stock.", card=card)
        case "holding-back":
            return _("Keeping the play for later looks better.")
        case "wins-later":
            return _("The play in sight can wait.")
        case "turns-over-of":
            return ngettext(
                "It turns over the column's {n} hidden card.",
                "It turns over one of {n} hidden cards.",
                n,
            )
        case "not-needed":
            return _("No card in the columns will need it.")
        case "room-for-king":
            return _("It empties a column for the {card}.", card=card)
        case "empties-column":
            return _("It empties a column.")
        case "makes-a-place":
            return _("It gives the {card} somewhere to go.", card=card)
        case "lets-up":
            return _("It lets the {card} go to its foundation.", card=card)
        case "brings-up":
            return _("It brings the {card} within reach, ready to play.", card=card)
        case "builds-up":
            return _("It builds up a foundation.")
        case "rearranges":
            return _("It changes which cards end the columns.")
        case "draws-towards":
            return _("The {card} is coming up.", card=card)
        case "nothing-helps":
            return _("No move on the table helps.")
        case "looks-first":
            return _("It is worth seeing more of the stock before you move a card.")
    return ""


def _against(reason: Reason) -> str:
    n, card, other = reason.number, *_first_two(reason)
    match reason.kind:
        case "passes-chain":
            return _(
                "That move passes up a chain of {length} ({ranks}).", length=n, ranks=_run(reason)
            )
        case "shorter-chain":
            return _(
                "That move gives a shorter chain than the one in sight ({ranks}).",
                ranks=_run(reason),
            )
        case "breaks-run":
            return _(
                "That move breaks up a run that you could play later ({ranks}).", ranks=_run(reason)
            )
        case "few-steps":
            return ngettext(
                "That move leaves just one {ranks} to play the {card} on.",
                "That move leaves just {n} cards ({ranks}) to play the {card} on.",
                n,
                ranks=_any(reason),
                card=card,
            )
        case "spends-step":
            return ngettext(
                "That move uses up a card that a face-down one may need: one {ranks} is still "
                "unseen.",
                "That move uses up a card that a face-down one may need: {n} such cards ({ranks}) "
                "are still unseen.",
                n,
                ranks=_any(reason),
            )
        case "uncovers-less":
            return ngettext(
                "That move misses the chance to uncover a card.",
                "That move misses the chance to uncover {n} cards.",
                n,
            )
        case "leaves-cover":
            return ngettext(
                "That move leaves the {card} in the way of another card.",
                "That move leaves the {card} in the way of {n} cards.",
                n,
                card=card,
            )
        case "buries":
            return _(
                "That move buries the {card}, which could have gone with the {other}.",
                card=card,
                other=other,
            )
        case "buries-early":
            return _("That move buries the {card} while there is still a play to make.", card=card)
        case "few-partners":
            return ngettext(
                "That move leaves just one {ranks} for the {card} to pair with.",
                "That move leaves just {n} cards ({ranks}) for the {card} to pair with.",
                n,
                ranks=_any(reason),
                card=card,
            )
        case "wastes-partner":
            return _(
                "That move clears nothing from the table, and the {card} loses a partner.",
                card=card,
            )
        case "leaves-deeper":
            return ngettext(
                "That move digs in a shorter column than the one with {n} card face down.",
                "That move digs in a shorter column than the one with {n} cards face down.",
                n,
            )
        case "takes-a-place":
            return _("That move leaves the {card} with nowhere to go.", card=card)
        case "out-of-reach":
            return _("That move puts the {card}, which was ready to play, out of reach.", card=card)
        case "goes-up-early":
            return _("That move takes away a card that the {card} could lie on.", card=card)
    return ""


def dead_end_words(proof: Reason) -> str:
    """Why no win is left in the position on show."""
    cards, count = card_names(proof.cards), len(proof.cards)
    ranks = all_of(map(rank_name, proof.ranks))
    match proof.kind:
        case "no-step":
            return _(
                "The {card} can never be played: no {ranks} is left for it to go on.",
                card=cards,
                ranks=_any(proof),
            )
        case "too-few-steps":
            return ngettext(
                "The {cards} can't all be played: they have just one {ranks} to go on.",
                "The {cards} can't all be played: they have just {n} cards ({ranks}) to go on.",
                proof.number,
                cards=cards,
                ranks=_any(proof),
            )
        case "too-few-partners":
            return ngettext(
                "The {cards} can't all be paired: they can reach just one {ranks}.",
                "The {cards} can't all be paired: they can reach just {n} cards ({ranks}).",
                proof.number,
                cards=cards,
                ranks=_any(proof),
            )
        case "knot-under":
            return ngettext(
                "The {cards} can never be paired: every {ranks} left lies under it.",
                "The {cards} can never be paired: every {ranks} left lies under them.",
                count,
                cards=cards,
                ranks=ranks,
            )
        case "knot-on":
            return ngettext(
                "The {cards} can never be paired: every {ranks} left lies on top of it.",
                "The {cards} can never be paired: every {ranks} left lies on top of them.",
                count,
                cards=cards,
                ranks=ranks,
            )
        case "knot-mixed":
            return ngettext(
                "The {cards} can never be paired: every {ranks} left lies under or on top of it.",
                "The {cards} can never be paired: every {ranks} left lies under or on top of them.",
                count,
                cards=cards,
                ranks=ranks,
            )
        case "lies-on-its-way":
            under = card_names(proof.others)
            return _(
                "The {card} can never move: the {others} all lie under it.",
                card=cards,
                others=under,
            )
        case "nothing-turns":
            return _("No order of moves turns over another card.")
    raise LookupError(f"the reason {proof.kind} has no words")


def _first_two(reason: Reason) -> tuple[str, str]:
    names = [*map(card_name, reason.lit[:2]), "", ""]
    return names[0], names[1]


def _run(reason: Reason) -> str:
    return ", ".join(rank_name(RANK[f"{card[0]}c"]) for card in reason.cards)


def _any(reason: Reason) -> str:
    return one_of(map(rank_name, reason.ranks))
