"""A layout as a number: a bit per cell, row by row, high bit first, padded with zeros."""

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.position.grid import Grid

DIGITS = "0123456789abcdefghijklmnopqrstuv"

_TO_BITS = bytes.maketrans(b"\0\1", b"01")
_FROM_BITS = bytes.maketrans(b"01", b"\0\1")


def to_digits(layout: Layout, bits: int) -> str:
    """Return the mines as digits of `bits` bits each."""
    cells = layout.bitmap.translate(_TO_BITS)
    starts = range(0, len(cells), bits)
    return "".join(DIGITS[int(cells[at : at + bits].ljust(bits, b"0"), 2)] for at in starts)


def check_digits(grid: Grid, digits: str, bits: int) -> None:
    """Refuse digits that cannot be the mines of this board."""
    if invalid := digits.lstrip(DIGITS[: 2**bits]):
        raise InputError("formats.id_symbol", symbol=invalid[0])
    needed = -(-grid.rows * grid.cols // bits)
    if len(digits) != needed:
        raise InputError(
            "formats.id_length", found=len(digits), needed=needed, rows=grid.rows, cols=grid.cols
        )


def from_digits(grid: Grid, digits: str, bits: int) -> Layout:
    """Return the layout that digits of `bits` bits each stand for."""
    check_digits(grid, digits, bits)
    cells = f"{int(digits, 2**bits):0{len(digits) * bits}b}".encode().translate(_FROM_BITS)
    return Layout(grid.rows, grid.cols, cells[: grid.rows * grid.cols])
