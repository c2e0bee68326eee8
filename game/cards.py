"""Cards, written as rank and suit (`Th`), and the numbered deals."""

import os

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "cdhs"
RED = "dh"
CARDS: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK = {card: RANKS.index(card[0]) + 1 for card in CARDS}
KING = 13
LAST_DEAL = 2**31 - 1


class DeckError(ValueError):
    """A deck or a deal number that cannot be played. The message names the cause."""


def deal(number: int) -> Deck:
    """The deck with this number: the classic FreeCell shuffle, the same in every game."""
    if not 1 <= number <= LAST_DEAL:
        raise DeckError(f"deal numbers run from 1 to {LAST_DEAL:,}")
    pack, deck, state = list(CARDS), [], number
    while pack:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(pack)
        pack[index], pack[-1] = pack[-1], pack[index]
        deck.append(pack.pop())
    return tuple(deck)


def random_deal_number() -> int:
    """A deal number drawn uniformly from the system's random source."""
    while True:
        if number := int.from_bytes(os.urandom(4)) & LAST_DEAL:
            return number


def check_deck(deck: Deck) -> None:
    """Refuse anything but the 52 cards, once each."""
    if len(deck) == len(CARDS) and RANK.keys() == set(deck):
        return
    for card in deck:
        if card not in RANK:
            raise DeckError(f"{quote(str(card))} is not a card")
    faults = [] if len(deck) == len(CARDS) else [f"a deck has 52 cards, not {len(deck)}"]
    if doubled := [card for card in CARDS if deck.count(card) > 1]:
        faults.append(f"doubled: {' '.join(doubled)}")
    if missing := [card for card in CARDS if card not in deck]:
        faults.append(f"missing: {' '.join(missing)}")
    raise DeckError("; ".join(faults))


def quote(text: str) -> str:
    """Outside text made fit for a message: quoted, short and on one line."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
