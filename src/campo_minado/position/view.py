"""All that a player may know: the size, the mine total and the open numbers."""

import re
from collections.abc import Iterable
from io import StringIO
from operator import index
from typing import Literal, SupportsIndex

from campo_minado.errors import InputError
from campo_minado.position.grid import Cell, Grid

# A byte of `View.cells` is an open number, 0 to 8, or one of these.
COVERED = 9
MINE = 10  # given by a position file; a game's view has none
WALL = 11

FirstClick = Literal["opening", "safe"]

_HEADER = r"(\d{1,9})[X×](\d{1,9})[X×](\d{1,9})"
_SYMBOLS = {str(n): n for n in range(9)} | {".": 0} | dict.fromkeys("H?#", COVERED)
_FLAGS = "FOI"
_SEPARATORS = dict.fromkeys(map(ord, ' \t\n\xa0\ufeff,;|"'))
_TO_TEXT = b"012345678HF".ljust(256)
_TO_TILES = b".12345678#F".ljust(256)
_TO_SIGNED = bytes(range(9)).ljust(256, b"\xff")  # which is -1


class View:
    """A position. It has no flags, no seed and no way back to the game."""

    def __init__(
        self, grid: Grid, mines: int, cells: bytes, first_click: FirstClick = "safe"
    ) -> None:
        self.grid = grid
        self.rows = grid.rows
        self.cols = grid.cols
        self.mines = mines
        self.cells = cells
        self.first_click = first_click

    def number(self, row: int, col: int) -> int | None:
        """The number that a cell shows, or None if it is not open."""
        value = self.cells[self.grid.index((row, col))]
        return value if value < COVERED else None

    def covered(self) -> list[Cell]:
        """The cells that can still be opened, in reading order."""
        return self.grid.find(self.cells, COVERED)

    def neighbours(self, row: int, col: int) -> list[Cell]:
        return self.grid.neighbours(self.grid.checked((row, col)))

    def to_rows(self) -> list[list[int]]:
        """A list for each row: 0 to 8 for an open cell, and -1 for a covered one."""
        values = memoryview(self.cells.translate(_TO_SIGNED)).cast("b").tolist()
        stride, cols = self.grid.stride, self.cols
        starts = range(stride + 1, (self.rows + 1) * stride, stride)
        return [values[start : start + cols] for start in starts]

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[SupportsIndex]], mines: SupportsIndex) -> "View":
        """The reverse of `to_rows`. It takes a NumPy array of integers too."""
        try:
            values = [list(map(index, row)) for row in rows]
        except TypeError:
            raise TypeError("from_rows takes rows of integers, as to_rows() gives them") from None
        grid = Grid(len(values), len(values[0]) if values else 0)
        if any(len(row) != grid.cols or min(row) < -1 or max(row) > 8 for row in values):
            raise ValueError("the rows must be of one length, with values from -1 to 8")
        cells = bytes(COVERED if value < 0 else value for row in values for value in row)
        return cls(grid, index(mines), grid.with_walls(cells, WALL))

    def to_text(self) -> str:
        """The position as a `.mine` file."""
        rows = b"\n".join(self.grid.split_rows(self.cells.translate(_TO_TEXT))).decode()
        return f"{self.cols}x{self.rows}x{self.mines}\n{rows}\n"

    @classmethod
    def from_text(cls, text: str, *, ignore_flags: bool = False) -> "View":
        """Read a `.mine` file. A flag is taken as a mine, unless `ignore_flags`."""
        if not isinstance(text, str):
            raise TypeError("from_text takes a .mine file's text; for lists, use from_rows")
        lines = (
            (number, packed)
            for number, line in enumerate(StringIO(text, newline=None), 1)
            if (packed := line.upper().translate(_SEPARATORS))
        )
        number, header = next(lines, (0, ""))
        if not header:
            raise InputError("core.position_empty")
        match = re.fullmatch(_HEADER, header)
        if not match:
            raise InputError("core.position_header", line=number, text=header[:20])
        cols, rows, mines = map(int, match.groups())
        grid = Grid(rows, cols)

        symbols = _SYMBOLS | dict.fromkeys(_FLAGS, COVERED if ignore_flags else MINE)
        cells = bytearray()
        for number, line in lines:
            if len(cells) == rows * cols:
                raise InputError("core.position_extra_row", line=number, rows=rows)
            try:
                cells.extend(map(symbols.__getitem__, line))
            except KeyError as error:
                symbol = error.args[0]
                raise InputError("core.position_symbol", line=number, symbol=symbol) from None
            if len(line) != cols:
                raise InputError("core.position_width", line=number, found=len(line), cols=cols)
        if len(cells) < rows * cols:
            raise InputError("core.position_height", found=len(cells) // cols, rows=rows)
        return cls(grid, mines, grid.with_walls(bytes(cells), WALL))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return b"\n".join(self.grid.split_rows(self.cells.translate(_TO_TILES))).decode()

    def __repr__(self) -> str:
        return f"View.from_text({self.to_text()!r})"

    def _identity(self) -> tuple[int, int, bytes]:
        return self.cols, self.mines, self.cells


def check_view(view: object) -> None:
    """Raise `TypeError` if a caller has given something else for a `View`."""
    if not isinstance(view, View):
        raise TypeError("give a View, such as board.view() or View.from_rows(rows, mines)")
