"""The odds of a board that changes, for as long as they are switched on."""

from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.game.task import Task, in_thread
from campo_minado.play.tasks import RunningTask, TaskKind, TaskRunner
from campo_minado.position.view import View

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

_QUICK_SECONDS = 0.02  # odds that come within this are shown with their move, and do not flicker


class OddsDisplay:
    """`analysis` is None while the odds are off, or are being worked out."""

    def __init__(self, tasks: TaskRunner) -> None:
        self.is_on = False
        self.analysis: Analysis | None = None
        self._tasks = tasks
        self._task: RunningTask | None = None
        self._position: tuple[Board, int] | None = None

    def refresh(self, board: Board) -> None:
        """Start on the odds of `board`, unless they are off, known or under way."""
        position = (board, board.changes) if self.is_on and not board.is_over else None
        if position != self._position:
            self._position, self.analysis = position, None
            self._task = None
            self._tasks.cancel(TaskKind.ODDS)
        # Another screen's odds may have taken the place of this one's.
        is_under_way = self._task and self._tasks.get(TaskKind.ODDS) is self._task
        if position and self.analysis is None and not is_under_way:
            self._task = self._tasks.start(TaskKind.ODDS, self._analyse(board.view()))
            self._tasks.advance(TaskKind.ODDS, _QUICK_SECONDS)

    def toggle(self, board: Board) -> None:
        self.is_on = not self.is_on
        self.refresh(board)

    def close(self) -> bool:
        """Turn the odds off. Returns whether they were in view."""
        was_shown = self._position is not None
        self.is_on, self._position, self.analysis = False, None, None
        self._tasks.cancel(TaskKind.ODDS)
        return was_shown

    def _analyse(self, view: View) -> Task[None]:
        from campo_minado.solver import analyze

        self.analysis = yield from in_thread(lambda: analyze(view))
