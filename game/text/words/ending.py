"""The end of a game in words."""

from datetime import date

from ...coach.hints import Outlook
from ...rules.play import Play
from .basic import clock, count
from .deals import month_progress
from .hints import ENDINGS

Fact = tuple[str, str]  # a name and its value

UNASSISTED = "With no hint or undo"


def title(play: Play) -> str:
    return "Daily deal won!" if play.daily else "You won!"


def total(amount: int, classic: bool) -> str:
    return f"Score {amount:,}" if classic else count(amount, "point")


def against_best(best: int, is_best: bool) -> str:
    return "Your best yet!" if is_best else f"Your best: {best:,}"


def possible(most: int, earned: int) -> str:
    return "The most this deal allows!" if earned >= most else f"of a possible {most:,}"


def facts(play: Play, par: int | None, streak: int) -> tuple[Fact, ...]:
    draws, found = play.position.draws, [("Time", clock(play.seconds))]
    if play.game.chains:
        found.append(("Longest chain", str(play.longest_chain)))
        fewest = {None: "", draws: " (the fewest possible)"}.get(par, f" ({par} is possible)")
        found.append((f"Draws{fewest}", str(draws)))
    else:
        found.append(("Moves", str(play.cursor)))
    if streak > 1:
        found.append(("Wins in a row", str(streak)))
    return tuple(found)


def daily_win(day: date, streak: int, wins_in_month: int) -> str:
    in_a_row = f"{streak} days in a row. " if streak > 1 else ""
    return in_a_row + month_progress(wins_in_month, day)


def verdict(outlook: Outlook | None) -> str:
    return ENDINGS.get(outlook, "") if outlook else "Checking the deal…"


def near_miss(play: Play, earned: str, best: int, is_best: bool) -> str:
    said = [earned + (", your best yet!" if is_best else f" (your best: {best:,})" if best else "")]
    said += [f"longest chain {play.longest_chain}"] if play.longest_chain > 1 else []
    said.append(f"{count(play.position.cards_left, 'card')} left")
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in said)
