"""Telling clicks on controls from the mouse's play on a board."""

import time

from campo_minado.tui.input.events import Click, Mouse

_DOUBLE_CLICK = 0.4  # seconds


class Clicks:
    """A control acts on the press, and the release that follows must then do nothing anywhere."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._spent: set[str] = set()
        self._repeat: Click | None = None  # that is to be ignored
        self._repeat_until = 0.0

    def is_spent(self, mouse: Mouse) -> bool:
        """Whether this only ends, or repeats, a click that has been acted on."""
        if mouse.action == "down":
            is_repeat = self._repeat == Click(mouse.button, mouse.x, mouse.y)
            self._repeat = None
            self._spent.discard(mouse.button)
            if is_repeat and time.monotonic() < self._repeat_until:
                self._spent.add(mouse.button)
        is_spent = mouse.button in self._spent
        if mouse.action == "up":
            self._spent.discard(mouse.button)
        elif not mouse.button:  # a bare motion: no button is down
            self._spent.clear()
        return is_spent

    def note_board_input(self, mouse: Mouse) -> None:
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

    def ignore_repeat(self, click: Click | Mouse) -> None:
        """Drop the second half of a double click, which would land on what the first has shown."""
        self._repeat = Click(click.button, click.x, click.y)
        self._repeat_until = time.monotonic() + _DOUBLE_CLICK
