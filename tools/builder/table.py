"""The page's markup and the generated half of its stylesheet, both from the game catalog."""

from collections.abc import Iterator
from html import escape
from string import Template

from game.cards import CARDS
from game.catalog import GAMES
from game.rules import Game

from . import WEB, columns, courts, geometry, guides
from .geometry import Arrangement
from .markup import read
from .settings_form import settings_form

CARD = '<button class="card" data-at="t{}" tabindex="-1" aria-hidden="true"><i><b></b></i></button>'
CAIRN = (1, 2, 3, 4, 5, 7, 8, 10, 12)  # cards in each tier, from the top


def markup() -> str:
    text = _fragments("icons", "table", "dialogs/*")
    return Template(text).substitute(
        bars=_fragments("bars/*"),
        names="".join(
            f'<span data-for="{id}">{escape(game.title)}</span>' for id, game in GAMES.items()
        ),
        cards="\n".join(CARD.format(place) for place in range(len(CARDS))),
        columns=_fragments("columns"),
        scenery=_fragments("scenery"),
        pairs=guides.pair_reminders(),
        picker=guides.picker(),
        guides=guides.help_pages(),
        settings=settings_form(),
    )


def _fragments(*patterns: str) -> str:
    paths = (path for name in patterns for path in sorted(WEB.glob(f"markup/{name}.html")))
    return "".join(read(path) for path in paths)


def stylesheet() -> str:
    rules = [
        f".card:nth-of-type({n + 1}){{--n:{n}}}.card[data-depth='{n}']{{--depth:{n}}}"
        for n in range(len(CARDS))
    ]
    rules.append(
        f"#stage{{--pile-step:{geometry.PILE_STEP};--stock-gap:{geometry.STOCK_GAP};"
        f"--button-height:{geometry.BUTTON_HEIGHT}}}"
    )
    rules += (*columns.rules(), *courts.rules(), *_cairn())
    games_of: dict[str, list[str]] = {}  # Games that lie alike share their rules.
    for id, game in GAMES.items():
        rules.append(f"html[data-game={id}] [data-for~={id}]{{display:var(--shown,revert)}}")
        games_of.setdefault("\n".join(_game_rules(game)), []).append(f"[data-game={id}]")
    rules += [f"html:is({','.join(games)}){{{body}}}" for body, games in games_of.items()]
    return "\n".join(rules) + "\n"


def _cairn() -> Iterator[str]:
    """Where each card lies in the summit's win. The deck is stacked from the bottom up."""
    seats = [(tier, n - (size - 1) / 2) for tier, size in enumerate(CAIRN) for n in range(size)]
    for n, (tier, seat) in enumerate(reversed(seats), start=1):
        yield f"[data-stage='5'] .card:nth-of-type({n}){{--tier:{tier};--seat:{seat}}}"


def _game_rules(game: Game) -> Iterator[str]:
    unused = [f".pile[data-at=w{n}]" for n in range(game.wastes, 3)]
    unused += [] if game.wastes else [".pile", "#draw"]
    unused += [] if game.chains else [".chains"]
    unused += ["html[data-scoring=classic] .points"] if game.scored else [".scored"]
    yield f"& :is({','.join(unused)}){{display:none!important}}"
    # Until the deal, one card stands for the stock: a whole pile's shadows add up to black.
    spare = len(game.layout.slots) + 2
    yield f"&:not([data-dealt]) .card:nth-of-type(n+{spare}){{visibility:hidden}}"
    for n, (group, row, x) in enumerate(game.layout.slots):
        span = max(map(max, game.layout.groups[group]))
        corner = f"--left:var(--x{group});--top:var(--y{group});--span:{span}"
        yield f"& [data-at=t{n}]{{--column:{x};--row:{row};{corner}}}"
    if not game.manner.arranges_itself:
        yield from _arrangements(game)


def _arrangements(game: Game) -> Iterator[str]:
    meter = geometry.PILE_STEP * game.chains
    yield f"& #stage{{--piles-width:{geometry.piles_width(game, 1):.3f};--meter:{meter}}}"
    kinds = {"min-width:0": (False, False), f"max-width:{geometry.NARROW}px": (True, False)}
    if geometry.stands_on_a_point(game):
        kinds[f"min-width:{geometry.AMPLE}px"] = False, True
    for widths, (narrow, balanced) in kinds.items():
        best = geometry.best_arrangements(game, narrow=narrow, balanced=balanced)
        for n, (aspect, arrangement) in enumerate(best):
            query = f"({widths}) and (min-aspect-ratio:{aspect if n else 0})"
            lean = f";--lean:{geometry.lean(game, arrangement):.3f}" if balanced else ""
            yield f"@container board {query}{{& #stage{{{_variables(game, arrangement)}{lean}}}}}"


def _variables(game: Game, arrangement: Arrangement) -> str:
    width, height = geometry.size(game, arrangement)
    values = arrangement.spacing._asdict() | {
        "width": width,
        "height": height,
        "horizon": geometry.horizon(game, arrangement),
        "piles-x": arrangement.piles[0],
        "piles-y": arrangement.piles[1],
        "pile-scale": arrangement.pile_scale,
    }
    for group, (x, y) in enumerate(arrangement.groups):
        values |= {f"x{group}": x, f"y{group}": y}
    return ";".join(f"--{name}:{round(value, 3):g}" for name, value in values.items())
