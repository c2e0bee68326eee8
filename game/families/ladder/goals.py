"""The best line for each goal of a ladder game."""

from ...rules.layout import bits
from ...rules.solving import Goal, Line, slots_of_rank
from ...steps import Steps
from .chains import ChainSearch, highest
from .solver import LadderSearch


def best_line(search: LadderSearch, goal: Goal) -> Steps[Line]:
    if goal.kind == "points":
        return _most_points(search)
    if goal.kind == "shortest":
        return _most_points_at_par(search)
    # The goal "reveals" has the rank of an unknown card, which counts once it is exposed.
    counted = search.tableaux.emptied if goal.kind == "rank" else search.tableaux.exposed
    return _most_of(search, [counted[slot] for slot in slots_of_rank(search.position, goal.rank)])


def _most_points(search: LadderSearch) -> Steps[Line]:
    """Tableaux with as many cards and summits gone differ only by their chains."""
    tableaux, chains = search.tableaux, ChainSearch(search)
    yield from chains.sweep([None] * len(search.tops))
    summits = [tableaux.emptied[slot] for slot in bits(search.game.summits)]
    ends = []
    for same_summits in _by_count(chains.scores[-1][0], summits):
        for same_cards in tableaux.cleared:
            if tables := highest(chains.scores[-1], same_summits & same_cards):
                ends.append(tables.bit_length() - 1)
                yield
    return (yield from chains.line_to(max(ends, key=chains.points)))


def _most_points_at_par(search: LadderSearch) -> Steps[Line]:
    won, chains = search.tableaux.cleared[-1], ChainSearch(search)
    reached = yield from search.sweep_forward()
    good = yield from search.sweep_back(won, reached)
    yield from chains.sweep(good)
    return (yield from chains.line_to(won.bit_length() - 1))


def _most_of(search: LadderSearch, sets: list[int]) -> Steps[Line]:
    """To a tableau that is in most of these sets, by the fewest draws and then the fewest cards."""
    reached = yield from search.sweep_forward()
    goal = next(filter(None, reversed(_by_count(reached[-1], sets))))
    goal = next(filter(None, (goal & tables for tables in reached)))
    goal = next(filter(None, (goal & tables for tables in search.tableaux.cleared)))
    yield
    return (yield from search.line_to(goal, reached))


def _by_count(tables: int, sets: list[int]) -> list[int]:
    """Those of `tables` that are in none of the sets, in just one, in two and so on."""
    counts = [tables]
    for members in sets:
        inside = [same & members for same in counts]
        counts = [
            same ^ leaving | arriving
            for same, leaving, arriving in zip(
                [*counts, 0], [*inside, 0], [0, *inside], strict=True
            )
        ]
    return counts
