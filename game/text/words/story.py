"""What a review says of a game, of each move, and of what to learn from it."""

from ...coach.grades import Grade, Note, Theme, theme_of
from ...coach.review import Turn
from ...coach.story import Story
from ...rules import Game, Move, Position
from ...rules.advising import Reason
from ...rules.play import Play
from .basic import count, move_words, sentence
from .reasons import dead_end_words, reason_words

GRADES: dict[Grade, str] = {
    "forced": "Only move",
    "best": "Best",
    "fine": "Fine",
    "mistake": "Mistake",
    "unlucky": "Unlucky",
}
LESSONS: dict[Theme, str] = {
    "drawing": "Look at every card in reach before you draw.",
    "waiting": "You need not make every play. A card can be worth more later.",
    "chains": "When two cards play, follow each chain to its end before you choose.",
    "uncovering": "Given a choice, take the card with more lying under it.",
    "partners": "Before you take a pair, check that the cards left can still reach a partner.",
    "steps": "Before you play a card, check whether another will need it to go on.",
    "choice": "When several cards play, look a move ahead before you choose.",
}
FIND_BETTER = "Find a better move"
SAME_MOVE = "That is the move you made. Try another."


def summary(told: Story, last: Position) -> str:
    found = told.review
    if last.status == "won":
        slips = count(len(told.mistakes), "mistake")
        return f"You won, despite {slips}." if told.mistakes else "You won, with no mistakes."
    if found.winnable[-1]:
        return "This game can still be won."
    if found.winnable[0] is False:
        return "This deal could never be won. No move of yours lost it."
    if (made := found.losing_move) is not None:
        if told.notes[made].grade == "unlucky":
            return f"Bad luck at move {made + 1} lost this game."
        return f"A mistake at move {made + 1} lost this game."
    if between := found.lost_between:
        return f"The win slipped away between moves {between[0] + 1} and {between[1]}."
    return "The search could not tell in time whether this game had a win."


def chance(told: Story, made: int) -> str:
    """Only a certainty is shown as 0 or 100."""
    share = told.chances[made]
    percent = round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)
    return f"Your chance, from what you saw: {percent}%"


def comment(told: Story, play: Play, made: int) -> str:
    """What to say while the board shows the position after `made` moves."""
    if made == play.cursor:
        return closing(told, play)
    note, turn = told.notes[made], told.review.turns.get(made)
    parts = [_chosen(play, made), _verdict(note, play.game)]
    if note.grade == "mistake" and note.better:
        parts.append(f"Better: {move_words(note.better, play.game)}.")
    elif turn and turn.kind == "waste" and play.position.status == "won":
        parts.append(_saving(turn, play.game))
    return " ".join(filter(None, parts))


def why_dead(told: Story) -> str:
    if proof := told.dead_end:
        return _labelled(proof, dead_end_words(proof))
    if told.fewest_left:
        left = count(told.fewest_left, "card")
        return f"Even with every card known, the best play leaves {left}."
    return "However it is played, some cards stay out of reach. No simple cause was found."


def lesson(told: Story, play: Play) -> str:
    if told.lesson is not None:
        return after_try(told, play, told.lesson, None)
    if told.review.winnable[0] is False:
        return "Lesson: Some deals can't be won, however well you play."
    if told.review.winnable[-1] is False:
        return "Lesson: Good play can lose. No mistake was found in yours."
    return "No mistakes were found." if told.notes else "No moves to look at yet."


def closing(told: Story, play: Play) -> str:
    fewest, learnt, last = told.review.par, lesson(told, play), play.position
    if last.status != "won" or fewest is None:
        return learnt
    draws = f"You took {count(last.draws, 'draw')}"
    if last.draws == fewest:
        return f"{learnt} {draws}, the fewest possible."
    return f"{learnt} {draws}; with every card known, {fewest} would do."


def challenge(play: Play, made: int) -> str:
    return f"{_chosen(play, made)} Can you find a better move?"


def instructions(play: Play, made: int) -> str:
    return (
        f"You chose to {move_words(play.line[made], play.game)}. Make a better move on the table."
    )


def missed(attempt: Move, game: Game, *, sure: bool) -> str:
    verdict = "Not that one" if sure else "Too hard to tell if that wins"
    return f"{verdict} ({move_words(attempt, game)}). Try another move."


def after_try(told: Story, play: Play, made: int, found: Move | None) -> str:
    """The lesson of the mistake after `made` moves. `found` is the player's better move, if any."""
    note = told.notes[made]
    opening = "Lesson:" if not found else "Yes!" if found == note.better else "That works too!"
    return f"{opening} {LESSONS[theme_of(play.line[made], note)]}"


def _chosen(play: Play, made: int) -> str:
    return f"At move {made + 1} you chose to {move_words(play.line[made], play.game)}."


def _verdict(note: Note, game: Game) -> str:
    reason = note.reason
    if note.grade == "unlucky" and note.better:
        winner = move_words(note.better, game)
        way = f"You couldn't know. In hindsight, the way to win was to {winner}"
        return f"{way}. After your move, {dead_end_words(reason)}." if reason else f"{way}."
    if reason:
        return _labelled(reason, reason_words(reason, game))
    if note.grade != "mistake":
        return ""
    if note.cost:
        return f"It cut your chance from {note.chance:.0%} to {note.chance - note.cost:.0%}."
    return "No win is left after it, though no simple cause was found."


def _labelled(reason: Reason, clause: str) -> str:
    return sentence(f"in hindsight, {clause}" if reason.hindsight else clause)


def _saving(turn: Turn, game: Game) -> str:
    move, draws = move_words(turn.better, game), count(turn.draws_wasted, "draw")
    return f"In hindsight, someone who saw the hidden cards would {move} and win {draws} sooner."
