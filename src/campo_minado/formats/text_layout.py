"""The text layout: a line per row, `*` for a mine and `.` for a safe cell."""

import re
from collections.abc import Iterable

from campo_minado.board import Layout
from campo_minado.errors import InputError
from campo_minado.formats.text import lines
from campo_minado.game import Puzzle
from campo_minado.position import MAX_SIDE

# Spreadsheets add separators and quotes, and word processors turn three dots into one sign.
_TIDY = str.maketrans({"…": "..."} | dict.fromkeys(' \t\xa0\ufeff,;|"`'))
_DECIMAL = r"(?<![^\s,;])([01])\.0+(?:[eE]\+0+)?(?![^\s,;])"  # as NumPy and pandas write 0 and 1
_TO_BITMAP = bytes.maketrans(b"*1.0", b"\1\1\0\0")
_TO_TEXT = bytes.maketrans(b"\1\0", b"*.")
_FEWEST_ROWS_APART = 5


def read(text: str) -> Puzzle:
    layout = from_rows(lines(text))
    if (boards := _count_boards(text)) > 1:
        raise InputError("formats.layout_several", boards=boards)
    return Puzzle(layout)


def write(puzzle: Puzzle) -> bytes:
    return "".join(f"{row}\n" for row in to_rows(puzzle.layout)).encode()


def from_rows(numbered_rows: Iterable[tuple[int, str]]) -> Layout:
    rows: list[str] = []
    mine = ""
    for number, line in numbered_rows:
        cells = re.sub(_DECIMAL, r"\1", line) if ".0" in line else line
        if not (row := cells.translate(_TIDY)):
            continue
        # One sign for mines throughout: beside a `*`, a `1` would be a count.
        mine = mine or next((sign for sign in "*1" if sign in row), "")
        if strangers := row.lstrip(f".0{mine}"):
            raise InputError("formats.layout_symbol", line=number, symbol=strangers[0])
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise InputError("formats.layout_too_large", line=number, limit=MAX_SIDE)
        if rows and len(row) != len(rows[0]):
            raise InputError(
                "formats.layout_ragged", line=number, found=len(row), cols=len(rows[0])
            )
        rows.append(row)
    if not rows:
        raise InputError("formats.layout_empty")
    return Layout(len(rows), len(rows[0]), "".join(rows).encode().translate(_TO_BITMAP))


def to_rows(layout: Layout) -> list[str]:
    cells = layout.bitmap.translate(_TO_TEXT).decode()
    return [cells[start : start + layout.cols] for start in range(0, len(cells), layout.cols)]


def _count_boards(text: str) -> int:
    """Blank lines mean nothing, unless they part boards of one size and one number of mines."""
    blocks = re.split(r"\n\s*\n", text.strip(), maxsplit=MAX_SIDE)
    (rows, mines), *others = {(block.count("\n") + 1, block.count("*")) for block in blocks}
    return len(blocks) if rows >= _FEWEST_ROWS_APART and mines and not others else 1
