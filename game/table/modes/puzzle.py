"""A puzzle: clear the table with every card face up. A move that loses is taken back, with why."""

from collections.abc import Iterator
from copy import copy
from functools import cache

from ...catalog import GAMES
from ...coach import puzzles
from ...coach.chances import Estimator
from ...coach.grades import is_sound
from ...coach.puzzles import Puzzle
from ...coach.reasons import why_hinted
from ...fair.advice import refutation
from ...fair.reasons import on_table
from ...rules import Game, Move, Position, cards_of
from ...rules.manner import Marks, Shown
from ...rules.play import Play, Source, source_text
from ...rules.solving import Line
from ...rules.view import View
from ...store.figures import first_tries
from ...store.profile import Profile
from ...store.ratings import Rating
from ...text.reasons import dead_end_words, reason_words
from ...words import _, all_of, card_name, card_names, ngettext, number, pgettext, sentences
from ..intents import Intent
from ..jobs import Job
from ..output import Hand, Notice, Output, Shake, Sound
from ..parts import Request, Told
from ..scene import PuzzleBar, PuzzleState, Scene
from ..world import World
from .handling import GESTURES, Handling
from .stepping import STEPS, Stepping

SLIPPED = "!"  # among the moves of a puzzle's progress


class Puzzles:
    """Finds one game's puzzles. Each job ends by asking for the board."""

    def __init__(self, game: Game, profile: Profile, world: World, output: Output) -> None:
        self.game, self.world, self.output = game, world, output
        self._profile = profile
        self._day = world.today()
        self.daily = puzzles.daily_number(game, self._day)

    def rating(self) -> Rating:
        return Rating(self._profile, self.game)

    def count_day(self, puzzle: Puzzle) -> None:
        """The daily puzzle counts towards the streak."""
        if isinstance(puzzle.deal, int):
            self._profile.history.add_puzzle(self.game, puzzle.deal, self._day, self.world.now())

    def why_none(self) -> str:
        if self.game.id in puzzles.WITH_PUZZLES:
            return ""
        others = all_of(GAMES[game_id].title for game_id in puzzles.WITH_PUZZLES)
        return _("{game} has no puzzles. {others} have them.", game=self.game.title, others=others)

    def numbered(self, number: int) -> Job[Request]:
        if excuse := self.why_none():
            self.output.post(Notice("link", excuse, lasting=True))
            return None
        return Puzzling(self, (yield from puzzles.puzzle(self.game, number)), number)

    def resume(self, number: int | None, deal: int | None, progress: str) -> Job[Request]:
        """The puzzle that an address names: by its number, or by the deal of a mistake."""
        found = yield from (self.numbered(number) if number else self.own_mistake(deal or 0))
        if isinstance(found, Puzzling):
            found.take_up(progress)
        elif not number:
            self.output.post(Notice("link", no_mistakes(), lasting=True))
        return found

    def at_level(self, level: str = "") -> Job[Request]:
        return self.numbered(puzzles.number_at(level or self.rating().level, self.world.pick()))

    def own_mistake(self, first: Source = 0, after: Source = 0) -> Job["Puzzling | None"]:
        """From the latest lost game that has one still unsolved, going round from the deal
        `first`, or from the one `after` a deal."""
        history, rating = self._profile.history, self.rating()
        tries = first_tries(history.recent(self.game))
        places = (n + bool(after) for n, one in enumerate(tries) if one.source in (first, after))
        start = next(places, 0)
        for attempt in tries[start:] + tries[:start]:
            yield None
            is_due = attempt.state != "won" and not rating.has_practised(str(attempt.source))
            play = history.replayed(attempt) if is_due else None
            if play and (found := (yield from puzzles.mistake_in(play))):
                was_sound = yield from is_sound(Estimator(), found.position, found.trap)
                return Puzzling(self, found, None, was_sound=was_sound)
        return None


def no_mistakes() -> str:
    return _(
        "Nothing to practise for now. When you lose a game that could still be won near its end, "
        "that moment will be waiting here."
    )


@cache
def _face_up(game: Game) -> Game:
    shown = copy(game)
    shown.face_down = False
    vars(shown).pop("manner", None)  # That one belongs to the game that was copied.
    return shown


class Puzzling(Handling):
    name = "puzzle"
    accepts = GESTURES | {"hint", "new", "watch", "show-why", "share-result"}

    def __init__(
        self, source: Puzzles, puzzle: Puzzle, number: int | None, *, was_sound: bool = False
    ) -> None:
        """With no `number`, it is from the player's own game, and is not rated. Its losing move
        `was_sound` if nothing that could be seen spoke against it."""
        self._source, self.game, self.puzzle, self.number = source, source.game, puzzle, number
        super().__init__(Play(_face_up(self.game), puzzle.deal, puzzle.prefix), source.output)
        self.subject = Play(self.game, puzzle.deal, puzzle.prefix)
        self.state: PuzzleState = "open"
        self._was_sound = was_sound
        self._refutation: Line = ()  # the last wrong move, played out
        if number:
            self._comment = _("Clear the table. Only one first move works, and it may be a draw.")
        elif was_sound:
            self._comment = _("Bad luck lost this game here. Can you win it with every card shown?")
        else:
            self._comment = _("Your next move lost this game. Find one that clears the table.")
        self._line = puzzle.line  # wins from the last move that has been judged
        self._judged = self.play.cursor
        self._is_flawless = True
        self._rating = _("Rating {rating}", rating=source.rating().value) if number else ""

    def begin(self) -> Request:
        self.output.do("stop-dealing")
        self.output.say(sentences(_("{title}.", title=self.title()), self._comment))
        if self._judged < self.play.cursor:
            self.jobs.start("judge", self._judge())
        return Told(self.subject)

    def title(self) -> str:
        if not self.number:
            return _("A second chance") if self._was_sound else _("Your mistake")
        is_daily = self.number == puzzles.daily_number(self.game, self._source.world.today())
        return _("Today's puzzle") if is_daily else _("Puzzle {number}", number=str(self.number))

    def query(self) -> str:
        which = f"puzzle={self.number}" if self.number else f"practise={self.puzzle.deal}"
        return f"?game={self.game.id}&{which}"

    def progress(self) -> str:
        if self.state == "solved" and not self.number:
            return ""  # Its address now leads to the next mistake.
        moves = self.play.moves[len(self.puzzle.prefix) :]
        return " ".join([*moves, *[SLIPPED] * (not self._is_flawless)])

    def take_up(self, progress: str) -> None:
        """Before it begins, which judges the moves."""
        self._is_flawless = SLIPPED not in progress
        for move in progress.split():
            if move in self.position.moves():
                self.play.make(move)

    def handle(self, intent: Intent) -> Request:
        match intent:
            case "hint":
                self._hint()
            case "new":
                self.jobs.start("next", self._next())
            case "watch":
                self._slip()
                return _Answer(self, self.puzzle.prefix, self.puzzle.line, _("The solution"))
            case "show-why" if self.state == "wrong" and not self.jobs.is_busy("judge"):
                return _Answer(self, tuple(self.play.moves), self._refutation, _("Why it loses"))
            case "share-result":
                site = self._source.world.site
                which = _(
                    "{site}, {game}: {title}.",
                    site=site.name,
                    game=self.game.title,
                    title=self.title(),
                )
                text = sentences(which, _("Can you clear the table?"))
                self.output.do(Hand("share-sheet", f"{text} {site.address}{self.query()}"))
            case _:
                return super().handle(intent)
        return None

    def dress(self, scene: Scene) -> Scene:
        solved, heading = self.state == "solved", self.title()
        if self.number:
            heading += f" · {_level_name(puzzles.level_of(self.number))}"
        piles = () if solved else tuple(_spread(self.position, self.marks))
        finding = self.jobs.is_busy("next")
        bar = PuzzleBar(heading, self._rating, self.state, self._comment, piles, finding)
        return scene._replace(status="won" if solved else "playing", puzzle=bar)

    def make(self, move: Move) -> Request:
        """The move shows at once, so that quick taps all count, and is judged just after."""
        before = self.position
        self.play.make(move)
        self.marks = Marks()
        self.output.withdraw_passing()
        self.output.say(self.play.game.manner.narrate(before, move, self.position))
        self.jobs.start("judge", self._judge(), urgent=True)
        return None

    def _hint(self) -> None:
        if self._line and not self.jobs.is_busy("judge"):
            move = self._line[0]
            reason = why_hinted(self.position, self._line, View(self.position))
            self._slip()
            self.marks = Marks(hint=move, lit=reason.lit)
            why = reason_words(reason, self.game)
            self._say("open", sentences(self.game.manner.instruction(move), why))

    def _next(self) -> Job[Request]:
        if self.number:
            return (yield from self._source.at_level())
        if found := (yield from self._source.own_mistake(after=self.puzzle.deal)):
            if found.puzzle.deal != self.puzzle.deal:
                return found
            self._say(self.state, _("This is the only one left to practise."))
            return None
        self.output.post(Notice("practice", no_mistakes(), lasting=True))
        return "back"

    def _judge(self) -> Job[Request]:
        play = self.play
        while self._judged < play.cursor:
            move, after = play.line[self._judged], play.positions[self._judged + 1]
            line: Line | None = self._line[1:]
            if move != self._line[0]:
                line = (yield from puzzles.winning_line(after)) if after.cards_left else ()
            if line is None:
                self._take_back(move, (yield from puzzles.best_try(after)))
                return None
            self._line, self._judged = line, self._judged + 1
            self.sound_move(move, after)
        if not self._line:
            self._solved()
            return "recount"
        if play.cursor == len(self.puzzle.prefix) + 1:
            self._say("right", _("That's the move! Now clear the rest."))
        else:
            self._say("right", _("Good. Keep going."))
        return None

    def _take_back(self, move: Move, rest: Line) -> None:
        """`rest` is the best that could follow it."""
        self.play.seek(self._judged)
        proof = refutation(View(self.position), move, self._line[0])
        self._refutation = (move, *rest)
        stranded = tuple(on_table(self.position.after(self._refutation)))
        self._slip()
        self.marks = Marks(lit=proof.lit if proof else stranded)
        for card in cards_of(move):
            self.output.do(Shake(self.position.deck.index(card)))
        self.output.do(Sound("refusal"))
        cards = card_names(cards_of(move))
        loses = _("Taking the {cards} loses.", cards=cards) if cards else _("Drawing loses.")
        if proof:
            why = dead_end_words(proof)
        else:
            why = ngettext(
                "However you go on, you run out of moves. Our best try leaves {n} card.",
                "However you go on, you run out of moves. Our best try leaves {n} cards.",
                len(stranded),
            )
        self._say("wrong", sentences(loses, why))

    def _solved(self) -> None:
        if self.number:
            self._rate(self.number)
            self._source.rating().note_solved(self.number)
            if self.number == self._source.daily:
                self._source.count_day(self.puzzle)
        else:
            self._source.rating().note_practised(source_text(self.puzzle.deal))
        said = _("Solved, without a slip!") if self._is_flawless else _("Solved. Try the next one?")
        self._say("solved", said)

    def _slip(self) -> None:
        self._is_flawless = False
        if self.number:
            self._rate(self.number)

    def _rate(self, puzzle: int) -> None:
        rating = self._source.rating()
        change = rating.rate(puzzle, puzzles.level_of(puzzle), flawless=self._is_flawless)
        if change is not None:
            signed = ("−" if change < 0 else "+") + number(abs(change))
            self._rating = _("Rating {rating} ({change})", rating=rating.value, change=signed)

    def _say(self, state: PuzzleState, comment: str) -> None:
        if (state, comment) != (self.state, self._comment) or state == "wrong":
            self.output.say(comment)
        self.state, self._comment = state, comment


class _Answer(Stepping):
    """A puzzle's solution, or how a wrong move plays out. Closing it goes back to the puzzle."""

    name = "solution"
    accepts = STEPS

    def __init__(self, puzzling: Puzzling, prefix: Line, line: Line, heading: str) -> None:
        self._puzzling = puzzling
        play = Play(puzzling.play.game, puzzling.puzzle.deal, prefix + line)
        super().__init__(play, puzzling.output, heading, len(prefix), puzzling)
        self.subject, self.first = puzzling.subject, len(prefix)

    def begin(self) -> Request:
        super().begin()
        self.run()
        return None

    def dress(self, scene: Scene) -> Scene:
        start, now = self.play.positions[self.first], self.position
        points, score = now.points - start.points, max(0, now.score - start.score)
        counters = scene.counters and scene.counters._replace(points=points, score=score)
        return super().dress(scene._replace(counters=counters))

    def title(self) -> str:
        return self._puzzling.title()

    def query(self) -> str:
        return self._puzzling.query()

    def progress(self) -> str:
        return self._puzzling.progress()


def _spread(position: Position, marks: Marks) -> Iterator[tuple[str, tuple[Shown, ...]]]:
    """The stock, and each waste whose buried cards can come back into play."""
    piles = [(_("Stock"), position.stock)]
    if position.game.partner:
        piles += [(_("Waste"), pile[::-1]) for pile in position.wastes if len(pile) > 1]
    for name, pile in piles:
        if pile:
            yield name, tuple(Shown("", 0, c, card_name(c), lit=c in marks.lit) for c in pile)


def _level_name(level: str) -> str:
    return {
        "easy": pgettext("puzzle", "Easy"),
        "medium": pgettext("puzzle", "Medium"),
        "hard": pgettext("puzzle", "Hard"),
    }[level]
