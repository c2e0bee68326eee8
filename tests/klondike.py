"""Klondike positions for tests, and plain searches that know nothing but the legal moves."""

from game import GAMES, deal
from game.cards import CARDS, RANK, RANKS, SUITS
from game.families.klondike.rules import COLUMNS, SLOTS
from game.rules import Position

ONE, THREE = GAMES["klondike"], GAMES["klondike-draw-three"]
# Each column comes off in order, Aces first, and the stock holds the rest in order.
_COLUMNS = [[CARDS[n * (n + 1) // 2 + n - row] for row in range(n + 1)] for n in range(7)]
SORTED = (*(column[row] for row in range(7) for column in _COLUMNS[row:]), *CARDS[28:])
TO_THE_FINISH = CARDS[:27]  # the moves after which every card of it has turned over


def arranged(game, columns, stock="", waste="", built=(0, 0, 0, 0), redeals=1):
    """Each column is "face-down cards | face-up cards". Cards that are not named are left out."""
    deck, table, piles = [None] * len(CARDS), 0, []
    for slots, column in zip(SLOTS, [*columns, *[""] * COLUMNS], strict=False):
        down, _, up = (part.split() for part in column.rpartition("|"))
        assert len(down) < len(slots)
        for slot, card in zip(slots, down, strict=False):
            deck[slot] = card
            table |= 1 << slot
        piles.append((*down, *up))
    piles += [tuple(r + suit for r in RANKS[:n]) for suit, n in zip(SUITS, built, strict=True)]
    rest = iter([card for card in CARDS if card not in deck])
    deck = tuple(card or next(rest) for card in deck)
    stock, wastes = tuple(stock.split()), (tuple(waste.split()),)
    return Position(game, deck, table, stock, wastes, redeals=redeals, piles=tuple(piles))


def reduced(game, dice, ranks, stock):
    """A deal of the top few ranks and some cards below them. The rest are on the foundations."""
    built = [13 - ranks + dice.choice((-1, 0, 0, 1)) for _ in SUITS]
    cards = [card for card in CARDS if RANK[card] > built[SUITS.index(card[1])]]
    dice.shuffle(cards)
    columns = [[] for _ in SLOTS]
    for card in cards[stock:][:28]:
        roomy = [n for n in range(COLUMNS) if len(columns[n]) <= n]
        columns[dice.choices(roomy, [1 + len(columns[n]) ** 2 for n in roomy])[0]].append(card)
    texts = [" ".join([*column[:-1], "|", *column[-1:]]) for column in columns]
    return arranged(game, texts, " ".join(cards[:stock] + cards[stock + 28 :]), built=built)


def wander(position, dice, moves):
    """The positions of a random game, which takes a card back now and then."""
    for _ in range(moves):
        yield position
        if not position.moves():
            return
        position = position.play(dice.choice(position.moves()))


def start(game, number):
    return game.start(deal(number))


def reachable(position):
    """Every position that legal moves reach, whatever the order of its columns."""
    seen, todo = set(), [position]
    while todo:
        position = todo.pop()
        key = frozenset(position.piles), position.table, position.stock, position.wastes
        if key not in seen:
            seen.add(key)
            yield position
            todo += [position.game.make(position, move) for move in reversed(position.moves())]


def plainly_winnable(position, most=800):
    """None if that would take more than `most` positions."""
    for count, later in enumerate(reachable(position)):
        if not later.cards_left:
            return True
        if count > most:
            return None
    return False


def plainly_stuck(position):
    def talon(position):
        return len(position.stock + position.wastes[0])

    return not any(
        later.table != position.table
        or talon(later) < talon(position)
        or later.cards_left < position.cards_left
        for later in reachable(position)
    )
