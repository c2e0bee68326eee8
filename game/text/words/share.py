"""What is shared: a result, a snippet for another page, and a message to the site's owner."""

from ...rules import Game
from ...rules.play import Play
from .basic import clock, count
from .play import deal_title

COPIED = "Copied."
COPY_BLOCKED = "The clipboard is blocked here. The text is selected: copy it by hand."


def result_line(site: str, play: Play, *, own: bool, classic: bool) -> str:
    """How a game went, giving away no card and no move. Only the player's `own` has a time."""
    position = play.position
    if position.status != "won":
        facts = [f"{count(position.cards_left, 'card')} left"]
    elif own:
        facts = [f"won in {clock(play.seconds)}"] + ([] if play.assisted else ["no hint or undo"])
    else:
        facts = [f"a replay of a win in {count(play.cursor, 'move')}"]
    facts.append(f"score {position.score}" if classic else count(position.points, "point"))
    return f"{site}, {play.game.name}, {deal_title(play)}: {', '.join(facts)}"


def snippet(address: str, game: Game) -> str:
    return (
        f'<iframe src="{address.replace("&", "&amp;")}" title="{game.name} solitaire"'
        ' loading="lazy" allow="clipboard-write" width="720" height="540"'
        ' style="max-width:100%;border:0"></iframe>'
    )


def feedback(link: str) -> str:
    return f"\n\nMy game: {link}"
