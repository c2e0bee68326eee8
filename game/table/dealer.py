"""Puts deals on the table: from a link, as a new game, or on a change of game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..catalog import GAMES
from ..measured import MEASURED
from ..rules import Game
from ..rules.play import Play
from ..text import links
from ..text.links import DEAL_CHOICES, Link
from ..text.words import table as words
from ..text.words.deals import mostly_dead
from .notices import Notice
from .session import WayBack

if TYPE_CHECKING:
    from .table import Table

CHOICES = "deals"  # the note that holds the player's choice of deals for each game
SEARCH = "mode-deal"  # the job that looks for a deal


class Dealer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.offered: WayBack | None = None  # the last one that the player was told of

    def read_link(self, query: str) -> Link:
        site, world = self.table.world.site, self.table.world
        last = self.table.profile.last_game()
        default = GAMES[site.game or (last.id if last.id in site.games else site.games[0])]
        return links.read_link(query, default, site.games, world.today())

    def follow(self, link: Link) -> None:
        """Open what the address asks for."""
        table, game = self.table, self.table.session.play.game

        def arrive() -> None:
            table.show_game()
            if link.replay:
                self._open_moves(link.replay, link.resume)
            if link.puzzle:
                from .modes.puzzle import open_puzzle

                open_puzzle(table, game, link.puzzle)
            if link.fault:
                text = words.bad_link(link.fault, table.session.play)
                table.notices.post(Notice("link", text, lasting=True))

        if link.daily:
            table.daily.open(game, link.daily, arrive)
        elif link.source:
            table.session.open(game, link.source)
            arrive()
        elif table.session.switch(game) and (table.session.play.line or not link.options.deals):
            arrive()
        else:
            self.deal(game, arrive)

    def choice(self, game: Game) -> str:
        """What New game deals: the link's choice, else the player's, else the site's."""
        chosen = self.table.options.deals or self.table.profile.note(CHOICES).get(game.id)
        return str(chosen) if chosen in DEAL_CHOICES else self.table.world.site.deals

    def play_on(self, play: Play) -> None:
        """Make these moves the player's own game. If that would lose moves, ask first."""
        session = self.table.session

        def replace() -> None:
            session.replace(play)
            self.show()

        if not session.would_lose_moves(play):
            replace()
            return
        session.open(play.game, play.source)
        self.show()
        self.table.notices.post(Notice("played-on", *words.PLAYED_ON, replace))

    def take_in_import(self) -> None:
        """An imported game in progress takes the place of an unplayed deal."""
        table, session = self.table, self.table.session
        table.visit.on_catch_up()
        if session.play.line:
            return
        tables = (session.latest(game) for game in GAMES.values() if self.may_play(game))
        if begun := [play for play in tables if play and play.can_go_on]:
            session.switch(max(begun, key=lambda play: play.touched).game)
            table.show_game_behind_panel()

    def offer_way_back(self) -> None:
        """Keep the notice of the way back in step with the session's."""
        notices, way_back = self.table.notices, self.table.session.way_back
        if way_back is self.offered:
            return
        self.offered = way_back
        notices.withdraw("way-back")
        if way_back:
            text, offer = words.way_back(way_back.play, way_back.cause)
            lasting = way_back.cause not in ("left", "restarted")
            notices.post(Notice("way-back", text, offer, self.go_back, lasting))

    def go_back(self) -> None:
        self.table.session.go_back()
        self.table.show_game()

    def on_new(self) -> None:
        self.deal(self.table.mode.subject.game)

    def on_winnable(self) -> None:
        """One deal that can be won, whatever New game deals."""
        self.deal(self.table.mode.subject.game, choice="winnable")

    def on_choose_deals(self, choice: str) -> None:
        table = self.table
        choices = table.profile.note(CHOICES) | {table.mode.subject.game.id: choice}
        table.profile.set_note(CHOICES, choices)
        table.options = table.options._replace(deals=None)
        self.on_new()

    def on_switch(self, game_id: str) -> None:
        game = GAMES[game_id]
        if not self.may_play(game):
            return
        if self.table.session.switch(game):
            self.show()
        else:
            self.deal(game)

    def may_play(self, game: Game) -> bool:
        if self.table.options.lock:
            return game is self.table.session.play.game
        return game.id in self.table.world.site.games

    def deal(self, game: Game, then: Callable[[], None] | None = None, choice: str = "") -> None:
        """Start a new deal of the chosen kind, once one is found. `then` shows it."""
        table, choice = self.table, choice or self.choice(game)

        def start(number: int) -> None:
            table.session.start(game, number)
            (then or self.show)()
            if choice == "any":
                self._offer_winnable(game)

        if choice == "any":
            start(table.world.pick())
            return
        from ..coach.deals import winnable_deal

        level = None if choice == "winnable" else choice
        table.agenda.start(SEARCH, winnable_deal(game, level, table.world.pick), start)

    def show(self) -> None:
        self.table.show_game(dealt=not self.table.session.play.cursor)

    def _offer_winnable(self, game: Game) -> None:
        """Where most deals are dead, say so before the first move, until the player has chosen."""
        table, count = self.table, MEASURED[game.id]
        other_news = table.notices.showing and table.notices.showing.topic != "lesson"
        has_chosen = table.options.deals or game.id in table.profile.note(CHOICES)
        if (winnable := count.won / count.deals) < 0.5 and not (has_chosen or other_news):
            text, offer = mostly_dead(game, winnable)
            if lesson := table.notices.showing:  # It must not hide how to play.
                text = f"{lesson.text} {text}"
            table.notices.post(
                Notice("odds", text, offer, lambda: self.on_choose_deals("winnable"))
            )

    def _open_moves(self, play: Play, seconds: int | None) -> None:
        """With the `seconds` played so far they are a game to go on with, and else a replay."""
        if seconds is None or play.position.status != "playing":
            from .modes.replay import Replaying

            self.table.enter(Replaying(self.table, play))
        else:
            play.seconds, play.assisted = seconds, True  # Nothing says how the moves were found.
            self.play_on(play)
