"""Matrices of numbers, where `-1` is one cell, a star, and not a dash beside a 1."""

import re

from campo_minado.formats.text_grid.lines import GridError, Line

_ENTRY = re.compile(r"[^\s,;|]+")
_NUMBER_OR_SYMBOL = re.compile(r"-?[0-9]+|.")
_NEGATIVE = re.compile("-[0-9]+")
_TWO_COLUMNS = re.compile(r"\S[\s,;|]+[^\s,;|]")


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
