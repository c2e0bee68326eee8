"""Klondike's reasons, as clauses. In each, "it" is the move that the reason is about."""

REASONS = {
    "turns-over-of": "it turns over one of {count} hidden cards",
    "not-needed": "no card in the columns will need it",
    "room-for-king": "it empties a column for the {0}",
    "empties-column": "it empties a column",
    "makes-a-place": "it gives the {0} somewhere to go",
    "lets-up": "it lets the {0} go to its foundation",
    "brings-up": "it brings the {0} within reach, ready to play",
    "builds-up": "it builds up a foundation",
    "rearranges": "it changes which cards end the columns",
    "draws-towards": "the {0} is coming up",
    "nothing-helps": "no move on the table helps",
    "looks-first": "it is worth seeing more of the stock before you move a card",
    "leaves-deeper": "it digs in a shorter column than the one with {cards} face down",
    "takes-a-place": "it leaves the {0} with nowhere to go",
    "out-of-reach": "it puts the {0}, which was ready to play, out of reach",
    "goes-up-early": "it takes away a card that the {0} could lie on",
}
DEAD_ENDS = {
    "lies-on-its-way": "the {0} can never move: the {1}, the {2} and the {3} all lie under it",
    "nothing-turns": "no order of moves turns over another card",
}
