"""Puts the cards of one deck's lines in the standard order, and checks that they are a deck."""

from collections import Counter

from ...cards import CARDS, RANKS, SUITS, Deck, DeckError
from ...rules import Game
from ...rules.view import HIDDEN
from ...words import _, ngettext
from .lines import MANY, STOCK, TABLEAU, WASTE, Line
from .shapes import RAGGED, OtherGameError, game_of_rows, listings, slots_listed

MOST_NAMED = 24  # missing cards; more would only bury the message
WIDEST_WRAP = 20  # cards; two lines longer than this are the tableau and the stock


def placed(lines: list[Line], titles: list[str], game: Game | None, top_last: bool) -> Deck:
    _check_cards(_cards(lines), game)
    _check_last_line(lines, game)
    stated = (line.top_last for line in lines if line.part == STOCK and line.top_last is not None)
    size = (
        game.layout.size if game else len(_cards([n for n in lines if n.part in (None, TABLEAU)]))
    )
    if not game and (not size or (top_last and size == len(CARDS))):
        raise DeckError(
            _("which cards are the tableau? Put them under 'Tableau:', or name the game")
        )
    parts = _parts(lines, size)
    rows = parts[TABLEAU] or parts[None]
    waste, stock = _cards(parts[WASTE]), _cards(parts[STOCK])
    listed = _cards(parts[TABLEAU] + parts[None])
    tableau, loose = listed[:size], listed[size:]

    found = len(_cards(rows))
    other = game_of_rows([len(line.cards) for line in rows])
    if game and other and stock and found != size:
        raise OtherGameError(other, game)
    if found < size or (found > size and parts[TABLEAU] and waste + stock):
        raise DeckError(
            ngettext(
                "the tableau has {n} card, but needs {size}",
                "the tableau has {n} cards, but needs {size}",
                found,
                size=size,
            )
        )
    starts_waste = bool(waste) or not game or any(game.lay_out(CARDS).wastes)
    if stock and len(waste + loose) > starts_waste:
        room = len(CARDS) - size - bool(waste)
        raise DeckError(
            ngettext(
                "the stock has {n} card, but needs {size}",
                "the stock has {n} cards, but needs {size}",
                len(stock),
                size=room,
            )
        )

    if game:
        slots = slots_listed(game, rows, titles)
        tableau = [card for _slot, card in sorted(zip(slots, tableau, strict=True))]
    if stock or (starts_waste and [len(line.cards) for line in rows[-2:]] == [1, len(loose) - 1]):
        waste, loose = (waste, loose) if waste else (loose[:1], loose[1:])
    step = -1 if next(stated, top_last) else 1
    return completed((*tableau, *waste, *(loose + stock)[::step]))


def completed(cards: tuple[str, ...]) -> Deck:
    """Gives each rank that stands alone a suit, and deduces a lone unknown card."""
    spare = [card for card in CARDS if card not in cards]

    def take(rank: str) -> str:
        return spare.pop(next(at for at, card in enumerate(spare) if card[0] == rank))

    deck = [take(card) if len(card) == 1 else card for card in cards]
    return tuple(spare[0] if card == HIDDEN and len(spare) == 1 else card for card in deck)


def _check_cards(cards: list[str], game: Game | None) -> None:
    counts = Counter(cards)
    unknown = counts.pop(HIDDEN, 0)
    suited = [card for card in counts if len(card) > 1]
    if len(suited) < len(counts):
        if game and game.suits_matter:
            raise DeckError(
                _("{game} needs each card's suit; write them like Th, 10h or 10♥", game=game.title)
            )
        if suited:
            raise DeckError(_("some cards have suits and some have none; start a title with #"))
    faults = [] if len(cards) == len(CARDS) else [_("a deck has 52 cards, not {n}", n=len(cards))]
    if len(cards) > len(CARDS) and not len(cards) % len(CARDS):
        raise DeckError(
            _("a deck has 52 cards, not {n}; start each deck on a new line", n=len(cards))
        )
    full = Counter(CARDS) if suited else Counter(dict.fromkeys(RANKS, len(SUITS)))
    if extra := [card for card in full if counts[card] > full[card]]:
        named = " ".join(extra)
        faults.append(
            _("doubled: {cards}", cards=named)
            if suited
            else _("more than four: {cards}", cards=named)
        )
    if not unknown and 0 < (missing := full - counts).total() <= MOST_NAMED:
        faults.append(_("missing: {cards}", cards=" ".join(missing.elements())))
    if faults:
        raise DeckError("; ".join(faults))


def _parts(lines: list[Line], size: int) -> dict[str | None, list[Line]]:
    """The lines under each heading. Once a part is full, those that follow are under none."""
    waste = any(line.part == WASTE for line in lines)
    room = {TABLEAU: size, WASTE: 1, STOCK: len(CARDS) - size - waste}
    parts: dict[str | None, list[Line]] = {part: [] for part in (None, *room)}
    for line in lines:
        fits = line.part and len(_cards(parts[line.part])) < room[line.part]
        parts[line.part if fits else None].append(line)
    return parts


def _check_last_line(lines: list[Line], game: Game | None) -> None:
    """A card by itself after a long line may belong anywhere in that line, or to no deck at all."""
    lengths = [len(line.cards) for line in lines]
    if len(lines) < 2 or lengths[-1] > 1 or lengths[-2] < MANY or lines[-1].part != lines[-2].part:
        return
    if len(lines) > 2 and abs(lengths[-2] - lengths[-3]) <= RAGGED and lengths[-2] < WIDEST_WRAP:
        return
    if (
        game
        and len(lines) > 2
        and any(way.fits(lengths) and len(way.lines) == len(lines) for way in listings(game.layout))
    ):
        return
    message = _(
        "a deck has 52 cards, not 51; {card} stands alone after it, so put it where it belongs",
        card=lines[-1].cards[0],
    )
    raise DeckError(message)


def _cards(lines: list[Line]) -> list[str]:
    return [card for line in lines for card in line.cards]
