"""Each habit of good play in words. The help, the review, the rating and the courses share them."""

from typing import NamedTuple

from ..coach.grades import Habit
from ..measured import TIPS, Tip
from ..rules import Game
from ..words import N_, _, ngettext


class Words(NamedTuple):
    name: str
    lack: str  # the name of the bad habit
    tip: str


HABITS: dict[Habit, Words] = {
    "plays": Words(
        N_("Play before you draw"),
        N_("Drawing too soon"),
        N_("Look at every free card before you draw, and play one if you can."),
    ),
    "digs": Words(
        N_("Dig deep"),
        N_("Not digging deep"),
        N_("Given a choice, take the card with the most cards under it."),
    ),
    "uncovers": Words(
        N_("Uncover cards"),
        N_("Leaving cards covered"),
        N_("Prefer the move that uncovers the most cards."),
    ),
    "chains": Words(
        N_("Follow each chain"),
        N_("Picking the weaker chain"),
        N_("Follow each chain to its end before you start, and add up what it digs out."),
    ),
    "twins": Words(
        N_("Take a twin"),
        N_("Leaving twins"),
        N_("When two free cards have the same rank, take one: different ranks match more draws."),
    ),
    "scarce": Words(
        N_("Count what is left"),
        N_("Stranding a card"),
        N_("Take the card whose neighbours are running out. The last 7 needs a 6 or an 8."),
    ),
    "partners": Words(
        N_("Save the last partner"),
        N_("Using up a partner"),
        N_("Before you take a pair, check that the cards left can still reach a partner."),
    ),
    "table": Words(
        N_("Two from the table"),
        N_("Leaning on the stock"),
        N_("Prefer a pair that takes both its cards off the table."),
    ),
    "spare": Words(
        N_("Keep what the table needs"),
        N_("Wasting a partner"),
        N_("Pair two cards from the stock and waste only when the table needs neither."),
    ),
    "waits": Words(
        N_("Know when to wait"),
        N_("Playing too soon"),
        N_("Now and then a card is worth more later. Check what still needs it."),
    ),
    "places": Words(
        N_("Keep a place"),
        N_("Taking another card's place"),
        N_("Before you move a card, check whether another needs it or its place."),
    ),
    "looks": Words(
        N_("Look ahead"),
        N_("Picking the weaker play"),
        N_("When several cards play, look a move ahead before you choose."),
    ),
}


def name_words(habit: Habit) -> str:
    return _(HABITS[habit].name)


def lack_words(habit: Habit) -> str:
    return _(HABITS[habit].lack)


def tip_words(habit: Habit) -> str:
    return _(HABITS[habit].tip)


def worth_words(tip: Tip, game: Game) -> str:
    wins = round(TIPS[game.id][tip])
    return ngettext("Worth {n} more win in 100.", "Worth {n} more wins in 100.", wins)
