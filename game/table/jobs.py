"""Work that is done later. Each owner has its own `Jobs`, and they end with it."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import count
from typing import Generic, TypeVar

R = TypeVar("R")

SLICE = 0.008  # seconds; half a frame

# A job yields None between the steps of a search, or the seconds to sleep. It returns what it wants
# done next.
Job = Generator[float | None, None, R]

_started = count(1)


class Task(Generic[R]):
    def __init__(self, job: Job[R], *, urgent: bool, idle: bool) -> None:
        self.job = job
        self.urgent = urgent
        self.rank = -next(_started) if idle else next(_started)
        self.due: float | None = None if idle else 0.0  # None while it is searching


class Jobs(Generic[R]):
    def __init__(self) -> None:
        self.tasks: dict[str, Task[R]] = {}

    def start(self, name: str, job: Job[R], *, urgent: bool = False, idle: bool = False) -> None:
        """It replaces the job of that name. The newest search runs first, and idle ones last.

        An `urgent` job gets its first slice before the scene is next drawn.
        """
        self.tasks[name] = Task(job, urgent=urgent, idle=idle)

    def cancel(self, *names: str) -> None:
        for name in names:
            self.tasks.pop(name, None)

    def cancel_all(self) -> None:
        self.tasks.clear()

    def is_busy(self, name: str) -> bool:
        return name in self.tasks


class Runner(Generic[R]):
    """Runs the jobs of whoever `owners` names at the time."""

    def __init__(self, owners: Callable[[], Iterable[Jobs[R]]], clock: Callable[[], float]) -> None:
        self._owners = owners
        self._clock = clock

    def wait(self) -> float | None:
        """The seconds until `work` has something to do, or None if nothing is planned."""
        soonest = min((task.due or 0.0 for _, _, task in self._tasks()), default=None)
        return None if soonest is None else max(0.0, soonest - self._clock())

    def hurry(self) -> Iterator[R]:
        """Give each urgent job its slice, and yield the results of those that end."""
        while urgent := next((entry for entry in self._tasks() if entry[2].urgent), None):
            urgent[2].urgent = False
            yield from self._run(*urgent, until=self._clock() + SLICE)

    def work(self) -> Iterator[R]:
        """Give a step to each job that is new or has slept enough, and the rest of a slice to one
        search."""
        now = self._clock()
        for jobs, name, task in self._tasks():
            if task.due is not None and task.due <= now:
                yield from self._run(jobs, name, task, until=now)
        searches = [entry for entry in self._tasks() if entry[2].due is None]
        if searches and self._clock() < now + SLICE:
            yield from self._run(*max(searches, key=lambda entry: entry[2].rank), until=now + SLICE)

    def _tasks(self) -> list[tuple[Jobs[R], str, Task[R]]]:
        return [(jobs, *entry) for jobs in self._owners() for entry in jobs.tasks.items()]

    def _run(self, jobs: Jobs[R], name: str, task: Task[R], until: float) -> Iterator[R]:
        if jobs.tasks.get(name) is not task:  # An earlier result has ended it.
            return
        try:
            while (sleep := next(task.job)) is None and self._clock() < until:
                pass
        except Exception as end:
            if jobs.tasks.get(name) is task:  # It may have started its own successor.
                del jobs.tasks[name]
            if not isinstance(end, StopIteration):
                raise
            yield end.value
        else:
            task.due = None if sleep is None else self._clock() + sleep
