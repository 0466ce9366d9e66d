"""A layout as text: as rows of `*` and `.`, or as digits with a bit per cell, high bit first."""

from collections.abc import Iterable

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.formats.text_grid.lines import Line, check_shape
from campo_minado.formats.text_grid.readings import check_symbols, layout_of
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Grid

DIGITS = "0123456789abcdefghijklmnopqrstuv"

_TO_TEXT = bytes.maketrans(b"\1\0", b"*.")
_TO_BITS = bytes.maketrans(b"\0\1", b"01")
_FROM_BITS = bytes.maketrans(b"01", b"\0\1")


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
