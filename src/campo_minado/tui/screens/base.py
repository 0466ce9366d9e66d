"""What every screen is: input in, and a frame out."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from campo_minado.i18n import tr
from campo_minado.play.context import Message
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame, Line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets.board_view import BoardView
from campo_minado.tui.widgets.footer import FooterItem, footer_line

_WARNING_SECONDS = 8  # a warning outlasts a quick player's next few keys


class Screen(ABC):
    """A key, or a click on a control, runs what `commands` has for its command.

    After any input the screen is laid out again, unless it says that `only_cursor_moved`.
    """

    board_view: BoardView | None = None  # if it shows a board

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.commands: dict[Command, Callable[[], object]] = {
            Command.HELP: lambda: ui.open(Route("help", self.mode)),
            Command.BACK: lambda: None if self.close_help() else self.go_back(),
            Command.QUIT: ui.quit,
        }
        self.width = 0
        self.height = 0
        self.needs_layout = True
        self.only_cursor_moved = False
        self.notice = ""  # the latest messages, until the next key
        self._notice_stays_until = 0.0
        self._footer: Line = ()

    @property
    @abstractmethod
    def mode(self) -> str:
        """Which key bindings apply."""

    # Output

    def frame(self, width: int, height: int) -> Frame:
        if self.needs_layout or (width, height) != (self.width, self.height):
            self.width, self.height = width, height
            self.layout()
            self._footer = footer_line(self.ui, self.mode, self.footer(), width)
            self.needs_layout = False
        body = self.body()[: height - 1]
        blank: Frame = [()] * (height - 1 - len(body))
        return [*body, *blank, self._footer]

    @abstractmethod
    def layout(self) -> None:
        """Work out what goes where, and scroll, so that `body` has nothing to change."""

    @abstractmethod
    def body(self) -> Frame:
        """The lines above the footer."""

    @abstractmethod
    def footer(self) -> Sequence[Command | FooterItem]:
        """The commands to advertise. The last two are the last to be dropped."""

    def key_for(self, command: Command) -> str:
        """The label of a command's first key."""
        return self.ui.keys_label(self.mode, command)

    def show_messages(self, messages: list[Message]) -> None:
        self.notice = " ".join(message.text for message in messages)
        self.needs_layout = True
        if any(message.is_warning for message in messages):
            self._notice_stays_until = time.monotonic() + _WARNING_SECONDS

    def expire_notice(self) -> None:
        if self.notice and time.monotonic() >= self._notice_stays_until:
            self.notice = ""
            self.needs_layout = True

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        """A key was pressed. A click on a control comes here too, with no `key`."""
        self.expire_notice()
        if command in self.commands:
            self.commands[command]()

    def close_help(self) -> bool:
        """Close a hint, a proof or the odds. Returns whether one was shown."""
        return False

    def go_back(self) -> None:
        self.ui.back()

    def wants_mouse(self, mouse: Mouse) -> bool:
        """Whether this input goes to `on_mouse` as it is, rather than towards a click."""
        return False

    def on_mouse(self, mouse: Mouse) -> None:
        """A button went down or up, or the pointer moved."""

    def on_click(self, click: Click) -> None:
        """A click hit no control."""

    def on_wheel(self, direction: str) -> None:
        """It scrolls a board that does not fit, and elsewhere works as an arrow key."""
        if self.board_view and self.board_view.viewport.scrolls:
            self.board_view.viewport.scroll(direction)
        else:
            self.on_key(direction, self.ui.keymap.command(self.mode, direction))

    def on_paste(self, text: str) -> None:
        """Text was pasted."""

    def on_cancelled(self) -> None:
        """The player has cancelled the foreground task."""
        self.notice = tr("ui.cancelled")

    def wants_motion(self) -> bool:
        """Whether the terminal should report the pointer while no button is held."""
        return self.ui.preferences.current.hover

    # Time

    def tick(self) -> bool:
        """Do what can wait until the frame is drawn. Returns whether there is more to show."""
        return False

    def timeout(self) -> float | None:
        """Seconds until the screen changes by itself, if it will."""
        return None

    def enter(self) -> None:
        """The screen has come into view."""

    def leave(self) -> None:
        """The screen is out of view, for now or for good."""

    def close(self) -> None:
        """The screen will not be shown again."""
