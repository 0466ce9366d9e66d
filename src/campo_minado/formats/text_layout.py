"""The text layout: a line per row, `*` for a mine and `.` for a safe cell.

`text_grid` reads a file of one. This reads the rows that stand inside a replay.
"""

from collections.abc import Iterable

from campo_minado.board import Layout
from campo_minado.formats.text_grid.lines import Line, check_shape
from campo_minado.formats.text_grid.readings import check_symbols, layout_of
from campo_minado.game.record import Puzzle

_TO_TEXT = bytes.maketrans(b"\1\0", b"*.")


def write(puzzle: Puzzle) -> bytes:
    return "".join(f"{row}\n" for row in to_rows(puzzle.layout)).encode()


def from_rows(numbered_rows: Iterable[tuple[int, str]]) -> Layout:
    """Return the layout that some rows show. Each comes with its line number, for errors."""
    rows = [row for number, text in numbered_rows if (row := Line.of(number, text)).cells]
    # One sign for mines throughout: beside a `*`, a `1` would be a count.
    mine = "*" if any("*" in row.cells for row in rows) else "1"
    check_symbols(rows, {".", "0", mine})
    check_shape(rows)
    return layout_of(rows, mine)


def to_rows(layout: Layout) -> list[str]:
    cells = layout.bitmap.translate(_TO_TEXT).decode()
    return [cells[start : start + layout.cols] for start in range(0, len(cells), layout.cols)]
