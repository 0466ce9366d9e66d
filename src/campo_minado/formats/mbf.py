"""MBF, also called ABF: width, height, a two-byte mine count, then a column and row per mine."""

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Grid

_HEADER = 4
_MAX_SIDE = 255


def matches(data: bytes) -> bool:
    """MBF has no signature, so only a whole and sound file is known by its content."""
    try:
        read(data)
    except InputError:
        return False
    return True


def read(data: bytes) -> Puzzle:
    if len(data) < _HEADER:
        raise InputError("formats.mbf_no_header")
    cols, rows, mines = data[0], data[1], int.from_bytes(data[2:_HEADER])
    grid = Grid(rows, cols)
    if len(data) != (needed := _HEADER + 2 * mines):
        raise InputError("formats.mbf_length", mines=mines, needed=needed, found=len(data))
    bitmap = bytearray(rows * cols)
    for col, row in zip(data[_HEADER::2], data[_HEADER + 1 :: 2], strict=True):
        if (row, col) not in grid:
            raise InputError(
                "formats.mine_off_board", row=row + 1, col=col + 1, rows=rows, cols=cols
            )
        if bitmap[row * cols + col]:
            raise InputError("formats.mine_twice", row=row + 1, col=col + 1)
        bitmap[row * cols + col] = 1
    return Puzzle(Layout(rows, cols, bytes(bitmap)))


def write(puzzle: Puzzle) -> bytes:
    layout = puzzle.layout
    if max(layout.rows, layout.cols) > _MAX_SIDE:
        raise InputError(
            "formats.mbf_too_large", limit=_MAX_SIDE, rows=layout.rows, cols=layout.cols
        )
    places = bytes(number for row, col in layout.mine_cells() for number in (col, row))
    return bytes([layout.cols, layout.rows]) + layout.mines.to_bytes(2) + places
