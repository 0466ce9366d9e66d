"""Cells that are written as nothing: a spreadsheet's empty fields, or spaces in plain text.

A blank is a cell only where no symbol does its job. Anywhere else it separates or pads cells.
"""

import re
from itertools import pairwise

from campo_minado.formats.text_grid.lines import Line, symbols_in
from campo_minado.formats.text_grid.symbols import BLANK, COVERED_SYMBOLS

_OPEN = "12345678" + BLANK  # all that a zero can touch


def rows_with_blanks(lines: list[Line], mines: int | None) -> list[Line] | None:
    """Return the rows with `BLANK` for each empty cell, or None if blanks are no cells here."""
    symbols = symbols_in(lines)
    has_cover = not symbols.isdisjoint(COVERED_SYMBOLS)
    has_zero = not symbols.isdisjoint("0O") or (
        "." in symbols and (has_cover or symbols <= {"*", "."})
    )
    blank_is_zero = has_cover or not symbols.isdisjoint(".*")
    if has_zero and blank_is_zero:
        return None
    is_bitmap = symbols <= {"0", "1"} and len({len(line.cells) for line in lines} - {0}) == 1
    if is_bitmap and has_zero and mines in (None, sum(line.cells.count("1") for line in lines)):
        return None

    if separator := _find_separator(lines):
        rows = _rows_from_fields(lines, separator)
    elif has_zero:
        return None
    else:
        rows = _rows_from_spaces(lines, symbols)
    if not rows or symbols == {"*"} or not blank_is_zero:
        return rows
    return _without_margins([row for row in _restore_trailing_blanks(rows) if row.cells])


def _find_separator(lines: list[Line]) -> str | None:
    for separator in ";,\t":
        if any(separator in line.text for line in lines):
            return separator
    return None


def _rows_from_fields(lines: list[Line], separator: str) -> list[Line] | None:
    """Return a spreadsheet's rows, a cell to a field, or None if a field holds several cells."""
    rows = []
    for line in lines:
        if separator in line.text or line.cells:
            fields = [field.strip() or BLANK for field in line.text.split(separator)]
            if len(cells := "".join(fields)) > len(fields):
                return None
            rows.append(line._replace(cells=cells))
    return rows


def _rows_from_spaces(lines: list[Line], symbols: set[str]) -> list[Line] | None:
    """Return the rows with each space as a cell, or None if spaces only separate the cells."""
    filled = [line for line in lines if line.cells]
    spaces_only_separate = symbols != {"*"} and not any(
        re.search(r"\S\S", line.text) for line in filled
    )
    if spaces_only_separate or any("|" in line.text for line in filled):
        return None
    if not symbols.isdisjoint(COVERED_SYMBOLS):
        indent = min(len(line.text) - len(line.text.lstrip()) for line in filled)
        return [line._replace(cells=line.text[indent:].rstrip()) for line in filled]
    rows = {line.number: line._replace(cells=line.text) for line in lines}
    if symbols != {"*"} and all(below - above > 1 for above, below in pairwise(rows)):
        return list(rows.values())  # double-spaced
    # An empty line may be a row whose spaces an editor took away.
    return [rows.get(number, Line(number, "", "")) for number in range(min(rows), max(rows) + 1)]


def _restore_trailing_blanks(rows: list[Line]) -> list[Line]:
    """Return the rows with the blanks that an editor trimmed, where only zeros can have stood."""
    width = max(len(row.cells) for row in rows)
    padded = []
    for index, row in enumerate(rows):
        near = rows[max(index - 1, 0) : index + 2]
        touched = "".join(other.cells[max(len(row.cells) - 1, 0) :] for other in near)
        if touched.strip(_OPEN):
            padded.append(row)
        else:
            padded.append(row._replace(cells=row.cells.ljust(width)))
    return padded


def _without_margins(rows: list[Line]) -> list[Line]:
    """Return the rows without blank margins.

    A blank side is a margin, and no run of zeros, if it touches a mine or a covered cell.
    """
    filled = [row for row in rows if row.cells.strip()]
    top, bottom = filled[0], filled[-1]
    if top.cells.strip(_OPEN):
        rows = rows[rows.index(top) :]
    if bottom.cells.strip(_OPEN):
        rows = rows[: rows.index(bottom) + 1]
    left = min(len(row.cells) - len(row.cells.lstrip()) for row in filled)
    right = max(len(row.cells.rstrip()) for row in filled)
    start = left if any(row.cells[left] not in _OPEN for row in filled) else 0
    stop = right if any(row.cells[right - 1 : right] not in _OPEN for row in filled) else None
    return [row._replace(cells=row.cells[start:stop]) for row in rows]
