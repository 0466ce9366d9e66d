"""A Windows console, through PDCurses."""

import curses
import os
import signal
from contextlib import suppress

from campo_minado.ui.inputs import Click, Input, Key, Quit, Redraw, typed
from campo_minado.ui.terminal.canvas import Canvas

_LONGEST_WAIT = 0.25  # Python sees Ctrl-C only between calls
# Keys can arrive under their keypad names, which PDCurses alone has.
_KEY_NAMES = {
    "up": "KEY_UP KEY_A2",
    "down": "KEY_DOWN KEY_C2",
    "left": "KEY_LEFT KEY_B1",
    "right": "KEY_RIGHT KEY_B3",
    "home": "KEY_HOME KEY_A1",
    "end": "KEY_END KEY_C1",
    "pgup": "KEY_PPAGE KEY_A3",
    "pgdn": "KEY_NPAGE KEY_C3",
    "enter": "KEY_ENTER PADENTER",
    "shift-tab": "KEY_BTAB",
    "backspace": "KEY_BACKSPACE",
    "delete": "KEY_DC",
    "insert": "KEY_IC",
    "+": "PADPLUS",
    "-": "PADMINUS",
}
_BUTTONS = {1: "left", 2: "middle", 3: "right"}
_WHEEL = {4: "up", 5: "down"}


def _pressed(button: int) -> int:
    """A quick press can come as a click or a double click, and with no release."""
    kinds = ("PRESSED", "CLICKED", "DOUBLE_CLICKED")
    return sum(getattr(curses, f"BUTTON{button}_{kind}", 0) for kind in kinds)


class WindowsTerminal(Canvas):
    has_unicode = True  # PDCurses writes UTF-16, whatever the code page

    @staticmethod
    def is_capable() -> bool:
        return True

    def __init__(self) -> None:
        super().__init__()
        if "WINEHOMEDIR" in os.environ:
            self.colours = 8  # Wine's console accepts the codes for more, and prints them as text
        self.window.keypad(True)
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)
        self._keys = {
            getattr(curses, code): Key(name)
            for name, codes in _KEY_NAMES.items()
            for code in codes.split()
            if hasattr(curses, code)
        }
        self._was_interrupted = False
        signal.signal(signal.SIGINT, self._on_interrupt)

    def read(self, timeout: float | None) -> Input | None:
        if self._was_interrupted:
            return Quit(130)
        seconds = _LONGEST_WAIT if timeout is None else min(timeout, _LONGEST_WAIT)
        self.window.timeout(round(seconds * 1000))
        try:
            code = self.window.get_wch()
        except curses.error:
            return None
        if isinstance(code, str):
            event = typed(code)
        elif code == curses.KEY_MOUSE:
            event = _mouse()
        else:
            event = Redraw() if code == curses.KEY_RESIZE else self._keys.get(code)
        if isinstance(event, Redraw):
            self.repaint()
        return event

    def suspend(self) -> None:
        """Windows has no job control, and never asks for this."""

    def _on_interrupt(self, _number: int, _frame: object) -> None:
        self._was_interrupted = True


def _mouse() -> Input | None:
    with suppress(curses.error):
        _, x, y, _, state = curses.getmouse()
        for number, name in (_BUTTONS | _WHEEL).items():
            if state & _pressed(number):
                return Key(name) if number in _WHEEL else Click(name, x, y)
    return None
