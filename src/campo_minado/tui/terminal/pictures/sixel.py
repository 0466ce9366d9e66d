"""Sixel pictures. They become part of the text, so whatever is written over one erases it."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from campo_minado.tui.terminal.pictures.bitmap import Bitmap, Rgb
from campo_minado.tui.terminal.pictures.layer import Placement

_BAND = 6  # rows of pixels to a character
# What xterm takes in one picture.
_MOST_COLOURS = 16
_MOST_WIDTH = 1000
_TO_CHARACTER = bytes((63 + bits) % 256 for bits in range(256))
_RUN = re.compile(rb"(.)\1{3,}")


class Image(NamedTuple):
    """A bitmap in bands of six rows. A band is painted in passes, each of one colour."""

    width: int
    height: int
    colours: frozenset[Rgb]
    bands: list[list[tuple[Rgb, bytes]]]

    @classmethod
    def of(cls, bitmap: Bitmap) -> "Image":
        tops = range(0, bitmap.height, _BAND)
        bands = [_passes(bitmap.rows[top : top + _BAND], bitmap.palette) for top in tops]
        return cls(bitmap.width, bitmap.height, frozenset(bitmap.palette), bands)


class Sixel:
    def __init__(self) -> None:
        self._images: dict[int, Image] = {}

    def store(self, image: int, bitmap: Bitmap) -> bytes:
        self._images[image] = Image.of(bitmap)
        return b""

    def place(self, placements: list[Placement]) -> bytes:
        return b"".join(
            run[0].move_cursor() + encode([self._images[at.image] for at in run])
            for run in self._runs(placements)
        )

    def remove(self, placement: Placement) -> bytes:
        return b""

    def clear(self) -> bytes:
        self._images = {}
        return b""

    def _runs(self, placements: list[Placement]) -> Iterator[list[Placement]]:
        """Yield neighbours that can go as one picture, since each picture costs xterm dearly."""
        run: list[Placement] = []
        colours: frozenset[Rgb] = frozenset()
        for at in placements:
            image = self._images[at.image]
            if run and not (
                (at.x, at.lines) == (run[-1].x + run[-1].columns, run[-1].lines)
                and len(colours | image.colours) <= _MOST_COLOURS
                and (len(run) + 1) * image.width <= _MOST_WIDTH
            ):
                yield run
                run, colours = [], frozenset()
            run.append(at)
            colours |= image.colours
        if run:
            yield run


def encode(images: Sequence[Image]) -> bytes:
    """One picture of images of one size, side by side."""
    width, height = images[0].width, images[0].height
    header = b'\x1bP0;1q"1;1;%d;%d' % (width * len(images), height)
    selectors = {}
    for index, colour in enumerate(sorted({rgb for image in images for rgb in image.colours})):
        selectors[colour] = b"#%d" % index
        header += b"#%d;2;%d;%d;%d" % (index, *(round(part / 2.55) for part in colour))
    skip = b"!%d?" % width
    bands = (
        b"$".join(
            b"".join([selectors[part[0]] + part[1] if part else skip for part in parts])
            for parts in zip_longest(*band_of_each)
        )
        for band_of_each in zip(*(image.bands for image in images), strict=True)
    )
    return header + b"-".join(bands) + b"\x1b\\"


def _passes(rows: list[bytearray], palette: list[Rgb]) -> list[tuple[Rgb, bytes]]:
    """The first pass fills the band, which is shortest, and the others paint over it."""
    width = len(rows[0])
    first, *others = sorted(set(b"".join(rows)))
    passes = {first: bytes([2 ** len(rows) - 1]) * width}
    for colour in others:
        is_colour = bytes(colour) + b"\1" + bytes(255 - colour)
        bits = sum(int.from_bytes(row.translate(is_colour)) << y for y, row in enumerate(rows))
        passes[colour] = bits.to_bytes(width)
    return [
        (palette[colour], _RUN.sub(_repeat, columns.translate(_TO_CHARACTER)))
        for colour, columns in passes.items()
    ]


def _repeat(run: re.Match[bytes]) -> bytes:
    return b"!%d%s" % (len(run[0]), run[1])
