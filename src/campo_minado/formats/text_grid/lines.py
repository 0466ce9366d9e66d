"""Lines of text as rows of cells, one character to a cell."""

import re
from itertools import pairwise
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.position.grid import MAX_SIDE, Grid

Size = tuple[int, int]
"""(rows, columns)"""

# Word processors turn three dots into one, and a keycap is a digit with two invisible characters.
_RESPELLED = str.maketrans(
    {"…": "...", "×": "X", "−": "-", "\xa0": " "}
    | dict.fromkeys("│┃║", "|")
    | dict(zip("⬜🚩❓💣💥❌", "UF?*X#", strict=True))
    | dict(zip("０１２３４５６７８", "012345678", strict=True))
    | {letter: letter.upper() for letter in "fhimoux"}
    | dict.fromkeys('"`\ufeff\u200b\ufe0f\u20e3')
)
_WITHOUT_SEPARATORS = str.maketrans(dict.fromkeys(" \t,;|"))
_RULE = re.compile("[-:+=_\u2500-\u257f]+")
_ASCII = "".join(map(chr, range(128)))
_FRACTION = r"\.0+(?:[eE]\+?0+)?|[eE]\+?0+"  # as NumPy and pandas end a whole number
_DECIMALS = rf'[\s,;"]*+(?:(?:-1|[0-8])(?:{_FRACTION})?(?:[\s,;"]++|$))++'
_ENTRY = re.compile(r"[^\s,;|]+")
_NUMBER_OR_SYMBOL = re.compile(r"-?[0-9]+|.")
_NEGATIVE = re.compile("-[0-9]+")
_TWO_COLUMNS = re.compile(r"\S[\s,;|]+[^\s,;|]")


class GridError(InputError):
    """Text that is no grid of cells. Whoever asked for one may add how to write it."""


class Line(NamedTuple):
    """One line of a grid, with each symbol in its usual spelling."""

    number: int
    text: str  # with its separators
    cells: str

    @classmethod
    def of(cls, number: int, typed: str) -> "Line":
        text = typed.translate(_RESPELLED)
        return cls(number, text, text.translate(_WITHOUT_SEPARATORS).strip())


def parse_lines(text: str) -> list[Line]:
    """Return every line that is not empty. One of only spaces or separators may be a row."""
    if any(symbol in text for symbol in ".eE") and re.fullmatch(_DECIMALS, text):
        text = re.sub(_FRACTION, "", text)
    return [Line.of(number, line) for number, line in enumerate(text.split("\n"), 1) if line]


def without_frame(lines: list[Line]) -> list[Line]:
    """Return the lines without those that are only drawn. A row of dashes may be cells."""
    widest = max((len(line.cells) for line in lines if not _RULE.fullmatch(line.cells)), default=0)
    most_dashes = widest if any("|" in line.text for line in lines) else 2 * widest - 2

    def is_drawn(cells: str) -> bool:
        return bool(_RULE.fullmatch(cells) and (cells.strip("-:") or len(cells) > most_dashes > 2))

    return [line for line in lines if not is_drawn(line.cells)]


def symbols_in(rows: list[Line]) -> set[str]:
    cells = "".join(row.cells for row in rows)
    # A search for each character is many times quicker than `set`.
    return {symbol for symbol in _ASCII if symbol in cells} if cells.isascii() else set(cells)


def check_shape(rows: list[Line], size: Size | None = None) -> Grid:
    """Return the grid that the rows fill. Refuse ragged rows, or another size than `size`."""
    if size:
        return _check_stated_shape(rows, Grid(*size))
    if not rows:
        raise GridError("formats.layout_empty")
    cols = len(rows[0].cells)
    for index, (number, _, cells) in enumerate(rows):
        if len(cells) > MAX_SIDE or index == MAX_SIDE:
            raise InputError("formats.layout_too_large", line=number, limit=MAX_SIDE)
        if len(cells) != cols:
            raise GridError("formats.layout_ragged", line=number, found=len(cells), cols=cols)
    return Grid(len(rows), cols)


def _check_stated_shape(rows: list[Line], grid: Grid) -> Grid:
    for index, (number, _, cells) in enumerate(rows):
        if index == grid.rows:
            raise GridError("core.position_extra_row", line=number, rows=grid.rows)
        if len(cells) != grid.cols:
            raise GridError("core.position_width", line=number, found=len(cells), cols=grid.cols)
    if len(rows) < grid.rows:
        raise GridError("core.position_height", found=len(rows), rows=grid.rows)
    return grid


def check_one_board(rows: list[Line]) -> None:
    """Refuse several boards: blocks of one height with blank lines between them."""
    rows = [row for row in rows if row.text]
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    usual = min(gaps, default=1)
    starts = [0, *(index for index, gap in enumerate(gaps, 1) if gap > usual)]
    heights = {end - start for start, end in pairwise([*starts, len(rows)])}
    if len(starts) > 1 and len(heights) == 1:
        raise InputError("formats.layout_several", boards=len(starts))
    if usual > 1 and _are_boards_of_one_row(rows):
        raise InputError("formats.layout_several", boards=len(rows))


def _are_boards_of_one_row(rows: list[Line]) -> bool:
    """Return whether double-spaced rows are each a board: all have as many cells and mines."""
    mines = {row.cells.count("*") or row.cells.count("1") for row in rows}
    return len(mines) == 1 == len({len(row.cells) for row in rows}) and mines != {0}


def with_mines_as_stars(lines: list[Line]) -> list[Line]:
    """Return a matrix's lines with `*` for each `-1`, and any other text's lines as they are."""
    rows = _matrix_rows(lines)
    for row, entries in rows.items():
        for entry in entries:
            is_label = entry.isalpha() and row is lines[0]
            if entry != "-1" and not entry.isdigit() and not is_label:
                raise GridError("formats.matrix_entry", line=row.number, entry=entry[:20])
    return [_with_stars(line) if line in rows else line for line in lines]


def _matrix_rows(lines: list[Line]) -> dict[Line, list[str]]:
    """Return each row's entries if cells are parted and one is a negative number, else nothing."""
    if not any(_NEGATIVE.search(line.text) for line in lines):
        return {}
    rows = {}
    for index, line in enumerate(line for line in lines if line.cells):
        entries = _ENTRY.findall(line.text)
        if all(map(_NUMBER_OR_SYMBOL.fullmatch, entries)):
            rows[line] = entries
        elif index > 0:  # the first line may be a header
            return {}
    has_negative = any(_NEGATIVE.search(row.text) for row in rows)
    return rows if has_negative and any(_TWO_COLUMNS.search(row.text) for row in rows) else {}


def _with_stars(line: Line) -> Line:
    # Spaces between two stars would be taken for safe cells.
    return Line.of(line.number, re.sub("(?<=-1) +(?=-1)", ",", line.text).replace("-1", "*"))
