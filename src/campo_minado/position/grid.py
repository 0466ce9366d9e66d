"""The shape of a board, and the flat array that holds one byte per cell.

The array has a wall above, below and between the rows. Every cell therefore has eight neighbours
at fixed offsets, and no code checks for an edge.
"""

from collections.abc import Iterator
from operator import index as as_int

from campo_minado.errors import InputError

MAX_SIDE = 1000

Cell = tuple[int, int]
"""(row, column), counted from 0."""

_HALVES_AGREE = bytes(byte // 16 == byte % 16 and 1 <= byte % 16 <= 8 for byte in range(256))


class Grid:
    """A board's rows and columns, and the mapping between cells and walled-array indexes."""

    def __init__(self, rows: int, cols: int) -> None:
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            raise InputError("core.bad_size", rows=rows, cols=cols, limit=MAX_SIDE)
        self.rows, self.cols = as_int(rows), as_int(cols)
        self.stride = stride = self.cols + 1
        self.offsets = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def index(self, cell: Cell) -> int:
        """Where `cell` lies in the walled array."""
        row, col = cell
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise InputError("core.off_board", row=row, col=col, rows=self.rows, cols=self.cols)
        return (as_int(row) + 1) * self.stride + as_int(col) + 1

    def checked(self, cell: Cell) -> Cell:
        """Return a caller's `cell` with Python's own integers. Refuse one off the board."""
        return self.cell(self.index(cell))

    def cell(self, index: int) -> Cell:
        """Return the cell at `index` of the walled array."""
        return divmod(index - self.stride - 1, self.stride)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the up to eight cells that touch `cell`, in reading order."""
        row, col = cell
        return [
            (r, c)
            for r in range(max(row - 1, 0), min(row + 2, self.rows))
            for c in range(max(col - 1, 0), min(col + 2, self.cols))
            if r != row or c != col
        ]

    def with_walls(self, cells: bytes, wall: int) -> bytes:
        """Turn one byte per cell, row by row, into the walled array."""
        wall_byte = bytes([wall])
        rows = (cells[start : start + self.cols] for start in range(0, len(cells), self.cols))
        rim = wall_byte * (self.stride + 1)
        return rim + wall_byte.join(rows) + rim

    def split_rows(self, walled: bytes) -> list[bytes]:
        """The rows of a walled array, without the walls."""
        starts = range(self.stride + 1, (self.rows + 1) * self.stride, self.stride)
        return [walled[start : start + self.cols] for start in starts]

    def count_around(self, marked: bytes) -> bytes:
        """For a walled array of 0s and 1s, how many of each cell's neighbours are 1."""
        return self.sum_around(int.from_bytes(marked, "little")).to_bytes(len(marked), "little")

    def sum_around(self, lanes: int) -> int:
        """Return `count_around` for an array held as one integer, a byte per cell.

        Four shifts add up the whole board.
        """
        threes = lanes + (lanes << 8) + (lanes >> 8)
        row = 8 * self.stride
        return threes + (threes << row) + (threes >> row) - lanes

    def numbers_that_count(self, cells: bytes, lanes: int) -> bytes:
        """1 for each number from 1 to 8 in `cells` that has so many neighbours in `lanes`."""
        # A number in the upper half of each byte, and its count in the lower.
        pairs = 16 * int.from_bytes(cells, "little") + self.sum_around(lanes)
        return pairs.to_bytes(len(cells), "little").translate(_HALVES_AGREE)

    def find(self, walled: bytes, value: int) -> list[Cell]:
        """The cells that hold `value`, in reading order."""
        return list(map(self.cell, ones_in(walled, value)))


def ones_in(marked: bytes, value: int = 1) -> Iterator[int]:
    """The places that hold 1, or another `value`."""
    index = marked.find(value)
    while index >= 0:
        yield index
        index = marked.find(value, index + 1)


def selector(*values: int) -> bytes:
    """A table for `bytes.translate` that gives 1 for each of `values` and 0 for the rest."""
    table = bytearray(256)
    for value in values:
        table[value] = 1
    return bytes(table)


def both(first: bytes, second: bytes) -> bytes:
    """1 where two arrays of 0s and 1s both have 1."""
    return (int.from_bytes(first) & int.from_bytes(second)).to_bytes(len(first))
