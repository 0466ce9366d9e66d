"""The controller of practice. An interface turns input into its commands, and its state to text."""

from random import Random
from typing import NamedTuple

from campo_minado.board import Action, Board, Cover, Move, board_showing
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.game import mines_to_flag
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.scheduler import Exercise, Scheduler
from campo_minado.play.proof_pager import ProofPager
from campo_minado.play.stopwatch import Stopwatch
from campo_minado.position.grid import Cell
from campo_minado.settings.commands import Command


class Answer(NamedTuple):
    """What the player did with an exercise."""

    exercise: Exercise
    cell: Cell
    as_mine: bool
    is_right: bool
    is_helped: bool


class PracticeController:
    """Shows an example, asks for an answer, or steps through a proof with its `pager`."""

    def __init__(self, context: Context, pattern: str | None, seed: int | None = None) -> None:
        """With a `pattern`, the drills keep to that."""
        self._lessons = Lessons(context)
        self.scheduler = Scheduler(self._lessons, context.tasks, pattern, Random(seed))
        self.tried = 0
        self.solved = 0
        self.next_exercise()

    @property
    def proof(self) -> Proof | None:
        """The proof that is being shown, if one is."""
        return self.pager.proof

    @property
    def is_asking(self) -> bool:
        return not (self.proof or self.exercise.is_example)

    def next_exercise(self) -> None:
        """Turn to the next one. One that was not answered counts for nothing."""
        self.exercise = self.scheduler.next_exercise()
        self.board = board_showing(self.exercise.drill.view)
        self.cursor = _harmless_cell(self.board)
        self.answer: Answer | None = None  # a wrong one to this drill, or a right one to the last
        self.is_nudged = False
        self._stopwatch = Stopwatch()
        self._stopwatch.start()
        self.pager = ProofPager()

    def play(self, command: Command, cell: Cell) -> str:
        """Open, chord, flag or mark, as in a game. Returns why that did nothing, if so."""
        board = self.board
        self.cursor = cell
        if board.cover(cell) is Cover.FLAG:
            return tr("practice.given_flag")
        if command is Command.MARK:
            return "" if board.apply(Move(Action.MARK, cell)) else tr("plain.is_open")
        if command is Command.FLAG:
            targets = _cells_to_flag(board, cell)
        elif command is Command.CHORD:
            targets = board.targets(Move(Action.CHORD, cell))
        else:
            targets = board.targets(board.open_or_chord(cell))
        if not targets:
            return tr("practice.choose_covered")
        self._judge(targets[0], as_mine=command is Command.FLAG)  # one number proves all, or none
        return ""

    def hint(self) -> None:
        """Show where to look, and then the proof. An example goes straight to its proof."""
        if self.is_asking and not self.is_nudged:
            self.is_nudged = True
            self.answer = None
        elif self.proof:
            self.go_on()
        else:
            if self.is_asking:
                self._count_answer(is_solved=False)
            self._show(self.exercise.drill.proof)

    def go_on(self) -> None:
        """Go from an example or a proof to its next step, or else to the next exercise."""
        if self.pager.has_next:
            self.pager.next()
        else:
            self.next_exercise()

    def close(self) -> None:
        self.scheduler.close()

    def _judge(self, cell: Cell, as_mine: bool) -> None:
        drill = self.exercise.drill
        answer = Answer(self.exercise, cell, as_mine, drill.accepts(cell, as_mine), self.is_nudged)
        self._count_answer(is_solved=answer.is_right and not answer.is_helped)
        if answer.is_right:
            self.next_exercise()
        else:
            self._show(drill.proof_for(cell))
        self.answer = answer

    def _count_answer(self, is_solved: bool) -> None:
        self.tried += 1
        self.solved += is_solved
        drill, _, mistake = self.exercise
        if is_solved:
            self._lessons.add_drill_time(drill.pattern, self._stopwatch.ms)
        self._lessons.add_answer(mistake.pattern if mistake else drill.pattern, is_solved, mistake)

    def _show(self, proof: Proof) -> None:
        self.pager = ProofPager(proof)
        self.answer = None
        self.board = board_showing(self.exercise.drill.view)  # less any question marks


def _cells_to_flag(board: Board, cell: Cell) -> list[Cell]:
    return [cell] if board.can_open(cell) else mines_to_flag(board, cell)


def _harmless_cell(board: Board) -> Cell:
    """A cell near the middle, where a key pressed twice by mistake answers nothing."""
    rows, cols = board.grid.rows, board.grid.cols

    def rank(cell: Cell) -> tuple[bool, int]:
        would_answer = bool(_cells_to_flag(board, cell) or board.targets(board.open_or_chord(cell)))
        return would_answer, abs(cell[0] - rows // 2) + abs(cell[1] - cols // 2)

    return min(((row, col) for row in range(rows) for col in range(cols)), key=rank)
