"""Links, a result line, and a snippet that embeds the game with the options chosen."""

from typing import Literal, NamedTuple

from ...climb.progress import stars_at_stake
from ...rules.play import Play
from ...store.attempts import Attempt
from ...text import links
from ...text.challenges import task_words
from ...text.results import STAR, cleared_grid, in_a_row, joined
from ...words import _, clock, ngettext
from ..intents import Choose, Intent, Pick
from ..output import Hand, Output
from ..parts import Dialog, Request, deal_title
from ..session import title_of
from ..world import Site


class Share(NamedTuple):
    deal: str
    replay: str  # empty if the game is too long for a link
    result: str
    embed_address: str
    snippet: str
    embed_choices: tuple[tuple[str, str], ...]  # each control's name and value
    previewing: bool
    status: str
    name: Literal["share"] = "share"


class ShareDialog(Dialog[Share]):
    accepts = frozenset({Choose, "copy", "copied", "not-copied"})

    def __init__(self, play: Play, query: str, site: Site, result: str, output: Output) -> None:
        """`query` names the deal, or the challenge."""
        super().__init__()
        self._query = query
        self._play, self._site, self._result, self._output = play, site, result, output
        self._replay = links.replay_query(play)
        self._status = ""
        self._is_previewing = False
        # `deal` is "this", "daily", "climb" or a choice of deals; `felt` is "#RRGGBB" or nothing.
        self._embed = {"deal": "any", "lock": "off", "hints": "on", "felt": ""}

    def content(self) -> Share:
        play, address = self._play, self._site.address
        framed = address + self._embed_query()
        title = _("{game} solitaire", game=play.game.title)
        snippet = (
            f'<iframe src="{framed.replace("&", "&amp;")}" title="{title}"'
            ' loading="lazy" allow="clipboard-write" width="720" height="540"'
            ' style="max-width:100%;border:0"></iframe>'
        )
        return Share(
            address + self._query,
            ""
            if play.cursor and self._replay == links.deal_query(play)
            else address + self._replay,
            self._result,
            framed,
            snippet,
            tuple(self._embed.items()),
            self._is_previewing,
            self._status,
        )

    def handle(self, intent: Intent) -> Request:
        self._status = ""
        match intent:
            case Choose("preview", value):
                self._is_previewing = value == "on"
            case Choose(name, value):
                self._embed[name] = value
            case Pick("copy", field):
                self._output.do(Hand("clipboard", field))
            case "copied":
                self._status = _("Copied.")
            case "not-copied":
                self._status = _("The clipboard is blocked here. Copy the selected text by hand.")
        return None

    def _embed_query(self) -> str:
        play, (deal, lock, hints, felt) = self._play, self._embed.values()
        query = self._query if deal == "this" else f"?game={play.game.id}"
        options = links.Options(
            embedded=True,
            lock=lock == "on",
            hints=hints == "on",
            felt=felt.removeprefix("#") or None,
            deals=None if deal in ("this", "daily", "climb", self._site.deals) else deal,
        )
        return (
            query
            + (f"&{deal}=today" if deal in ("daily", "climb") else "")
            + links.options_query(options)
        )


def result_of(site: Site, play: Play, own: Attempt | None, streak: int, *, classic: bool) -> str:
    """How a game went. Only the player's `own` has a time, and a link to play against."""
    play = play.until(own.cursor) if own and own.played_out else play
    position, deal = play.position, title_of(own) if own else deal_title(play.source)
    grid, target = cleared_grid(play.positions[0], position), own and own.challenge
    if own and target:
        task, is_met = task_words(target, play.game), own.state == "won"
        how = f"{task} {'✅' if is_met else '❌' if own.ended else ''}".strip()
        grid = [STAR * stars_at_stake(own)] if own.stage and is_met else grid
    elif position.cards_left:
        how = ngettext("{n} card left", "{n} cards left", position.cards_left)
    elif not own:
        how = ngettext("Replay: won in {n} move", "Replay: won in {n} moves", play.cursor)
    elif own.help:
        how = _("Won in {time}", time=clock(own.seconds))
    else:
        how = _("Won in {time}, with no hint or undo", time=clock(own.seconds))
    points = ngettext("{n} point", "{n} points", position.points)
    total = _("Score {score}", score=position.score) if classic else points
    query = links.attempt_query(own, play) if own else links.deal_query(play)
    link = site.address + links.duel_query(query, play if own and own.ended else None)
    lines = [joined(site.name, play.game.title, deal), *grid, how, joined(total, in_a_row(streak))]
    return "\n".join([*lines, link] if play.number else lines)
