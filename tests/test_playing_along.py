"""Seeded random players copy another app into Solve my deal, with slips and reloads.

The advice is always legal there, no slip goes without a word, one Undo takes back one thing, a
reload changes nothing, and a win that was called sure is won.
"""

from random import Random

import pytest

from game import GAMES, deal
from tests.other_app import (
    THOUGHT,
    Copier,
    advised,
    chips,
    is_in_step,
    open_dialog,
    press,
    sheet,
    tap_in,
)
from tests.support import Browser

STEPS = 40
HAUNTS = [
    *("tripeaks", "klondike", "pyramid", "golf", "klondike-draw-three", "triangle"),
    "eleven-triangle",
]
STARTS = ["fresh", "tapped", "pasted"]


class PlayingAlong:
    """Each method named `do_…` is something that may happen next. It ends with the apps in step."""

    def __init__(self, seed):
        self.dice, self.browser = Random(seed), Browser()
        self.game = GAMES[HAUNTS[seed % len(HAUNTS)]]
        app, start = self.game.start(deal(seed + 1)), STARTS[seed % len(STARTS)]
        for _ in range(0 if start == "fresh" else self.dice.randint(4, 24)):
            moves = app.moves() if self.dice.random() < 0.3 else app.moves()[:1]
            app = app.play(self.dice.choice(moves)) if moves else app
        self.start = app
        self.copier = Copier(open_dialog(self.browser, self.game.id), app)
        if start == "tapped":
            tap_in(self.tab, app)
        elif start == "pasted":
            self.tab.send("paste", str(app))
        self.tab.send("choose", "tab", "along")
        self.is_promised = False

    @property
    def tab(self):
        return self.copier.tab

    @property
    def place(self):
        """All that the player would miss."""
        return sheet(self.tab), self.tab["solve"].choices

    def step(self):
        actions = sorted(name for name in dir(self) if name.startswith("do_"))
        getattr(self, self.dice.choice(actions + ["do_follow"] * 9))()
        self.check()

    def check(self):
        assert is_in_step(self.tab, self.copier.app)
        self.is_promised |= sheet(self.tab).note.startswith("A sure win")
        message, status = sheet(self.tab).message, self.copier.app.status
        assert message.startswith("That wins") == (status == "won")
        if message.startswith(("No moves", "There is no win")):
            assert not self.is_promised
            assert status == "stuck" or message.startswith("There")

    def reload(self):
        """Perhaps twice, the first time in the middle of a search."""
        if self.dice.random() < 0.3:
            self.browser.is_hurried = True
            hurried = self.browser.open(self.tab["address"])
            hurried.press("wake").press("wake")
            self.browser.is_hurried = False
        self.copier.tab = self.browser.open(self.tab["address"])

    def undo_to(self, place):
        if self.dice.random() < 0.3:
            self.reload()
        self.tab.send("entry-undo")
        assert self.place == place

    def do_follow(self):
        self.copier.follow()

    def do_reload(self):
        before = self.place
        self.reload()
        assert self.place == before

    def do_close_and_come_back(self):
        before = self.place
        self.tab.send("close").send("open", "solve")
        assert self.place == before

    def do_restart_both(self):
        if self.dice.random() < 0.3:
            self.tab.send("entry-restart")
            self.copier.app, self.is_promised = self.start, False

    def do_look_at_another_tab(self):
        before = sheet(self.tab).rows
        self.tab.send("choose", "tab", self.dice.choice(["tap", "paste"]))
        self.tab.send("choose", "tab", "along")
        assert sheet(self.tab).rows == before

    def do_reload_between_the_rank_and_the_suit(self):
        if self.game.suits_matter and sheet(self.tab).current is not None:
            self.copier.make_advised_moves()
            rank, suit = self.copier.face_asked_for()
            press(self.tab, rank)
            self.reload()
            press(self.tab, suit)

    def do_tap_the_blue_mark_first(self):
        if (place := sheet(self.tab).current) is not None:
            self.copier.make_advised_moves()
            self.tab.send("choose-place", place)
            self.copier.answer()

    def do_double_tap(self):
        if advised(self.tab, self.copier.app):
            self.copier.make_advised_moves()
            is_key = sheet(self.tab).current is not None
            again = ("enter-card", self.copier.face_asked_for()[-1]) if is_key else ("entry-done",)
            self.copier.answer()
            once = self.place
            self.tab.send(*again)
            if self.place != once:  # Two cards turned up together, and may be of one rank.
                assert not once[0].message
                assert self.tab["solve"].last.startswith("Entered")
                self.undo_to(once)

    def do_make_another_move(self):
        if advised(self.tab, self.copier.app) and not self.is_promised:
            self.copier.make_own(self.dice.choice(self.copier.app.moves()))

    def do_slip(self):
        tab, before = self.tab.wait(THOUGHT), self.place
        stored = self.stored()
        match self.dice.choice(["chip", "chip", "key", "button"]):
            case "chip":
                place = self.dice.choice(chips(tab)).place or 0
                tab.send("choose-place", place)
                if "Tap it again" in sheet(tab).note:
                    tab.send("choose-place", place)
                elif self.stored() == stored and before[0].current is not None:
                    tab.send("choose-place", before[0].current)
            case "key":
                press(tab, [self.dice.choice(deal(1))[: 1 + self.game.suits_matter]])
                if any(key.state == "pressed" for key in tab["solve"].keys):
                    tab.send("entry-undo")
            case "button":
                buttons = ["entry-done", "entry-draw", "entry-restart", "clear-entry", "entry-edit"]
                tab.send(self.dice.choice(buttons))
        if self.stored() == stored:
            tab.send("choose", "tab", "along")
            assert self.place == before
        else:
            assert tab["solve"].last or tab["solve"].error
            self.undo_to(before)

    def stored(self):
        last = self.browser.profile().note(f"entry-{self.game.id}", entries=[])["entries"][-1:]
        return [(it["deal"], it["begun"], it["steps"]) for it in last]


@pytest.mark.parametrize("seed", range(2 * len(HAUNTS)))
def test_playing_along(seed):
    machine = PlayingAlong(seed)
    for _ in range(STEPS):
        machine.step()
    while machine.copier.follow():
        machine.check()
        assert machine.copier.taps < 400
    assert machine.copier.app.status == "won" or not machine.is_promised
