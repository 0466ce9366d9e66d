"""The pictures that are on the screen, and what to send so that they match a frame."""

from typing import Protocol

from campo_minado.text.width import display_width
from campo_minado.tui.frame import Frame, Line, Picture
from campo_minado.tui.terminal.pictures.art import draw_tile
from campo_minado.tui.terminal.pictures.bitmap import Bitmap

_MOST_COLUMNS = 10_000


class GraphicsProtocol(Protocol):
    """Each method returns the bytes to send. Images and placements are numbered from 1."""

    def store(self, image: int, bitmap: Bitmap) -> bytes: ...

    def place(self, image: int, placement: int, columns: int, lines: int) -> bytes:
        """Show a stored image at the cursor."""

    def remove(self, image: int, placement: int) -> bytes:
        """Take away a placement that text or another picture has replaced."""

    def free(self, image: int) -> bytes:
        """Forget an image, and take away all its placements."""


class PictureLayer:
    def __init__(self, protocol: GraphicsProtocol, character_size: tuple[int, int]) -> None:
        self._protocol = protocol
        self._character_size = character_size  # in pixels
        self._images: dict[Picture, int] = {}
        self._lines: dict[int, Line] = {}
        self._shown: dict[int, dict[int, Picture]] = {}  # by line and column

    @property
    def is_empty(self) -> bool:
        return not any(self._shown.values())

    def update(self, frame: Frame) -> bytes:
        """What to send once curses has drawn the text of `frame`."""
        changes = b"".join(
            self._update_line(y, line) for y, line in enumerate(frame) if line != self._lines.get(y)
        )
        # Saving the cursor and putting it back keeps curses from noticing.
        return changes and b"\x1b7" + changes + b"\x1b8"

    def clear(self) -> bytes:
        """What to send before the screen is cleared."""
        images, self._images, self._lines, self._shown = self._images, {}, {}, {}
        return b"".join(map(self._protocol.free, images.values()))

    def _update_line(self, y: int, line: Line) -> bytes:
        old, new = self._shown.get(y, {}), _pictures_in(line)
        self._lines[y], self._shown[y] = line, new
        # Where the blanks have moved, curses may have written over those that stay.
        has_moved = old.keys() != new.keys()
        commands = [
            self._place(picture, x, y)
            for x, picture in new.items()
            if has_moved or picture != old[x]
        ]
        commands += [
            self._protocol.remove(self._images[picture], _placement(x, y))
            for x, picture in old.items()
            if picture != new.get(x)
        ]
        return b"".join(commands)

    def _place(self, picture: Picture, x: int, y: int) -> bytes:
        stored = b""
        if picture not in self._images:
            self._images[picture] = len(self._images) + 1
            width, height = self._character_size
            bitmap = draw_tile(picture, picture.columns * width, picture.lines * height)
            stored = self._protocol.store(self._images[picture], bitmap)
        image = self._images[picture]
        placed = self._protocol.place(image, _placement(x, y), picture.columns, picture.lines)
        return b"%s\x1b[%d;%dH%s" % (stored, y + 1, x + 1, placed)


def _pictures_in(line: Line) -> dict[int, Picture]:
    """The pictures that start on `line`, by column, but for any that the window's edge cuts."""
    pictures, x = {}, 0
    for text, style in line:
        if style.picture and len(text) == style.picture.columns:
            pictures[x] = style.picture
        x += display_width(text)
    return pictures


def _placement(x: int, y: int) -> int:
    return y * _MOST_COLUMNS + x + 1
