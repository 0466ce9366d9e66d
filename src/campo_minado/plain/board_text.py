"""A board as text, with row and column numbers."""

import shutil
import sys
from collections.abc import Callable

from campo_minado.board import Board
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell

_WIDTH = 80
_WHOLE_UP_TO = 10_000  # cells
_WINDOW = (20, 36)


def board_text(board: Board, near: Cell | None, tile: Callable[[Cell], str] | None = None) -> str:
    """The board, or the part `near` a cell if it is too large. `tile` redraws the covered cells."""
    rows, cols = range(board.grid.rows), range(board.grid.cols)
    lines = []
    if near and _is_too_large(len(rows), len(cols)):
        rows, cols = map(_around, near, (rows, cols), _WINDOW)
        corners = {"top": rows[0] + 1, "bottom": rows.stop, "left": cols[0] + 1, "right": cols.stop}
        lines.append(tr("plain.part", **corners))

    margin = len(str(rows.stop))
    lines += (" " * margin + heading for heading in _headings(cols, _WIDTH - margin))
    space = " " * (_pitch(cols, _WIDTH - margin) - 1)
    for row in rows:
        tiles = list(board.tiles(row, cols.start, len(cols)))
        if tile:
            tiles = [
                tile((row, c)) if board.can_open((row, c)) else tiles[c - cols.start] for c in cols
            ]
        lines.append(f"{row + 1:>{margin}}{space}{space.join(tiles)}")
    return "\n".join(lines)


def _is_too_large(rows: int, cols: int) -> bool:
    is_too_wide = 2 * cols + 4 > max(shutil.get_terminal_size().columns, _WIDTH)
    return (is_too_wide and sys.stdout.isatty()) or rows * cols > _WHOLE_UP_TO


def _around(centre: int, whole: range, size: int) -> range:
    start = max(min(centre - size // 2, len(whole) - size), 0)
    return whole[start : start + size]


def _pitch(cols: range, room: int) -> int:
    """Columns for each cell: enough for its number where that fits, else two."""
    roomy = len(str(cols.stop)) + 1
    return roomy if roomy * len(cols) <= room else 2


def _headings(cols: range, room: int) -> list[str]:
    """The column numbers: side by side, or where they do not fit, each written downwards."""
    digits, pitch = len(str(cols.stop)), _pitch(cols, room)
    numbers = [str(col + 1).rjust(digits) for col in cols]
    if pitch > digits:
        return [" " + " ".join(numbers)]
    return [" " + " ".join(number[place] for number in numbers) for place in range(digits)]
