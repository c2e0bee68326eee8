"""The Today page: a day's route, the streak, the side row, the calendar, the range and feats."""

from datetime import date, timedelta
from math import ceil
from typing import Literal, NamedTuple

from ...catalog import GAMES, OPTION_OF
from ...climb.feats import FEATS
from ...climb.progress import METRES_PER_STAR, RANGE, stars_at_stake
from ...climb.route import plan
from ...climb.stages import MOST_STARS, STAGES, stage_name
from ...coach.puzzles import WITH_PUZZLES
from ...rules import Game
from ...rules.play import Play
from ...store.attempts import State
from ...store.figures import badge_of, days_in_a_row, days_of
from ...store.profile import Profile
from ...text import links
from ...text.challenges import task_words
from ...text.results import climb_lines
from ...words import _, all_of, long_date, month_name, ngettext, sentences
from ..climbs import Climbs
from ..hud import to_beat
from ..intents import Intent, Pick
from ..jobs import Job
from ..output import Hand, Output
from ..parts import Dialog, Request
from ..preferences import Preferences
from ..rivals import Rivals
from ..standing import Standing
from ..world import World

DAY = 24 * 60 * 60  # seconds


class Step(NamedTuple):
    """A stage, as the route shows it."""

    value: str  # as "stage" takes it
    name: str
    game: str
    task: str  # nothing until it has been worked out
    stars: int
    state: State | None
    is_next: bool
    note: str
    stars_label: str


class Side(NamedTuple):
    """A daily deal, or the daily puzzle."""

    intent: Pick
    name: str
    state: State | None
    label: str


class Day(NamedTuple):
    date: date
    state: Literal["", "tried", "counts", "summit"]
    stars: int
    is_today: bool
    is_shown: bool
    is_future: bool
    label: str


class Calendar(NamedTuple):
    month: str
    days: tuple[Day, ...]
    has_later: bool
    badge: str
    progress: str


class View(NamedTuple):
    id: str
    name: str
    note: str
    is_open: bool
    is_chosen: bool


class Height(NamedTuple):
    view: str  # the id of the mountain that is being climbed
    text: str
    share: float
    next: str


class Shelved(NamedTuple):
    name: str
    how: str
    progress: str
    is_earned: bool


class Climb(NamedTuple):
    title: str
    date: str
    streak: int
    said: str  # what to do next, or how the day went
    steps: tuple[Step, ...]
    is_done: bool
    can_share: bool
    share_status: str
    height: Height
    sides_title: str
    sides: tuple[Side, ...]
    calendar: Calendar
    views: tuple[View, ...]
    feats: tuple[Shelved, ...]
    feats_earned: str
    name: Literal["today"] = "today"


class TodayDialog(Dialog[Climb]):
    accepts = frozenset({"climb", "month", "view", "share-result", "result-copied"})

    def __init__(
        self,
        game: Game,
        profile: Profile,
        world: World,
        preferences: Preferences,
        standing: Standing,
        climbs: Climbs,
        output: Output,
    ) -> None:
        """`game` is the one on the table."""
        super().__init__()
        self._game, self._profile, self._world = game, profile, world
        self._preferences, self._standing = preferences, standing
        self._climbs, self._output = climbs, output
        self._month: date
        self._rivals: dict[int, Play | None] = {}
        self._made: tuple[object, Climb] | None = None
        self._turn_to(world.today())

    def handle(self, intent: Intent) -> Request:
        today, self._status = self._world.today(), ""
        match intent:
            case Pick("climb", day):
                self._turn_to(date.fromisoformat(day))
            case Pick("month", step):
                inside = self._month.toordinal() + 15 + 30 * int(step)
                month = date.fromordinal(max(1, inside)).replace(day=1)
                self._month = month if month <= today else self._month
            case Pick("view", view) if any(it.id == view and it.is_open for it in self._views()):
                self._preferences.choose("scenery", view)
            case "share-result":
                self.jobs.start("share", self._share(), urgent=True)
            case "result-copied":
                self._status = _("Your climb is copied. Paste it anywhere.")
        return None

    def content(self) -> Climb:
        if self._follows_today and self._day != self._standing.today:
            self._turn_to(self._standing.today)
        minute = self._world.seconds_today() // 60
        shown = self._month, len(self._rivals), self._status
        basis = shown, minute, self._standing.progress, self._preferences.settings
        if not self._made or self._made[0] != basis:  # It is asked for after every slice of work.
            self._made = basis, self._content()
        return self._made[1]

    def _turn_to(self, day: date) -> None:
        self._day, self._month, self._status = day, day.replace(day=1), ""
        self._follows_today = day == self._world.today()
        self.query = links.climb_query(self._game, None if self._follows_today else day)
        self._rivals, self._made = {}, None
        self.jobs.start("route", self._find_route(day), urgent=True)

    def _find_route(self, day: date) -> Job[None]:
        for number in STAGES:
            stage = yield from self._climbs.stage(day, number)
            self._rivals[number] = Rivals(self._profile, self._climbs).on(*stage.slot)

    def _content(self) -> Climb:
        day, progress = self._day, self._standing.progress
        stars = progress.stars_of(day)
        earned = _("{earned} of {all}", earned=len(progress.feats.earned), all=len(FEATS))
        sides = self._sides()
        has_puzzle = any(side.intent.what == "day-puzzle" for side in sides)
        return Climb(
            _("Today's climb") if self._follows_today else _("The day's climb"),
            long_date(day),
            self._standing.streak,
            self._said(),
            tuple(map(self._step, STAGES)),
            all(stars),
            any(stars),
            self._status,
            self._height(),
            _("Daily deals and puzzle") if has_puzzle else _("Daily deals"),
            sides,
            self._calendar(),
            self._views(),
            self._feats(),
            earned,
        )

    def _said(self) -> str:
        day, progress, today = self._day, self._standing.progress, self._standing.today
        stars = progress.stars_of(day)
        if all(stars):
            done = _("You reached the summit, with {stars} of 15 stars!", stars=sum(stars))
            return sentences(done, self._next_climb() if day == today else "")
        if day == today and (mend := self._mending()):
            return mend
        if day in progress.days:
            left = stars.count(0)
            return ngettext("{n} stage to the summit.", "{n} stages to the summit.", left)
        if day == today and self._standing.streak:
            return _("Meet any stage to keep your streak going.")
        return _("Five stages, in any order. Each is worth up to three stars.")

    def _mending(self) -> str:
        """Said only on the day after the one that was missed."""
        days, yesterday = self._standing.progress.days, self._day - timedelta(1)
        before = days_in_a_row(days, yesterday)
        if yesterday in days or before < 2:
            return ""
        return ngettext(
            "Yesterday is still open below. Meet a stage of it to mend your {n}-day streak.",
            "Yesterday is still open below. Meet a stage of it to mend your {n}-day streak.",
            before,
        )

    def _next_climb(self) -> str:
        minutes = ceil((DAY - self._world.seconds_today()) / 60)
        if minutes < 90:
            when = ngettext(
                "The next climb opens in {n} minute.",
                "The next climb opens in {n} minutes.",
                minutes,
            )
        else:
            when = ngettext(
                "The next climb opens at midnight, in {n} hour.",
                "The next climb opens at midnight, in {n} hours.",
                round(minutes / 60),
            )
        tomorrow = self._day + timedelta(1)
        games = dict.fromkeys(plan(tomorrow, n, self._climbs.offered)[0].title for n in STAGES)
        return sentences(when, _("It has {games}.", games=all_of(games)))

    def _step(self, number: int) -> Step:
        day, progress = self._day, self._standing.progress
        stage, all_stars = self._climbs.known.get((day, number)), progress.stars_of(day)
        game, stars = plan(day, number, self._climbs.offered)[0], all_stars[number - 1]
        task = task_words(stage.target, game) if stage else ""
        state = "won" if stars else progress.stages.get((day, number))
        if rival := self._rivals.get(number):
            note = to_beat(rival).text
        else:
            note = {None: "", "won": "", "open": _("Resume")}.get(state, _("Try again"))
        earned = _("{stars} of {most} stars", stars=stars, most=MOST_STARS)
        is_next = not stars and all(all_stars[: number - 1])
        shown = stage_name(number), game.title, task, stars, state, is_next, note, earned
        return Step(f"{day} {number}", *shown)

    def _height(self) -> Height:
        progress = self._standing.progress
        if not (ahead := progress.ahead()):
            text = _("The whole range is climbed: {metres} m in all.", metres=progress.metres)
            return Height(RANGE[-1].id, text, 1, "")
        mountain, up = ahead
        stars = ceil((mountain.metres - up) / METRES_PER_STAR)
        return Height(
            mountain.id,
            _(
                "{mountain}: {up} of {metres} m",
                mountain=_(mountain.name),
                up=up,
                metres=mountain.metres,
            ),
            up / mountain.metres,
            ngettext(
                "{n} more star, and its view is yours.",
                "{n} more stars, and its view is yours.",
                stars,
            ),
        )

    def _sides(self) -> tuple[Side, ...]:
        """The puzzle, the game on the table, and the others, whose options show once played."""
        day, progress, sides = self._day, self._standing.progress, []
        played = progress.dailies.get(day, {})
        offered = [one for one in self._world.site.games if one in self._climbs.offered]
        offered.sort(key=lambda one: one != self._game.id)
        for game in (GAMES[one] for one in offered):
            if game is self._game or game.id in played or OPTION_OF.get(game.id) not in offered:
                state = played[game.id].state if game.id in played else None
                label = _state_label(_("Daily {game} deal", game=game.title), state)
                sides.append(Side(Pick("day", f"{day} {game.id}"), game.title, state, label))
        with_puzzles = [one for one in offered if one in WITH_PUZZLES]
        if with_puzzles and self._follows_today:
            solved: State | None = "won" if day in progress.puzzles else None
            label = _state_label(_("Daily puzzle"), solved)
            sides.insert(0, Side(Pick("day-puzzle", with_puzzles[0]), _("Puzzle"), solved, label))
        return tuple(sides)

    def _calendar(self) -> Calendar:
        month, standing = self._month, self._standing
        days = tuple(map(self._calendar_day, days_of(month)))
        badge = badge_of(standing.progress.days, month)[0]
        has_later = days[-1].date < standing.today
        return Calendar(month_name(month), days, has_later, badge, standing.month_words(month))

    def _calendar_day(self, day: date) -> Day:
        progress, today = self._standing.progress, self._standing.today
        stars, label = progress.stars_of(day), long_date(day)
        state: Literal["", "tried", "counts", "summit"] = ""
        if any(stars):
            state = "summit" if all(stars) else "counts"
            label = ngettext("{date}, {n} star", "{date}, {n} stars", sum(stars), date=label)
        elif day in progress.days:
            state, label = "counts", _state_label(label, "won")
        elif day in progress.stars or day in progress.dailies:
            state, label = "tried", _state_label(label, "open")
        return Day(day, state, sum(stars), day == today, day == self._day, day > today, label)

    def _views(self) -> tuple[View, ...]:
        topped, chosen = len(self._standing.progress.topped), self._preferences.settings["scenery"]
        views = [View("own", _("Each game's own"), "", is_open=True, is_chosen=chosen == "own")]
        for index, (id, name, metres) in enumerate(RANGE):
            note = _("{metres} m", metres=metres)
            views.append(View(id, _(name), note, index < topped, chosen == id))
        return tuple(views)

    def _feats(self) -> tuple[Shelved, ...]:
        feats, shelf = self._standing.progress.feats, []
        for feat in FEATS:
            reached, is_earned = feats.reached.get(feat.figure, 0), feat in feats.earned
            so_far = _("{figure} of {amount}", figure=reached, amount=feat.goal)
            note = _("Earned") if is_earned else so_far if reached else ""
            shelf.append(Shelved(_(feat.name), _(feat.how), note, is_earned))
        return tuple(sorted(shelf, key=lambda one: not one.is_earned))

    def _share(self) -> Job[None]:
        day, history, games = self._day, self._profile.history, []
        for stage in (yield from self._climbs.day(day)):
            tries = history.in_slot(*stage.slot)
            met = [one for one in tries if one.state == "won" and one.line]
            best = max(met, key=lambda one: (stars_at_stake(one), one.points or 0), default=None)
            games.append(history.replayed(best) if best else None)
        site, stars = self._world.site, self._standing.progress.stars_of(day)
        lines = climb_lines(site.name, day, stars, self._standing.streak)
        link = site.address + links.climb_duel_query(day, games)
        self._output.do(Hand("share-sheet", "\n".join([*lines, link])))


def _state_label(what: str, state: State | None) -> str:
    match state:
        case None:
            return what
        case "won":
            return _("{what}, won", what=what)
        case "open":
            return _("{what}, begun", what=what)
    return _("{what}, not won yet", what=what)
