"""What a terminal can report."""

from typing import NamedTuple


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
