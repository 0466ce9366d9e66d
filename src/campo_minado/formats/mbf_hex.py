"""MBF as people paste it: each byte as two hexadecimal digits."""

import re

from campo_minado.errors import InputError
from campo_minado.formats import mbf
from campo_minado.formats.text import packed, unquoted
from campo_minado.game.record import Puzzle

_SPACED_HEADER = r"(?i)(?:(?:0x)?[0-9a-f]{2}[ \t\xa0,]+){3}(?:0x)?[0-9a-f]{2}\b"


def matches(text: str) -> bool:
    if re.match(_SPACED_HEADER, unquoted(text)):
        return True
    # In one piece, nothing but 0s and 1s is a text layout, even with a slip in it.
    digits = _digits(text)
    if not re.fullmatch("[0-9a-f]{8,}", digits) or not digits.strip("01"):
        return False
    is_whole = len(digits) == 8 + 4 * int(digits[4:8], 16)
    return is_whole or bool(digits.strip("0123456789f"))  # those alone may be numbers and flags


def read(text: str) -> Puzzle:
    digits = _digits(text)
    if strangers := digits.lstrip("0123456789abcdef"):
        raise InputError("formats.id_symbol", symbol=strangers[0])
    if len(digits) % 2:
        raise InputError("formats.hex_odd")
    return mbf.read(bytes.fromhex(digits))


def write(puzzle: Puzzle) -> bytes:
    return f"{mbf.write(puzzle).hex(' ')}\n".encode()


def _digits(text: str) -> str:
    return packed(text.lower().replace("0x", "").replace(",", ""))
