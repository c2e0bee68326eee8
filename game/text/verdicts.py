"""What a review says of a game, of each move, and of what to learn from it."""

from ..coach.grades import Grade, Judgement, habit_of
from ..coach.review import Review
from ..rules import Game, Position
from ..rules.advising import Reason
from ..rules.play import Play
from ..words import N_, _, ngettext, percent, sentences
from .habits import tip_words
from .moves import move_name
from .reasons import buried_words, dead_end_words, reason_words

NEARLY_ALL = 0.995  # of the chance
GRADES: dict[Grade, str] = {
    "forced": N_("Only move"),
    "best": N_("Best"),
    "fine": N_("Fine"),
    "mistake": N_("Mistake"),
    "unlucky": N_("Unlucky"),
}


def grade_name(grade: Grade) -> str:
    return _(GRADES[grade])


def summary(found: Review, last: Position) -> str:
    """How the game was played."""
    slips = len(found.mistakes)
    if last.status == "won":
        won = ngettext("You won, despite {n} mistake.", "You won, despite {n} mistakes.", slips)
        return won if slips else _("You won, with no mistakes.")
    if slips:
        return ngettext("You made {n} mistake.", "You made {n} mistakes.", slips)
    return _("No mistakes so far.") if last.status == "playing" else _("You made no mistakes.")


def luck(found: Review, last: Position) -> str:
    """What hindsight says of a game that is not won."""
    if last.status == "won":
        return ""
    if found.winnable[-1]:
        return _("This game can still be won.")
    if found.winnable[0] is False:
        return _("This deal could never be won.")
    if (made := found.losing_move) is not None:
        if found.judgements[made].grade == "unlucky":
            return _("Bad luck at move {number} lost this game.", number=made + 1)
        return _("The last win went at move {number}.", number=made + 1)
    if between := found.lost_between:
        start, end = between[0] + 1, between[1]
        return _("The win slipped away between moves {first} and {last}.", first=start, last=end)
    return _("It is too hard to tell yet whether this game had a win.")


def heading(found: Review, play: Play, made: int) -> str:
    """For the position after `made` moves."""
    grade = found.judgements[made].grade if made < play.cursor else None
    if grade == "unlucky":
        return luck(found, play.position)
    if grade != "mistake":
        return summary(found, play.position)
    if made == found.losing_move and found.would_win.get(made):
        return _("A mistake at move {number} lost this game.", number=made + 1)
    if not found.is_calibrated or found.judgements[made].cost >= NEARLY_ALL:
        return _("Move {number} was a mistake.", number=made + 1)
    return ngettext(
        "Move {number} cost you {n} win in 100.",
        "Move {number} cost you {n} wins in 100.",
        max(1, round(100 * found.judgements[made].cost)),
        number=made + 1,
    )


def chance(found: Review, made: int, *, winnable: bool) -> str:
    """Only a certainty is shown as 0 or 100."""
    if not found.is_calibrated:
        return _("How your chance rose and fell")
    share = found.chances[made]
    shown = percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))
    if share and found.winnable[made] is False:
        return _("Your chance, as it looked: {chance}", chance=shown)
    if winnable:
        return _("Your chance on a winnable deal: {chance}", chance=shown)
    return _("Your chance: {chance}", chance=shown)


def comment(found: Review, play: Play, made: int) -> str:
    """What to say while the board shows the position after `made` moves."""
    if made == play.cursor:
        return _closing(found, play)
    judged, game, more = found.judgements[made], play.game, ""
    if judged.grade == "mistake" and False in (found.would_win.get(made), found.winnable[made]):
        more = _("That would not have won this deal, but it wins more often.")
    elif judged.grade != "mistake" and made in found.savings and not play.position.cards_left:
        better, draws = found.savings[made]
        more = ngettext(
            "In hindsight, this would have saved {n} draw: {move}.",
            "In hindsight, this would have saved {n} draws: {move}.",
            draws,
            move=move_name(game, better),
        )
    buried = buried_words(judged.reason or judged.for_better, play.positions[made])
    return sentences(_chosen(play, made), _verdict(judged, game, buried), more)


def why_dead(found: Review) -> str:
    never = _("This deal could never be won.")
    if proof := found.dead_end:
        return sentences(never, _labelled(proof, dead_end_words(proof)))
    if found.fewest_left:
        left = ngettext(
            "Even with every card known, the best play leaves {n} card.",
            "Even with every card known, the best play leaves {n} cards.",
            found.fewest_left,
        )
        return sentences(never, left)
    return sentences(never, _("However it is played, some cards stay out of reach."))


def challenge(play: Play, made: int) -> str:
    return sentences(_chosen(play, made), _("Can you find a better move?"))


def instructions(play: Play, made: int) -> str:
    return sentences(_chosen(play, made), _("Make a better move on the table."))


def after_try(found: Review, play: Play, made: int, better: str | None) -> str:
    """The lesson of the mistake after `made` moves. `better` is the player's own find, if any."""
    judged = found.judgements[made]
    lesson = tip_words(habit_of(play.line[made], judged))
    if not better:
        return lesson
    return sentences(_("Yes!") if better in judged.better else _("That works too!"), lesson)


def _closing(found: Review, play: Play) -> str:
    last = play.position
    if last.cards_left or found.par is None:
        return luck(found, last)
    if not last.draws:
        return _("You won without drawing.")
    took = ngettext("You took {n} draw.", "You took {n} draws.", last.draws)
    if last.draws == found.par:
        return sentences(took, _("Nobody could win with fewer."))
    if not found.par:
        return sentences(took, _("Someone who saw every card would not need to draw."))
    enough = ngettext(
        "Someone who saw every card would need {n}.",
        "Someone who saw every card would need {n}.",
        found.par,
    )
    return sentences(took, enough)


def _chosen(play: Play, made: int) -> str:
    move = move_name(play.game, play.line[made])
    return _("Your move {number}: {move}.", number=made + 1, move=move)


def _verdict(judged: Judgement, game: Game, buried: str) -> str:
    why, good = (
        _labelled(one, reason_words(one, game)) if one else ""
        for one in (judged.reason, judged.for_better)
    )
    better = move_name(game, *judged.better) if judged.better else ""
    if judged.grade == "unlucky":
        way = _("In hindsight, the way to win was this: {move}.", move=better)
        if not judged.reason:
            return sentences(_("It was a fair choice, but no order of moves wins after it."), way)
        return sentences(_("It was a fair choice."), why, buried, way)
    return sentences(why, better and _("Better: {move}.", move=better), good, buried)


def _labelled(reason: Reason, said: str) -> str:
    return _("In hindsight: {reason}", reason=said) if reason.hindsight else said
