"""Practice by typed lines. Nothing waits but a drill: an example or a proof is printed whole."""

from collections.abc import Callable, Mapping
from contextlib import closing
from typing import NoReturn

from campo_minado.coach.drills.drill import Drill
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.commands import TypedCommand
from campo_minado.plain.console import Console, Interrupted
from campo_minado.play.context import Context
from campo_minado.play.practice.controller import PracticeController
from campo_minado.position.grid import Cell
from campo_minado.settings.commands import Command
from campo_minado.text import drills
from campo_minado.text.board_words import cell_and_neighbours
from campo_minado.text.output import say
from campo_minado.text.proofs import proof_text

_SAFE, _MINE = "o", "@"  # on an example, as the full screen has them in ASCII


def practise_lines(context: Context, pattern: str | None, seed: int | None) -> int:
    """Practise until `quit` or the end of input. Returns the exit status."""
    with closing(PracticeController(context, pattern, seed)) as practice:
        try:
            LinePractice(context, practice).run()
        except Interrupted as interrupted:
            if practice.tried and not interrupted.status:
                say(f"{drills.score(practice)}.")
            return interrupted.status


class LinePractice:
    def __init__(self, context: Context, practice: PracticeController) -> None:
        self.practice = practice
        self.console = Console(context)
        self._commands: dict[Command, Callable[[], None]] = {
            Command.HINT: self._hint,
            Command.NEW: self._skip,
            Command.LOOK: self._show,
            Command.BOARD: self._show,
            Command.HELP: lambda: print(tr("practice.orders")),
        }

    def run(self) -> NoReturn:
        say(tr("practice.welcome"))
        self._pose()
        while True:
            self.practice.scheduler.get_ready()
            self.console.print_messages()
            if typed := self.console.ask_command(self.practice.board.grid):
                self._obey(typed)

    def _obey(self, typed: TypedCommand) -> None:
        if typed.command is Command.LOOK and typed.cell:
            say(cell_and_neighbours(self.practice.board, typed.cell))
        elif typed.is_on is not None:
            say(tr("practice.only_in_games"))
        elif typed.command in self._commands:
            self._commands[typed.command]()
        elif typed.command in (Command.OPEN, Command.FLAG, Command.MARK) and typed.cell:
            self._play(typed.command, typed.cell)
        else:
            say(tr("practice.only_in_games"))

    def _hint(self) -> None:
        self.practice.hint()
        if self.practice.is_asking:
            nudge = drills.drill_nudge(self.practice.exercise.drill, coordinates=True)
            say(f"{nudge} {tr('plain.hint_again')}")
        else:
            self._pose()

    def _skip(self) -> None:
        self.practice.next_exercise()
        self._pose()

    def _play(self, command: Command, cell: Cell) -> None:
        practice = self.practice
        if refusal := practice.play(command, cell):
            say(refusal)
        elif command is Command.MARK:
            self._show()
        elif practice.answer:
            say(drills.answer_verdict(practice.answer))
            self._pose()

    def _pose(self) -> None:
        """Print all up to the next drill."""
        practice = self.practice
        while not practice.is_asking:
            if practice.exercise.is_example:
                self._introduce(practice.exercise.drill)
            if proof := practice.proof:
                say(proof_text(proof))
            practice.next_exercise()
        self._show()
        exercise = practice.exercise
        say(tr("drills.task"))
        say(f"{drills.mines_left(exercise.drill)}. {drills.flags_reminder(exercise)}")

    def _introduce(self, example: Drill) -> None:
        safe, mines = example.settled_by_pattern()
        self._show(dict.fromkeys(safe, _SAFE) | dict.fromkeys(mines, _MINE))
        say(drills.example_text(example))
        total = f"{drills.mines_left(example)}. " if example.pattern == "count" else ""
        where = drills.drill_nudge(example, coordinates=True)
        say(f"{where} {total}{drills.example_key(example, _SAFE, _MINE)}")

    def _show(self, signs: Mapping[Cell, str] = {}) -> None:
        board = self.practice.board
        print(f"\n{drills.exercise_title(self.practice.exercise)}")
        print(
            board_text(board, None, lambda cell: signs.get(cell) or board.tile(*cell)), flush=True
        )
