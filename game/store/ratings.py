"""How a player is doing at puzzles and lessons. These are notes, and no part of the statistics."""

from ..rules import Game
from .fields import Fields
from .profile import Profile

PUZZLES = "puzzles:"
COURSE = "course:"
# A player with a level's rating is expected to solve half of its puzzles without a slip.
RATINGS = {"easy": 700, "medium": 1000, "hard": 1300}
FIRST_RATING = 700
MOST_CHANGE = 60
REMEMBERED = 100  # puzzles
LISTS = ("rated", "solved", "practised")


class Rating:
    """A puzzle is known by its number, and one made of a mistake by its deal.

    Make one afresh for each use, as another tab may be solving too.
    """

    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile, self._name = profile, PUZZLES + game.id
        self._note = _whole(profile.note(self._name))

    @property
    def value(self) -> int:
        return int(self._note["rating"])

    @property
    def level(self) -> str:
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - self.value))

    def has_solved(self, number: int) -> bool:
        return number in self._note["solved"]

    def has_practised(self, deal: str) -> bool:
        return deal in self._note["practised"]

    def rate(self, number: int, level: str, *, flawless: bool) -> int | None:
        """Elo's rule, for a puzzle's first try only. Returns the change."""
        if number in self._note["rated"]:
            return None
        expected = 1 / (1 + 10 ** ((RATINGS[level] - self.value) / 400))
        change = max(round(MOST_CHANGE * (flawless - expected)), -self.value)
        self._note["rating"] += change
        self._add("rated", number)
        return change

    def note_solved(self, number: int) -> None:
        self._add("solved", number)

    def note_practised(self, deal: str) -> None:
        self._add("practised", deal)

    def _add(self, name: str, item: object) -> None:
        self._note[name] = [*self._note[name], item][-REMEMBERED:]
        self._profile.set_note(self._name, self._note)


def merged_ratings(ours: Fields, theirs: Fields) -> Fields:
    """The rating is that of the side that went on from the other, or else has tried more."""

    def experience(one: Fields, other: Fields) -> tuple[bool, int, int]:
        went_on = any(latest in one["rated"] for latest in other["rated"][-1:])
        return went_on, len(one["rated"]), one["rating"]

    less, more = _whole(theirs), _whole(ours)
    if experience(less, more) > experience(more, less):
        less, more = more, less
    lists = {name: [it for it in less[name] if it not in more[name]] + more[name] for name in LISTS}
    return more | {name: items[-REMEMBERED:] for name, items in lists.items()}


def _whole(note: Fields) -> Fields:
    """An import can bring anything."""
    rating = note["rating"] if type(note.get("rating")) is int else FIRST_RATING
    lists: Fields = {name: note[name] if isinstance(note.get(name), list) else [] for name in LISTS}
    return {"rating": min(max(rating, 0), 9999), **lists}


def lessons_passed(profile: Profile, game: Game) -> set[str]:
    return set(profile.note(COURSE + game.id))


def pass_lesson(profile: Profile, game: Game, lesson: str) -> None:
    """Each is a field of its own, so that an import joins two devices' lessons."""
    profile.set_note(COURSE + game.id, profile.note(COURSE + game.id) | {lesson: True})
