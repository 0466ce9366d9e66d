"""Finding out whether a terminal shows pictures, and how large its characters are."""

import fcntl
import os
import struct
import sys
import termios
import time

from campo_minado.tui.terminal.escapes import PROBED_LINE, Decoder
from campo_minado.tui.terminal.pictures.kitty import Kitty
from campo_minado.tui.terminal.pictures.layer import PictureLayer
from campo_minado.tui.terminal.pictures.sixel import Sixel
from campo_minado.tui.terminal.protocol import PictureSupport

assert sys.platform != "win32"

_ASK_KITTY = b"\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_ASK_CHARACTER_SIZE = b"\x1b[16t"
_ASK_ATTRIBUTES = b"\x1b[c"  # last, since every terminal answers it
# A terminal that does not know kitty's question prints it. So it is concealed, kept from wrapping,
# and erased with the rest of its line.
_ASK_ALL = b"\x1b7\x1b[%d;1H\x1b[8m\x1b[?7l%s\x1b[2K\x1b[?7h\x1b8" % (
    PROBED_LINE + 1,
    _ASK_KITTY + _ASK_CHARACTER_SIZE + _ASK_ATTRIBUTES,
)
_SIXEL_ATTRIBUTE = 4
_PATIENCE = 2.0  # seconds
# xterm.js, as in VS Code. It offers kitty's protocol, but deletes an image with any one placement.
_XTERM_JS_ATTRIBUTES = [4, 9, 22]
# In pixels. No tile could be drawn on a smaller one, and a larger answer is not to be believed.
_SMALLEST_CHARACTER, _LARGEST_CHARACTER = 5, 200


class PictureQuery:
    """The answers arrive in the `decoder`, among the keys, so nothing waits for them."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._deadline: float | None = None
        self._is_multiplexed = _is_multiplexed()
        self._size_from_system = _size_from_system()

    @property
    def support(self) -> PictureSupport:
        decoder = self._decoder
        if self._is_multiplexed:
            return PictureSupport.MULTIPLEXER
        if self._deadline is None or self.seconds_left():
            return PictureSupport.UNKNOWN
        if not (decoder.has_kitty_graphics or _SIXEL_ATTRIBUTE in (decoder.attributes or ())):
            return PictureSupport.NO_PROTOCOL
        return PictureSupport.YES if self.character_size else PictureSupport.NO_SIZE

    @property
    def character_size(self) -> tuple[int, int] | None:
        """Its width and height in pixels."""
        for size in (self._size_from_system, self._decoder.character_size):
            if size and _SMALLEST_CHARACTER <= min(size) <= max(size) <= _LARGEST_CHARACTER:
                return size
        return None

    def take_questions(self) -> bytes:
        """What to ask the terminal, the first time only. It spoils the `PROBED_LINE`."""
        if self._deadline is not None or self._is_multiplexed:
            return b""
        self._deadline = time.monotonic() + _PATIENCE
        return _ASK_ALL

    def seconds_left(self) -> float:
        """For how long the answers are still awaited."""
        if self._deadline is None or self._decoder.attributes is not None:
            return 0
        return max(self._deadline - time.monotonic(), 0)

    def renew_size(self) -> bytes:
        """Take up the font's size, which may have changed. Returns what to ask, if anything."""
        self._size_from_system = _size_from_system()
        must_ask = self.character_size not in (None, self._size_from_system)
        return _ASK_CHARACTER_SIZE if must_ask else b""

    def new_layer(self) -> PictureLayer | None:
        if self.support is not PictureSupport.YES or not self.character_size:
            return None
        decoder = self._decoder
        has_kitty = decoder.has_kitty_graphics and decoder.attributes != _XTERM_JS_ATTRIBUTES
        return PictureLayer(Kitty() if has_kitty else Sixel(), self.character_size)


def _is_multiplexed() -> bool:
    """Those take kitty's question for a window title, or claim pictures that they may not show."""
    has_own_term = os.environ.get("TERM", "").startswith(("screen", "tmux"))
    return has_own_term or any(map(os.environ.get, ("TMUX", "STY", "ZELLIJ")))


def _size_from_system() -> tuple[int, int] | None:
    try:
        window = fcntl.ioctl(sys.stdout, termios.TIOCGWINSZ, bytes(8))
    except OSError:
        return None
    lines, columns, width, height = struct.unpack("4H", window)
    return (width // columns, height // lines) if columns and lines else None
