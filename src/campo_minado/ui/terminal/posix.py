"""A terminal on Linux or macOS: curses draws, and input and signals become one queue of events."""

import curses
import os
import select
import signal
import sys
from collections import deque
from contextlib import suppress

from campo_minado.i18n import locale_is_utf8
from campo_minado.ui.inputs import Input, Quit, Redraw, Suspend
from campo_minado.ui.terminal.canvas import Canvas
from campo_minado.ui.terminal.escapes import MODES_OFF, MODES_ON, Decoder

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_ESC_DELAY = 0.03
_SEQUENCE_DELAY = 1.0  # a slow link can split a sequence in two
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class PosixTerminal(Canvas):
    @staticmethod
    def is_capable() -> bool:
        # Portable builds of Python bring an ncurses that does not look in these.
        os.environ.setdefault("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo:")
        try:
            curses.setupterm()
        except curses.error:
            return False
        return curses.tigetstr("cup") is not None

    def __init__(self) -> None:
        self._events: deque[Input] = deque()
        self._decoder = Decoder()
        self._wake_up, self._alarm = os.pipe()
        os.set_blocking(self._alarm, False)
        signal.set_wakeup_fd(self._alarm, warn_on_full_buffer=False)
        # Before curses starts, so that it installs no handlers of its own.
        for number in (*_ENDING_SIGNALS, signal.SIGTSTP, signal.SIGWINCH):
            signal.signal(number, self._on_signal)
        super().__init__()
        curses.typeahead(-1)
        # The Linux console's font, and a real VT's, lack the glyphs.
        is_bare = os.environ.get("TERM", "").startswith(("linux", "vt1", "vt2"))
        self.has_unicode = locale_is_utf8() and not is_bare
        self._has_mouse = curses.tigetstr("kmous") is not None
        self._fit_window()
        self._send(MODES_ON)

    def read(self, timeout: float | None) -> Input | None:
        if not self._events:
            self._wait(timeout)
        event = self._events.popleft() if self._events else None
        if isinstance(event, Redraw):
            self._fit_window()
        return event

    def suspend(self) -> None:
        self._send(MODES_OFF)
        super().close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        if not any(isinstance(event, Quit) for event in self._events):
            self._fit_window()
            with suppress(curses.error):
                self.window.refresh()
            self._send(MODES_ON)

    def close(self) -> None:
        if not curses.isendwin():
            self._send(MODES_OFF)
            with suppress(curses.error):
                curses.flushinp()  # the rest of a click must not land in the shell
        super().close()

    def _on_signal(self, number: int, _frame: object) -> None:
        """Only queues an event, so that a signal never cuts a move or its saving in two."""
        if number in _ENDING_SIGNALS:
            self._events.appendleft(Quit(128 + number))
        else:
            self._events.append(Suspend() if number == signal.SIGTSTP else Redraw())

    def _wait(self, timeout: float | None) -> None:
        decoder = self._decoder
        if not decoder.pending:
            self._receive(timeout)
        while (decoder.pending or decoder.is_in_paste) and not self._events:
            is_esc = decoder.pending == b"\x1b" and not decoder.is_in_paste
            if not self._receive(_ESC_DELAY if is_esc else _SEQUENCE_DELAY):
                self._events += decoder.give_up()

    def _receive(self, timeout: float | None) -> bool:
        ready, _, _ = select.select([_STDIN, self._wake_up], [], [], timeout)
        if self._wake_up in ready:
            os.read(self._wake_up, 4096)
        if _STDIN in ready:
            data = b""
            with suppress(OSError):
                data = os.read(_STDIN, 4096)
            # Readable but empty: the terminal is closed.
            self._events += self._decoder.feed(data) if data else [Quit(128 + signal.SIGHUP)]
        return bool(ready)

    def _fit_window(self) -> None:
        with suppress(OSError, curses.error):
            columns, lines = os.get_terminal_size(_STDOUT)
            if columns and lines:
                curses.resize_term(lines, columns)
        self.repaint()

    def _send(self, modes: bytes) -> None:
        if self._has_mouse:
            with suppress(OSError):
                os.write(_STDOUT, modes)
