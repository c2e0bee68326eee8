"""The only choices that matter in a state. docs/solver.md argues that no win is lost."""

from .board import (
    ALL,
    KINGS,
    SAFE_AFTER,
    SUIT_UP_TO,
    Board,
    State,
    Step,
    each,
    free_cards,
    predecessors,
    spaces,
    successors,
    wanted_by,
    with_twins,
)

# A step, and the cards that are laid on the columns first, to make it legal.
Choice = tuple[int, bool, int]


def forced(board: Board, state: State) -> int:
    """A card that loses nothing by going up, because it can come back or is safe. Or else 0."""
    up, heads, talon, built, _ = state
    wanted = wanted_by(built)
    if cards := wanted & up:
        cards &= free_cards(up, heads)
        if can_return := cards & ~heads:
            return can_return & -can_return
    if cards := cards | wanted & talon & board.loose:
        for card in each(cards):
            if not SAFE_AFTER[card] & ~built:
                return card
    return 0


def settled(board: Board, state: State) -> State:
    while card := forced(board, state):
        state = board.after(state, card, True)
    return state


def choices(board: Board, state: State) -> list[Choice]:
    """A card leaves a foundation, or is taken loose from the talon, only for a step's sake."""
    up, heads, talon, built, offered = state
    spare, free, empty = talon & board.loose, free_cards(up, heads), spaces(up, heads)
    placeable = free >> 4 | (KINGS if empty else 0)

    goal = wanted_by(built)
    while passed := goal & spare:
        goal ^= passed | successors(passed)

    # A bound on what can be laid, so that `_room` seldom looks in vain.
    layable, could_place, could_free = 0, placeable, free
    ready = spare | built & ~predecessors(built)
    while more := could_place & ready & ~layable:
        layable |= more
        could_free |= with_twins(more)
        could_place |= could_free >> 4
        ready |= predecessors(more & built)

    movers = heads & board.covering | offered
    if ((movers | spare | built) & KINGS).bit_count() > empty:
        movers |= heads  # Only a King needs a column emptied.

    found = [(card, True, 0) for card in each(offered & goal)] if offered & goal else []
    for card in each(movers & could_place):
        if card & placeable:
            found.append((card, False, 0))
        else:
            found += [(card, False, laid) for laid in _room(state, layable, 0, card << 4)]
    if raisable := up & goal & could_free:
        for card in each(raisable):
            found += [(card, True, laid) for laid in _room(state, layable, 0, card)]
    return found


def _room(state: State, layable: int, laid: int, card: int) -> list[int]:
    """The ways to make `card`, or its twin, the last card of a column, ready to be built on.

    A way is the set of cards to lay on the columns first: those already `laid`, and as few more
    of `layable` as will do.
    """
    up, heads, pair = state[0] | laid, state[1], with_twins(card)
    if card > ALL:  # What a King goes on is an empty column.
        return [laid] if spaces(up, heads) else []
    if (up & pair).bit_count() > (up & ~heads & pair >> 4).bit_count():
        return [laid]
    twins = each(pair & layable & ~laid)
    return [way for twin in twins for way in _lay(state, layable, laid, twin)]


def _lay(state: State, layable: int, laid: int, card: int) -> list[int]:
    """As `_room`, the ways to lay `card` on a column. Those above it on its foundation go first."""
    above = successors(card) & state[3] & ~laid
    ways = _lay(state, layable, laid, above) if above else [laid]
    return [more | card for way in ways for more in _room(state, layable, way, card << 4)]


def steps_of(state: State, choice: Choice) -> list[Step]:
    card, raised, laid = choice
    lower = SUIT_UP_TO[card] & state[2] & ~card if raised else 0
    return [
        *((other, False) for other in reversed(each(laid))),
        *((other, True) for other in each(lower)),
        (card, raised),
    ]
