"""Input from the terminal, and the clicks that its mouse events add up to."""

import time
from typing import NamedTuple

_DOUBLE_CLICK = 0.4  # seconds


class Key(NamedTuple):
    name: str  # one character, or one of `bindings.NAMED_KEYS`


class Mouse(NamedTuple):
    action: str  # down, up or move
    button: str  # left, middle or right; empty for a move with none held
    x: int
    y: int
    has_ctrl: bool = False


class Wheel(NamedTuple):
    direction: str  # up, down, left or right, as the arrow keys are named


class Paste(NamedTuple):
    text: str


class Click(NamedTuple):
    """What the loop makes of a `Mouse` for a screen that needs no more."""

    button: str  # left, middle or right
    x: int
    y: int


class Redraw(NamedTuple):
    """The window has a new size or new looks, or its contents cannot be trusted."""


class Suspend(NamedTuple):
    """Ctrl-Z."""


class Quit(NamedTuple):
    status: int


Input = Key | Mouse | Wheel | Paste | Redraw | Suspend | Quit

_CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    " ": "space",
    "\x1b": "esc",
    "\x08": "backspace",
    "\x7f": "backspace",
}


def typed(char: str) -> Input | None:
    """The event for one character from the keyboard."""
    if char in _CONTROL_KEYS:
        return Key(_CONTROL_KEYS[char])
    if char == "\x03":
        return Quit(130)
    if char == "\x1a":
        return Suspend()
    if char == "\x0c":
        return Redraw()
    return Key(char) if char.isprintable() else None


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
