"""Our short ID of a dealt board: the rules, first cell and seed that deal it again.

It is one mixed-radix number in Crockford's base 32, after a prefix that names the version.
Only a graded board gets version 2, so that releases without grades read every other ID.
"""

import re
from binascii import crc32
from typing import cast

from campo_minado.board import MAX_SEED, Layout, Rules
from campo_minado.errors import InputError
from campo_minado.formats.text import normalize_id
from campo_minado.game.dealing import layout_for
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Cell
from campo_minado.position.view import FirstClick

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOK_ALIKES = str.maketrans("oil", "011", "-")
_GROUP_LENGTH = 5
_MAX_DIGITS = 32

# IDs already given out depend on all of these.
_SIDE_RADIX = 1000
# By version, each (first click, no guess, difficulty) that an ID can state.
_DEAL_RULES: dict[int, list[tuple[str, bool, str | None]]] = {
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
    return re.match(r"cm[0-9]-[^./\\]*$", normalize_id(text[:1000])) is not None


def encode(rules: Rules, first: Cell, seed: int, layout: Layout) -> str:
    """Return the ID of the `layout` that `seed` dealt around the cell `first`."""
    cells = rules.rows * rules.cols
    version = 2 if rules.difficulty else 1
    deal_rules = _DEAL_RULES[version]
    number = seed
    for value, radix in (
        (_fingerprint(layout), _FINGERPRINTS),
        (deal_rules.index((rules.first_click, rules.no_guess, rules.difficulty)), len(deal_rules)),
        (first[0] * rules.cols + first[1], cells),
        (rules.mines, cells),
        (rules.cols - 1, _SIDE_RADIX),
        (rules.rows - 1, _SIDE_RADIX),
    ):
        number = number * radix + value
    number <<= 5 * _CHECK_DIGITS
    number += (_check_remainder(version) - number) % _CHECK_PRIME
    shifts = range(0, number.bit_length(), 5)
    digits = "".join(_ALPHABET[number >> shift & 31] for shift in reversed(shifts))
    groups = (
        digits[start : start + _GROUP_LENGTH] for start in range(0, len(digits), _GROUP_LENGTH)
    )
    return "-".join([f"cm{version}", *groups]).upper()


def read(text: str) -> Puzzle:
    """Return the board that an ID stands for, by dealing it again."""
    prefix, _, digits = normalize_id(text).partition("-")
    version = next((known for known in _DEAL_RULES if prefix == f"cm{known}"), None)
    if version is None:
        raise InputError("formats.id_other_version")
    number = _checked_number(digits.translate(_LOOK_ALIKES), version)
    number, last_row = divmod(number, _SIDE_RADIX)
    number, last_col = divmod(number, _SIDE_RADIX)
    rows, cols = last_row + 1, last_col + 1
    number, mines = divmod(number, rows * cols)
    number, place = divmod(number, rows * cols)
    number, rules_index = divmod(number, len(_DEAL_RULES[version]))
    seed, fingerprint = divmod(number, _FINGERPRINTS)
    if seed > MAX_SEED:
        raise InputError("formats.id_typo")

    first_click, no_guess, difficulty = _DEAL_RULES[version][rules_index]
    rules = Rules(
        rows, cols, mines, cast(FirstClick, first_click), no_guess=no_guess, difficulty=difficulty
    )
    first = divmod(place, cols)
    layout = layout_for(rules, first, seed)
    if _fingerprint(layout) != fingerprint:
        raise InputError("formats.id_other_version")
    return Puzzle(layout, first)


def _checked_number(digits: str, version: int) -> int:
    """Return the number that the digits spell, without its check digits. Refuse a typo."""
    if not _CHECK_DIGITS < len(digits) <= _MAX_DIGITS or digits.strip(_ALPHABET):
        raise InputError("formats.id_typo")
    number = 0
    for digit in digits:
        number = number << 5 | _ALPHABET.index(digit)
    if number % _CHECK_PRIME != _check_remainder(version):
        raise InputError("formats.id_typo")
    return number >> 5 * _CHECK_DIGITS


def _check_remainder(version: int) -> int:
    """Return the remainder that a valid ID leaves. It varies, to catch a mistyped version."""
    return version - 1


def _fingerprint(layout: Layout) -> int:
    """Return a checksum of the mines, which shows if a later release deals a seed differently."""
    return crc32(layout.bitmap) % _FINGERPRINTS
