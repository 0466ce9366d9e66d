"""Drills by typed lines. Nothing waits but a drill: an example or a proof is printed whole."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import closing

from campo_minado.errors import Interrupted
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console, TypedCommand
from campo_minado.play.context import Context
from campo_minado.play.practice.drill_controller import DrillController
from campo_minado.play.practice.tutor import Tutor
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.text import drills
from campo_minado.text.board_words import cell_and_neighbours, overview
from campo_minado.text.hints import hint_nudge
from campo_minado.text.output import say
from campo_minado.text.proofs import proof_text

_SAFE, _MINE = "o", "@"  # on an example, as the full screen has them in ASCII
_MOVES = (Command.OPEN, Command.FLAG, Command.MARK)


class LineDrill(ABC):
    """Reads commands: a move goes to the controller, and anything else to `commands`."""

    def __init__(self, console: Console, controller: DrillController) -> None:
        self.console = console
        self._controller = controller
        self.commands: dict[Command, Callable[[], None]] = {
            Command.LOOK: self._describe,
            Command.BOARD: self._print_board,
        }

    @abstractmethod
    def title(self) -> str:
        """The line above the board."""

    @abstractmethod
    def after_answer(self) -> None:
        """Print what follows an answer."""

    def ask(self) -> TypedCommand | None:
        self._controller.get_ready()
        self.console.print_messages()
        return self.console.ask_command(self._controller.board.grid)

    def obey(self, typed: TypedCommand) -> None:
        if typed.command is Command.LOOK and typed.cell:
            say(cell_and_neighbours(self._controller.board, typed.cell))
        elif typed.is_on is not None:
            self.console.switch_board(typed.is_on)
        elif typed.command in self.commands:
            self.commands[typed.command]()
        elif typed.command not in _MOVES or not typed.cell:
            say(tr("practice.only_in_games"))
        elif refusal := self._controller.play(typed.command, typed.cell):
            say(refusal)
        elif typed.command is Command.MARK:
            self.show()
        else:
            self.after_answer()

    def show(self, signs: Mapping[Cell, str] = {}) -> None:
        if self.console.prints_board:
            self._print_board(signs)
        else:
            print(f"\n{self.title()}")
            self._describe()

    def _describe(self) -> None:
        say(overview(self._controller.board, self._controller.cursor))

    def _print_board(self, signs: Mapping[Cell, str] = {}) -> None:
        board = self._controller.board
        print(f"\n{self.title()}")
        print(
            board_text(board, None, lambda cell: signs.get(cell) or board.tile(*cell)), flush=True
        )


def practise_lines(context: Context, practice: Tutor) -> None:
    """Practise until `quit` or the end of input. Raises `Interrupted`."""
    with closing(practice):
        try:
            say(tr("practice.welcome"))
            LinePractice(Console(context), practice).run()
        except Interrupted as interrupted:
            if practice.tried and not interrupted.status:
                say(f"{drills.score(practice)}.")
            raise


class LinePractice(LineDrill):
    def __init__(self, console: Console, practice: Tutor) -> None:
        super().__init__(console, practice)
        self.practice = practice
        self.commands |= {
            Command.HINT: self._hint,
            Command.NEW: self._skip,
            Command.REVIEW: self._explain,
            Command.HELP: lambda: print(tr("practice.typed_help")),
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
