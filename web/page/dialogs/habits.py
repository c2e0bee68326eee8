"""The dialog of the player's skill."""

from game.coach.skill import Skill
from game.table.dialogs.habits import Fault, Habits, Lesson, Week

from .. import dom


def draw(habits: Habits) -> None:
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
    _draw_faults(habits.faults)
    _draw_lessons(habits.lessons)


@dom.when_changed
def _draw_faults(faults: tuple[Fault, ...]) -> None:
    dom.find("#habits-faults").replaceChildren(*map(_fault, faults))


@dom.when_changed
def _draw_lessons(lessons: tuple[Lesson, ...]) -> None:
    dom.find("#habits-lessons").replaceChildren(*map(_lesson, lessons))


def _place(element: dom.Element, skill: Skill) -> None:
    for name, share in skill._asdict().items():
        element.style.setProperty(f"--{name}", share)


def _week(week: Week) -> dom.Element:
    element = dom.create("li", dom.create("span", week.label, class_="unseen"), title=week.label)
    _place(element, week.skill)
    return element


def _fault(fault: Fault) -> dom.Element:
    item = dom.from_template("#habits-fault", fault.title, fault.cost, fault.lesson)
    offered = fault.has_example, fault.has_drill
    for button, is_offered in zip(item.querySelectorAll("button"), offered, strict=True):
        button.value, button.hidden = fault.lapse, not is_offered
    return item


def _lesson(lesson: Lesson) -> dom.Element:
    item = dom.from_template("#habits-lesson", lesson.name, lesson.worth)
    item.dataset.state, item.querySelector("button").value = lesson.state, lesson.tip
    return item
