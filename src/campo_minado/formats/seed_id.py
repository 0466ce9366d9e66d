"""Our short ID of a dealt board: the rules, first cell and seed that deal it again.

It is one mixed-radix number in Crockford's base 32, after a prefix that names the version.
Only a graded board gets version 2, so that releases without grades read every other ID.
"""

import re
from binascii import crc32

from campo_minado.board import MAX_SEED, Layout, Rules
from campo_minado.errors import InputError
from campo_minado.formats.text import packed
from campo_minado.game.dealing import layout_for
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Cell

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOK_ALIKES = str.maketrans("oil", "011", "-")
_GROUP = 5
_MOST_DIGITS = 32

# IDs already given out depend on all of these.
_SIDES = 1000
_DEALINGS: dict[int, list[tuple[str, bool, str | None]]] = {  # first click, no guess, difficulty
    1: [(click, no_guess, None) for no_guess in (False, True) for click in ("opening", "safe")],
    2: [
        (click, True, grade)
        for grade in ("easy", "medium", "hard")
        for click in ("opening", "safe")
    ],
}
_FINGERPRINTS = 256
_CHECK_DIGITS = 2
_CHECK_PRIME = 1021  # catches any one wrong character, and any two swapped


def matches(text: str) -> bool:
    return re.match(r"cm[0-9]-[^./\\]*$", packed(text[:1000])) is not None


def encode(rules: Rules, first: Cell, seed: int, layout: Layout) -> str:
    cells = rules.rows * rules.cols
    version = 2 if rules.difficulty else 1
    dealings = _DEALINGS[version]
    number = seed
    for value, radix in (
        (_fingerprint(layout), _FINGERPRINTS),
        (dealings.index((rules.first_click, rules.no_guess, rules.difficulty)), len(dealings)),
        (first[0] * rules.cols + first[1], cells),
        (rules.mines, cells),
        (rules.cols - 1, _SIDES),
        (rules.rows - 1, _SIDES),
    ):
        number = number * radix + value
    number <<= 5 * _CHECK_DIGITS
    number += (_remainder(version) - number) % _CHECK_PRIME
    shifts = range(0, number.bit_length(), 5)
    digits = "".join(_ALPHABET[number >> shift & 31] for shift in reversed(shifts))
    groups = (digits[start : start + _GROUP] for start in range(0, len(digits), _GROUP))
    return "-".join([f"cm{version}", *groups]).upper()


def read(text: str) -> Puzzle:
    prefix, _, digits = packed(text).partition("-")
    version = next((known for known in _DEALINGS if prefix == f"cm{known}"), None)
    if version is None:
        raise InputError("formats.id_other_version")
    number = _checked_number(digits.translate(_LOOK_ALIKES), version)
    number, last_row = divmod(number, _SIDES)
    number, last_col = divmod(number, _SIDES)
    rows, cols = last_row + 1, last_col + 1
    number, mines = divmod(number, rows * cols)
    number, place = divmod(number, rows * cols)
    number, dealing = divmod(number, len(_DEALINGS[version]))
    seed, fingerprint = divmod(number, _FINGERPRINTS)
    if seed > MAX_SEED:
        raise InputError("formats.id_typo")

    first_click, no_guess, difficulty = _DEALINGS[version][dealing]
    rules = Rules(rows, cols, mines, first_click, no_guess=no_guess, difficulty=difficulty)
    first = divmod(place, cols)
    layout = layout_for(rules, first, seed)
    if _fingerprint(layout) != fingerprint:
        raise InputError("formats.id_other_version")
    return Puzzle(layout, first)


def _checked_number(digits: str, version: int) -> int:
    if not _CHECK_DIGITS < len(digits) <= _MOST_DIGITS or digits.strip(_ALPHABET):
        raise InputError("formats.id_typo")
    number = 0
    for digit in digits:
        number = number << 5 | _ALPHABET.index(digit)
    if number % _CHECK_PRIME != _remainder(version):
        raise InputError("formats.id_typo")
    return number >> 5 * _CHECK_DIGITS


def _remainder(version: int) -> int:
    """What the check digits leave over. It differs by version, to catch a slip in the prefix."""
    return version - 1


def _fingerprint(layout: Layout) -> int:
    """Should a later version deal another board from the same seed, this tells."""
    return crc32(layout.bitmap) % _FINGERPRINTS
