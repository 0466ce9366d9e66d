"""What comes next: the player's own mistakes, then patterns, each new one after its example."""

import time
from functools import partial
from random import Random
from typing import NamedTuple

from campo_minado.coach.drills.drill import ORIENTATIONS, Drill, drill_of
from campo_minado.coach.drills.examples import example
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.errors import Problem
from campo_minado.game.task import Task, in_thread
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.course import is_passed, next_pattern
from campo_minado.play.tasks import TaskKind, TaskRunner
from campo_minado.position.view import View
from campo_minado.storage.answers import Mistake

_SLICE = 0.01  # seconds
_FIRST_LOOK = 0.1  # seconds of CPU that the first drill waits for a mistake to be found
_MOST_REVIEWED = 200  # games in one sitting
_MOST_NEW = 20  # own mistakes in one sitting, so that a long history leaves room for patterns
_GAP = 3  # drills before a failed mistake comes back, for each time that it was failed
_PLAIN = 2  # drills of a new pattern that should look like its example
_DRAWS = 8  # tries at each of those


class Exercise(NamedTuple):
    drill: Drill
    is_example: bool = False  # of its pattern: it is shown solved
    mistake: Mistake | None = None  # that it was cut from


class Scheduler:
    """Picks each exercise. Meanwhile it makes drills and reviews games in the background."""

    def __init__(
        self, lessons: Lessons, tasks: TaskRunner, pattern: str | None, rng: Random
    ) -> None:
        """With a `pattern`, it keeps to that."""
        self._lessons = lessons
        self._tasks = tasks
        self._only = pattern
        self._patterns = [pattern] if pattern else list(PATTERNS)
        self._rng = rng
        skills = lessons.skills()
        self._supplies = {
            name: _Supply(name, rng.random(), is_new=not is_passed(skills[name]))
            for name in self._patterns
        }
        self._last_posed: dict[tuple[int, int], int] = {}  # each mistake's tries at that time
        self._new_mistakes = 0
        self._turn = 0
        self._introduced: set[str] = set()
        self._promised: str | None = None  # the pattern of the example just given
        tasks.start(TaskKind.DRILLS, self._make_drills_ahead())
        tasks.start(TaskKind.REVIEWS, lessons.review_games(_MOST_REVIEWED))
        self._look_for_a_mistake()

    def next_exercise(self) -> Exercise:
        pattern, self._promised = self._promised, None
        if pattern is None:
            if own := self._own_mistake():
                return own
            skills = self._lessons.skills()
            self._turn += 1
            pattern = next_pattern({p: skills[p] for p in self._patterns}, self._turn, self._rng)
            if not (is_passed(skills[pattern]) or pattern in self._introduced):
                self._introduced.add(pattern)
                self._promised = pattern
                return Exercise(example(pattern), is_example=True)
        if not self._tasks.get(TaskKind.DRILLS):
            self._tasks.start(TaskKind.DRILLS, self._make_drills_ahead())
        return Exercise(self._supplies[pattern].take())

    def get_ready(self) -> None:
        """Do the background work now, for an interface that cannot while it waits for input."""
        self._tasks.finish(TaskKind.DRILLS)
        self._tasks.advance(TaskKind.REVIEWS, _FIRST_LOOK)

    def close(self) -> None:
        self._tasks.cancel(TaskKind.DRILLS)
        self._tasks.cancel(TaskKind.REVIEWS)

    def _look_for_a_mistake(self) -> None:
        """Review games for a moment, so that the first drill can be the latest mistake."""
        known = self._lessons.mistakes(1, self._only)
        deadline = time.process_time() + _FIRST_LOOK
        while not self._tasks.advance(TaskKind.REVIEWS, _SLICE) and time.process_time() < deadline:
            if self._lessons.mistakes(1, self._only) != known:
                return

    def _own_mistake(self) -> Exercise | None:
        for mistake in filter(self._is_due, self._lessons.mistakes(pattern=self._only)):
            self._last_posed[mistake.game, mistake.event] = mistake.tries
            self._new_mistakes += not mistake.tries
            if drill := _drill_from(mistake):
                return Exercise(drill, mistake=mistake)
        return None

    def _is_due(self, mistake: Mistake) -> bool:
        tries_then = self._last_posed.get((mistake.game, mistake.event))
        if tries_then == mistake.tries:  # it was skipped
            return False
        if tries_then is None:
            return bool(mistake.tries) or self._new_mistakes < _MOST_NEW
        return mistake.drills_since >= _GAP * mistake.tries

    def _make_drills_ahead(self) -> Task[None]:
        """Make one of every pattern, since the answer decides which comes next."""
        while empty := [supply for supply in self._supplies.values() if not supply.ready]:
            yield from empty[0].prepare()
            yield 0.0


class _Supply:
    """One pattern's drills. They are the same whether or not they were made ahead."""

    def __init__(self, pattern: str, seed: float, is_new: bool) -> None:
        self._pattern, self._seed, self._is_new = pattern, seed, is_new
        self._taken = 0
        self.ready: Drill | None = None

    def prepare(self) -> Task[None]:
        number = self._taken
        drill = yield from in_thread(partial(self._make, number))
        if number == self._taken:
            self.ready = drill

    def take(self) -> Drill:
        drill, self.ready = self.ready or self._make(self._taken), None
        self._taken += 1
        return drill

    def _make(self, number: int) -> Drill:
        """The first of a new pattern look like its example, if such a one turns up soon."""
        rng = Random(f"{self._seed} {number}")
        for _ in range(_DRAWS if self._is_new and number < _PLAIN else 1):
            if not (drill := make_drill(self._pattern, rng)).disguised:
                break
        return drill


def _drill_from(mistake: Mistake) -> Drill | None:
    """The mistake's drill, turned another way at each later try. None if its text is damaged."""
    try:
        drill = drill_of(View.from_text(str(mistake.drill)))
    except Problem:
        return None
    if drill is None or not mistake.tries:
        return drill
    return drill.turned(1 + (mistake.tries - 1) % (ORIENTATIONS - 1))
