"""JSMinesweeper's `analysis=CODE` links: a size, a total, and then runs of equal cells."""

import re
from itertools import groupby
from string import ascii_letters, digits

from campo_minado.errors import InputError
from campo_minado.formats.text import unquoted
from campo_minado.position.grid import Grid, selector
from campo_minado.position.view import COVERED, MINE, WALL, View

_BASE_62 = ascii_letters + digits
_HEADER_LENGTH = 8

# The open numbers are stored less these two kinds of cell around them.
_FLAG, _EVIDENT_MINE = 12, 13
_SUBTRACTED = selector(_FLAG, _EVIDENT_MINE)
_SHOWN = {COVERED: COVERED, MINE: MINE, _FLAG: MINE, _EVIDENT_MINE: COVERED, WALL: WALL}
# The digits in which the length of each kind of run is written.
_DIGITS = dict(enumerate(["abcdefghij", "klmnopq", "rstuv", "wxyzA", "BCDE", "FGH", "IJK", *"LM"]))
_DIGITS |= {_EVIDENT_MINE: "NOPQ", COVERED: "RSTUVWXYZ0", _FLAG: "12345678", MINE: "9"}
_OWNERS = {digit: value for value, owned in _DIGITS.items() for digit in owned}
_LONGEST_RUN = 20  # digits, which in any base count more cells than a board has


def matches(text: str) -> bool:
    return _code(text) is not None


def read(text: str) -> View:
    code = _code(text) or ""
    if strangers := code.lstrip(_BASE_62):
        raise InputError("formats.id_symbol", symbol=strangers[0])
    if len(code) <= _HEADER_LENGTH:
        raise InputError("formats.analysis_damaged")
    cols, rows, mines = (_number(part, _BASE_62) for part in (code[:2], code[2:4], code[4:8]))
    grid = Grid(rows, cols)
    stored = grid.with_walls(_runs(code[_HEADER_LENGTH:], rows * cols), WALL)
    around = grid.count_around(stored.translate(_SUBTRACTED))
    if any(value < COVERED <= value + more for value, more in zip(stored, around, strict=True)):
        raise InputError("formats.analysis_damaged")
    cells = (_SHOWN.get(value, value + more) for value, more in zip(stored, around, strict=True))
    return View(grid, mines, bytes(cells))


def _code(text: str) -> str | None:
    """Its case matters, unlike that of the other links."""
    if "=" not in text:
        return None
    match = re.search(r"(?:^|[?&]|&amp;)(?i:analysis)=([^&#]*)", "".join(unquoted(text).split()))
    return match[1] if match else None


def _number(text: str, alphabet: str) -> int:
    number = 0
    for digit in text:
        number = number * len(alphabet) + alphabet.index(digit)
    return number


def _runs(code: str, cell_count: int) -> bytes:
    cells = bytearray()
    for value, group in groupby(code, _OWNERS.__getitem__):
        run, alphabet = "".join(group), _DIGITS[value]
        length = len(run) if len(alphabet) == 1 else _number(run[: _LONGEST_RUN + 1], alphabet)
        if not 0 < length <= cell_count - len(cells):
            raise InputError("formats.analysis_damaged")
        cells += bytes([value]) * length
    if len(cells) < cell_count:
        raise InputError("formats.analysis_damaged")
    return bytes(cells)
