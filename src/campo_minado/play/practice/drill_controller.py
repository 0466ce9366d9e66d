"""What practice and the rush have in common: making drills ahead, and answering them by moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from campo_minado.board import Action, Board, Cover, Move, board_showing
from campo_minado.coach.drills.drill import Drill
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import tr
from campo_minado.play.game import mines_to_flag
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.storage.answers import Mistake


class Exercise(NamedTuple):
    """A drill, and why it is shown."""

    drill: Drill
    is_example: bool = False  # it is shown solved
    mistake: Mistake | None = None  # that it was cut from
    lesson: str = ""  # the name of its lesson or its example, if it has one


class Answer(NamedTuple):
    """What the player did with an exercise."""

    exercise: Exercise
    cell: Cell
    as_mine: bool
    is_helped: bool = False
    is_second_try: bool = False

    @property
    def is_right(self) -> bool:
        return self.exercise.drill.accepts(self.cell, self.as_mine)

    @property
    def is_guess(self) -> bool:
        drill = self.exercise.drill
        return self.cell not in drill.safe | drill.mines


class DrillController(ABC):
    """Holds the `exercise` on a `board`, and turns a move on that into an answer."""

    answer: Answer | None = None  # the latest, while there is something to say of it
    is_flag_mode = False

    @property
    @abstractmethod
    def is_asking(self) -> bool:
        """Whether a move would be taken as an answer."""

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
        # One number proves all of its cells, or none.
        self._judge(Answer(self.exercise, targets[0], as_mine=command is Command.FLAG))
        return ""

    @abstractmethod
    def pause(self) -> None:
        """Stop the clock: the drill is out of view."""

    @abstractmethod
    def resume(self) -> None:
        """The drill is in view again."""

    def get_ready(self) -> None:  # noqa: B027
        """Do the background work now, for an interface that cannot while it waits for input."""

    def close(self) -> None:  # noqa: B027
        """Stop the background work."""

    @abstractmethod
    def _judge(self, answer: Answer) -> None: ...

    def _set_up(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.board = board_showing(exercise.drill.view)
        self.cursor = _harmless_cell(self.board)


def _cells_to_flag(board: Board, cell: Cell) -> list[Cell]:
    return [cell] if board.can_open(cell) else mines_to_flag(board, cell)


def _harmless_cell(board: Board) -> Cell:
    """A cell near the middle, where a key pressed twice by mistake answers nothing."""
    rows, cols = board.grid.rows, board.grid.cols

    def rank(cell: Cell) -> tuple[bool, int]:
        would_answer = bool(_cells_to_flag(board, cell) or board.targets(board.open_or_chord(cell)))
        return would_answer, abs(cell[0] - rows // 2) + abs(cell[1] - cols // 2)

    return min(((row, col) for row in range(rows) for col in range(cols)), key=rank)


class Supply:
    """A series of drills. They are the same whether or not they were made ahead."""

    def __init__(self, make: Callable[[int], Drill]) -> None:
        """`make` returns the drill at a place in the series, counted from 0."""
        self._make = make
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
