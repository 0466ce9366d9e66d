"""A Windows console, through PDCurses."""

import ctypes
import curses
import os
import signal
from collections import deque
from contextlib import suppress
from itertools import groupby

from campo_minado.tui.input.events import Input, Key, Mouse, Paste, Quit, Redraw, Wheel, typed
from campo_minado.tui.terminal.canvas import Canvas
from campo_minado.tui.terminal.protocol import PictureSupport

_LONGEST_WAIT = 0.25  # Python sees Ctrl-C only between calls
_PASTE = 4  # changes of character at once; nobody types so fast, and a held key repeats one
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
    "shift-up": "KEY_SUP KEY_SR",
    "shift-down": "KEY_SDOWN KEY_SF",
    "shift-left": "KEY_SLEFT",
    "shift-right": "KEY_SRIGHT",
    "+": "PADPLUS",
    "-": "PADMINUS",
    **{f"f{number}": f"KEY_F{number}" for number in range(1, 13)},
}
_BUTTONS = {1: "left", 2: "middle", 3: "right"}
_WHEEL = {4: "up", 5: "down"}


class WindowsTerminal(Canvas):
    is_light = None
    reports_releases = False  # PDCurses loses the release of a second quick press
    last_bold_colour = 15  # PDCurses makes a colour bold by adding 8 to its number

    @staticmethod
    def is_capable() -> bool:
        return True

    def __init__(self, forces_unicode: bool) -> None:
        super().__init__()
        self.has_unicode = forces_unicode or _has_symbols()
        self._buttons = _Buttons()
        self._events: deque[Input] = deque()
        if "WINEHOMEDIR" in os.environ:
            self.colours = 8  # Wine's console accepts the codes for more, and prints them as text
        self.window.keypad(True)
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)  # so a press is never delayed, or merged into a click
        self._keys = {
            getattr(curses, code): Key(name)
            for name, codes in _KEY_NAMES.items()
            for code in codes.split()
            if hasattr(curses, code)
        }
        self._was_interrupted = False
        signal.signal(signal.SIGINT, self._on_interrupt)

    def picture_support(self) -> PictureSupport:
        return PictureSupport.WINDOWS

    def read(self, timeout: float | None) -> Input | None:
        if self._was_interrupted:
            return Quit(130)
        if not self._events:
            self._receive(_LONGEST_WAIT if timeout is None else min(timeout, _LONGEST_WAIT))
        event = self._events.popleft() if self._events else None
        if isinstance(event, Redraw):
            self.repaint()
        return event

    def watch_motion(self, is_wanted: bool) -> None:
        """PDCurses reports none."""

    def copy(self, text: str) -> None:
        """PDCurses passes no escape sequence on."""

    def suspend(self) -> None:
        """Windows has no job control, and never asks for this."""

    def _receive(self, seconds: float) -> None:
        """Take all that is waiting. The console does not mark pasted text, so its speed must."""
        codes: list[int | str] = []
        self.window.timeout(round(seconds * 1000))
        with suppress(curses.error):
            while curses.KEY_MOUSE not in codes[-1:]:  # only the latest click can be asked about
                codes.append(self.window.get_wch())
                self.window.timeout(0)
        text = "".join(code for code in codes if isinstance(code, str))
        if is_pasted := len(list(groupby(text))) > _PASTE:
            self._events.append(Paste(text))
        events = (self._event(code) for code in codes if not (is_pasted and isinstance(code, str)))
        self._events += (event for event in events if event is not None)

    def _event(self, code: int | str) -> Input | None:
        if isinstance(code, str):
            return typed(code)
        if code == curses.KEY_MOUSE:
            return self._mouse()
        return Redraw() if code == curses.KEY_RESIZE else self._keys.get(code)

    def _mouse(self) -> Input | None:
        try:
            _, x, y, _, state = curses.getmouse()
        except curses.error:
            return None
        button = self._buttons.new_press(state)
        if button is None:
            return None
        if button in _WHEEL:
            return Wheel(_WHEEL[button])
        return Mouse("down", _BUTTONS[button], x, y, bool(state & curses.BUTTON_CTRL))

    def _on_interrupt(self, _number: int, _frame: object) -> None:
        self._was_interrupted = True


class _Buttons:
    """Tells a new press from a held button that PDCurses reports as pressed again.

    It does that after a drag, a double click or a turn of the wheel. After the last two it has
    also forgotten what is held, so it loses a release, and its next report lists all that is down.
    """

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._is_forgotten = False

    def new_press(self, state: int) -> int | None:
        """The button, or the direction of the wheel, that has just gone down in this report."""
        double_clicked = _buttons(state, "DOUBLE_CLICKED")
        down = _buttons(state, "PRESSED") | double_clicked
        released = _buttons(state, "RELEASED")
        if wheel := down & _WHEEL.keys():
            self._is_forgotten = True
            return min(wheel)
        new = down - self._held
        if len(down) == 1 and down == self._held and not released:
            new = down  # nothing else can have caused the report, so its release was lost
        if self._is_forgotten and down:
            self._held = set()
        self._held = (self._held - released) | down
        self._is_forgotten = bool(double_clicked)
        return min(new, default=None)


def _buttons(state: int, action: str) -> set[int]:
    """The buttons for which a mouse report has this action, such as "PRESSED"."""
    return {n for n in _BUTTONS | _WHEEL if state & getattr(curses, f"BUTTON{n}_{action}", 0)}


def _has_symbols() -> bool:
    """Whether a newer terminal draws the console. The classic one's fonts lack the symbols."""
    if {"WT_SESSION", "TERM_PROGRAM"} & set(os.environ):
        return True
    # Windows 11 hands a console over to Windows Terminal too late to set a variable. But every
    # console that a terminal draws has a hidden window of this class.
    windows = ctypes.windll  # type: ignore[attr-defined, unused-ignore]
    name = ctypes.create_unicode_buffer(64)
    windows.user32.GetClassNameW(windows.kernel32.GetConsoleWindow(), name, len(name))
    return name.value == "PseudoConsoleWindow"
