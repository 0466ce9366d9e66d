"""What the symbols of a grid mean, and so whether it is a board or a position."""

from typing import NamedTuple

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.formats.text_grid.headers import Header
from campo_minado.formats.text_grid.lines import GridError, Line, signs_in
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Grid
from campo_minado.position.view import COVERED, MINE, WALL, View

BLANK = " "
_DIGITS = "012345678"


class Legend(NamedTuple):
    """The symbols of one way to write a position. A digit is always an open cell."""

    covered: str
    zero: str = "." + BLANK
    mine: str = "FI!*M"  # a flag, or a mine that is known

    @property
    def signs(self) -> set[str]:
        return set(_DIGITS + "O").union(*self)


# A text has the first legend that holds all of its symbols and has a covered cell among them.
_LEGENDS = (
    Legend("H#?"),
    Legend("X?"),
    Legend("-?"),
    Legend("U?"),
    Legend(".", zero=BLANK),
    Legend(BLANK, zero="", mine="F!"),
)
# What a loss uncovers is covered again, as the player saw it.
_LINE_MODE = Legend("#?*X!", mine="F")
_LINE_MODE_FLAGS = "F!"

KNOWN = "".join(set().union(*(legend.signs for legend in _LEGENDS)))
COVERS = "".join(legend.covered for legend in _LEGENDS).replace(".", "").strip()
_SOLVED = set(_DIGITS + "*.O" + BLANK)


def content_of(rows: list[Line], header: Header, given: int | None) -> Puzzle | View:
    """`rows` are of one width. A total that the header states comes before the one `given`."""
    signs = signs_in(rows)
    total = given if header.mines is None else header.mines
    if header.mines_left is not None:
        flags = sum(row.cells.count(flag) for row in rows for flag in _LINE_MODE_FLAGS)
        total = header.mines_left + flags
    layout = _board(rows, signs, header, total)
    if layout is None:
        return _position(rows, signs, header, total)
    if header.mines not in (None, layout.mines):
        raise InputError("formats.mine_count", said=header.mines, found=layout.mines)
    return Puzzle(layout)


def check_signs(rows: list[Line], allowed: str) -> None:
    if not signs_in(rows) <= set(allowed):
        number, stranger = next(
            (row.number, rest[0]) for row in rows if (rest := row.cells.lstrip(allowed))
        )
        raise GridError("formats.layout_symbol", line=number, symbol=stranger)


def layout_of(rows: list[Line], mine: str = "*") -> Layout:
    table = bytes(code == ord(mine) for code in range(256))
    return Layout(len(rows), len(rows[0].cells), _joined(rows).translate(table))


def solved_layout(rows: list[Line]) -> Layout:
    """The mines of a board on which every other cell has its count."""
    check_signs(rows, "".join(_SOLVED))
    layout = layout_of(rows)
    grid, shown = layout.grid, view_of(rows, Legend("", zero=".O" + BLANK), layout.mines)
    counts = grid.count_around(grid.with_walls(layout.bitmap, 0))
    for row, values, right in zip(rows, *map(grid.split_rows, (shown.cells, counts)), strict=True):
        for col, (value, count) in enumerate(zip(values, right, strict=True)):
            if value != count and value != MINE:
                raise GridError("formats.wrong_count", line=row.number, col=col + 1, count=count)
    return layout


def view_of(rows: list[Line], legend: Legend, total: int) -> View:
    table = bytearray(256)
    meanings = (legend.zero, 0), (legend.mine, MINE), (legend.covered, COVERED)
    for signs, value in (*zip(_DIGITS, range(9), strict=True), *meanings):
        for sign in signs:
            table[ord(sign)] = value
    grid = Grid(len(rows), len(rows[0].cells))
    return View(grid, total, grid.with_walls(_joined(rows).translate(table), WALL))


def _joined(rows: list[Line]) -> bytes:
    return "".join(row.cells for row in rows).encode()


def _board(rows: list[Line], signs: set[str], header: Header, total: int | None) -> Layout | None:
    """A layout pairs `*` with a dot, a zero or a blank, and `1` with a zero or a blank."""
    if "*" not in signs:
        if header.names_a_position:
            return None
        # With a total, these are a position that has few numbers or none.
        is_bare = signs <= set(".0") or signs == {"1", BLANK}
        return layout_of(rows, "1") if signs <= set("10O") or (is_bare and total is None) else None
    if signs <= set("*.0" + BLANK) or signs <= set("*0O"):
        return layout_of(rows)
    if not signs <= _SOLVED:
        return None
    if "." not in signs:
        return solved_layout(rows)
    # The dots are zeros on a solved board, and covered cells around known mines in a position.
    try:
        layout = solved_layout(rows)
    except InputError:
        return None
    return layout if total in (None, layout.mines) else None


def _position(rows: list[Line], signs: set[str], header: Header, total: int | None) -> View:
    legends = [_LINE_MODE, *_LEGENDS] if header.is_numbered else _LEGENDS
    nearest = min(legends, key=lambda legend: len(signs - legend.signs))
    check_signs(rows, "".join(nearest.signs))
    legend = next(
        (each for each in legends if signs <= each.signs and signs & set(each.covered)), nearest
    )
    if total is None:
        raise GridError("formats.no_total")
    if total < 0:
        raise GridError("formats.too_many_flags")
    view = _read(rows, legend, total)
    # With nothing else covered, dots and blanks may be the zeros of a finished game.
    if legend != nearest and (header.names_a_position or legend.covered == BLANK):
        finished = _read(rows, nearest, total)
        if _fits(finished) or not _fits(view):
            return finished
    return view


def _read(rows: list[Line], legend: Legend, total: int) -> View:
    """The letter O is typed for a zero, and is a flag to JSMinesweeper: take the one that fits."""
    as_flag = view_of(rows, legend._replace(mine=legend.mine + "O"), total)
    line = next((row.number for row in rows if "O" in row.cells), None)
    if line is None:
        return as_flag
    as_zero = view_of(rows, legend._replace(zero=legend.zero + "O"), total)
    if not _fits(as_zero):
        return as_flag
    if _fits(as_flag):
        raise InputError("formats.letter_o", line=line)
    return as_zero


def _fits(view: View) -> bool:
    from campo_minado import solver

    try:
        solver.analyze(view)
    except solver.ImpossiblePosition:
        return False
    return True
