"""What can be seen at a glance in a part of a board, from its numbers and flags alone."""

from functools import cached_property

from campo_minado.board import Board
from campo_minado.position.grid import Cell, Grid, selector
from campo_minado.position.view import COVERED, MINE, WALL

_IS_FLAG = selector(MINE)
_IS_UNFLAGGED = selector(COVERED)
_IS_OPEN = selector(*range(9))
_IS_SOME = selector(*range(1, 9))


class CellMasks:
    """Each set of cells is a big integer with a byte per cell, 1 for those that belong.

    It costs the same on a board of any size. A rim of one cell is read for its neighbours' sake.
    """

    def __init__(self, board: Board, rows: range, cols: range) -> None:
        self.rows, self.cols = rows, cols
        outer_rows, outer_cols = (
            widened(rows, 1, board.grid.rows),
            widened(cols, 1, board.grid.cols),
        )
        self._grid = Grid(len(outer_rows), len(outer_cols))
        self._corner = (outer_rows.start, outer_cols.start)
        known = b"".join(board.view_window(outer_rows, outer_cols, with_flags=True))
        self._cells = self._grid.with_walls(known, WALL)

    @cached_property
    def satisfied(self) -> int:
        """The numbers with as many flags around them."""
        return self._numbers_that_count(self._where(_IS_FLAG))

    @property
    def finished(self) -> int:
        """The numbers that have their flags, and nothing left to open."""
        return self.satisfied & ~self._beside(self._where(_IS_UNFLAGGED))

    @cached_property
    def frontier(self) -> int:
        """The covered cells without a flag that touch an open one."""
        return self._where(_IS_UNFLAGGED) & self._beside(self._where(_IS_OPEN))

    @cached_property
    def ready(self) -> int:
        """The numbers that one key finishes: by a chord, or by flagging all around."""
        unflagged = self._where(_IS_UNFLAGGED)
        crowded = self._numbers_that_count(unflagged | self._where(_IS_FLAG))
        return (self.satisfied | crowded) & self._beside(unflagged)

    @property
    def pending(self) -> int:
        """The cells where there is something to play."""
        return self.frontier | self.ready

    @property
    def unflagged(self) -> int:
        return self._where(_IS_UNFLAGGED)

    def in_rows(self, cells: int) -> list[bytes]:
        """A set as a row of 0s and 1s for each of `rows`."""
        walled, (top, left) = self._as_bytes(cells), self._corner
        starts = (self._grid.index((row - top, self.cols.start - left)) for row in self.rows)
        return [walled[start : start + len(self.cols)] for start in starts]

    def listed(self, cells: int) -> list[Cell]:
        top, left = self._corner
        found = ((row + top, col + left) for row, col in self._grid.find(self._as_bytes(cells), 1))
        return [(row, col) for row, col in found if row in self.rows and col in self.cols]

    def _where(self, table: bytes, cells: bytes | None = None) -> int:
        return int.from_bytes((cells or self._cells).translate(table), "little")

    def _as_bytes(self, cells: int) -> bytes:
        return cells.to_bytes(len(self._cells), "little")

    def _beside(self, cells: int) -> int:
        return self._where(_IS_SOME, self._as_bytes(self._grid.sum_around(cells)))

    def _numbers_that_count(self, cells: int) -> int:
        return int.from_bytes(self._grid.numbers_that_count(self._cells, cells), "little")


def widened(span: range, reach: int, length: int) -> range:
    return range(max(span.start - reach, 0), min(span.stop + reach, length))
