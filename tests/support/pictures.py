"""Decoders for sixel and kitty's protocol, and a pseudo-terminal that shows pictures in them."""

import re
import struct
import zlib
from base64 import b64decode
from functools import cache

from support.terminal import RealTerminal

_SEQUENCE = re.compile(r"(\x1b[P_][^\x1b]*\x1b\\|\x1b\[(?:c|16t|2J))")
_UNFINISHED = re.compile(r"\x1b(?:[P_][^\x1b]*\x1b?|\[\d*)?\Z")
_ATTRIBUTES = {"sixel": ";4;22", "both": ";4;22", "xterm.js": ";4;9;22"}
_SIXEL = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])")


@cache
def decode_sixel(sequence):
    """Rows of (red, green, blue), with None for a pixel that was never set."""
    width, height, data = re.fullmatch(
        r'\x1bP0;1q"1;1;(\d+);(\d+)(#.*)\x1b\\', sequence, re.DOTALL
    ).groups()
    assert not _SIXEL.sub("", data)
    rows = [[None] * int(width) for _ in range(int(height))]
    palette, colour, x, top = {}, None, 0, 0
    for index, *percent, count, character, control in _SIXEL.findall(data):
        if percent[0]:
            palette[index] = tuple(round(int(part) * 2.55) for part in percent)
        if index:
            colour = palette[index]
        elif control:
            x, top = 0, top + 6 * (control == "-")
        else:
            for column in range(x, x := x + int(count or 1)):
                for bit in range(6):
                    if (ord(character) - 63) >> bit & 1:
                        rows[top + bit][column] = colour
    assert len(palette) <= 16
    assert len(rows[0]) <= 1000
    return tuple(map(tuple, rows))


class KittyImages:
    """What a terminal holds after some of kitty's commands."""

    def __init__(self):
        self.images = {}
        self.placements = {}  # by image and placement: column, line, columns, lines
        self._arriving = None

    def obey(self, command, cursor=(0, 0)):
        control, _, payload = command[3:-2].partition(";")
        keys = dict(pair.split("=") for pair in control.split(","))
        assert keys["q"] == "2"
        assert len(payload) <= 4096
        if "m" in keys:
            self._receive(keys, payload)
        elif keys["a"] == "p":
            assert keys["i"] in self.images
            assert keys["C"] == "1"
            self.placements[keys["i"], keys["p"]] = (*cursor, int(keys["c"]), int(keys["r"]))
        elif keys["d"] == "i":
            del self.placements[keys["i"], keys["p"]]
        else:
            assert keys["d"] == "I"
            self.images.pop(keys["i"], None)
            self.placements = {
                key: at for key, at in self.placements.items() if key[0] != keys["i"]
            }

    def _receive(self, keys, payload):
        first, data = self._arriving or (keys, "")
        self._arriving = (first, data + payload) if keys["m"] == "1" else None
        if not self._arriving:
            assert (first["f"], first["o"]) == ("24", "z")
            pixels = list(struct.iter_unpack("3B", zlib.decompress(b64decode(data + payload))))
            width = int(first["s"])
            assert len(pixels) == width * int(first["v"])
            rows = (tuple(pixels[at : at + width]) for at in range(0, len(pixels), width))
            self.images[first["i"]] = tuple(rows)


class PictureTerminal(RealTerminal):
    """`kind` is "sixel", "kitty", "both", "xterm.js", "neither", or "mute"."""

    def __init__(self, kind, *args, character=(10, 20), tells_size_by="system", **options):
        self.kind = kind
        self.character = character
        self.kitty = KittyImages()
        self._tells_size_by = tells_size_by
        self._unfinished = ""
        super().__init__(*args, **options)

    def pixel_size(self, columns, lines):
        if self._tells_size_by != "system":
            return 0, 0
        return columns * self.character[0], lines * self.character[1]

    def pictures(self):
        """For each character that a picture covers, that picture and which part of it is there."""
        parts = {
            (x, y): char.fg
            for y, line in self.screen.buffer.items()
            for x, char in line.items()
            if isinstance(char.fg, tuple)
        }
        for (image, _), (left, top, columns, lines) in self.kitty.placements.items():
            for x in range(columns):
                for y in range(lines):
                    is_stacked = (left + x, top + y) in parts
                    parts[left + x, top + y] = (
                        None if is_stacked else self.kitty.images[image],
                        x,
                        y,
                    )
        return parts

    def feed(self, text):
        text = self._unfinished + text
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[cut:]
        for part in _SEQUENCE.split(text[:cut]):
            if part == "\x1b[c":
                self._answer(f"\x1b[?62{_ATTRIBUTES.get(self.kind, '')}c")
            elif part == "\x1b[16t":
                if self._tells_size_by == "answer":
                    self._answer(f"\x1b[6;{self.character[1]};{self.character[0]}t")
            elif part.startswith("\x1b_G"):
                self._on_kitty_command(part)
            elif part.startswith("\x1bP"):
                self._show_sixel(decode_sixel(part))
            else:
                if part == "\x1b[2J":
                    self.kitty.images, self.kitty.placements = {}, {}
                super().feed(part)

    def _answer(self, text):
        if self.kind != "mute":
            self.send(text)

    def _on_kitty_command(self, command):
        if self.kind not in ("kitty", "both", "xterm.js"):
            super().feed(command[2:-2])  # as the worst terminals do
        elif "a=q" in command:
            self._answer("\x1b_Gi=1;OK\x1b\\")
        else:
            self.kitty.obey(command, (self.screen.cursor.x, self.screen.cursor.y))

    def _show_sixel(self, image):
        """Each part stands in the colour of a blank character, and goes wherever that does."""
        assert self.kind in ("sixel", "xterm.js")
        cursor, blank = self.screen.cursor, self.screen.default_char
        lines = len(image) // self.character[1]
        width = 2 * lines * self.character[0]  # of one tile; the picture may hold several
        for left in range(0, len(image[0]), width):
            tile = tuple(row[left : left + width] for row in image)
            for y in range(lines):
                line = self.screen.buffer[cursor.y + y]
                for x in range(2 * lines):
                    line[cursor.x + left // self.character[0] + x] = blank._replace(fg=(tile, x, y))
