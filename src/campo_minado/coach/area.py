"""The part of a board near one cell. Reasoning there costs the same on a board of any size."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial

from campo_minado.coach.proof_search import claims_by_group
from campo_minado.position.grid import Cell, Grid, both, ones_in, selector
from campo_minado.position.view import COVERED, WALL, View
from campo_minado.solver import DEFAULT_BUDGET, Knowledge, deduce

SIDE = 50  # on a larger board, proofs are sought only this far around a cell
IS_NUMBER = selector(*range(9))
IS_COVERED = selector(COVERED)
IS_NONZERO = selector(*range(1, 256))
_HIDE_NUMBERS = bytes(WALL if is_number else value for value, is_number in enumerate(IS_NUMBER))

Window = Callable[[range, range], list[bytes]]
"""A function that returns the given rows and columns of a position, as `Board.view_window` does."""


class Area:
    """A rectangle of at most `side` rows and columns around `centre`.

    Cells are indexes into the whole grid.
    """

    def __init__(self, grid: Grid, centre: Cell, side: int) -> None:
        self.grid = grid
        self.rows = _span(centre[0], side, grid.rows)
        self.cols = _span(centre[1], side, grid.cols)

    def members(self, marked: bytes) -> set[int]:
        """The cells of the area that are 1 in a walled array of the whole board."""
        cut = _cut(self.grid, marked, self.rows, self.cols)
        return {start + col for start, row in cut for col in ones_in(row)}

    def frontier(self, view: View, mines: Set[int]) -> list[int]:
        """The numbers here that touch a covered cell other than `mines`, in reading order."""
        covered = bytearray(view.cells.translate(IS_COVERED))
        for mine in mines:
            covered[mine] = 0
        beside = self.grid.count_around(bytes(covered)).translate(IS_NONZERO)
        return sorted(self.members(both(beside, view.cells.translate(IS_NUMBER))))

    def view(self, window: Window) -> View:
        """The area as a position of its own, whose mine total means nothing."""
        rows, cols = self.rows, self.cols
        cells = bytearray().join(window(rows, cols))
        width = len(cols)
        # A number on a cut edge has neighbours out of sight, so it is left out.
        for is_cut, edge in (
            (rows.start > 0, slice(width)),
            (rows.stop < self.grid.rows, slice(-width, None)),
            (cols.start > 0, slice(0, None, width)),
            (cols.stop < self.grid.cols, slice(width - 1, None, width)),
        ):
            if is_cut:
                cells[edge] = cells[edge].translate(_HIDE_NUMBERS)
        grid = Grid(len(rows), width)
        return View(grid, 0, grid.with_walls(bytes(cells), WALL))

    def deduce(self, window: Window) -> tuple[set[int], set[int]]:
        """The safe cells and the mines that follow from the numbers here, without the total."""
        known = Knowledge(self.view(window))
        claims = list(claims_by_group(dict(enumerate(deduce(known, DEFAULT_BUDGET // 4)))))
        known.mark(
            safe=known.as_lanes(claim.cell for claim in claims if not claim.is_mine),
            mines=known.as_lanes(claim.cell for claim in claims if claim.is_mine),
        )

        corner = self.grid.index((self.rows.start, self.cols.start))
        stride = self.grid.stride
        return (
            {corner + row * stride + col for row, col in known.safe_cells()},
            {corner + row * stride + col for row, col in known.mine_cells()},
        )


def window_of(view: View) -> Window:
    """Return a `Window` that reads from `view`."""
    cut = partial(_cut, view.grid, view.cells)
    return lambda rows, cols: [row for _, row in cut(rows, cols)]


def _cut(grid: Grid, walled: bytes, rows: range, cols: range) -> Iterator[tuple[int, bytes]]:
    """Yield each row of a rectangle: the index of its first cell, and its bytes."""
    for row in rows:
        start = grid.index((row, cols.start))
        yield start, walled[start : start + len(cols)]


def distance(first: Cell, second: Cell) -> int:
    """Return the squared distance between two cells."""
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def closest(cells: Iterable[Cell], to: Cell) -> Cell | None:
    """Return the one of `cells` that is closest to `to`, or None if there are none."""
    return min(cells, key=lambda cell: distance(cell, to), default=None)


def nearest(grid: Grid, marked: bytes, to: Cell) -> Cell | None:
    """The cell closest to `to` that is 1 in a walled array."""
    found = []
    for row in range(grid.rows):
        start = grid.index((row, 0))
        middle = start + to[1]
        found += [marked.rfind(1, start, middle), marked.find(1, middle, start + grid.cols)]
    return closest((grid.cell(index) for index in found if index >= 0), to)


def _span(centre: int, side: int, length: int) -> range:
    """Return up to `side` positions around `centre`, shifted to fit within `length`."""
    start = max(0, min(centre - side // 2, length - side))
    return range(start, min(start + side, length))
