"""Sixel pictures. They become part of the text, so whatever is written over one erases it."""

import re

from campo_minado.tui.terminal.pictures.bitmap import Bitmap

_BAND = 6  # rows of pixels to a character
_TO_CHARACTER = bytes((63 + bits) % 256 for bits in range(256))
# xterm loses pictures that another window has covered. Coming back into focus brings a redraw.
_REPORT_FOCUS, _STOP_REPORTING_FOCUS = b"\x1b[?1004h", b"\x1b[?1004l"
_RUN = re.compile(rb"(.)\1{3,}")


class Sixel:
    def __init__(self) -> None:
        self._images: dict[int, bytes] = {}

    def store(self, image: int, bitmap: Bitmap) -> bytes:
        self._images[image] = encode(bitmap)
        return _REPORT_FOCUS if len(self._images) == 1 else b""

    def place(self, image: int, placement: int, columns: int, lines: int) -> bytes:
        return self._images[image]

    def remove(self, image: int, placement: int) -> bytes:
        return b""

    def free(self, image: int) -> bytes:
        del self._images[image]
        return b"" if self._images else _STOP_REPORTING_FOCUS


def encode(bitmap: Bitmap) -> bytes:
    header = b'\x1bP0;1q"1;1;%d;%d' % (bitmap.width, bitmap.height)
    for index, colour in enumerate(bitmap.palette):
        header += b"#%d;2;%d;%d;%d" % (index, *(round(part / 2.55) for part in colour))
    bands = (bitmap.rows[top : top + _BAND] for top in range(0, bitmap.height, _BAND))
    return header + b"-".join(map(_encode_band, bands)) + b"\x1b\\"


def _encode_band(rows: list[bytearray]) -> bytes:
    """A pass for each colour. The first fills the band, which is shortest; the rest cover it."""
    width = len(rows[0])
    first, *others = sorted(set(b"".join(rows)))
    passes = {first: bytes([2 ** len(rows) - 1]) * width}
    for colour in others:
        is_colour = bytes(colour) + b"\1" + bytes(255 - colour)
        bits = sum(int.from_bytes(row.translate(is_colour)) << y for y, row in enumerate(rows))
        passes[colour] = bits.to_bytes(width).rstrip(b"\0")
    return b"$".join(
        b"#%d%s" % (colour, _RUN.sub(_repeat, columns.translate(_TO_CHARACTER)))
        for colour, columns in passes.items()
    )


def _repeat(run: re.Match[bytes]) -> bytes:
    return b"!%d%s" % (len(run[0]), run[1])
