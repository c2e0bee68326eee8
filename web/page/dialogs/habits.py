"""The dialog of the player's skill."""

from game.coach.skill import Skill
from game.table.dialogs.habits import Fault, Habits, Lesson, Week

from .. import dom

_drawn = Habits("")


def draw(habits: Habits) -> None:
    global _drawn
    dom.write("#habits-status", habits.status)
    dom.show("#habits-headline", habits.rating)
    dom.show("#habits-found", habits.rating)
    dom.write("#habits-rating", habits.rating)
    dom.write("#habits-best", habits.best)
    if habits.now:
        _place(dom.find("#habits-now"), habits.now)
    dom.show("#habits-trend", habits.weeks)
    dom.show("#habits-no-trend", not habits.weeks)
    dom.find("#habits-weeks").replaceChildren(*map(_week, habits.weeks))
    for end, text in zip(("top", "first", "last"), habits.axes, strict=False):
        dom.write(f"#habits-{end}", text)
    dom.show("#habits-faultless", not habits.faults)
    dom.show("#habits-course", habits.lessons)
    if habits.faults != _drawn.faults:  # A button that is replaced loses the focus.
        dom.find("#habits-faults").replaceChildren(*map(_fault, habits.faults))
    if habits.lessons != _drawn.lessons:
        dom.find("#habits-lessons").replaceChildren(*map(_lesson, habits.lessons))
    _drawn = habits


def _place(element: dom.Element, skill: Skill) -> None:
    for name, share in skill._asdict().items():
        element.style.setProperty(f"--{name}", share)


def _week(week: Week) -> dom.Element:
    element = dom.create("li", dom.create("span", week.label, class_="unseen"), title=week.label)
    _place(element, week.skill)
    return element


def _copy(template: str) -> dom.Element:
    return dom.find(template).content.firstElementChild.cloneNode(True)


def _fault(fault: Fault) -> dom.Element:
    item = _copy("#habits-fault")
    texts = fault.title, fault.cost, fault.lesson
    for element, text in zip(item.querySelectorAll("[data-text]"), texts, strict=True):
        element.textContent = text
    offered = fault.has_example, fault.has_drill
    for button, is_offered in zip(item.querySelectorAll("button"), offered, strict=True):
        button.value, button.hidden = fault.lapse, not is_offered
    return item


def _lesson(lesson: Lesson) -> dom.Element:
    item = _copy("#habits-lesson")
    item.dataset.state, item.querySelector("button").value = lesson.state, lesson.tip
    texts = lesson.name, lesson.worth
    for element, text in zip(item.querySelectorAll("[data-text]"), texts, strict=True):
        element.textContent = text
    return item
