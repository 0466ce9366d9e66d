"""What every screen is: events in, a frame out."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from campo_minado.i18n import tr
from campo_minado.ui.app import App
from campo_minado.ui.events import Click
from campo_minado.ui.frame import Frame, Line, centred, length

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_LABELS = _ARROWS | {"pgup": "PgUp", "pgdn": "PgDn"}
_STANDS_FOR = {"move": tuple(_ARROWS), "menu": ("back",)}  # footer entries that are no commands
_WARNING_SECONDS = 8  # a warning outlasts a quick player's next few keys


def key_label(key: str, ascii: bool) -> str:
    if key == "space" or (ascii and key in _ARROWS):
        return tr(f"keys.key_{key}")
    return _LABELS.get(key) or (key if len(key) == 1 else key.title())


class Screen(ABC):
    """A command named `x` in the bindings runs the screen's method `on_x`, if it has one."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.notice = ""
        self._notice_stays_until = 0.0

    @property
    @abstractmethod
    def mode(self) -> str:
        """Which bindings apply."""

    @abstractmethod
    def body(self, width: int, height: int) -> Frame:
        """Exactly `height` lines: all but the footer."""

    @abstractmethod
    def footer(self) -> Sequence[str]:
        """The commands to advertise, the most useful first. The last two are always shown."""

    def render(self, width: int, height: int) -> Frame:
        body = self.body(width, height - 1)
        items = [item for command in self.footer() if (item := self._footer_item(command))]
        while sum(map(length, items)) > width and len(items) > 1:
            del items[max(len(items) - 3, 0)]
        return [*body, centred(sum(items, ()), width)]

    def press(self, key: str, command: str | None) -> None:
        self.expire_notice()
        if command and (handler := getattr(self, f"on_{command}", None)):
            handler()

    def click(self, click: Click) -> None:
        """A mouse button went down."""

    def settle(self) -> bool:
        """Do what can wait until the frame is drawn. Returns whether to draw again at once."""
        if notices := self.app.store.take_notices():
            self.warn(" ".join(notices))
        return bool(notices)

    def timeout(self) -> float | None:
        """Seconds until the screen changes by itself."""
        return None

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """It is out of view, for now or for good."""

    def close(self) -> None:
        """It will not be shown again."""

    def warn(self, text: str) -> None:
        self.notice, self._notice_stays_until = text, time.monotonic() + _WARNING_SECONDS

    def expire_notice(self) -> None:
        if time.monotonic() >= self._notice_stays_until:
            self.notice = ""

    def key_for(self, command: str) -> str:
        """The label of a command's first key; for `move`, of the four directions."""
        commands = _STANDS_FOR.get(command, (command,))
        keys = [key for name in commands for key in self.app.keymap.keys(self.mode, name)[:1]]
        if self.app.ascii and keys == list(_ARROWS):
            return tr("keys.arrows")
        return "".join(key_label(key, self.app.ascii) for key in keys)

    def on_help(self) -> None:
        from campo_minado.ui.screens.help import HelpScreen

        self.app.push(HelpScreen(self.app, self.mode))

    def on_back(self) -> None:
        self.app.pop()

    def on_quit(self) -> None:
        self.app.quit()

    def _footer_item(self, command: str) -> Line:
        key, theme = self.key_for(command), self.app.theme
        return (
            ((f" {key}", theme.accent), (f" {tr(f'keys.short_{command}')} ", theme.dim))
            if key
            else ()
        )
