"""The controller of practice. An interface turns input into its commands, and its state to text."""

from random import Random

from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.course import Course
from campo_minado.play.practice.scheduler import Scheduler
from campo_minado.play.practice.tutor import Tutor


class PracticeController(Tutor):
    """The player's own mistakes, the course and the weakest patterns. Every answer is stored."""

    def __init__(self, context: Context, pattern: str | None, seed: int | None = None) -> None:
        """With a `pattern`, the drills keep to that."""
        self._lessons = Lessons(context)
        self._course = Course(self._lessons, pattern)
        self._scheduler = Scheduler(self._lessons, self._course, context.tasks, Random(seed))
        super().__init__(self._course.progress())

    def get_ready(self) -> None:
        self._scheduler.get_ready()

    def close(self) -> None:
        self._scheduler.close()

    def _pose_next(self) -> None:
        self._set_up(self._scheduler.next_exercise())

    def _keep_result(self, is_solved: bool, ms: int) -> None:
        mistake = self.exercise.mistake
        lesson = mistake.pattern if mistake else self.exercise.lesson
        if is_solved:
            self._lessons.add_drill_time(self.exercise.drill.pattern, ms)
        self._lessons.add_answer(lesson, is_solved, mistake)
        before, self.progress = self.progress, self._course.progress()
        self.has_just_finished = bool(before) and not self.progress
