"""Your habits: what the player's recent games have in common, worked out a game at a time."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...coach import habits
from ...coach.habits import Account, Habit, accuracy
from ...coach.oracle import Oracle
from ...coach.review import Lapse
from ...rules import Game
from ...rules.play import Play
from ...store.attempts import Attempt
from ...store.figures import first_tries
from ...store.history import KEPT_WHOLE
from ...store.profile import Profile
from ...text.verdicts import LESSONS
from ...words import N_, _, ngettext, percent, sentences
from ..intents import Intent, Pick
from ..jobs import Job
from ..modes.review import Reviewing
from ..output import Output
from ..parts import Dialog, Request

FEWEST_FOR_A_TREND = 6  # games
NAMES: dict[Lapse, str] = {
    "drawing": N_("Drawing too soon"),
    "waiting": N_("Playing too soon"),
    "chains": N_("Missing the longer chain"),
    "uncovering": N_("Leaving cards covered"),
    "partners": N_("Using up a partner"),
    "steps": N_("Using up a card that another needs"),
    "choice": N_("Picking the weaker play"),
}


class Bar(NamedTuple):
    accuracy: float
    won: bool
    label: str


class Fault(NamedTuple):
    lapse: Lapse
    title: str
    lesson: str


class Habits(NamedTuple):
    status: str
    accuracy: str = ""
    trend: str = ""
    bars: tuple[Bar, ...] = ()  # the oldest game first
    faults: tuple[Fault, ...] = ()
    wins: str = ""
    name: Literal["habits"] = "habits"


class HabitsDialog(Dialog[Habits]):
    accepts = frozenset({"show-example"})

    def __init__(self, game: Game, profile: Profile, oracle: Oracle, output: Output) -> None:
        super().__init__()
        self._game, self._profile, self._oracle, self._output = game, profile, oracle, output
        self._attempts: list[Attempt] = []  # those worked out so far, the newest first
        self._accounts: list[Account] = []
        self._content = Habits("")
        self.jobs.start("habits", self._work_out(), idle=True)

    def content(self) -> Habits:
        return self._content

    def handle(self, intent: Intent) -> Request:
        for habit in habits.commonest(self._accounts):
            if intent == Pick("show-example", habit.lapse):
                attempt = self._attempts[habit.game]
                play = Play(attempt.game, attempt.source, attempt.line[: attempt.cursor])
                return Reviewing(play, self._oracle, self._output, attempt, lesson=habit.made)
        return None

    def _work_out(self) -> Job[None]:
        """Each game's account is kept, so that it is worked out only once."""
        profile, name = self._profile, f"habits-{self._game.id}"
        tries = first_tries(profile.history.recent(self._game))[:KEPT_WHOLE]
        by_key = {habits.key_of(one.source, one.line[: one.cursor]): one for one in tries}
        kept = {key: value for key, value in profile.note(name).items() if key in by_key}
        for done, (key, attempt) in enumerate(by_key.items()):
            self._sum_up(_("Looking at game {number} of {all}…", number=done + 1, all=len(by_key)))
            yield None
            if not (play := profile.history.replayed(attempt)):
                continue
            if not (account := habits.restored(kept.get(key), play.cursor)):
                kept[key] = account = yield from habits.account_of(play, helped=bool(attempt.help))
                profile.set_note(name, kept)
            self._attempts.append(attempt)
            self._accounts.append(account)
        game, count = self._game.title, len(self._attempts)
        if count:
            self._sum_up(
                ngettext(
                    "From your last game of {game}.",
                    "From your last {n} games of {game}.",
                    count,
                    game=game,
                )
            )
        else:
            self._sum_up(
                _(
                    "Finish a game of {game}, and this will show how well you play and "
                    "what to work on.",
                    game=game,
                )
            )

    def _sum_up(self, status: str) -> None:
        if not (accounts := self._accounts):
            self._content = Habits(status)
            return
        bars = [
            Bar(share, account.won, _bar_label(account))
            for account in reversed(accounts)
            if (share := accuracy([account])) is not None
        ]
        self._content = Habits(
            status,
            _share(accuracy(accounts)),
            _trend(accounts),
            tuple(bars),
            tuple(map(_fault, habits.commonest(accounts))),
            _wins(accounts, sum(bool(attempt.help) for attempt in self._attempts)),
        )


def _share(share: float | None) -> str:
    """Rounded down, so that 100% means no mistakes."""
    return "–" if share is None else percent(int(100 * share + 1e-9) / 100)


def _trend(accounts: Sequence[Account]) -> str:
    half = len(accounts) // 2
    later, earlier = (_share(accuracy(games)) for games in (accounts[:half], accounts[half:]))
    if len(accounts) < FEWEST_FOR_A_TREND or "–" in (later, earlier):
        return ""
    if later == earlier:
        return _("Steady at {share}.", share=later)
    return ngettext(
        "{later} in your last game, and {earlier} in those before.",
        "{later} in your last {n} games, and {earlier} in those before.",
        half,
        later=later,
        earlier=earlier,
    )


def _bar_label(account: Account) -> str:
    slips = len(account.mistakes)
    if account.won:
        return ngettext("Won, with {n} mistake", "Won, with {n} mistakes", slips)
    return ngettext("Lost, with {n} mistake", "Lost, with {n} mistakes", slips)


def _fault(habit: Habit) -> Fault:
    name = _(NAMES[habit.lapse])
    title = ngettext("{habit}: once", "{habit}: {n}\xa0times", habit.times, habit=name)
    return Fault(habit.lapse, title, _(LESSONS[habit.lapse]))


def _wins(accounts: Sequence[Account], helped: int) -> str:
    advised = sum(account.advice_wins for account in accounts)
    return sentences(
        _("You won {won} of {played}.", won=sum(one.won for one in accounts), played=len(accounts)),
        ngettext("You had help in {n} game.", "You had help in {n} games.", helped)
        if helped
        else "",
        _(
            "On the same deals, following Advice, which sees only what you see, wins {won}.",
            won=advised,
        ),
    )
