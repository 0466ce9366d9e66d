"""The controllers that pose drills with hints and proofs. An interface only drives them."""

from abc import abstractmethod
from random import Random

from campo_minado.board import board_showing
from campo_minado.coach.drills.drill import Ambiguity, find_ambiguity
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.hint_display import ProofPager
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.course import Course, Progress
from campo_minado.play.practice.drill_controller import Answer, DrillController, Exercise
from campo_minado.play.practice.scheduler import Scheduler
from campo_minado.play.stopwatch import Stopwatch

TRIES = 2


class Tutor(DrillController):
    """Shows an example, asks for an answer, or steps through a proof with its `pager`.

    Only a drill's first try is counted and timed.
    """

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress  # in the course, if one is being followed
        self.has_just_finished = False  # the course
        self.tried = 0
        self.solved = 0
        self.is_over = False  # no exercise is left
        self._waiting: Exercise | None = None  # while the proof of the last one is shown
        self.next_exercise()

    @property
    def proof(self) -> Proof | None:
        """The proof that is being shown, if one is."""
        return self.pager.proof

    @property
    def is_asking(self) -> bool:
        is_telling = self.proof or self.exercise.is_example or self.shows_course_end
        return self.misses < TRIES and not is_telling

    @property
    def shows_course_end(self) -> bool:
        return self.has_just_finished and not self.proof

    @property
    def can_explain(self) -> bool:
        """Whether the proof of a right answer to the last drill can be asked for."""
        return bool(self.answer and self.answer.is_right)

    def next_exercise(self) -> None:
        """Turn to the next one. One that was not answered counts for nothing."""
        self.answer = None
        self.ambiguity: Ambiguity | None = None  # about the cell of a guess
        self.pager = ProofPager()
        self.misses = 0
        self.is_nudged = False  # which is shown until it is closed
        self._is_helped = False
        if self._waiting:
            self._set_up(self._waiting)
            self._waiting = None
        else:
            self._stopwatch = Stopwatch()
            self._pose_next()
        self.resume()

    def hint(self) -> None:
        """Show where to look, and then the proof. An example goes straight to its proof."""
        if self.is_asking and not self.is_nudged:
            self.is_nudged = self._is_helped = True
            self.answer = None
            self.ambiguity = None
        elif self.proof or self.shows_course_end:
            self.go_on()
        else:
            if self.is_asking:
                self._count_first_try(is_solved=False)
            self._show(self.exercise.drill.proof)

    def close_help(self) -> bool:
        """Close the proof, or else the hint. Returns whether one was shown."""
        if self.proof:
            self.next_exercise()
            return True
        was_nudged, self.is_nudged = self.is_nudged, False
        return was_nudged

    def explain(self) -> str:
        """Show the proof of the right answer just given. Returns why not, if there is none."""
        if not (self.answer and self.can_explain):
            return tr("practice.nothing_to_explain")
        exercise, cell = self.answer.exercise, self.answer.cell
        self.pause()
        self._waiting = self.exercise
        self._set_up(exercise)
        self._show(exercise.drill.proof_for(cell))
        return ""

    def go_on(self) -> None:
        """Go from a second guess to the proof, through that, and on to the next exercise."""
        if self.shows_course_end:
            self.has_just_finished = False
            self.resume()
        elif self.misses == TRIES and not self.proof:
            self._show(self.exercise.drill.proof)
        elif self.pager.has_next:
            self.pager.next()
        elif self.exercise.is_example and not self.proof:
            answer = self.answer
            self.next_exercise()
            self.answer = answer  # so that its proof can still be asked for
        else:
            self.next_exercise()

    def skip(self) -> None:
        """Leave what is shown for the next exercise."""
        if self.shows_course_end:
            self.go_on()
        else:
            self.next_exercise()

    def pause(self) -> None:
        self._stopwatch.stop()

    def resume(self) -> None:
        if self.is_asking:
            self._stopwatch.start()

    @abstractmethod
    def _pose_next(self) -> None:
        """Set up the next exercise, or else set `is_over`."""

    def _keep_result(self, is_solved: bool, ms: int) -> None:
        """A drill has had its first try, after so long."""

    def _judge(self, answer: Answer) -> None:
        answer = answer._replace(is_helped=self._is_helped, is_second_try=self.misses > 0)
        self._count_first_try(is_solved=answer.is_right and not answer.is_helped)
        if answer.is_right:
            self.next_exercise()
            self.answer = answer
        else:
            self._miss(answer)

    def _miss(self, answer: Answer) -> None:
        drill = self.exercise.drill
        self.misses += 1
        if self.misses == TRIES and not answer.is_guess:
            self._show(drill.proof_for(answer.cell))
        self.answer = answer
        self.ambiguity = find_ambiguity(drill.view, answer.cell) if answer.is_guess else None

    def _count_first_try(self, is_solved: bool) -> None:
        if not self.misses:
            self.tried += 1
            self.solved += is_solved
            self._keep_result(is_solved, self._stopwatch.ms)

    def _show(self, proof: Proof) -> None:
        self.pager = ProofPager(proof)
        self.answer = None
        self.ambiguity = None
        self.board = board_showing(self.exercise.drill.view)  # less any question marks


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
