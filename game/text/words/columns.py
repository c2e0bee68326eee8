"""A game that builds on columns, in words. No other game imports this."""

from ...cards import KING, RANK, RANKS, RED, SUITS, Card
from ...rules import DRAW, REDEAL, Move, Position, cards_of, target_of
from .basic import NAME, RANK_NAMES, count, names, sentence
from .board import draws_left

GOAL = "Turn every card over, and build each suit from Ace to King. You can drag cards too."


def label(card: Card, at: str, depth: int, backs: int, faces: int, *, live: bool) -> str:
    """For screen readers. Its column, if it is in one, has so many `backs` and `faces`."""
    if at.startswith("f"):
        return f"{NAME[card]}, foundation"
    if at.startswith("w"):
        return f"{NAME[card]}, waste{'' if live else ', covered'}"
    said = [NAME[card], f"column {int(at[1:]) + 1}"]
    if backs and depth == backs:
        said.append(f"on {count(backs, 'face-down card')}")
    if carried := backs + faces - 1 - depth:
        said.append(f"under {count(carried, 'card')}")
    return ", ".join(said)


def narrate(before: Position, move: Move, after: Position) -> str:
    game, waste = after.game, after.wastes[0]
    if move == REDEAL:
        return sentence("turned the waste over")
    if move == DRAW:
        *under, top = before.stock[: game.cards_per_draw]
        drawn = f"the {NAME[top]}" + (f", on the {names(under[::-1])}" if under else "")
        return f"Drew {drawn}. {sentence(count(draws_left(after), 'draw') + ' left')}"
    card, target = cards_of(move)[0], target_of(move)
    source, run = game.places(before)[card].at, game.carried(before, card)
    moved = NAME[card] + (f" and {count(len(run) - 1, 'more card')}" if run[1:] else "")
    onto = f", onto the {NAME[target]}" if target in RANK else ""
    where = f"column {int(game.places(after)[card].at[1:]) + 1}" if target else "its foundation"
    said = [f"moved the {moved} to {where}{onto}"]
    if source.startswith("c"):
        said.append(_left_behind(before, after, int(source[1:])))
    elif source.startswith("w"):
        said.append(f"the waste shows the {NAME[waste[-1]]}" if waste else "the waste is empty")
    return " ".join(map(sentence, said))


def _left_behind(before: Position, after: Position, n: int) -> str:
    if not (column := after.piles[n]):
        return f"column {n + 1} is empty"
    if before.table != after.table:
        return f"turned over the {NAME[column[-1]]} in column {n + 1}"
    return f"column {n + 1} ends in the {NAME[column[-1]]}"


def column_ends(position: Position) -> str:
    ends = (NAME[pile[-1]] if pile else "empty" for pile in position.piles[: position.game.columns])
    return f"the columns end in: {', '.join(ends)}"


def refusal(position: Position, card: Card, at: str) -> str:
    """Why a face-up card can't go to the pile `at`, or with no pile why it can't go anywhere."""
    game, rank = position.game, RANK[card]
    if card not in game.live(position):
        return "Only the top card of that pile can be played."
    built = position.piles[game.columns + SUITS.index(card[1])]
    if at.startswith("f") or (rank == 1 and not at):
        if card in built:
            return f"The {NAME[card]} is on its foundation already."
        if len(built) < rank - 1:
            return f"That foundation needs the {NAME[RANKS[len(built)] + card[1]]} next."
        return f"The {NAME[card]} has to be uncovered first."
    if rank == KING:
        heads = any(pile[:1] == (card,) for pile in position.piles)
        return "That King heads a column already." if heads else "A King needs an empty column."
    if at and not position.piles[int(at[1:])]:
        return "Only a King can fill an empty column."
    return f"The {NAME[card]} needs a {_base(card)} to lie on."


def lesson(move: Move) -> str:
    card, target = cards_of(move)[0], target_of(move)
    if not target:
        rule = "Aces start the foundations" if RANK[card] == 1 else "Foundations go up by suit"
    elif target in RANK:
        rule = f"It goes on a {_base(card)}: one higher, in the other colour"
    else:
        rule = "Only a King can fill an empty column"
    return f"Tap the {NAME[card]}. {rule}."


def lesson_to_draw(made: int) -> str:
    rule = "Columns go down in alternating colours. " if not made else ""
    return f"{rule}No card can move, so tap Draw."


def _base(card: Card) -> str:
    """What it can lie on in a column, such as "black 8"."""
    return f"{'black' if card[1] in RED else 'red'} {RANK_NAMES[RANK[card]]}"
