"""What is proven about each covered cell, and the logic of a single number.

A cell is its index in the view's walled array. A set of cells over the whole board is held as
*lanes*: a big integer with one byte per cell, 1 for a member. `&`, `|` and `^` are then set
operations, and adding shifted copies counts the neighbours of every cell at once.
"""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import SupportsIndex

from campo_minado.position.grid import Cell, Grid, ones_in, selector
from campo_minado.position.view import COVERED, MINE, View

Clue = tuple[frozenset[int], int]
"""What a number still says: these undecided cells hold this many mines."""

_IS_COVERED = selector(COVERED)
_IS_MINE = selector(MINE)
_IS_NUMBER = selector(*range(9))


class Contradiction(Exception):
    """No layout fits the numbers around the cell `near`."""

    def __init__(self, near: int) -> None:
        self.near = near


class Cells(Set[Cell]):
    """A set of (row, col) in reading order. It lists nothing until asked, as it can be huge."""

    def __init__(self, grid: Grid, marked: bytes) -> None:
        self._grid = grid
        self._marked = marked

    def __contains__(self, cell: object) -> bool:
        match cell:
            case (SupportsIndex() as row, SupportsIndex() as col):
                at = int(row), int(col)
                return at in self._grid and bool(self._marked[self._grid.index(at)])
        return False

    def __iter__(self) -> Iterator[Cell]:
        return map(self._grid.cell, ones_in(self._marked))

    def __len__(self) -> int:
        return self._marked.count(1)

    def __repr__(self) -> str:
        return f"Cells({list(self)})"

    @classmethod
    def _from_iterable(cls, cells: Iterable[Cell]) -> set[Cell]:  # type: ignore[override]
        return set(cells)  # what `|`, `&` and `-` give


class Knowledge:
    """Sorts the covered cells into `safe`, `mines` and `unknown`, each held as lanes."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.grid = view.grid
        self.size = len(view.cells)
        self.safe = 0
        self.unknown = _lanes(view.cells.translate(_IS_COVERED))
        self._given = _lanes(view.cells.translate(_IS_MINE)) if MINE in view.cells else 0
        self.mines = self._given
        self._values = _lanes(view.cells)  # a cell that is not open holds more than any count
        self._row = 8 * view.grid.stride
        self._sixteens = _sixteens(self.size)

    def apply_single_numbers(self) -> bool:
        """One round of the two rules that every player knows. Returns whether it found safe cells.

        A number with just enough room has mines all round; one with all its mines has no more.
        """
        mines = self.unknown & self.with_neighbours(
            self._numbers_that_count(self.unknown | self.mines)
        )
        self.mines |= mines
        self.unknown ^= mines
        safe = self.unknown & self.with_neighbours(self._numbers_that_count(self.mines))
        self.safe |= safe
        self.unknown ^= safe
        return bool(safe)

    def mark(self, safe: int, mines: int) -> None:
        """Record what was proven by other means."""
        self.mines |= mines & self.unknown
        self.safe |= safe & self.unknown & ~mines
        self.unknown &= ~(safe | mines)

    def needs(self) -> bytes:
        """For each number, how many of its mines are yet to be found."""
        # Subtracting from a byte that has 16 added clears that bit only if the result is negative.
        needs = (self._values | self._sixteens) - self.grid.sum_around(self.mines)
        spare = self.grid.sum_around(self.unknown | self.mines) + self._sixteens - self._values
        if broken := self.numbers() & ~((needs & spare) >> 4):
            raise Contradiction(self.as_bytes(broken).find(1))
        return self.as_bytes(needs ^ self._sixteens)

    def numbers(self) -> int:
        """The open cells."""
        return _lanes(self.view.cells.translate(_IS_NUMBER))

    def active_numbers(self) -> bytes:
        """1 for each number that touches an unknown cell."""
        return self.as_bytes(self.numbers() & self.with_neighbours(self.unknown))

    def clues(self, numbers: Iterable[int]) -> dict[int, Clue]:
        """The clue of each of `numbers`."""
        unknown, needs, offsets = self.as_bytes(self.unknown), self.needs(), self.grid.offsets
        return {
            at: (frozenset([at + step for step in offsets if unknown[at + step]]), needs[at])
            for at in numbers
        }

    def interior(self) -> int:
        """The unknown cells that touch no number."""
        return self.unknown & ~self.with_neighbours(self.numbers())

    def with_few_unknown(self, most: int) -> int:
        """The unknown cells that have no more than `most` unknown neighbours."""
        slack = (self._sixteens >> 4) * (16 + most) - self.grid.sum_around(self.unknown)
        return self.unknown & slack >> 4

    def mines_left(self) -> int:
        return self.view.mines - self.mines.bit_count()

    def safe_cells(self) -> Cells:
        return Cells(self.grid, self.as_bytes(self.safe))

    def mine_cells(self) -> Cells:
        """The proven mines, without those that the position gave as flags."""
        return Cells(self.grid, self.as_bytes(self.mines ^ self._given))

    def with_neighbours(self, lanes: int) -> int:
        """The cells of `lanes` and their neighbours."""
        lanes |= lanes << 8 | lanes >> 8
        return lanes | lanes << self._row | lanes >> self._row

    def as_bytes(self, lanes: int) -> bytes:
        return lanes.to_bytes(self.size, "little")

    def as_lanes(self, cells: Iterable[int]) -> int:
        marked = bytearray(self.size)
        for cell in cells:
            marked[cell] = 1
        return _lanes(marked)

    def _numbers_that_count(self, lanes: int) -> int:
        """The numbers that equal their count of neighbours in `lanes`."""
        difference = self.grid.sum_around(lanes) ^ self._values
        return (self._sixteens - difference & self._sixteens) >> 4


def _lanes(cells: bytes | bytearray) -> int:
    return int.from_bytes(cells, "little")


@lru_cache(maxsize=2)
def _sixteens(size: int) -> int:
    return _lanes(bytes([16]) * size)
