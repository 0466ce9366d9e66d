"""What comes next: the player's own mistakes, then patterns, each new one after its example."""

import time
from functools import partial
from random import Random
from typing import NamedTuple

from campo_minado.coach.drills.examples import example
from campo_minado.coach.drills.position import ORIENTATIONS, Drill, drill_of
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.errors import Problem
from campo_minado.game.task import Task, in_thread
from campo_minado.play.practice.course import is_passed, next_pattern
from campo_minado.play.tasks import RunningTask
from campo_minado.position.view import View
from campo_minado.storage.answers import Mistake
from campo_minado.storage.lessons import Lessons

_SLICE = 0.01  # seconds
_FIRST_LOOK = 0.1  # seconds of CPU that the first drill waits for a mistake to be found
_MOST_REVIEWED = 200  # games in one sitting
_MOST_NEW = 20  # own mistakes in one sitting, so that a long history leaves room for patterns
_GAP = 3  # drills before a failed mistake comes back, for each time that it was failed
_PLAIN, _DRAWS = 2, 8  # drills of a new pattern, and the tries at each


class Exercise(NamedTuple):
    drill: Drill
    is_example: bool = False  # of its pattern: it is shown solved
    mistake: Mistake | None = None  # that it was cut from


class Scheduler:
    def __init__(self, lessons: Lessons, pattern: str | None, rng: Random) -> None:
        """With a `pattern`, it keeps to that."""
        self._lessons = lessons
        self._only = pattern
        self._patterns = [pattern] if pattern else list(PATTERNS)
        self._rng = rng
        skills = lessons.skills()
        self._supplies = {
            name: _Supply(name, rng.random(), is_new=not is_passed(skills[name]))
            for name in self._patterns
        }
        self._stocking = RunningTask("thinking", self._stock_up())
        self._reviewing = RunningTask("thinking", lessons.reviewing(_MOST_REVIEWED))
        self._last_posed: dict[tuple[int, int], int] = {}  # each mistake's tries at that time
        self._new_mistakes = self._turn = 0
        self._introduced: set[str] = set()
        self._promised: str | None = None  # the pattern of the example just given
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
        if self._stocking.is_done:
            self._stocking = RunningTask("thinking", self._stock_up())
        return Exercise(self._supplies[pattern].take())

    @property
    def has_work(self) -> bool:
        return not (self._stocking.is_done and self._reviewing.is_done)

    def work(self) -> None:
        """A slice of what is done while the player thinks."""
        (self._reviewing if self._stocking.is_done else self._stocking).run(_SLICE)

    def get_ready(self) -> None:
        """For an interface that can do nothing while it waits for the player."""
        self._stocking.run(float("inf"))
        self._reviewing.run(_FIRST_LOOK)

    def _look_for_a_mistake(self) -> None:
        known, deadline = self._lessons.mistakes(1, self._only), time.process_time() + _FIRST_LOOK
        while not self._reviewing.run(_SLICE) and time.process_time() < deadline:
            if self._lessons.mistakes(1, self._only) != known:
                return

    def _own_mistake(self) -> Exercise | None:
        for mistake in filter(self._is_due, self._lessons.mistakes(pattern=self._only)):
            self._last_posed[mistake.game, mistake.event] = mistake.tries
            self._new_mistakes += not mistake.tries
            if drill := _restored(mistake):
                return Exercise(drill, mistake=mistake)
        return None

    def _is_due(self, mistake: Mistake) -> bool:
        tries_then = self._last_posed.get((mistake.game, mistake.event))
        if tries_then == mistake.tries:  # it was skipped
            return False
        if tries_then is None:
            return bool(mistake.tries) or self._new_mistakes < _MOST_NEW
        return mistake.drills_since >= _GAP * mistake.tries

    def _stock_up(self) -> Task[None]:
        """One of every pattern, since the answer decides which comes next."""
        while empty := [supply for supply in self._supplies.values() if not supply.ready]:
            yield from empty[0].preparing()
            yield 0.0


class _Supply:
    """One pattern's drills. They are the same whether or not they were made ahead."""

    def __init__(self, pattern: str, seed: float, is_new: bool) -> None:
        self._pattern, self._seed, self._is_new = pattern, seed, is_new
        self._taken = 0
        self.ready: Drill | None = None

    def preparing(self) -> Task[None]:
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


def _restored(mistake: Mistake) -> Drill | None:
    """As it was at first, and never again. None if the stored text is damaged."""
    try:
        drill = drill_of(View.from_text(str(mistake.drill)))
    except Problem:
        return None
    orientation = mistake.tries and 1 + (mistake.tries - 1) % (ORIENTATIONS - 1)
    return drill and drill.turned(orientation)
