"""The cells of a board in play, a byte each, and the flood fill that opens them.

The low four bits say what a cell holds and the next two what lies on it, so `bytes.translate`
opens, hides or draws a whole stretch of cells at once.
"""

from array import array
from collections.abc import Callable

from campo_minado.board.layout import Layout
from campo_minado.grid import Grid

# What a cell holds: its count, 0 to 8, or a mine.
MINE = 9
CONTENT = 0x0F
# What lies on it.
OPEN, COVERED, FLAGGED, MARKED = 0x00, 0x10, 0x20, 0x30
LID = 0x30
WALL = 0x0F

_COVERED_ZERO = COVERED | 0


def table(rule: Callable[[int, int], int]) -> bytes:
    """A table for `bytes.translate` from a function of a cell's lid and content."""
    return bytes(rule(value & LID, value & CONTENT) for value in range(0x40)).ljust(256)


def _beside_a_zero(lid: int, content: int) -> int:
    if lid in (OPEN, FLAGGED):
        return lid | content
    return content or _COVERED_ZERO  # a zero stays covered until its own run is opened


_FLOODED = table(_beside_a_zero)
_IS_COVERED_NUMBER = table(lambda lid, content: lid in (COVERED, MARKED) and content > 0)
_LID_ONLY = table(lambda lid, content: WALL if content == WALL else lid)


class Field:
    """The walled array of cells. It keeps what it overwrites, so that moves can be taken back."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells = bytearray(grid.with_walls(bytes([COVERED]) * (grid.rows * grid.cols), WALL))
        self._changed = array("i")
        self._old_values = bytearray()

    def fill(self, layout: Layout) -> None:
        """Put mines and counts under the lids."""
        mines = self.grid.with_walls(layout.bitmap, 0)
        counts = self.grid.count_around(mines)
        mine_lanes = int.from_bytes(mines)
        contents = int.from_bytes(counts) & ~(mine_lanes * CONTENT) | mine_lanes * MINE
        lids = int.from_bytes(self.cells.translate(_LID_ONLY))
        self.cells[:] = (lids | contents).to_bytes(len(mines))

    def set_lid(self, index: int, lid: int) -> None:
        old = self.cells[index]
        self._changed.append(index)
        self._old_values.append(old)
        self.cells[index] = lid | old & CONTENT

    def flood(self, start: int) -> int:
        """Open the zero at `start` and all that it reaches, but no flag. Returns how many cells.

        It works by runs of zeros along a row: a million cells one by one would take a second.
        """
        cells, stride = self.cells, self.grid.stride
        opened = 0
        stretches = [(start, start + 1)]
        while stretches:
            left, right = stretches.pop()
            before = cells[left:right]
            after = before.translate(_FLOODED)
            if after != before:
                opened += before.translate(_IS_COVERED_NUMBER).count(1)
                self._overwrite(left, right, after)
            low = cells.find(_COVERED_ZERO, left, right)
            while low >= 0:
                high = low + 1
                while cells[low - 1] == _COVERED_ZERO:
                    low -= 1
                while cells[high] == _COVERED_ZERO:
                    high += 1
                opened += high - low
                self._overwrite(low, high, bytearray(high - low))
                stretches += (
                    (low - 1 - stride, high + 1 - stride),
                    (low - 1 + stride, high + 1 + stride),
                    (low - 1, high + 1),
                )
                low = cells.find(_COVERED_ZERO, high, right)
        return opened

    def checkpoint(self) -> int:
        return len(self._changed)

    def roll_back(self, checkpoint: int) -> None:
        """Put back the lids that were there at `checkpoint`."""
        cells, changed, old_values = self.cells, self._changed, self._old_values
        for index, old in zip(
            changed[checkpoint:][::-1], old_values[checkpoint:][::-1], strict=True
        ):
            # The lid alone: a flag may have been set before there was anything under it.
            cells[index] = old & LID | cells[index] & CONTENT
        del changed[checkpoint:], old_values[checkpoint:]

    def _overwrite(self, left: int, right: int, values: bytearray) -> None:
        self._changed.extend(range(left, right))
        self._old_values += self.cells[left:right]
        self.cells[left:right] = values
