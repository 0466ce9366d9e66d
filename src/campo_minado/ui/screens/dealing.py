"""The wait for a no-guess board."""

import time
from collections.abc import Sequence

from campo_minado.i18n import tr
from campo_minado.ui.app import App
from campo_minado.ui.events import Click, Key, Quit, Suspend
from campo_minado.ui.frame import PLAIN, Frame, centred, padded
from campo_minado.ui.screens.base import Screen

_UNNOTICED = 0.1  # seconds
_FRAME = 0.05


class Cancelled(Exception):
    pass


class DealingScreen(Screen):
    """The generator calls `report`, which draws this in a long wait and may raise `Cancelled`."""

    mode = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fraction = 0.0
        self._next_frame = time.monotonic() + _UNNOTICED

    def report(self, fraction: float) -> None:
        if time.monotonic() < self._next_frame:
            return
        app = self.app
        self._fraction, self._next_frame = fraction, time.monotonic() + _FRAME
        app.draw(self)
        while (event := app.terminal.read(0)) is not None:
            command = app.keymap.command(self.mode, event.name) if isinstance(event, Key) else None
            if isinstance(event, Suspend):
                app.terminal.suspend()
            elif command == "back":
                app.postponed.clear()  # they were meant for a board that will not come
                raise Cancelled
            elif command == "quit" or isinstance(event, Quit):
                app.postponed.appendleft(event)
                raise Cancelled
            elif isinstance(event, Key | Click):
                app.postponed.append(event)

    def body(self, width: int, height: int) -> Frame:
        theme, size = self.app.theme, min(width - 2, 40)
        done = round(self._fraction * size)
        bar = (("━" * done, theme.accent), ("─" * (size - done), theme.dim))
        lines: Frame = [((tr("ui.dealing", fraction=self._fraction), PLAIN),), (), bar]
        return padded([centred(line, width) for line in lines], height)

    def footer(self) -> Sequence[str]:
        return "back", "quit"
