"""Game IDs of Mines, from Simon Tatham's puzzle collection: `WxH:X,Y,mHEX`."""

import re
from hashlib import sha1

from campo_minado.errors import InputError
from campo_minado.formats import text_layout
from campo_minado.formats.text import normalize_id
from campo_minado.game.record import Puzzle
from campo_minado.i18n import row_and_col
from campo_minado.position.grid import Grid

# The web version puts the ID after the `#` of its address.
_PARAMETERS = (
    r"(?:https?://[^#]{1,200}#)?(?P<cols>[1-9][0-9]{0,8})(?:[x×](?P<rows>[0-9]{1,9}))?"
    r"(?:n(?P<mines>[0-9]{1,9}))?a?(?:x[0-9]{1,9})?(?:y[0-9]{1,9})?(?P<mark>:|#(?=[0-9]{3}))"
)
_START = r"([0-9]{1,9}),([0-9]{1,9}),"
_BITS = 4


def matches(text: str) -> bool:
    head = re.match(_PARAMETERS, _normalize(text[:1000]))
    # `1#` over `111` is a position, and no seed.
    return head is not None and (head["mark"] == ":" or "\n" not in text.strip())


def read(text: str) -> Puzzle:
    game_id = _normalize(text)
    head = re.match(_PARAMETERS, game_id)
    if not head or head["mark"] == "#" or game_id.startswith("r", head.end()):
        raise InputError("formats.tatham_no_layout")
    grid = Grid(int(head["rows"] or head["cols"]), int(head["cols"]))
    digits = game_id[head.end() :]
    start = None
    if match := re.match(_START, digits):
        digits = digits[match.end() :]
        start = (int(match[2]), int(match[1]))

    if digits.startswith("m"):
        text_layout.check_digits(grid, digits[1:], _BITS)
        digits = _scramble(grid, digits[1:], undo=True)
    layout = text_layout.from_digits(grid, digits.removeprefix("u"), _BITS)

    if head["mines"] and int(head["mines"]) != layout.mines:
        raise InputError("formats.mine_count", said=int(head["mines"]), found=layout.mines)
    if start and (start not in grid or layout.is_mine(*start)):
        raise InputError("formats.bad_start", **row_and_col(start))
    return Puzzle(layout, start)


def write(puzzle: Puzzle) -> bytes:
    layout, start = puzzle
    cell = f"{start[1]},{start[0]}," if start else ""
    digits = _scramble(layout.grid, text_layout.to_digits(layout, _BITS), undo=False)
    return f"{layout.cols}x{layout.rows}:{cell}m{digits}\n".encode()


def _normalize(text: str) -> str:
    return normalize_id(text).replace("%3a", ":").replace("%2c", ",").replace("%23", "#")


def _scramble(grid: Grid, digits: str, *, undo: bool) -> str:
    """Return the digits masked, or unmasked: each half is XORed with a hash of the other."""
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    padding = -grid.rows * grid.cols % 8
    front, back = data[: len(data) // 2], data[len(data) // 2 :]
    if not undo:
        front = _xor(front, key=back)
    back = _xor(back, key=front)
    back = back[:-1] + bytes([back[-1] >> padding << padding])
    if undo:
        front = _xor(front, key=back)
    return (front + back).hex()[: len(digits)]


def _xor(data: bytes, key: bytes) -> bytes:
    keyed = sha1(key, usedforsecurity=False)
    stream = bytearray()
    while len(stream) < len(data):
        block = keyed.copy()
        block.update(b"%d" % (len(stream) // keyed.digest_size))
        stream += block.digest()
    return (int.from_bytes(data) ^ int.from_bytes(stream[: len(data)])).to_bytes(len(data))
