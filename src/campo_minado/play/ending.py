"""How a game ended. Its 3BV figures take seconds on a huge board, so they can come later."""

from typing import NamedTuple

from campo_minado.board import Board, Measures, measure
from campo_minado.game.task import Task, in_thread

_QUICK_CELLS = 10_000  # about 10 ms


class Measurement:
    """Of a board as it is now, whatever happens to it afterwards. The work is done only once."""

    def __init__(self, board: Board) -> None:
        assert board.layout
        self._layout = board.layout
        self._board = Board(board.rules)
        self._board.field.cells[:] = board.field.cells
        self._result: Measures | None = None
        self._work = in_thread(self._measure)
        self._is_started = False

    def at_once(self) -> Measures | None:
        """The figures, unless they would have to be waited for."""
        is_quick = len(self._layout.bitmap) <= _QUICK_CELLS
        return self._result or (self._measure() if is_quick else None)

    def start(self) -> None:
        """Have a thread get on with it."""
        if not self._is_started and not self.at_once():
            self._is_started = True
            next(self._work, None)

    def in_steps(self) -> Task[Measures]:
        # Not `yield from`: dropping these steps must not drop the work, which others wait for.
        while not self.at_once() and next(self._work, None) is not None:
            yield 0.0
        return self._result or self._measure()

    def _measure(self) -> Measures:
        self._result = measure(self._layout, self._board)
        return self._result


class End(NamedTuple):
    at: float
    outcome: str  # won, lost or abandoned
    ms: int
    clicks: int
    measurement: Measurement
