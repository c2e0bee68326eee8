"""The help pages and the game picker, from web/guides.toml, the catalog and the census."""

import tomllib
from collections.abc import Callable
from html import escape
from typing import Any

from game.cards import RANKS
from game.catalog import GAMES, OPTION_OF
from game.measured import MEASURED, TIPS
from game.rules import Game
from game.text.habits import tip_words, worth_words
from game.words import _, percent, sentences

from . import WEB, geometry

Guide = dict[str, Any]


def written(translate: Callable[[str], str]) -> dict[str, Guide]:
    """The file's entries, with every text translated."""

    def each(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: each(item) for key, item in value.items()}
        return translate(value) if isinstance(value, str) else list(map(each, value))

    return dict(each(tomllib.loads((WEB / "guides.toml").read_text(encoding="utf-8"))))


def _guides() -> dict[str, Guide]:
    """An option has its main game's guide, but for what its own entry says."""
    entries = written(_)
    return {id: entries[OPTION_OF.get(id, id)] | entries[id] for id in GAMES}


def titles() -> dict[str, tuple[str, str]]:
    """Each game's heading and tagline."""
    return {id: (guide["heading"], guide["tagline"]) for id, guide in _guides().items()}


def _rate(game: Game) -> str:
    return percent(MEASURED[game.id].winnable, decimals=1)


def _odds(game: Game) -> str:
    count = MEASURED[game.id]
    figures = {"share": "{}", "won": count.won, "deals": count.deals}
    if count.undecided:
        said = _(
            "No. With every card known, {share} can: {won} of the first {deals} deals "
            "({undecided} more took too long to decide).",
            undecided=count.undecided,
            **figures,
        )
    else:
        said = _(
            "No. With every card known, {share} can: {won} of the first {deals} deals.", **figures
        )
    return escape(said).format(f"<strong>{escape(_rate(game))}</strong>")


def help_pages() -> str:
    return "\n".join(_help_page(GAMES[id], guide) for id, guide in _guides().items())


def _help_page(game: Game, guide: Guide) -> str:
    def items(texts: list[str]) -> str:
        return "".join(f"<li>{escape(text)}</li>" for text in texts if text)

    headings = _("Points"), _("Strategy"), _("Can every deal be won?"), _("Questions")
    points, strategy, odds, asked = (f"<h3>{escape(heading)}</h3>" for heading in headings)
    questions = "".join(
        f"<details><summary>{escape(question)}</summary><p>{escape(answer)}</p></details>"
        for question, answer in guide["faq"]
    )
    return f"""<section data-for="{game.id}">
<ul>{items([*guide["rules"], guide.get("stock", "")])}</ul>{_pair_table(game)}
<p>{escape(guide["names"])}</p>
{points}<p>{escape(guide["points"])}</p>
{strategy}{_tips(game, guide)}
{odds}<p>{sentences(_odds(game), escape(guide["odds"]))}</p>
{asked}{questions}</section>"""


def _tips(game: Game, guide: Guide) -> str:
    """An option has its main game's tips, but not their worth, which was measured there."""
    tips = TIPS.get(OPTION_OF.get(game.id, game.id), {})
    if game.id not in TIPS:
        said = [escape(tip_words(tip)) for tip in tips] or map(escape, guide["strategy"])
        return "<ul>" + "".join(f"<li>{tip}</li>" for tip in said) + "</ul>"
    items = "".join(
        f"<li>{escape(tip_words(tip))} <b>{escape(worth_words(tip, game))}</b></li>" for tip in tips
    )
    how = _(
        "We tried each tip by itself on thousands of deals, against choosing at random. They "
        "overlap, so their worth does not add up."
    )
    return (
        f'<ul>{items}</ul><p>{escape(guide["trade"])}</p><p class="small-print">{escape(how)}</p>'
    )


def _pair_table(game: Game) -> str:
    return f'<ul class="pairs" {_pairs_label()}>{_pairs(game)}</ul>' if game.partner else ""


def pair_reminders() -> str:
    """The pairs to keep in view, once for all the games that share them."""
    games_of: dict[str, list[str]] = {}
    for game in GAMES.values():
        if game.partner:
            games_of.setdefault(_pairs(game), []).append(game.id)
    return "".join(
        f'<ul class="pairs" data-for="{" ".join(ids)}" {_pairs_label()}>{pairs}</ul>'
        for pairs, ids in games_of.items()
    )


def _pairs_label() -> str:
    return f'aria-label="{escape(_("Pairs"))}"'


def _pairs(game: Game) -> str:
    name = dict(enumerate((rank.replace("T", "10") for rank in RANKS), start=1))
    pairs = [f"{name[b]}+{name[a]}" for a, b in game.partner.items() if a <= b]
    pairs += [
        escape(_("{letter} alone", letter=name[rank])) for rank in name if rank not in game.partner
    ]
    return "".join(f"<li>{pair}</li>" for pair in pairs)


def picker() -> str:
    def button(game: Game, kind: str, content: str) -> str:
        odds = _("{share} can be won", share=_rate(game))
        return (
            f'<button class="{kind}" data-do="switch" value="{game.id}" data-game-id="{game.id}">'
            f"{content}<small>{escape(odds)}</small></button>"
        )

    tiles = []
    for id, guide in _guides().items():
        if id not in OPTION_OF:
            game = GAMES[id]
            about = f"<strong>{escape(game.title)}</strong><span>{escape(guide['tagline'])}</span>"
            options = [GAMES[option] for option, main in OPTION_OF.items() if main == id]
            buttons = [
                button(option, "option", f"<b>{escape(option.title)}</b>") for option in options
            ]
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
