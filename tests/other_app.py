"""Another solitaire app, and a player who copies between it and Solve my deal by what they see."""

import re

from game.cards import CARDS, RANK, SUITS
from game.rules import cards_of
from game.rules.layout import bits
from game.table.entering.deal import PILE
from game.words import card_name

NAMED = {card_name(card): card for card in CARDS}
CARD = "(?:Ace|Jack|Queen|King|[0-9]+) of [a-z]+"
THOUGHT = 0.6  # seconds between two taps that are both meant


def open_dialog(browser, game_id, tab_name=None):
    tab = browser.open(f"game={game_id}&deal=9").send("open", "solve")
    return tab.send("choose", "tab", tab_name) if tab_name else tab


def sheet(tab):
    return tab["solve"].sheet


def chips(tab):
    return [chip for row in sheet(tab).rows for chip in row.chips]


def face_of(game, card):
    return card if game.suits_matter else card[0]


def press(tab, faces):
    for face in faces:
        tab.wait(THOUGHT)
        for key in [face] if face == "??" else face:
            tab.send("enter-card", key)
    return tab


def as_shown(position):
    """The other app's cards, row by row as Play along lays them out. None is no card."""
    game = position.game
    if position.piles:
        columns, built = position.piles[: -len(SUITS)], position.piles[-len(SUITS) :]
        fan = position.wastes[0][-game.cards_per_draw :]
        tops = [pile[-1] if pile else None for pile in built]
        return [*(list(column) or [None] for column in columns), tops, list(fan) or [None]]
    slots = [position.deck[n] if position.table >> n & 1 else None for n in range(game.layout.size)]
    piles = [*position.wastes, *[position.stock[:1]] * game.open_stock]
    return [slots, *([pile[-1] if pile else None] for pile in piles)]


def pairs(tab, position):
    """Each chip with the card that lies there. Raises `ValueError` if the shapes differ."""
    rows = zip(sheet(tab).rows, as_shown(position), strict=True)
    return [pair for row, cards in rows for pair in zip(row.chips, cards, strict=True)]


def is_in_step(tab, position):
    try:
        lying = pairs(tab, position)
    except ValueError:
        return False
    return all(
        (chip.state in ("gone", "empty")) == (not card) and (card or "").startswith(chip.face)
        for chip, card in lying
    ) and (not position.stock or sheet(tab).draw_label == f"Draw · {len(position.stock)}")


def advised(tab, position):
    """The moves that the words ask for. Where they give only ranks, the numbered chips help."""
    moves, lying = [], pairs(tab, position)
    for sentence in re.findall(r"[A-Z][^.]*\.", sheet(tab).message):
        if found := re.fullmatch(r"Draw(?: ([0-9]+) times)?\.", sentence):
            moves += ["draw"] * int(found[1] or 1)
        elif sentence == "Turn the waste over.":
            moves.append("redeal")
        elif found := re.fullmatch(rf"Move the ({CARD}) (?:onto the ({CARD})|to (.*))\.", sentence):
            target = NAMED.get(found[2]) or found[3].partition("column ")[2]
            moves.append(NAMED[found[1]] + f"-{target}" * bool(target))
        elif found := re.fullmatch(r"Play (.*)\.", sentence):
            for order, names in enumerate(found[1].split(", "), start=1):
                cards = [card for chip, card in lying if chip.order == order]
                assert sorted(card_name(card[0]) for card in cards) == sorted(names.split(" + "))
                moves.append("+".join(cards))
    return moves


class Copier:
    """`app` is the position in the other app."""

    def __init__(self, tab, app):
        self.tab, self.app = tab, app
        self.taps = 0
        self._cards = {}  # by place, each that a chip has stood for

    def follow(self):
        """Do what the dialog asks, once. False if it asks for nothing."""
        asked = sheet(self.tab)
        if asked.current is None and "done" not in asked.offers:
            return False
        self.make_advised_moves()
        self.answer()
        return True

    def make_advised_moves(self):
        self._cards = {chip.place: card for chip, card in pairs(self.tab, self.app)}
        self._before, moves = self.app, advised(self.tab, self.app)
        self.app = self.app.after(moves)

    def answer(self):
        self.taps += 1
        if sheet(self.tab).current is None:
            self.tab.wait(THOUGHT).send("entry-done")
        else:
            press(self.tab, [self.face_asked_for()])

    def face_asked_for(self):
        app, asked = self.app, sheet(self.tab)
        if not (card := self._cards.get(asked.current)):
            if "on the stock" in asked.question:
                card = app.stock[0]
            elif "on the waste then" in asked.question:
                changed = zip(app.wastes, self._before.wastes, strict=True)
                card = next(now[-1] for now, was in changed if now and len(now) < len(was))
            else:
                card = app.wastes[int(asked.question[-2]) - 1 if app.game.wastes > 1 else 0][-1]
        assert card not in app.game.face_down_cards(app), "it is not on show yet"
        return face_of(app.game, card)

    def follow_to_the_end(self):
        while self.follow():
            assert self.taps < 400
        return self.app

    def make_own(self, move):
        """In both apps."""
        tab, lying = self.tab, pairs(self.tab, self.app)
        places = {card: chip.place for chip, card in lying}
        self.app, target = self.app.play(move), move.partition("-")[2]
        if not cards_of(move):
            tab.send("entry-draw")
            return
        first, *partner = cards_of(move)
        tab.send("choose-place", places[first])
        if any(chip.state == "selected" for chip in chips(tab)):
            if partner or target in RANK:
                tab.send("choose-place", places[target or partner[0]])
            else:
                tab.send("choose-place", sheet(tab).rows[int(target or 8) - 1].chips[0].place)


def tap_in(tab, position):
    """What shows of a game in progress, from a blank entry."""
    game = position.game
    backs = game.face_down_cards(position)

    def put(place, card):
        press(tab.send("choose-place", place), [face_of(game, card)])

    def add(row, card):
        put(sheet(tab).rows[row].chips[-1].place, card)

    tab.send("choose", "tab", "tap").send("choose", "begun", "on")
    if position.piles:
        for n, column in enumerate(position.piles[: -len(SUITS)]):
            up = [card for card in column if card not in backs]
            tab.send("choose", f"size-{2 * n}", str(len(column) - len(up)))
            if not up:
                tab.send("choose-place", PILE * (2 * n + 1)).send("no-card")
            for card in up:
                add(n, card) if card != up[0] else put(PILE * (2 * n + 1), card)
        for pile in filter(None, position.piles[-len(SUITS) :]):
            add(7, pile[-1])
    else:
        for slot in bits(game.layout.full & ~position.table):
            tab.send("choose-place", slot).send("no-card")
        for slot in (slot for slot in bits(position.table) if position.deck[slot] not in backs):
            put(slot, position.deck[slot])
    stock = 16 if position.piles else 1 + game.wastes
    for pile, waste in enumerate(position.wastes, start=stock - game.wastes):
        if waste:
            put(PILE * pile, waste[-1])
        if not (game.chains or position.piles):
            tab.send("choose", f"size-{pile}", str(len(waste)))
    if game.wastes:
        tab.send("choose", f"size-{stock}", str(len(position.stock)))
    if game.open_stock and position.stock:
        put(PILE * stock, position.stock[0])
    if game.passes != 1:
        tab.send("choose", "redeals", str(position.redeals))
    return tab
