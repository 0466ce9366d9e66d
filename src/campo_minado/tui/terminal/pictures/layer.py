"""The pictures that are on the screen, and what to send so that they match a frame."""

from typing import NamedTuple, Protocol

from campo_minado.text.columns import display_width
from campo_minado.tui.frame import Frame, Line, Picture
from campo_minado.tui.terminal.pictures.art import draw_tile
from campo_minado.tui.terminal.pictures.bitmap import Bitmap


class Placement(NamedTuple):
    """A stored image, and the characters that it covers."""

    image: int  # from 1
    x: int
    y: int
    columns: int
    lines: int

    def move_cursor(self) -> bytes:
        return b"\x1b[%d;%dH" % (self.y + 1, self.x + 1)


class GraphicsProtocol(Protocol):
    """Each method returns the bytes to send."""

    def store(self, image: int, bitmap: Bitmap) -> bytes: ...

    def place(self, placements: list[Placement]) -> bytes:
        """Show some pictures of one line, which are given from left to right."""

    def remove(self, placement: Placement) -> bytes:
        """Take away a placement that text or another picture has replaced."""

    def clear(self) -> bytes:
        """Forget every image, and take away all the placements."""


class PictureLayer:
    def __init__(self, protocol: GraphicsProtocol, character_size: tuple[int, int]) -> None:
        self._protocol = protocol
        self._character_size = character_size  # in pixels
        self._images: dict[Picture, int] = {}
        self._lines: dict[int, Line] = {}
        self._shown: dict[int, dict[int, Placement]] = {}  # by line and column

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
        self._images, self._lines, self._shown = {}, {}, {}
        return self._protocol.clear()

    def _update_line(self, y: int, line: Line) -> bytes:
        pictures = _pictures_in(line)
        commands = [self._store(picture) for picture in pictures.values()]
        old = self._shown.get(y, {})
        new = {
            x: Placement(self._images[picture], x, y, picture.columns, picture.lines)
            for x, picture in pictures.items()
        }
        self._lines[y], self._shown[y] = line, new
        # Where the blanks have moved, curses may have written over those that stay.
        has_moved = old.keys() != new.keys()
        commands.append(
            self._protocol.place([new[x] for x in new if has_moved or new[x] != old[x]])
        )
        commands += [self._protocol.remove(old[x]) for x in old if old[x] != new.get(x)]
        return b"".join(commands)

    def _store(self, picture: Picture) -> bytes:
        if picture in self._images:
            return b""
        self._images[picture] = len(self._images) + 1
        width, height = self._character_size
        bitmap = draw_tile(picture, picture.columns * width, picture.lines * height)
        return self._protocol.store(self._images[picture], bitmap)


def _pictures_in(line: Line) -> dict[int, Picture]:
    """The pictures that start on `line`, by column, but for any that the window's edge cuts."""
    pictures, x = {}, 0
    for text, style in line:
        if style.picture and len(text) == style.picture.columns:
            pictures[x] = style.picture
        x += display_width(text)
    return pictures
