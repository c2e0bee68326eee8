"""The help pages and the game picker, from web/guides.toml, the catalog and the census."""

import tomllib
from html import escape
from typing import Any

from game.cards import RANKS
from game.catalog import GAMES, OPTION_OF
from game.measured import MEASURED, TIPS
from game.rules import Game
from game.text.habits import tip_words, worth_words

from . import WEB, geometry

Guide = dict[str, Any]


def _guides() -> dict[str, Guide]:
    """An option has its main game's guide, but for what its own entry says."""
    entries = tomllib.loads((WEB / "guides.toml").read_text(encoding="utf-8"))
    return {id: entries[OPTION_OF.get(id, id)] | entries[id] for id in GAMES}


def taglines() -> dict[str, str]:
    return {id: guide["tagline"] for id, guide in _guides().items()}


def _rate(game: Game) -> str:
    count = MEASURED[game.id]
    is_open = count.undecided > count.deals / 1000  # enough to show in the figure
    return f"{'at least ' * is_open}{count.won / count.deals:.1%}"


def help_pages() -> str:
    return "\n".join(_help_page(GAMES[id], guide) for id, guide in _guides().items())


def _help_page(game: Game, guide: Guide) -> str:
    def items(texts: list[str]) -> str:
        return "".join(f"<li>{escape(text)}</li>" for text in texts if text)

    count = MEASURED[game.id]
    undecided = f" ({count.undecided:,} more took too long to decide)" if count.undecided else ""
    questions = "".join(
        f"<details><summary>{escape(question)}</summary><p>{escape(answer)}</p></details>"
        for question, answer in guide["faq"]
    )
    return f"""<section data-for="{game.id}">
<ul>{items([*guide["rules"], guide.get("stock", "")])}</ul>{_pair_table(game)}
<p>{escape(guide["names"])}</p>
<h3>Points</h3><p>{escape(guide["points"])}</p>
<h3>Strategy</h3>{_tips(game, guide)}
<h3>Can every deal be won?</h3>
<p>No. With every card known, <strong>{_rate(game)}</strong> can: {count.won:,} of the first
{count.deals:,} deals{undecided}. {escape(guide["odds"])}</p>
<h3>Questions</h3>{questions}</section>"""


def _tips(game: Game, guide: Guide) -> str:
    """An option has its main game's tips, but not their worth, which was measured there."""
    tips = TIPS.get(OPTION_OF.get(game.id, game.id), {})
    if game.id not in TIPS:
        said = [escape(tip_words(tip)) for tip in tips] or map(escape, guide["strategy"])
        return "<ul>" + "".join(f"<li>{tip}</li>" for tip in said) + "</ul>"
    items = "".join(
        f"<li>{escape(tip_words(tip))} <b>{escape(worth_words(tip, game))}</b></li>" for tip in tips
    )
    return f"""<ul>{items}</ul><p>{escape(guide["trade"])}</p>
<p class="small-print">We tried each tip by itself on thousands of deals, against choosing at
random. They overlap, so their worth does not add up.</p>"""


def _pair_table(game: Game) -> str:
    return f'<ul class="pairs" aria-label="Pairs">{_pairs(game)}</ul>' if game.partner else ""


def pair_reminders() -> str:
    """The pairs to keep in view, once for all the games that share them."""
    games_of: dict[str, list[str]] = {}
    for game in GAMES.values():
        if game.partner:
            games_of.setdefault(_pairs(game), []).append(game.id)
    return "".join(
        f'<ul class="pairs" data-for="{" ".join(ids)}" aria-label="Pairs">{pairs}</ul>'
        for pairs, ids in games_of.items()
    )


def _pairs(game: Game) -> str:
    name = dict(enumerate((rank.replace("T", "10") for rank in RANKS), start=1))
    pairs = [f"{name[b]}+{name[a]}" for a, b in game.partner.items() if a <= b]
    pairs += [f"{name[rank]} alone" for rank in name if rank not in game.partner]
    return "".join(f"<li>{pair}</li>" for pair in pairs)


def picker() -> str:
    def button(game: Game, kind: str, content: str) -> str:
        return (
            f'<button class="{kind}" data-do="switch" value="{game.id}" data-game-id="{game.id}">'
            f"{content}<small>{_rate(game).capitalize()} can be won</small></button>"
        )

    tiles = []
    for id, guide in _guides().items():
        if id not in OPTION_OF:
            game = GAMES[id]
            about = f"<strong>{game.name}</strong><span>{escape(guide['tagline'])}</span>"
            options = [GAMES[option] for option, main in OPTION_OF.items() if main == id]
            buttons = [button(option, "option", f"<b>{option.name}</b>") for option in options]
            tiles.append(
                f"<li>{button(game, 'game', _picture(game) + about)}{''.join(buttons)}</li>"
            )
    return "\n".join(tiles)


def _picture(game: Game) -> str:
    boxes = geometry.tableau(game, geometry.best_arrangements(game, narrow=False)[-1][1])
    cards = "".join(
        f'<use href="#tiny-card" x="{10 * box.left:.0f}" y="{10 * box.top:.0f}"/>' for box in boxes
    )
    width, height = (10 * length + 2 for length in geometry.extent(boxes))
    return f'<svg viewBox="-1 -1 {width:.0f} {height:.0f}" aria-hidden="true">{cards}</svg>'
