"""The cells of a board in play, a byte each, and the flood fill that opens them.

The low four bits say what a cell holds and the next two what lies on it, so `bytes.translate`
opens, hides or draws a whole stretch of cells at once.
"""

from array import array
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from campo_minado.board.layout import Layout
from campo_minado.position.grid import Grid
from campo_minado.position.view import MINE, WALL

CONTENT = 0x0F  # the bits for a count, 0 to 8, or `MINE` or `WALL`
COVER = 0x30
NO_COVER, BLANK, FLAG, MARK = 0x00, 0x10, 0x20, 0x30


class Cover(IntEnum):
    """What lies on a cell. The loops in this folder use the bare numbers, which are quicker."""

    NONE = NO_COVER
    BLANK = BLANK
    FLAG = FLAG
    MARK = MARK


_COVERED_ZERO = BLANK | 0
_HUGE_FLOOD = 5000  # stretches


def table(rule: Callable[[int, int], int]) -> bytes:
    """A table for `bytes.translate` from a function of a cell's cover and content."""
    return bytes(rule(value & COVER, value & CONTENT) for value in range(0x40)).ljust(256)


def _beside_a_zero(cover: int, content: int) -> int:
    """Return the byte that a cell gets when a flood reaches it."""
    if cover in (NO_COVER, FLAG):
        return cover | content
    return content or _COVERED_ZERO  # a zero stays covered until its own run is opened


_FLOODED = table(_beside_a_zero)
_IS_COVERED_NUMBER = table(lambda cover, content: cover in (BLANK, MARK) and content > 0)
_COVER_ONLY = table(lambda cover, content: WALL if content == WALL else cover)


class _Flood(NamedTuple):
    start: int
    before: bytes
    after: bytes
    opened: int


class Field:
    """The walled array of cells. It keeps what it overwrites, so that moves can be taken back."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells = bytearray(grid.with_walls(bytes([BLANK]) * (grid.rows * grid.cols), WALL))
        # Each stretch that was overwritten: where it starts and ends, and its old bytes.
        self._bounds = array("i")
        self._old_values = bytearray()
        self._huge_flood: _Flood | None = None

    def copy(self) -> "Field":
        twin = Field(self.grid)
        twin.cells[:] = self.cells
        twin._bounds, twin._old_values = self._bounds[:], self._old_values[:]
        return twin

    def fill(self, layout: Layout) -> None:
        """Put mines and counts under the covers."""
        mines = self.grid.with_walls(layout.bitmap, 0)
        counts = self.grid.count_around(mines)
        mine_lanes = int.from_bytes(mines)
        walls = int.from_bytes(self.grid.with_walls(bytes(len(layout.bitmap)), CONTENT))
        contents = int.from_bytes(counts) & ~(mine_lanes * CONTENT | walls) | mine_lanes * MINE
        covers = int.from_bytes(self.cells.translate(_COVER_ONLY))
        self.cells[:] = (covers | contents).to_bytes(len(mines))

    def set_cover(self, index: int, cover: int) -> None:
        old = self.cells[index]
        self._bounds.append(index)
        self._bounds.append(index + 1)
        self._old_values.append(old)
        self.cells[index] = cover | old & CONTENT

    def flood(self, start: int) -> int:
        """Open the zero at `start` and all that it reaches, but no flag. Returns how many cells.

        A huge flood is remembered whole, so that undoing and redoing it cost one copy each.
        """
        cells = self.cells
        huge = self._huge_flood
        before = bytes(cells)
        bounds = len(self._bounds)
        checkpoint = self.checkpoint()
        if huge and (huge.start, huge.before) == (start, before):
            cells[:] = huge.after
        else:
            opened = self.flood_by_runs(start)
            if len(self._bounds) - bounds < 2 * _HUGE_FLOOD:
                return opened
            huge = self._huge_flood = _Flood(start, before, bytes(cells), opened)
        self._bounds[bounds:] = array("i", (0, len(cells)))
        self._old_values[checkpoint:] = before
        return huge.opened

    def flood_by_runs(self, start: int) -> int:
        """Flood from `start` as `flood` does, but without its cache. Returns how many cells.

        It goes by runs of zeros along a row: a million cells one by one would take a second.
        """
        cells = self.cells
        stride = self.grid.stride
        old_values = self._old_values
        note_bound = self._bounds.append
        first_old = len(old_values)
        zeros = 0
        stretches = [(start, start + 1)]
        while stretches:
            left, right = stretches.pop()
            before = cells[left:right]
            after = before.translate(_FLOODED)
            if after != before:
                note_bound(left)
                note_bound(right)
                old_values += before
                cells[left:right] = after
            low = cells.find(_COVERED_ZERO, left, right)
            while low >= 0:
                high = low + 1
                while cells[low - 1] == _COVERED_ZERO:
                    low -= 1
                while cells[high] == _COVERED_ZERO:
                    high += 1
                note_bound(low)
                note_bound(high)
                old_values += cells[low:high]
                cells[low:high] = bytes(high - low)
                zeros += high - low
                stretches += (
                    (low - 1 - stride, high + 1 - stride),
                    (low - 1 + stride, high + 1 + stride),
                    (low - 1, high + 1),
                )
                low = cells.find(_COVERED_ZERO, high, right)
        return zeros + old_values[first_old:].translate(_IS_COVERED_NUMBER).count(1)

    def checkpoint(self) -> int:
        """Return a point for `roll_back`: how many cells have been overwritten so far."""
        return len(self._old_values)

    def roll_back(self, checkpoint: int) -> None:
        """Restore every cell that was overwritten since `checkpoint`."""
        while len(self._old_values) > checkpoint:
            right = self._bounds.pop()
            left = self._bounds.pop()
            self.cells[left:right] = self._old_values[left - right :]
            del self._old_values[left - right :]
