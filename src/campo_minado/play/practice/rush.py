"""The rush: as many drills as can be solved in three minutes, or before a third miss."""

import time
from collections.abc import Iterable
from functools import partial
from random import Random

from campo_minado.coach.drills.drill import Drill
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.drill_controller import Answer, DrillController, Exercise, Supply
from campo_minado.play.practice.tutor import Tutor
from campo_minado.play.stopwatch import Stopwatch
from campo_minado.play.tasks import TaskKind
from campo_minado.storage import pattern_times

RUSH_MS = 180_000
MOST_MISSES = 3
_DRILLS_PER_PATTERN = 3  # after so many, the next pattern joins the mix
_MIXED = 5  # patterns at a time, so that the easiest drop out


class RushController(DrillController):
    """One rush. Its clock starts at the first answer, and only its score is stored, as it rises."""

    def __init__(self, context: Context, seed: int | None = None) -> None:
        self._context = context
        self._began_at = 0.0
        self.sets_records = seed is None  # the drills of a seed can be learnt by heart
        self._tasks = context.tasks
        has_flags = seed is not None or Lessons(context).uses_flags()
        self._supply = Supply(partial(rush_drill, Random(seed).random(), has_flags=has_flags))
        self._stopwatch = Stopwatch()
        self.score = 0
        self.missed: list[Answer] = []
        self.is_over = False
        self.best_before = context.read(0, pattern_times.best_rush)
        self._pose_next()

    @property
    def is_asking(self) -> bool:
        return not self.is_over

    @property
    def has_started(self) -> bool:
        return self.answer is not None

    @property
    def ms_left(self) -> int:
        return max(RUSH_MS - self._stopwatch.ms, 0)

    def check_clock(self) -> None:
        """End the rush if its time is up."""
        if not self.ms_left:
            self.close()

    def pause(self) -> None:
        self._stopwatch.stop()

    def resume(self) -> None:
        if self.has_started and not self.is_over:
            self._stopwatch.start()

    def get_ready(self) -> None:
        self._tasks.finish(TaskKind.DRILLS)

    def close(self) -> None:
        """End the rush."""
        if self.is_over:
            return
        self.is_over = True
        self.pause()
        self._tasks.cancel(TaskKind.DRILLS)

    def _save(self) -> None:
        self._context.store.write(pattern_times.save_rush, self._began_at, self.score)

    def _judge(self, answer: Answer) -> None:
        self.check_clock()
        if self.is_over:
            return
        self.answer = answer
        self._began_at = self._began_at or time.time()
        self._stopwatch.start()
        if answer.is_right:
            self.score += 1
            if self.sets_records:
                self._context.outbox.put(self._save)
        else:
            self.missed.append(answer)
        if len(self.missed) == MOST_MISSES:
            self.close()
        else:
            self._pose_next()

    def _pose_next(self) -> None:
        self._set_up(Exercise(self._supply.take()))
        self._tasks.start(TaskKind.DRILLS, self._supply.prepare())


class StudyController(Tutor):
    """The drills that a rush missed, each at its second try. Nothing is counted."""

    def __init__(self, missed: Iterable[Answer]) -> None:
        self.missed = list(missed)
        self.number = 0  # of the miss that is shown, from 1
        super().__init__()

    @property
    def can_explain(self) -> bool:
        return False

    def _pose_next(self) -> None:
        if self.number == len(self.missed):
            self.is_over = True
            return
        answer = self.missed[self.number]
        self.number += 1
        self._set_up(answer.exercise)
        self._miss(answer)

    def _judge(self, answer: Answer) -> None:
        """A right answer is shown its proof too, since that is what the player has come for."""
        if answer.is_right:
            self._show(self.exercise.drill.proof_for(answer.cell))
            self.answer = answer
        else:
            super()._judge(answer)


def rush_drill(seed: float, number: int, has_flags: bool = True) -> Drill:
    """Return a rush's drill at that place, from 0. No two in a row have the same pattern."""
    rng, pattern = Random(seed), ""
    for place in range(number + 1):
        mixed = PATTERNS[: 2 + place // _DRILLS_PER_PATTERN][-_MIXED:]
        pattern = rng.choice([name for name in mixed if name != pattern])
    return make_drill(pattern, rng, has_flags)
