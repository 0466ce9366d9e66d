"""Text in the columns of a terminal: measuring, padding, wrapping and tables."""

import textwrap
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

_FIRST_COMBINING = "\u0300"  # every character before it takes one column
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")  # combining marks and invisible format characters
_FILLER = "\uffff"  # which is no character


def display_width(text: str) -> int:
    """Return the columns that `text` takes: 2 for a wide character, 0 for a combining one."""
    if text.isascii() or max(text) < _FIRST_COMBINING:
        return len(text)
    return sum(map(_character_width, text))


def ljust(text: str, width: int) -> str:
    """Return `text` flush left in `width` columns."""
    return text + " " * (width - display_width(text))


def rjust(text: str, width: int) -> str:
    """Return `text` flush right in `width` columns."""
    return " " * (width - display_width(text)) + text


def center(text: str, width: int, fill: str = " ") -> str:
    """Return `text` in the middle of `width` columns."""
    padding = width - display_width(text)
    return text.center(len(text) + padding, fill)


def wrap(
    text: str,
    width: int,
    *,
    indent: str = "",
    break_long_words: bool = True,
    break_on_hyphens: bool = False,
) -> list[str]:
    """Return one paragraph as lines of at most `width` columns, without trailing spaces.

    There is always at least one line. `indent` starts each line but the first. Without
    `break_long_words`, a word that is wider than a line sticks out.
    """
    if text.isprintable() and display_width(text) <= width:
        return [text.rstrip(" ")]

    # textwrap counts characters, so a wide one gets a filler, from which a break may part it.
    text = unicodedata.normalize("NFC", text)
    filled = "".join(character + _FILLER * (_character_width(character) - 1) for character in text)
    lines = textwrap.wrap(
        filled,
        max(width - (filled != text), 1),
        subsequent_indent=indent,
        break_long_words=break_long_words,
        break_on_hyphens=break_on_hyphens,
    )
    return [line.replace(_FILLER, "") for line in lines] or [""]


@cache
def _character_width(character: str) -> int:
    if character >= _FIRST_COMBINING and unicodedata.category(character) in _ZERO_WIDTH_CATEGORIES:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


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
