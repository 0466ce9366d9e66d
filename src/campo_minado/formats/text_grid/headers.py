"""What stands above and beside the cells: a size, a mine total, row and column numbers."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.formats.text_grid.lines import Line, Size, symbols_in
from campo_minado.position.grid import MAX_SIDE

_NUMBER = "([0-9]{1,9})"
_SIZE_AND_TOTAL = re.compile(f"{_NUMBER}X{_NUMBER}X{_NUMBER}")
_ROWS_AND_COLUMNS = re.compile(r"\s*([1-9][0-9]{0,8})[\s,;]+([1-9][0-9]{0,8})[\s,;]*")
_TOTAL = re.compile(r"\s*(0|[1-9][0-9]{0,8})[\s,;]*")
_SEPARATED_CELLS = re.compile(r"[^\s,;](?:(?: ++|[\t,;] *+)[^\s,;])++[,;]*")
_MINES_LEFT = re.compile(r"(?i)(?:minesleft|minasrestantes):(-?[0-9]{1,9})(?![0-9])")
_TITLE = re.compile("(?i)field#[0-9]+:?$")
_SEPARATOR_HINT = re.compile("(?i)sep=$")  # for Excel
_ROW_LABEL = re.compile(r"^[\s|]*([0-9]{1,4}|[A-Za-z]):?[\s,;|]")
_NUMBERS = list(map(str, range(MAX_SIDE + 1)))
_LABELS = (_NUMBERS[1:], _NUMBERS, list(ascii_uppercase))
_END_OF_CONTEST = "00"
_MOST_IN_A_CORNER = 3


class Header(NamedTuple):
    """What the lines above a grid say about it."""

    size: Size | None = None
    mines: int | None = None
    mines_left: int | None = None  # the total less the flags
    is_numbered: bool = False  # from 1, as line mode does

    @property
    def names_a_position(self) -> bool:
        """Whether it is that of a `.mine` file or of line mode, where a dot is a zero."""
        return self.mines_left is not None or None not in (self.size, self.mines)


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """Return the header, and the lines that hold the cells."""
    if lines and _SEPARATOR_HINT.match(lines[0].cells):
        lines = lines[1:]
    filled = [line for line in lines if line.cells]
    if not filled:
        return Header(), []
    first, *rest = filled
    below = [line for line in lines if line.number > first.number]

    if _TITLE.match(first.cells):
        _refuse_second_header(_TITLE, rest)
        return Header(), below
    if match := _MINES_LEFT.match(first.cells):
        _refuse_second_header(_MINES_LEFT, rest)
        _, rows = _without_labels(rest) or (True, below)
        return Header(mines_left=int(match[1]), is_numbered=True), rows
    if labelled := _without_labels(filled):
        return Header(is_numbered=labelled[0]), labelled[1]
    cols = len(rest[0].cells) if rest else 0
    if cols > _MOST_IN_A_CORNER + 1 and [first.cells.upper()] in _column_labels(cols):
        return Header(), below
    if header := _size_and_total(first, rest):
        return header, below
    if size := _contest_size(first, rest):
        return Header(size), _contest_rows(rest, size)
    if _is_total(first, rest):
        return Header(mines=int(first.cells)), below
    return Header(), lines


def _refuse_second_header(header: re.Pattern[str], lines: list[Line]) -> None:
    for line in lines:
        if header.match(line.cells):
            raise InputError("formats.another_board", line=line.number)


def _size_and_total(first: Line, rest: list[Line]) -> Header | None:
    """Return the header that a first line `COLUMNSxROWSxMINES` states, or None."""
    if not (match := _SIZE_AND_TOTAL.fullmatch(first.cells)):
        return None
    cols, rows, mines = map(int, match.groups())
    # `1x2x1` is also a row, where x is covered.
    following = rest[0].cells if rest else ""
    if len(following) == len(first.cells) != cols and "H" not in following:
        return None
    _refuse_second_header(_SIZE_AND_TOTAL, rest[rows:])
    return Header((rows, cols), mines)


def _contest_size(first: Line, rest: list[Line]) -> Size | None:
    """Return the size in a first line `ROWS COLUMNS`, unless that is a row of two cells."""
    if not rest or not (match := _ROWS_AND_COLUMNS.fullmatch(first.text)):
        return None
    rows, cols = map(int, match.groups())
    following = rest[0].cells
    if len(following) != cols > 2 and [len(line.cells) for line in rest[1:]] == [cols] * rows:
        raise InputError("formats.second_header", line=rest[0].number)
    symbols = symbols_in(rest[:rows])
    is_layout = symbols <= set("*.") or symbols in (set("*-"), set("*0"))
    if len(following) == len(first.cells):
        is_size = is_layout and len(following) == cols and len(rest) >= rows
    else:
        is_size = len(following) == cols or (is_layout and not set(following).isdisjoint(".-"))
    return (rows, cols) if is_size else None


def _contest_rows(lines: list[Line], size: Size) -> list[Line]:
    """Return the rows without a contest's closing `0 0`, and refuse a second board."""
    rows, after = lines[: size[0]], lines[size[0] :]
    if after and _ROWS_AND_COLUMNS.fullmatch(after[0].text):
        raise InputError("formats.another_board", line=after[0].number)
    return rows if [line.cells for line in after] == [_END_OF_CONTEST] else lines


def _is_total(first: Line, rest: list[Line]) -> bool:
    """Return whether the first line is a mine total: a lone number above separated cells.

    Above cells that are not separated, it could be a short row.
    """
    return (
        _TOTAL.fullmatch(first.text) is not None
        and all(_SEPARATED_CELLS.fullmatch(line.text.strip()) for line in rest)
        and any(line.cells.strip("012345678F!*.") for line in rest)
    )


def _without_labels(lines: list[Line]) -> tuple[bool, list[Line]] | None:
    """Return whether the labels are line mode's, and the rows without them, if they have any."""
    for labels in _LABELS:
        last = _ROW_LABEL.match(lines[-1].text) if lines else None
        if not last or last[1].upper() not in labels[: len(lines)]:
            continue
        height = labels.index(last[1].upper()) + 1
        starts = [_ROW_LABEL.match(line.text) for line in lines[-height:]]
        if [start and start[1].upper() for start in starts] != labels[:height]:
            continue
        rows = [Line.of(line.number, _ROW_LABEL.sub("", line.text, 1)) for line in lines[-height:]]
        headings = [line.cells.upper() for line in lines[:-height]]
        bars = rows[0].text.strip().strip("|").count("|")  # which tell of blank cells
        widths = {max(len(row.cells) for row in rows), bars and bars + 1}
        is_ours = labels[0] == "1"
        if any(cols and headings in _column_labels(cols) for cols in widths) or (
            not headings and labels[0].isdigit() and int(labels[height - 1]) > _MOST_IN_A_CORNER
        ):
            return is_ours, rows
    return None


def _column_labels(cols: int) -> Iterator[list[str]]:
    """Yield the ways to head the columns: with labels side by side, or written downwards."""
    for labels in _LABELS:
        padded = [label.rjust(len(labels[:cols][-1])) for label in labels[:cols]]
        yield ["".join(labels[:cols])]
        yield ["".join(digits).replace(" ", "") for digits in zip(*padded, strict=True)]
