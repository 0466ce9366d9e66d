"""MBF, also called ABF: width, height, a two-byte mine count, then a column and row per mine.

People also paste it as hex, two digits to a byte.
"""

import re

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.formats.text import normalize_id, strip_quotes
from campo_minado.game.record import Puzzle
from campo_minado.i18n import row_and_col
from campo_minado.position.grid import Grid

_HEADER_LENGTH = 4
_MAX_SIDE = 255
_SPACED_HEADER = r"(?i)(?:(?:0x)?[0-9a-f]{2}[ \t\xa0,]+){3}(?:0x)?[0-9a-f]{2}\b"


def matches(data: bytes) -> bool:
    """Return whether the bytes are a whole and valid MBF file. The format has no signature."""
    try:
        read(data)
    except InputError:
        return False
    return True


def read(data: bytes) -> Puzzle:
    if len(data) < _HEADER_LENGTH:
        raise InputError("formats.mbf_no_header")
    cols, rows = data[0], data[1]
    mines = int.from_bytes(data[2:_HEADER_LENGTH])
    grid = Grid(rows, cols)
    needed = _HEADER_LENGTH + 2 * mines
    if len(data) != needed:
        raise InputError("formats.mbf_length", mines=mines, needed=needed, found=len(data))
    bitmap = bytearray(rows * cols)
    for col, row in zip(data[_HEADER_LENGTH::2], data[_HEADER_LENGTH + 1 :: 2], strict=True):
        if (row, col) not in grid:
            raise InputError(
                "formats.mine_off_board", **row_and_col((row, col)), rows=rows, cols=cols
            )
        if bitmap[row * cols + col]:
            raise InputError("formats.mine_twice", **row_and_col((row, col)))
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


def matches_hex(text: str) -> bool:
    """Return whether the text looks like MBF in hex, rather than like a grid of digits."""
    if re.match(_SPACED_HEADER, strip_quotes(text)):
        return True
    # In one piece, nothing but 0s and 1s is a text layout, even with a slip in it.
    digits = _hex_digits(text)
    if not re.fullmatch("[0-9a-f]{8,}", digits) or not digits.strip("01"):
        return False
    is_whole = len(digits) == 8 + 4 * int(digits[4:8], 16)
    return is_whole or bool(digits.strip("0123456789f"))  # those alone may be numbers and flags


def read_hex(text: str) -> Puzzle:
    digits = _hex_digits(text)
    if invalid := digits.lstrip("0123456789abcdef"):
        raise InputError("formats.id_symbol", symbol=invalid[0])
    if len(digits) % 2:
        raise InputError("formats.hex_odd")
    return read(bytes.fromhex(digits))


def write_hex(puzzle: Puzzle) -> bytes:
    return f"{write(puzzle).hex(' ')}\n".encode()


def _hex_digits(text: str) -> str:
    return normalize_id(text.lower().replace("0x", "").replace(",", ""))
