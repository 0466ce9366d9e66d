"""What the symbols of a grid mean, and so whether it is a board or a position."""

from typing import NamedTuple

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.formats.text_grid.ambiguity import choose_dash, choose_letter_o, is_possible
from campo_minado.formats.text_grid.headers import Header
from campo_minado.formats.text_grid.lines import GridError, Line, symbols_in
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
    def symbols(self) -> set[str]:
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
_TATHAM = Legend("?!", zero="-", mine="*")
_LINE_MODE_FLAGS = "F!"

# The symbols of each way to write a layout with `*` for a mine.
_LAYOUTS = (set("*.0" + BLANK), set("*0O"), set("*-"))
# On a solved board these are zeros. In a position they are covered cells around known mines.
_ZERO_OR_COVERED = ".-"

KNOWN_SYMBOLS = "".join(set().union(*(legend.symbols for legend in _LEGENDS)))
COVERED_SYMBOLS = "".join(legend.covered for legend in _LEGENDS).replace(".", "").strip()
_SOLVED = set(_DIGITS + "*O" + _ZERO_OR_COVERED + BLANK)


def content_of(rows: list[Line], header: Header, given: int | None) -> Puzzle | View:
    """Return the board or position that rows of equal width show.

    A mine total that the header states comes before the one `given`.
    """
    symbols = symbols_in(rows)
    total = given if header.mines is None else header.mines
    if header.mines_left is not None:
        flags = sum(row.cells.count(flag) for row in rows for flag in _LINE_MODE_FLAGS)
        total = header.mines_left + flags
    layout = _read_board(rows, symbols, header, total)
    if layout is None:
        return _read_position(rows, symbols, header, total)
    if header.mines not in (None, layout.mines):
        raise InputError("formats.mine_count", said=header.mines, found=layout.mines)
    return Puzzle(layout)


def check_symbols(rows: list[Line], allowed: str) -> None:
    """Refuse the first symbol that is not among `allowed`, naming its line."""
    if symbols_in(rows) <= set(allowed):
        return
    for row in rows:
        if invalid := row.cells.lstrip(allowed):
            raise GridError("formats.layout_symbol", line=row.number, symbol=invalid[0])


def layout_of(rows: list[Line], mine: str = "*") -> Layout:
    """Return the layout with a mine wherever the rows have the symbol `mine`."""
    table = bytes(code == ord(mine) for code in range(256))
    return Layout(len(rows), len(rows[0].cells), _cell_bytes(rows).translate(table))


def solved_layout(rows: list[Line]) -> Layout:
    """Return the mines of a board on which every other cell has its count. Refuse a wrong one."""
    check_symbols(rows, "".join(_SOLVED))
    layout = layout_of(rows)
    grid = layout.grid
    shown = view_of(rows, Legend("", zero="O" + _ZERO_OR_COVERED + BLANK), layout.mines)
    counts = grid.count_around(grid.with_walls(layout.bitmap, 0))
    shown_rows = grid.split_rows(shown.cells)
    count_rows = grid.split_rows(counts)
    for row, values, row_counts in zip(rows, shown_rows, count_rows, strict=True):
        for col, (value, count) in enumerate(zip(values, row_counts, strict=True)):
            if value != count and value != MINE:
                raise GridError("formats.wrong_count", line=row.number, col=col + 1, count=count)
    return layout


def view_of(rows: list[Line], legend: Legend, total: int) -> View:
    """Return the position that the rows show, read by `legend`."""
    table = bytearray(256)
    meanings = (legend.zero, 0), (legend.mine, MINE), (legend.covered, COVERED)
    for symbols, value in (*zip(_DIGITS, range(9), strict=True), *meanings):
        for symbol in symbols:
            table[ord(symbol)] = value
    grid = Grid(len(rows), len(rows[0].cells))
    return View(grid, total, grid.with_walls(_cell_bytes(rows).translate(table), WALL))


def _cell_bytes(rows: list[Line]) -> bytes:
    return "".join(row.cells for row in rows).encode()


def _read_board(
    rows: list[Line], symbols: set[str], header: Header, total: int | None
) -> Layout | None:
    """Return the layout that the rows show, or None if they are a position.

    A layout is one of `_LAYOUTS`, or pairs `1` with a zero or a blank, or is a solved board.
    """
    if "*" not in symbols:
        if header.names_a_position:
            return None
        # With a total, these are a position that has few numbers or none.
        is_bare = symbols <= set(".0") or symbols == {"1", BLANK}
        if symbols <= set("10O") or (is_bare and total is None):
            return layout_of(rows, "1")
        return None
    if any(symbols <= spelling for spelling in _LAYOUTS):
        return layout_of(rows)
    if not symbols <= _SOLVED:
        return None
    if symbols.isdisjoint(_ZERO_OR_COVERED):
        return solved_layout(rows)
    try:
        layout = solved_layout(rows)
    except InputError:
        return None
    if "-" in symbols and total == layout.mines:
        raise InputError("formats.dash_or_solved")
    return layout if total in (None, layout.mines) else None


def _read_position(rows: list[Line], symbols: set[str], header: Header, total: int | None) -> View:
    """Return the position that the rows show, by the legend that suits their symbols."""
    legends = [_LINE_MODE, *_LEGENDS] if header.is_numbered else _LEGENDS
    nearest = min(legends, key=lambda legend: len(symbols - legend.symbols))
    check_symbols(rows, "".join(nearest.symbols))
    legend = next(
        (each for each in legends if symbols <= each.symbols and symbols & set(each.covered)),
        nearest,
    )
    if total is None:
        raise GridError("formats.no_total")
    if total < 0:
        raise GridError("formats.too_many_flags")
    view = _view_by_legend(rows, symbols, legend, total)
    # With nothing else covered, dots and blanks may be the zeros of a finished game.
    if legend != nearest and (header.names_a_position or legend.covered == BLANK):
        finished = _view_by_legend(rows, symbols, nearest, total)
        if is_possible(finished) or not is_possible(view):
            return finished
    return view


def _view_by_legend(rows: list[Line], symbols: set[str], legend: Legend, total: int) -> View:
    """Return the position by `legend`, or by a symbol's other meaning if only that fits."""
    view = view_of(rows, legend._replace(mine=legend.mine + "O"), total)
    if "O" in symbols:
        as_zero = view_of(rows, legend._replace(zero=legend.zero + "O"), total)
        return choose_letter_o(as_zero, view, next(row.number for row in rows if "O" in row.cells))
    if set("-?") <= symbols <= _TATHAM.symbols - set("0O"):
        return choose_dash(view_of(rows, _TATHAM, total), view)
    return view
