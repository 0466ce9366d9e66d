"""Telling clicks on controls from the mouse's play on a board."""

import time

from campo_minado.tui.input.events import Click, Mouse

_DOUBLE_CLICK = 0.4  # seconds


class Clicks:
    """A control acts on the press, and the release that follows must then do nothing anywhere."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._spent: set[str] = set()
        self._echo: tuple[Click | None, float] = (None, 0.0)

    def is_spent(self, mouse: Mouse) -> bool:
        """Whether this only ends, or repeats, a click that has been acted on."""
        if mouse.action == "down":
            (echo, until), self._echo = self._echo, (None, 0.0)
            self._spent.discard(mouse.button)
            if echo == Click(mouse.button, mouse.x, mouse.y) and time.monotonic() < until:
                self._spent.add(mouse.button)
        is_spent = mouse.button in self._spent
        if mouse.action == "up":
            self._spent.discard(mouse.button)
        elif not mouse.button:  # a bare motion: no button is down
            self._spent.clear()
        return is_spent

    def play(self, mouse: Mouse) -> None:
        """Note an input that went to a board."""
        if mouse.action == "down":
            self._held.add(mouse.button)
        elif mouse.action == "up":
            self._held.discard(mouse.button)

    def click(self, mouse: Mouse) -> Click | None:
        """The click that this input makes. A release makes one if the terminal lost its press."""
        was_held = mouse.button in self._held
        if mouse.action == "move":
            return None
        self._held.discard(mouse.button)
        if mouse.action == "down":
            self._spent.add(mouse.button)
        elif was_held:
            return None
        return Click(mouse.button, mouse.x, mouse.y)

    def changed_screen(self, click: Click) -> None:
        """The second half of a double click must not land on the screen that the first opened."""
        self._echo = (click, time.monotonic() + _DOUBLE_CLICK)
