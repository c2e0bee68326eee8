"""What a review says of a game, of each move, and of what to learn from it."""

from ..coach.review import Grade, Judgement, Lapse, Review, lapse_of
from ..rules import Game, Move, Position
from ..rules.advising import Reason
from ..rules.play import Play
from ..words import N_, _, ngettext, percent, sentences
from .reasons import dead_end_words, reason_words

GRADES: dict[Grade, str] = {
    "forced": N_("Only move"),
    "best": N_("Best"),
    "fine": N_("Fine"),
    "mistake": N_("Mistake"),
    "unlucky": N_("Unlucky"),
}
LESSONS: dict[Lapse, str] = {
    "drawing": N_("Look at every card in reach before you draw."),
    "waiting": N_("You need not make every play. A card can be worth more later."),
    "chains": N_("When two cards play, follow each chain to its end before you choose."),
    "uncovering": N_("Given a choice, take the card with more lying under it."),
    "partners": N_("Before you take a pair, check that the cards left can still reach a partner."),
    "steps": N_("Before you play a card, check whether another will need it to go on."),
    "choice": N_("When several cards play, look a move ahead before you choose."),
}


def grade_name(grade: Grade) -> str:
    return _(GRADES[grade])


def summary(found: Review, last: Position) -> str:
    if last.status == "won":
        if slips := len(found.mistakes):
            return ngettext("You won, with {n} mistake.", "You won, with {n} mistakes.", slips)
        return _("You won, with no mistakes.")
    if found.winnable[-1]:
        return _("This game can still be won.")
    if found.winnable[0] is False:
        return _("This deal could never be won. No move of yours lost it.")
    if (made := found.losing_move) is not None:
        if found.judgements[made].grade == "unlucky":
            return _("Bad luck at move {number} lost this game.", number=made + 1)
        return _("A mistake at move {number} lost this game.", number=made + 1)
    if between := found.lost_between:
        start, end = between[0] + 1, between[1]
        return _("The win slipped away between moves {first} and {last}.", first=start, last=end)
    return _("The search could not tell in time whether this game had a win.")


def chance(share: float) -> str:
    """Only a certainty is shown as 0 or 100."""
    shown = share if share in (0, 1) else min(max(share, 0.01), 0.99)
    return _("Your chance, from what you saw: {chance}", chance=percent(shown))


def comment(found: Review, play: Play, made: int) -> str:
    """What to say while the board shows the position after `made` moves."""
    if made == play.cursor:
        return _closing(found, play)
    judged, instruction, advice = found.judgements[made], play.game.manner.instruction, ""
    if judged.grade == "mistake" and judged.better:
        advice = _("Better: {move}", move=instruction(judged.better))
    elif made in found.savings and not play.position.cards_left:
        better, draws = found.savings[made]
        advice = ngettext(
            "In hindsight, this would have saved {n} draw: {move}",
            "In hindsight, this would have saved {n} draws: {move}",
            draws,
            move=instruction(better),
        )
    return sentences(_chosen(play, made), _verdict(judged, play.game), advice)


def why_dead(found: Review) -> str:
    if proof := found.dead_end:
        return _labelled(proof, dead_end_words(proof))
    if found.fewest_left:
        return ngettext(
            "Even with every card known, the best play leaves {n} card.",
            "Even with every card known, the best play leaves {n} cards.",
            found.fewest_left,
        )
    return _("However it is played, some cards stay out of reach. No simple cause was found.")


def challenge(play: Play, made: int) -> str:
    return sentences(_chosen(play, made), _("Can you find a better move?"))


def instructions(play: Play, made: int) -> str:
    return sentences(_chosen(play, made), _("Make a better move on the table."))


def after_try(found: Review, play: Play, made: int, better: Move | None) -> str:
    """The lesson of the mistake after `made` moves. `better` is the player's own find, if any."""
    judged = found.judgements[made]
    lesson = _(LESSONS[lapse_of(play.line[made], judged)])
    if not better:
        return _("Lesson: {lesson}", lesson=lesson)
    return sentences(_("Yes!") if better == judged.better else _("That works too!"), lesson)


def _closing(found: Review, play: Play) -> str:
    last, learnt = play.position, ""
    if found.mistakes:
        learnt = after_try(found, play, found.mistakes[0], None)
    elif found.winnable[0] is False:
        learnt = _("Some deals can't be won, however well you play.")
    elif found.winnable[-1] is False:
        learnt = _("Good play can lose. No mistake was found in yours.")
    elif last.cards_left:
        learnt = _("No mistakes so far.") if play.cursor else _("No moves to look at yet.")
    if last.cards_left or found.par is None:
        return learnt
    took = ngettext("You took {n} draw.", "You took {n} draws.", last.draws)
    if last.draws == found.par:
        return sentences(learnt, took, _("No win takes fewer."))
    enough = _("The fewest, with every card known: {draws}.", draws=found.par)
    return sentences(learnt, took, enough)


def _chosen(play: Play, made: int) -> str:
    move = play.game.manner.instruction(play.line[made])
    return _("Your move {number}: {move}", number=made + 1, move=move)


def _verdict(judged: Judgement, game: Game) -> str:
    reason = judged.reason
    if judged.grade == "unlucky" and judged.better:
        way = _(
            "You couldn't know. In hindsight, the way to win was this: {move}",
            move=game.manner.instruction(judged.better),
        )
        return sentences(way, reason and reason_words(reason, game))
    if reason:
        return _labelled(reason, reason_words(reason, game))
    if judged.grade != "mistake":
        return ""
    if judged.cost:
        before, after = percent(judged.chance), percent(judged.chance - judged.cost)
        return _("It cut your chance from {before} to {after}.", before=before, after=after)
    return _("No win is left after it, though no simple cause was found.")


def _labelled(reason: Reason, said: str) -> str:
    return _("In hindsight: {reason}", reason=said) if reason.hindsight else said
