"""Your skill: the rating, its trend by week, the costliest habits, and the course."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby, islice
from typing import Literal, NamedTuple

from ...coach.grades import Habit
from ...coach.oracle import Oracle
from ...coach.skill import RATED_GAMES, Account, Skill, costs_of, skill_of
from ...measured import SKILL
from ...rules import Game
from ...store.accounts import Accounts, Entry
from ...store.attempts import Attempt
from ...store.ratings import lessons_passed
from ...text.habits import lack_words, name_words, tip_words, worth_words
from ...words import _, ngettext, number, sentences, short_date
from ..intents import Intent, Pick
from ..jobs import Job
from ..modes.lesson import Course
from ..modes.review import Reviewing
from ..parts import Dialog, Request

FEWEST_GAMES = 3  # for a rating
FEWEST_TO_COMPARE = 8  # games on each side, to say whether a habit is mending
CLEAR_CHANGE = 2  # times
MOST_HABITS = 3
MOST_WEEKS = 26


class Week(NamedTuple):
    skill: Skill  # as shares of the best
    label: str


class Fault(NamedTuple):
    lapse: Habit
    title: str
    lesson: str
    cost: str
    has_example: bool
    has_drill: bool


class Lesson(NamedTuple):
    tip: str
    name: str
    worth: str
    state: Literal["passed", "next", "open"]


class Habits(NamedTuple):
    status: str
    lessons: tuple[Lesson, ...] = ()
    rating: str = ""
    best: str = ""
    now: Skill | None = None  # as shares of the best
    weeks: tuple[Week, ...] = ()  # the oldest first
    axes: tuple[str, ...] = ("", "", "")  # the top of the chart, its first week and its last
    faults: tuple[Fault, ...] = ()
    name: Literal["habits"] = "habits"


class HabitsDialog(Dialog[Habits]):
    accepts = frozenset({"show-example", "lesson"})

    def __init__(self, course: Course, oracle: Oracle) -> None:
        super().__init__()
        self._course, self._oracle, self._game = course, oracle, course.game
        self._accounts = Accounts(course.profile, course.game)
        self._examples: dict[Habit, Attempt] = {}
        self._content = Habits(_("Looking at your games…"), self._lessons())
        self.jobs.start("habits", self._work_out(), urgent=True)

    def content(self) -> Habits:
        if self.jobs.is_busy("lesson"):
            return self._content._replace(status=_("Setting up the lesson…"))
        return self._content

    def handle(self, intent: Intent) -> Request:
        course = self._course
        if isinstance(intent, Pick) and intent.what == "lesson":
            self.jobs.start("lesson", course.lesson(intent.value))
        for habit, attempt in self._examples.items():
            if intent == Pick("show-example", habit):
                play = course.profile.history.replayed(attempt)
                if play:
                    return Reviewing(play, self._oracle, course.output, attempt, habit=habit)
        return None

    def _work_out(self) -> Job[None]:
        due = self._accounts.due()
        for done, attempt in enumerate(due, start=1):
            status = _("Looking at game {number} of {all}…", number=done, all=len(due))
            self._content = self._content._replace(status=status)
            yield from self._accounts.catch_up(attempt)
        yield None
        self._content = self._summed_up(self._accounts.entries())

    def _summed_up(self, entries: Sequence[Entry]) -> Habits:
        game, recent = self._game, entries[:RATED_GAMES]
        accounts = [entry.account for entry in recent]
        if len(recent) < FEWEST_GAMES or not (skill := skill_of(game, accounts)):
            waiting = ngettext(
                "Finish {n} more game of {game} with no hint or undo to get your rating.",
                "Finish {n} more games of {game} with no hint or undo to get your rating.",
                FEWEST_GAMES - len(recent),
                game=game.title,
            )
            dull = _("Your games so far had too little to decide. Try some winnable deals.")
            return Habits(waiting if len(recent) < FEWEST_GAMES else dull, self._lessons())
        whole = {attempt.id: attempt for attempt in self._accounts.rated()}
        for entry in reversed(recent):
            if entry.id in whole:
                self._examples |= dict.fromkeys(entry.account.habits, whole[entry.id])
        best, deals = SKILL[game.id].best, _deals(game)
        wins = round(deals * skill.rate)
        rating = (
            ngettext(
                "You play like someone who wins {n} deal in {deals}.",
                "You play like someone who wins {n} deals in {deals}.",
                wins,
                deals=deals,
            )
            if wins
            else _("You play like someone who wins less than 1 deal in {deals}.", deals=deals)
        )
        basis = ngettext(
            "Probably {low} to {high}, going by your last game of {game} with no help.",
            "Probably {low} to {high}, going by your last {n} games of {game} with no help.",
            len(recent),
            game=game.title,
            low=round(deals * skill.low),
            high=round(deals * skill.high),
        )
        costs = costs_of(game, accounts)
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:MOST_HABITS]
        mondays, weeks = _weeks(game, entries)
        ends = (short_date(day, year=False) for day in mondays[:1] + mondays[-1:])
        return Habits(
            basis,
            self._lessons(),
            rating,
            _("The best we know wins {wins}.", wins=round(deals * best)),
            _of_best(game, skill),
            weeks if len(weeks) > 1 else (),
            (number(deals * best), *ends),
            tuple(self._fault(habit, costs[habit], accounts) for habit in worst),
        )

    def _fault(self, habit: Habit, cost: float, accounts: Sequence[Account]) -> Fault:
        deals = _deals(self._game)
        if wins := round(deals * cost):
            costs = ngettext(
                "It costs you {n} win in {deals}.",
                "It costs you {n} wins in {deals}.",
                wins,
                deals=deals,
            )
        else:
            costs = _("It costs you less than one win in {deals}.", deals=deals)
        words = lack_words(habit), tip_words(habit), sentences(costs, _mending(habit, accounts))
        return Fault(habit, *words, habit in self._examples, habit in self._course.lessons)

    def _lessons(self) -> tuple[Lesson, ...]:
        tips, game = self._course.lessons, self._game
        passed = lessons_passed(self._course.profile, game)
        due = next((tip for tip in tips if tip not in passed), None)
        return tuple(
            Lesson(
                tip,
                name_words(tip),
                worth_words(tip, game),
                "passed" if tip in passed else "next" if tip == due else "open",
            )
            for tip in tips
        )


def _deals(game: Game) -> int:
    """So many that the best wins at least a few."""
    return 100 if SKILL[game.id].best > 0.1 else 1000


def _of_best(game: Game, skill: Skill) -> Skill:
    return Skill(*(rate / SKILL[game.id].best for rate in skill))


def _mending(habit: Habit, accounts: Sequence[Account]) -> str:
    """It sets the later half of the games beside the earlier, by the cost for what was at stake."""
    half = len(accounts) // 2
    if half < FEWEST_TO_COMPARE:
        return ""
    later, earlier = (
        sum(one.habits.get(habit, 0) for one in games) / (1 + sum(one.at_stake for one in games))
        for games in (accounts[:half], accounts[half:])
    )
    if CLEAR_CHANGE * later < earlier:
        return _("It is mending.")
    return (
        _("It has grown lately.") if later > CLEAR_CHANGE * earlier else _("No clear change yet.")
    )


def _monday(entry: Entry) -> date:
    day = date.fromtimestamp(entry.at)
    return day - timedelta(day.weekday())


def _weeks(game: Game, entries: Sequence[Entry]) -> tuple[list[date], tuple[Week, ...]]:
    """The latest weeks that had games, the oldest first."""
    mondays, weeks, deals = [], [], _deals(game)
    for monday, games in islice(groupby(entries, _monday), MOST_WEEKS):
        accounts = [entry.account for entry in games]
        if skill := skill_of(game, accounts):
            wins, low, high = (round(deals * rate) for rate in skill)
            label = ngettext(
                "Week of {date}, {n} game: {wins}, probably {low} to {high}",
                "Week of {date}, {n} games: {wins}, probably {low} to {high}",
                len(accounts),
                date=short_date(monday),
                wins=wins,
                low=low,
                high=high,
            )
            mondays.append(monday)
            weeks.append(Week(_of_best(game, skill), label))
    return mondays[::-1], tuple(reversed(weeks))
