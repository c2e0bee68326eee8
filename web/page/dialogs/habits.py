"""The dialog of the player's habits."""

from game.table.dialogs.habits import Bar, Fault, Habits

from .. import dom

_faults: tuple[Fault, ...] = ()


def draw(habits: Habits) -> None:
    global _faults
    dom.write("#habits-status", habits.status)
    dom.show("#habits-found", habits.wins)
    dom.write("#habits-accuracy", habits.accuracy)
    dom.write("#habits-trend", habits.trend)
    dom.write("#habits-wins", habits.wins)
    dom.find("#habits-bars").replaceChildren(*map(_bar, habits.bars))
    dom.show("#habits-faultless", not habits.faults)
    if habits.faults != _faults:  # A button that is replaced loses the focus.
        _faults = habits.faults
        dom.find("#habits-faults").replaceChildren(*map(_fault, _faults))


def _bar(bar: Bar) -> dom.Element:
    label = dom.create("span", bar.label, class_="unseen")
    element = dom.create("li", label, title=bar.label, data_won=bar.won)
    element.style.setProperty("--share", bar.accuracy)
    return element


def _fault(fault: Fault) -> dom.Element:
    words = dom.create("p", dom.create("strong", fault.title), " ", fault.lesson)
    button = dom.find("#habits-example").content.firstChild.cloneNode(True)
    button.value = fault.lapse
    return dom.create("li", words, button)
