"""What comes next: the player's own mistakes, then patterns, each new one after its example."""

import time
from functools import partial
from random import Random

from campo_minado.coach.drills.drill import ORIENTATIONS, Drill, drill_of
from campo_minado.coach.drills.supply import REDUCTION, example, example_names, make_lesson_drill
from campo_minado.errors import Problem
from campo_minado.game.task import Task
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.course import TO_PASS, Course, is_passed, next_pattern
from campo_minado.play.practice.drill_controller import Exercise, Supply
from campo_minado.play.tasks import TaskKind, TaskRunner
from campo_minado.position.view import View
from campo_minado.storage.answers import Mistake

_SLICE = 0.01  # seconds
_FIRST_LOOK = 0.1  # seconds of CPU that the first drill waits for a mistake to be found
_LOOK_AT_A_NEWCOMER = 1.5  # likewise, for the games to show which lessons are not needed
_MOST_REVIEWED = 200  # games in one sitting
_MOST_NEW = 20  # own mistakes in one sitting, so that a long history leaves room for patterns
_GAP = 3  # drills before a failed mistake comes back, for each time that it was failed
_DRAWS = 8  # tries at a drill that looks like its example


class Scheduler:
    """Picks each exercise. Meanwhile it makes drills and reviews games in the background."""

    def __init__(self, lessons: Lessons, course: Course, tasks: TaskRunner, rng: Random) -> None:
        self._lessons = lessons
        self._course = course
        self._tasks = tasks
        self._only = course.only
        self._rng = rng
        self._has_flags = has_flags = lessons.uses_flags()
        self._supplies = {
            name: Supply(partial(_make_drill, name, rng.random(), not is_passed(skill), has_flags))
            for name, skill in course.skills().items()
        }
        self._last: Drill | None = None
        self._last_posed: dict[tuple[int, int], int] = {}  # each mistake's tries at that time
        self._new_mistakes = 0
        self._turn = 0
        self._introduced: set[str] = set()
        self._promised: str | None = None  # the lesson of the next drill, after its examples
        self._examples: list[str] = []  # of that lesson, still to be shown
        tasks.start(TaskKind.DRILLS, self._make_drills_ahead())
        tasks.start(TaskKind.REVIEWS, lessons.review_games(_MOST_REVIEWED))
        self._look_for_a_mistake()

    def next_exercise(self) -> Exercise:
        exercise = self._choose()
        self._last = exercise.drill
        return exercise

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
        is_newcomer = not any(skill.tried for skill in self._lessons.skills().values())
        deadline = time.process_time() + (_LOOK_AT_A_NEWCOMER if is_newcomer else _FIRST_LOOK)
        while not self._tasks.advance(TaskKind.REVIEWS, _SLICE) and time.process_time() < deadline:
            if not is_newcomer and self._lessons.mistakes(1, self._only) != known:
                return

    def _choose(self) -> Exercise:
        if self._promised is None:
            if own := self._own_mistake():
                return own
            self._choose_lesson()
        if self._examples:
            name = self._examples.pop(0)
            return Exercise(example(name), is_example=True, lesson=name)
        lesson, self._promised = self._promised, None
        assert lesson
        if not self._tasks.get(TaskKind.DRILLS):
            self._tasks.start(TaskKind.DRILLS, self._make_drills_ahead())
        while self._is_repeat(drill := self._supplies[lesson].take()):
            pass
        return Exercise(drill, lesson=lesson)

    def _choose_lesson(self) -> None:
        skills = self._course.skills()
        self._turn += 1
        self._promised = lesson = next_pattern(skills, self._turn, self._rng)
        if not (is_passed(skills[lesson]) or lesson in self._introduced):
            self._introduced.add(lesson)
            self._examples = list(example_names(lesson))

    def _is_repeat(self, drill: Drill) -> bool:
        return self._last is not None and drill.repeats(self._last)

    def _own_mistake(self) -> Exercise | None:
        for mistake in filter(self._is_due, self._lessons.mistakes(pattern=self._only)):
            drill = _drill_from(mistake)
            drill = drill and (drill if self._has_flags else drill.without_flags())
            if drill and self._is_repeat(drill):
                continue
            self._last_posed[mistake.game, mistake.event] = mistake.tries
            self._new_mistakes += not mistake.tries
            if drill:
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


def _make_drill(lesson: str, seed: float, is_new: bool, has_flags: bool, number: int) -> Drill:
    """The first of a new pattern look like its example, if such a one turns up soon."""
    rng = Random(f"{seed} {number}")
    wants_plain = is_new and number < TO_PASS and lesson != REDUCTION
    for _ in range(_DRAWS if wants_plain else 1):
        if not (drill := make_lesson_drill(lesson, rng, has_flags)).disguised:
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
