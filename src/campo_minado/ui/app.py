"""The loop: draw the top screen, let it catch up on slow work, and hand it the next event."""

import os
import time
from collections import deque
from typing import TYPE_CHECKING

from campo_minado.i18n import tr
from campo_minado.settings import Preferences
from campo_minado.settings.bindings import Keymap
from campo_minado.storage import Store
from campo_minado.ui.events import Click, Event, Key, Quit, Suspend
from campo_minado.ui.frame import PLAIN, Frame, centred, padded, paragraph
from campo_minado.ui.terminal import Terminal
from campo_minado.ui.themes import theme_for
from campo_minado.ui.tiles import LargeTiles, Tiles

if TYPE_CHECKING:
    from campo_minado.ui.screens.base import Screen
    from campo_minado.ui.screens.play import PlayScreen

MIN_WIDTH, MIN_HEIGHT = 30, 8
_DOUBLE_CLICK = 0.4  # seconds


class App:
    def __init__(self, terminal: Terminal, preferences: Preferences, store: Store) -> None:
        self.terminal = terminal
        self.preferences = preferences
        self.store = store
        self.keymap = Keymap(preferences.current.keys)
        self.screens: list[Screen] = []
        self.game: PlayScreen | None = None  # kept here too, in case saving fails
        self.postponed: deque[Event] = deque()
        self.exit_status = 0
        self._screen_changing_click: tuple[Click | None, float] = (None, 0.0)
        self.restyle()

    def restyle(self) -> None:
        """Take up the current theme and glyphs."""
        settings = self.preferences.current
        # Some terminals publish their colours as "foreground;background".
        is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
        self.theme_name = settings.theme or ("light" if is_light else "dark")
        self.theme = theme_for(self.theme_name, self.terminal.colours)
        self.ascii = settings.ascii or not self.terminal.has_unicode
        self.small_tiles = Tiles(self.theme, self.ascii)
        can_be_large = settings.large_tiles and self.small_tiles.relief
        self.large_tiles = LargeTiles(self.theme, self.ascii) if can_be_large else None

    def run(self, first: "Screen") -> int:
        """Run until the last screen closes. Returns the exit status."""
        self.screens = [first]
        try:
            first.enter()
            while self.screens:
                self.turn()
        finally:
            self.quit(self.exit_status)
        return self.exit_status

    def turn(self) -> None:
        screen = self.screens[-1]
        self.draw(screen)
        if not self._has_room():
            self._wait_for_room(screen)
        elif screen.settle():
            return
        elif self.postponed:
            self._handle(screen, self.postponed.popleft())
        else:
            self._handle(screen, self.terminal.read(screen.timeout()))

    def draw(self, screen: "Screen") -> None:
        width, height = self.terminal.size()
        frame = screen.render(width, height) if self._has_room() else _too_small(width, height)
        self.terminal.draw(frame, self.ascii)

    def push(self, screen: "Screen") -> None:
        self.screens[-1].leave()
        self.screens.append(screen)
        screen.enter()

    def replace(self, screen: "Screen") -> None:
        self._close_top()
        self.screens.append(screen)
        screen.enter()

    def pop(self) -> None:
        self._close_top()
        if self.screens:
            self.screens[-1].enter()

    def quit(self, status: int = 0) -> None:
        self.exit_status = status
        if self.screens:
            self._close_top()
        while self.screens:
            self.screens.pop().close()

    def _handle(self, screen: "Screen", event: Event | None) -> None:
        if isinstance(event, Quit):
            self.quit(event.status)
        elif isinstance(event, Suspend):
            screen.leave()
            self.terminal.suspend()
            screen.enter()
        elif isinstance(event, Key):
            screen.press(event.name, self.keymap.command(screen.mode, event.name))
        elif isinstance(event, Click):
            # The second half of a double click must not land on the screen that the first opened.
            click, until = self._screen_changing_click
            self._screen_changing_click = (None, 0.0)
            if event != click or time.monotonic() > until:
                screen.click(event)
                if screen not in self.screens[-1:]:
                    self._screen_changing_click = (event, time.monotonic() + _DOUBLE_CLICK)

    def _wait_for_room(self, screen: "Screen") -> None:
        """What cannot be seen is not played, and takes no time."""
        screen.leave()
        while not self._has_room():
            self.draw(screen)
            event = self.terminal.read(None)
            if isinstance(event, Key) and self.keymap.command(screen.mode, event.name) == "quit":
                event = Quit(0)
            if isinstance(event, Quit):
                self.quit(event.status)
                return
            if isinstance(event, Suspend):
                self.terminal.suspend()
        screen.enter()

    def _close_top(self) -> None:
        screen = self.screens.pop()
        screen.leave()
        screen.close()

    def _has_room(self) -> bool:
        width, height = self.terminal.size()
        return width >= MIN_WIDTH and height >= MIN_HEIGHT


def _too_small(width: int, height: int) -> Frame:
    text = tr("ui.too_small", width=MIN_WIDTH, height=MIN_HEIGHT)
    return padded([centred(line, width) for line in paragraph(text, PLAIN, width)], height)
