"""The best line for each goal of a ladder game, and a line for each target."""

from ...rules import DRAW
from ...rules.layout import bits
from ...rules.solving import Goal, Line, slots_of_rank
from ...rules.targets import Target
from ...steps import Steps
from .chains import ChainSearch, highest
from .solver import ByRank, LadderSearch


def best_line(search: LadderSearch, goal: Goal) -> Steps[Line]:
    if goal.kind == "points":
        return _most_points(search)
    if goal.kind == "winning-points":
        return _most_points_of_a_win(search)
    if goal.kind == "shortest":
        return _most_points_at_par(search)
    # The goal "reveals" has the rank of an unknown card, which counts once it is exposed.
    counted = search.tableaux.emptied if goal.kind == "rank" else search.tableaux.exposed
    return _most_of(search, [counted[slot] for slot in slots_of_rank(search.position, goal.rank)])


def line_for_target(search: LadderSearch, target: Target) -> Steps[Line | None]:
    """None if no line meets it. The plain line comes first, as it also clears the most cards."""
    position = search.position
    if target.needs_win:  # The plain search has found par, and that was too many draws.
        return None
    if line := target.cut(position, (yield from search.run()).moves):
        return line
    if target.kind == "chain":
        return (yield from _chain_of(search, target.amount))
    if target.kind == "points":
        return target.cut(position, (yield from _most_points(search)))
    emptied = [search.tableaux.emptied[slot] for slot in bits(target.wanted(position))]
    return target.cut(position, (yield from _most_of(search, emptied)))


def _chain_of(search: LadderSearch, length: int) -> Steps[Line | None]:
    """To the earliest chain of this length. Each draw's chains are grown a card at a time."""
    reached = yield from search.sweep_forward(past_win=True)
    for draw, tables in enumerate([1 << search.start, *reached[:-1]]):
        layers: list[ByRank] = [{search.tops[draw]: tables}]  # by the rank on the waste
        wanted = length - (0 if draw else search.position.chain)
        while layers[-1] and len(layers) <= wanted:
            longer: ByRank = {}
            for top, before in layers[-1].items():
                for rank in search.follows[top]:
                    for exposed, weight in search.cards[rank]:
                        if able := before & exposed:
                            longer[rank] = longer.get(rank, 0) | able << weight
            layers.append(longer)
            yield
        if layers[-1]:
            number, chain = _traced_back(search, layers)
            if not draw:
                return chain
            line = yield from search.line_to(1 << number, reached)
            return (*line, *[DRAW] * (draw - line.count(DRAW)), *chain)
    return None


def _traced_back(search: LadderSearch, layers: list[ByRank]) -> tuple[int, Line]:
    """The tableau from which one of the longest chains starts, and its cards."""
    rank, tables = max(layers[-1].items(), key=lambda end: end[1].bit_length())
    tableaux, number, chain = search.tableaux, tables.bit_length() - 1, list[str]()
    for layer in reversed(layers[:-1]):
        slot, rank = next(
            (slot, top)
            for slot in bits(search.position.table ^ tableaux.table(number))
            for top, before in layer.items()
            if search.ranks[slot] == rank
            and rank in search.follows[top]
            and (before & tableaux.exposed[slot]) >> number - tableaux.weight[slot] & 1
        )
        number -= tableaux.weight[slot]
        chain.append(search.position.deck[slot])
    return number, tuple(reversed(chain))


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


def _most_points_of_a_win(search: LadderSearch) -> Steps[Line]:
    chains = ChainSearch(search)
    yield from chains.sweep([None] * len(search.tops))
    return (yield from chains.line_to(search.tableaux.cleared[-1].bit_length() - 1))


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
