"""JSMinesweeper's `analysis=CODE` links: a size, a total, and then runs of equal cells."""

import re
from itertools import groupby
from string import ascii_letters, digits

from campo_minado.errors import InputError
from campo_minado.formats.text import strip_quotes
from campo_minado.position.grid import Grid, selector
from campo_minado.position.view import COVERED, MINE, WALL, View

_BASE_62 = ascii_letters + digits
_HEADER_LENGTH = 8

# The open numbers are stored less these two kinds of cell around them.
_FLAG, _EVIDENT_MINE = 12, 13
_SUBTRACTED = selector(_FLAG, _EVIDENT_MINE)
_SHOWN = {COVERED: COVERED, MINE: MINE, _FLAG: MINE, _EVIDENT_MINE: COVERED, WALL: WALL}
# The digits in which the length of each kind of run is written.
_RUN_DIGITS = {
    0: "abcdefghij",
    1: "klmnopq",
    2: "rstuv",
    3: "wxyzA",
    4: "BCDE",
    5: "FGH",
    6: "IJK",
    7: "L",
    8: "M",
    _EVIDENT_MINE: "NOPQ",
    COVERED: "RSTUVWXYZ0",
    _FLAG: "12345678",
    MINE: "9",
}
_VALUE_OF_DIGIT = {digit: value for value, alphabet in _RUN_DIGITS.items() for digit in alphabet}
_LONGEST_RUN = 20  # digits, which in any base count more cells than a board has


def matches(text: str) -> bool:
    return _analysis_code(text) is not None


def read(text: str) -> View:
    code = _analysis_code(text) or ""
    if invalid := code.lstrip(_BASE_62):
        raise InputError("formats.id_symbol", symbol=invalid[0])
    if len(code) <= _HEADER_LENGTH:
        raise InputError("formats.analysis_damaged")
    cols = _parse_number(code[:2], _BASE_62)
    rows = _parse_number(code[2:4], _BASE_62)
    mines = _parse_number(code[4:8], _BASE_62)
    grid = Grid(rows, cols)
    stored = grid.with_walls(_expand_runs(code[_HEADER_LENGTH:], rows * cols), WALL)
    around = grid.count_around(stored.translate(_SUBTRACTED))
    cells = bytearray()
    for value, subtracted in zip(stored, around, strict=True):
        if value < COVERED <= value + subtracted:  # a number above 8
            raise InputError("formats.analysis_damaged")
        cells.append(_SHOWN.get(value, value + subtracted))
    return View(grid, mines, bytes(cells))


def _analysis_code(text: str) -> str | None:
    """Return the value of `analysis=`, or None. Its case matters, unlike that of other links."""
    if "=" not in text:
        return None
    match = re.search(
        r"(?:^|[?&]|&amp;)(?i:analysis)=([^&#]*)", "".join(strip_quotes(text).split())
    )
    return match[1] if match else None


def _parse_number(text: str, alphabet: str) -> int:
    number = 0
    for digit in text:
        number = number * len(alphabet) + alphabet.index(digit)
    return number


def _run_length(run: str, alphabet: str) -> int:
    if len(alphabet) == 1:  # its one digit is written once for each cell
        return len(run)
    return _parse_number(run[: _LONGEST_RUN + 1], alphabet)


def _expand_runs(code: str, cell_count: int) -> bytes:
    """Return a byte per cell. A run's digits give its length, and their alphabet its value."""
    cells = bytearray()
    for value, group in groupby(code, _VALUE_OF_DIGIT.__getitem__):
        length = _run_length("".join(group), _RUN_DIGITS[value])
        if not 0 < length <= cell_count - len(cells):
            raise InputError("formats.analysis_damaged")
        cells += bytes([value]) * length
    if len(cells) < cell_count:
        raise InputError("formats.analysis_damaged")
    return bytes(cells)
