"""What the game needs from a terminal."""

from enum import Enum
from typing import Protocol

from campo_minado.tui.frame import Frame
from campo_minado.tui.input.events import Input


class PictureSupport(Enum):
    """Whether a terminal shows pictures, and if not, why."""

    YES = "yes"
    UNKNOWN = "unknown"
    NO_PROTOCOL = "no_protocol"
    NO_SIZE = "no_size"
    MULTIPLEXER = "multiplexer"
    WINDOWS = "windows"


class Terminal(Protocol):
    colours: int
    reports_releases: bool

    @property
    def has_unicode(self) -> bool:
        """Whether it draws our symbols, each in one column, as far as is known."""

    @property
    def is_light(self) -> bool | None:
        """Whether its background is light, or None if it has not said."""

    def picture_support(self) -> PictureSupport:
        """After the first call it asks the terminal, whose answer brings a `Redraw`."""

    def size(self) -> tuple[int, int]:
        """Columns and lines."""

    def draw(self, frame: Frame, ascii: bool) -> None: ...

    def read(self, timeout: float | None) -> Input | None:
        """The next input, or None after `timeout` seconds without one."""

    def watch_motion(self, is_wanted: bool) -> None:
        """Whether to report the pointer while no button is held."""

    def copy(self, text: str) -> None:
        """Put `text` on the clipboard, if the terminal allows that. It does not tell."""

    def suspend(self) -> None:
        """Give the terminal back to the shell until the user returns."""

    def close(self) -> None: ...
