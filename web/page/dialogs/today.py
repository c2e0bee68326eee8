"""The Today page."""

from pyscript import document

from game.climb.stages import MOST_STARS
from game.table.dialogs.today import Calendar, Climb, Shelved, Side, Step, View

from .. import dom


def draw(climb: Climb) -> None:
    dom.write("#climb-title", climb.title)
    _draw_date(climb.date)
    dom.write("#climb-streak b", climb.streak)
    dom.show("#climb-streak", climb.streak)
    dom.write("#climb-said", climb.said)
    dom.put("#climb", "data-done", climb.is_done)
    dom.show("#climb-share", climb.can_share)
    dom.put("#climb-share", "class", "primary" if climb.is_done else "plain")
    dom.write("#climb-share-status", climb.share_status)
    dom.put("#height .view", "data-view", climb.height.view)
    dom.write("#height-text", climb.height.text)
    dom.put("#height-share", "value", str(climb.height.share))
    dom.write("#height-next", climb.height.next)
    dom.write("#feats-earned", climb.feats_earned)
    _draw_route(climb.steps)
    dom.write("#sides-title", climb.sides_title)
    _draw_sides(climb.sides)
    _draw_calendar(climb.calendar)
    _draw_views(climb.views)
    _draw_feats(climb.feats)


def _fill(selector: str, children: list[dom.Element]) -> None:
    """If a button in there had the focus, the one that takes its place gets it."""
    holder, active = dom.find(selector), document.activeElement
    value = active.getAttribute("value") if holder.contains(active) else None
    holder.replaceChildren(*children)
    for child in children if value else ():
        if child.getAttribute("value") == value:
            dom.focus(child)


@dom.when_changed
def _draw_date(date: str) -> None:
    dom.write("#climb-date", date)
    dom.find("#today .body").scrollTop = 0  # The calendar is below the route that it turns.


@dom.when_changed
def _draw_route(steps: tuple[Step, ...]) -> None:
    buttons = [
        dom.create(
            "button",
            dom.create("i", str(number), aria_hidden="true"),
            dom.create("small", " · ".join((step.name, step.game))),
            dom.create("b", step.task),
            dom.create(
                "span",
                "★" * MOST_STARS,
                class_="stars",
                data_stars=str(step.stars),
                role="img",
                aria_label=step.stars_label,
            ),
            dom.create("em", step.note),
            data_do="stage",
            value=step.value,
            data_state=step.state,
            data_next=step.is_next,
        )
        for number, step in enumerate(steps, start=1)
    ]
    _fill("#route", buttons)


@dom.when_changed
def _draw_sides(sides: tuple[Side, ...]) -> None:
    buttons = [
        dom.create("button", name, data_do=what, value=value, data_state=state, aria_label=label)
        for (what, value), name, state, label in sides
    ]
    _fill("#sides", buttons)


@dom.when_changed
def _draw_calendar(calendar: Calendar) -> None:
    dom.write("#month", calendar.month)
    dom.write("#month-progress", calendar.progress)
    dom.put("#month-progress", "data-badge", calendar.badge)
    dom.enable("#later-month", calendar.has_later)
    buttons = [
        dom.create(
            "button",
            str(day.date.day),
            data_do="climb",
            value=day.date.isoformat(),
            data_state=day.state,
            data_stars=day.stars > 0 and str(day.stars),
            disabled=day.is_future,
            aria_current=day.is_today and "date",
            aria_pressed=day.is_shown and "true",
            aria_label=day.label,
        )
        for day in calendar.days
    ]
    buttons[0].style.gridColumn = calendar.days[0].date.isoweekday()
    _fill("#calendar", buttons)


@dom.when_changed
def _draw_views(views: tuple[View, ...]) -> None:
    buttons = [
        dom.create(
            "button",
            dom.create("i", class_="view", data_view=view.id),
            dom.create("b", view.name),
            dom.create("small", view.note),
            data_do="view",
            value=view.id,
            aria_disabled=not view.is_open and "true",
            aria_pressed=str(view.is_chosen).lower(),
        )
        for view in views
    ]
    _fill("#range", buttons)


@dom.when_changed
def _draw_feats(feats: tuple[Shelved, ...]) -> None:
    items = [
        dom.create(
            "li",
            dom.create("b", feat.name),
            dom.create("span", feat.how),
            dom.create("small", feat.progress),
            data_earned=feat.is_earned,
        )
        for feat in feats
    ]
    _fill("#feats", items)
