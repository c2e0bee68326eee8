"""What the player's own game is handed, and hands on to its coach and its ending."""

from typing import NamedTuple

from ...coach.oracle import Oracle
from ...rules.play import Play
from ...store.profile import Profile
from ..output import Output
from ..preferences import Preferences
from ..session import Session
from ..standing import Standing


class Seat(NamedTuple):
    session: Session
    profile: Profile
    oracle: Oracle
    standing: Standing
    preferences: Preferences
    output: Output
    rival: Play | None  # a friend's game on the same deal
