"""Rows of text, aligned in columns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from campo_minado.text.width import display_width, ljust, rjust


class Column(NamedTuple):
    """The layout of one column. A cell that is too wide pushes the rest of its row along."""

    align: Literal["left", "right"]
    min_width: int = 0
    gap: int = 2  # spaces between it and the column before, if there is one


def format_table(rows: Sequence[Sequence[str]], columns: Sequence[Column]) -> list[str]:
    """Return a line for each row, with every column widened to hold its widest cell."""
    fitted = fit_columns(rows, columns)
    return [format_row(row, fitted) for row in rows]


def format_row(cells: Sequence[str], columns: Sequence[Column]) -> str:
    """Return one row as a line. Rows that are formatted apart align by the minimum widths."""
    pieces: list[str] = []
    for cell, (align, min_width, gap) in zip(cells, columns, strict=True):
        if pieces:
            pieces.append(" " * gap)
        pieces.append(ljust(cell, min_width) if align == "left" else rjust(cell, min_width))
    return "".join(pieces).rstrip()


def fit_columns(rows: Sequence[Sequence[str]], columns: Sequence[Column]) -> list[Column]:
    """Return `columns`, each widened to hold its widest cell in `rows`."""
    fitted = []
    for index, column in enumerate(columns):
        widest = max((display_width(row[index]) for row in rows), default=0)
        fitted.append(column._replace(min_width=max(column.min_width, widest)))
    return fitted


def table_width(columns: Sequence[Column]) -> int:
    """Return the width of a row whose cells all fit their columns."""
    return sum(column.min_width for column in columns) + sum(column.gap for column in columns[1:])
