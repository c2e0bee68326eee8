"""Each day's five stages. They are the same for everyone and for good: nothing here may change.

No solver or network has a say. A stage's target is set from the casual player's games on its deal,
so that it is met in about as many of them as `AIMS` says.
"""

from collections.abc import Sequence
from datetime import date
from itertools import count, islice
from zlib import crc32

from ..cards import KING, LAST_DEAL, SUITS, deal
from ..catalog import GAMES
from ..rules import Game, Position
from ..rules.casual import Playout
from ..rules.targets import Kind, Target
from ..steps import Steps
from .stages import Stage

TRIES = 40  # of the casual player, on each deal
AT_A_TIME = 4
AIMS = (35, 25, 15, 9, 3)  # of the tries, how many meet each stage
SLACK = 2  # tries either way, and one more for every so many deals that were passed over
DEALS_PER_SLACK = 12
FEWEST_MOVES = 16  # so that no stage is over before it has begun
QUICK_RANKS = 3  # on foundations, any higher rank takes about as long as a win
LEAST: dict[Kind, int] = {
    "win": 0,
    "draws": 0,
    "chain": 5,
    "rank": 3,
    "suit": 5,
    "faces": 4,
    "peaks": 1,
    "points": 100,
}

# A day's route is the next row. Thirteen of them, so that no weekday keeps meeting the same one.
_ROUTES = """
tripeaks peaks      triangle faces   golf chain          tripeaks points       triangle win
triangle suit       tripeaks chain   klondike rank       triangle points       tripeaks draws
tripeaks faces      pyramid rank     triangle suit       tripeaks chain        pyramid win
golf suit           triangle points  tripeaks rank       triangle faces        tripeaks win
triangle rank       tripeaks points  pyramid-golf faces  tripeaks peaks        triangle win
tripeaks chain      klondike rank    triangle points     golf suit             tripeaks draws
triangle faces      golf chain       tripeaks peaks      triangle rank         pyramid win
tripeaks suit       triangle rank    pyramid points      tripeaks draws        triangle win
golf points         triangle suit    tripeaks faces      eleven-triangle rank  tripeaks win
tripeaks points     triangle faces   klondike rank       tripeaks chain        triangle win
pyramid-golf chain  tripeaks rank    triangle faces      pyramid suit          tripeaks draws
triangle points     tripeaks faces   giza suit           tripeaks peaks        klondike win
golf faces          triangle rank    tripeaks points     triangle suit         tripeaks win
"""
ROUTES = [row.split() for row in _ROUTES.strip().splitlines()]


def plan(day: date, number: int, offered: Sequence[str]) -> tuple[Game, str]:
    """A stage's game and kind of target. For a game that is not offered, those that are take turns,
    with a kind that every deal of theirs can have."""
    turn = day.toordinal()
    game_id, kind = ROUTES[turn % len(ROUTES)][2 * number - 2 : 2 * number]
    if game_id in offered:
        return GAMES[game_id], kind
    game = GAMES[sorted(offered)[(turn + number) % len(offered)]]
    kinds: tuple[str, ...] = ("rank",) if game.suits_matter else ("suit", "faces", "rank")
    kinds += ("chain", "points") * game.chains
    return game, kinds[(turn + number) % len(kinds)]


def stage_of(day: date, number: int, offered: Sequence[str] = tuple(GAMES)) -> Steps[Stage]:
    return (yield from stage_and_proof(day, number, offered))[0]


def stage_and_proof(
    day: date, number: int, offered: Sequence[str] = tuple(GAMES)
) -> Steps[tuple[Stage, Playout]]:
    """With the first of the casual player's games that meets it."""
    (game, kind), aim = plan(day, number, offered), AIMS[number - 1]
    prefix = crc32(f"climb {day.isoformat()} {number} ".encode())
    for passed in count():
        deal_number = crc32(b"%d" % passed, prefix) % LAST_DEAL + 1
        start = game.start(deal(deal_number))
        for target, meeting in (yield from _targets(start, _shapes(game, kind, deal_number), aim)):
            if abs(len(meeting) - aim) <= SLACK + passed // DEALS_PER_SLACK:
                opening = tuple(islice(meeting[0].line(), FEWEST_MOVES - 1))
                if target.cut(start, opening) is None:
                    return Stage(day, number, game, deal_number, target), meeting[0]
    raise AssertionError


def _shapes(game: Game, kind: str, deal_number: int) -> list[Target]:
    """The targets of a kind, with no amount yet. Each deal has its own order of ranks and suits."""
    if kind == "rank":
        ranks = QUICK_RANKS if game.suits_matter else KING
        return [Target("rank", rank=(deal_number + n) % ranks + 1) for n in range(ranks)]
    if kind == "suit":
        return [Target("suit", suit=SUITS[(deal_number + n) % 4]) for n in range(4)]
    return [Target(one) for one in LEAST if one == kind]


def _targets(
    start: Position, shapes: list[Target], aim: int
) -> Steps[list[tuple[Target, list[Playout]]]]:
    """Each shape with the amount that comes nearest to the aim, and the tries that meet it."""
    playouts, tries = start.game.playouts(start), list[Playout]()
    wanted = {shape: shape.wanted(start) for shape in shapes}
    figures: dict[Target, list[int | None]] = {shape: [] for shape in shapes}
    while figures and len(tries) < TRIES:
        tries += islice(playouts, AT_A_TIME)
        for shape, found in list(figures.items()):
            found += [_figure(shape, wanted[shape], start, one) for one in tries[-AT_A_TIME:]]
            # Most deals are far too hard, which a few tries show.
            if (len(found) - found.count(None) + 0.5) * TRIES < aim * len(tries) * 4 // 5:
                del figures[shape]
        yield
    return [
        _nearest(shape, list(zip(found, tries, strict=True)), aim)
        for shape, found in figures.items()
    ]


def _figure(shape: Target, wanted: int, start: Position, playout: Playout) -> int | None:
    """The hardest amount that a try meets, unless that is not worth asking for."""
    if shape.needs_win and playout.cards_left:
        return None
    match shape.kind:
        case "win":
            return 0
        case "draws":  # With every draw allowed, it would be a plain win.
            return playout.draws if playout.draws < len(start.stock) else None
        case "points":  # a figure that a player can keep in mind
            figure = playout.points - playout.points % (500 if playout.points > 2000 else 25)
        case "chain":
            figure = playout.chain
        case _:
            figure = (playout.cleared & wanted).bit_count()
    return figure if figure >= LEAST[shape.kind] else None


def _nearest(
    shape: Target, tries: list[tuple[int | None, Playout]], aim: int
) -> tuple[Target, list[Playout]]:
    """Of two amounts that are as near, the harder."""
    sign = -1 if shape.needs_win else 1
    reached = [(sign * figure, one) for figure, one in tries if figure is not None]
    amounts = sorted({figure for figure, _ in reached}, reverse=True)
    meeting = {n: [one for figure, one in reached if figure >= n] for n in amounts}
    amount = min(amounts, key=lambda n: abs(len(meeting[n]) - aim))
    return shape._replace(amount=sign * amount), meeting[amount]
