"""Practice by typed lines. Nothing waits but a drill: an example or a proof is printed whole."""

from contextlib import closing

from campo_minado.i18n import tr
from campo_minado.plain.console import Console, Interrupted
from campo_minado.plain.drill import LineDrill
from campo_minado.play.context import Context
from campo_minado.play.practice.controller import PracticeController
from campo_minado.play.practice.tutor import Tutor
from campo_minado.settings.commands import Command
from campo_minado.text import drills
from campo_minado.text.hints import hint_nudge
from campo_minado.text.output import say
from campo_minado.text.proofs import proof_text

_SAFE, _MINE = "o", "@"  # on an example, as the full screen has them in ASCII


def practise_lines(context: Context, pattern: str | None, seed: int | None) -> int:
    """Practise until `quit` or the end of input. Returns the exit status."""
    with closing(PracticeController(context, pattern, seed)) as practice:
        try:
            say(tr("practice.welcome"))
            LinePractice(Console(context), practice).run()
        except Interrupted as interrupted:
            if practice.tried and not interrupted.status:
                say(f"{drills.score(practice)}.")
            return interrupted.status
    return 0


class LinePractice(LineDrill):
    def __init__(self, console: Console, practice: Tutor) -> None:
        super().__init__(console, practice)
        self.practice = practice
        self.commands |= {
            Command.HINT: self._hint,
            Command.NEW: self._skip,
            Command.REVIEW: self._explain,
            Command.HELP: lambda: print(tr("practice.orders")),
        }

    def run(self) -> None:
        """Go on until no exercise is left. Raises `Interrupted`."""
        self._pose()
        while not self.practice.is_over:
            if typed := self.ask():
                self.obey(typed)

    def title(self) -> str:
        return drills.title(self.practice)

    def after_answer(self) -> None:
        practice = self.practice
        self._say_verdict()
        if practice.is_asking and practice.misses:
            return
        if practice.can_explain:
            say(tr("practice.type_why"))
        self._pose()

    def _hint(self) -> None:
        self.practice.hint()
        if self.practice.is_asking:
            nudge = hint_nudge(drills.drill_hint(self.practice.exercise.drill), coordinates=True)
            say(f"{nudge} {tr('plain.hint_again')}")
        else:
            self._pose()

    def _skip(self) -> None:
        self.practice.skip()
        self._pose()

    def _explain(self) -> None:
        if refusal := self.practice.explain():
            say(refusal)
        else:
            self.show()
            self._pose()

    def _say_verdict(self) -> None:
        say(drills.answer_verdict(self.practice, coordinates=True))
        if rest := drills.after_miss(self.practice, coordinates=True):
            say(rest)

    def _pose(self) -> None:
        """Print all up to the next drill."""
        practice = self.practice
        while not (practice.is_asking or practice.is_over):
            if practice.shows_course_end:
                say(f"\n{drills.course_end()}")
            elif proof := practice.proof:
                if not practice.pager.has_previous:
                    say(proof_text(proof))
            elif practice.exercise.is_example:
                self._introduce()
            practice.go_on()
        if practice.is_over:
            return
        self.show()
        exercise = practice.exercise
        say(tr("drills.task"))
        say(f"{drills.mines_left(exercise.drill)}. {drills.flags_reminder(exercise)}")
        if practice.misses:  # in a rush
            self._say_verdict()
        elif progress := drills.course_progress(practice):
            say(progress)

    def _introduce(self) -> None:
        exercise = self.practice.exercise
        example = exercise.drill
        safe, mines = example.settled_by_pattern()
        self.show(dict.fromkeys(safe, _SAFE) | dict.fromkeys(mines, _MINE))
        say(drills.example_text(exercise))
        if self.console.prints_board:
            say(drills.example_key(example, _SAFE, _MINE))
        if example.pattern == "count":
            say(f"{drills.mines_left(example)}.")
        say(proof_text(example.proof))
