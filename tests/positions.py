"""Positions to try advice on: those of games played at random, and endings made to order."""

from random import Random

from game import GAMES, deal
from game.cards import CARDS
from game.text.decks import read_stream


def wander(game, seed):
    """The open positions of a game played at random, with a taste for taking cards."""
    dice, position = Random(seed), game.start(deal(seed))
    while position.status == "playing":
        yield position
        moves = position.moves()
        position = position.play(dice.choice(moves[:-1] * 4 + moves[-1:]))


def shown_in(position):
    """The cards that lie face up, worked out apart from `view_of`."""
    game = position.game
    tableau = position.exposed() if game.face_down else position.deck[: game.layout.size]
    stock_top = position.stock[:1] if game.open_stock else ()
    return {*tableau, *stock_top, *(pile[-1] for pile in position.wastes if pile)}


def with_history(game, seed):
    """Each position of a random game, and every card that has been shown up to then."""
    shown = set()
    for position in wander(game, seed):
        shown = shown | shown_in(position)
        yield position, shown


def arranged(game_id, tableau, waste="", stock=""):
    """An ending with `tableau` in the top row and `stock` to come. All else has been played."""
    game = GAMES[game_id]
    tableau, waste, stock = (tuple(cards.split()) for cards in (tableau, waste, stock))
    gone = tuple(card for card in CARDS if card not in tableau + waste + stock)
    start = game.start(tableau + gone + waste + stock)
    wastes = (waste, *start.wastes[1:])
    return start._replace(table=(1 << len(tableau)) - 1, stock=stock, wastes=wastes)


def shuffled(position, cards, dice):
    """With these cards dealt afresh among their places."""
    return position.renamed(dict(zip(cards, dice.sample(cards, len(cards)), strict=True)))


def lookalike(position, dice):
    """A position that looks the same to the player."""
    return shuffled(position, sorted(position.game.hidden(position)), dice)


def read_decks(*stream):
    return (reading.deck for reading in read_stream(*stream))
