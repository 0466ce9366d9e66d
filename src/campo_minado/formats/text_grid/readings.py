"""What the symbols of a grid may mean: one table of readings, and how to apply each."""

from enum import IntEnum, auto
from typing import NamedTuple

from campo_minado.board import Layout
from campo_minado.formats.text_grid.cells import BLANK
from campo_minado.formats.text_grid.lines import GridError, Line, symbols_in
from campo_minado.position.grid import Grid, both, selector
from campo_minado.position.view import COVERED, MINE, WALL, View

_COUNTS = "12345678"
_FLAGS = "FI!*M"


class Kind(IntEnum):
    """What a grid shows. Where readings of several kinds fit, the first kind is taken."""

    LAYOUT = auto()  # only where the mines are
    SOLVED = auto()  # the mines, and every other cell's count
    OURS = auto()  # a position as line mode prints it, or with a dot for zero under its header
    FINISHED = auto()  # a position with no covered cell
    POSITION = auto()


class Reading(NamedTuple):
    """The symbols of one way to write a grid. Outside a layout, a digit is an open cell."""

    kind: Kind
    zero: str  # or in a layout, safe
    mine: str  # or in a position, a flag
    covered: str = ""

    @property
    def symbols(self) -> set[str]:
        return set(self.zero + self.mine + self.covered + _COUNTS * (self.kind != Kind.LAYOUT))

    def has(self, symbols: set[str]) -> bool:
        """Whether it knows all of `symbols`, and its way to write a covered cell is among them."""
        return symbols <= self.symbols and not (self.covered and symbols.isdisjoint(self.covered))


_POSITIONS = (
    *(Reading(Kind.POSITION, "0.", _FLAGS, covered) for covered in ("H#?", "X?", "-?", "U?")),
    *(Reading(Kind.POSITION, BLANK, _FLAGS, covered) for covered in ("H#?", "X?", "-?", "U?", ".")),
    Reading(Kind.POSITION, "0", _FLAGS, "."),
    Reading(Kind.POSITION, "0", "F!", BLANK),
    Reading(Kind.POSITION, "0.", "F", "*"),  # which is also the -1 of a matrix
    Reading(Kind.POSITION, BLANK, "F", "*"),
    Reading(Kind.POSITION, "-", "*", "?!"),  # Tatham's Mines
    Reading(Kind.OURS, "0.", "F", "#?*X!"),  # what a loss uncovers is covered again
    Reading(Kind.OURS, "0.", _FLAGS),
    Reading(Kind.FINISHED, "0", _FLAGS),
    Reading(Kind.FINISHED, BLANK, "F!"),
)
READINGS = (
    *(Reading(Kind.LAYOUT, safe, "*") for safe in (".0", "0O", "-", BLANK)),
    *(Reading(Kind.LAYOUT, safe, "1") for safe in ("0O", BLANK)),
    *(Reading(Kind.SOLVED, zero, "*") for zero in ("0O.-", BLANK)),
    *_POSITIONS,
    # People type the letter O for a zero, and JSMinesweeper has it for a flag.
    *(each._replace(zero=each.zero + "O") for each in _POSITIONS if "0" in each.zero),
    *(each._replace(mine=each.mine + "O") for each in _POSITIONS if "0" in each.zero),
)


def check_symbols(rows: list[Line], allowed: set[str]) -> None:
    """Refuse the first symbol that is not among `allowed`, naming its line."""
    if not symbols_in(rows) <= allowed:
        for row in rows:
            if invalid := row.cells.lstrip("".join(allowed)):
                raise GridError("formats.layout_symbol", line=row.number, symbol=invalid[0])


def layout_of(rows: list[Line], mine: str = "*") -> Layout:
    """Return the layout with a mine wherever the rows have the symbol `mine`."""
    return Layout(len(rows), len(rows[0].cells), _as_bytes(rows).translate(selector(ord(mine))))


def solved_layout(rows: list[Line]) -> Layout:
    """Return the mines of a board on which every other cell has its count. Refuse a wrong one."""
    reading = Reading(Kind.SOLVED, "0O.-" + BLANK, "*")
    check_symbols(rows, reading.symbols)
    layout = layout_of(rows)
    grid = layout.grid
    counts = grid.split_rows(grid.count_around(grid.with_walls(layout.bitmap, 0)))
    shown = grid.split_rows(view_of(rows, reading, layout.mines).cells)
    for row, values, row_counts in zip(rows, shown, counts, strict=True):
        for col, (value, count) in enumerate(zip(values, row_counts, strict=True)):
            if value != count and value != MINE:
                raise GridError("formats.wrong_count", line=row.number, col=col + 1, count=count)
    return layout


def view_of(rows: list[Line], reading: Reading, total: int) -> View:
    """Return the position that the rows show by `reading`."""
    table = bytearray(256)
    meanings = (reading.mine, MINE), (reading.covered, COVERED)
    for symbols, value in (*zip(_COUNTS, range(1, 9), strict=True), *meanings):
        for symbol in symbols:
            table[ord(symbol)] = value
    grid = Grid(len(rows), len(rows[0].cells))
    return View(grid, total, grid.with_walls(_as_bytes(rows).translate(table), WALL))


def touch(rows: list[Line], these: str, those: str, *, all_of_them: bool = False) -> bool:
    """Whether any cell with one of `these` symbols, or all of them, is beside one of `those`."""
    grid = Grid(len(rows), len(rows[0].cells))
    cells = grid.with_walls(_as_bytes(rows), 0)
    ours = cells.translate(selector(*these.encode()))
    around = grid.count_around(cells.translate(selector(*those.encode())))
    beside = both(ours, around.translate(selector(*range(1, 9))))
    return beside == ours if all_of_them else 1 in beside


def _as_bytes(rows: list[Line]) -> bytes:
    return "".join(row.cells for row in rows).encode()
