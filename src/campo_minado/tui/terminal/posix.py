"""A terminal on Linux or macOS: curses draws, and input and signals become one queue of events."""

import curses
import os
import select
import signal
import sys
import termios
import time
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from campo_minado.i18n.charset import use_utf8
from campo_minado.tui.frame import Frame
from campo_minado.tui.input.events import Input, Quit, Redraw, Suspend
from campo_minado.tui.terminal import escapes
from campo_minado.tui.terminal.canvas import Canvas
from campo_minado.tui.terminal.protocol import PictureSupport

if TYPE_CHECKING:
    from campo_minado.tui.terminal.pictures.layer import PictureLayer
    from campo_minado.tui.terminal.pictures.query import PictureQuery

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_ESC_DELAY = 0.28  # a slow link can put this long between an arrow's escape and the rest of it
_ALT_DELAY = 0.03  # within which an escape and a letter are one key
_SEQUENCE_DELAY = 1.0  # a slow link can split a sequence in two
_LAST_ANSWER_DELAY = 0.6  # that leaving waits for a terminal that does not answer
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class PosixTerminal(Canvas):
    reports_releases = True

    @staticmethod
    def is_capable() -> bool:
        # Portable builds of Python bring an ncurses that does not look in these.
        os.environ.setdefault("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo:")
        try:
            curses.setupterm()
        except curses.error:
            return False
        return curses.tigetstr("cup") is not None

    def __init__(self, forces_unicode: bool) -> None:
        self._events: deque[Input] = deque()
        self._decoder = escapes.Decoder()
        self._wake_up, self._alarm = os.pipe()
        os.set_blocking(self._alarm, False)
        signal.set_wakeup_fd(self._alarm, warn_on_full_buffer=False)
        # Before curses starts, so that it installs no handlers of its own.
        for number in (*_ENDING_SIGNALS, signal.SIGTSTP, signal.SIGWINCH):
            signal.signal(number, self._on_signal)
        # The Linux console's font, and a real VT's, lack the glyphs.
        is_bare = os.environ.get("TERM", "").startswith(("linux", "vt1", "vt2"))
        self._forces_unicode = forces_unicode
        self._is_utf8 = use_utf8(forces_unicode) and (forces_unicode or not is_bare)
        self._is_bare = is_bare
        self._picture_query: PictureQuery | None = None
        self._pictures: PictureLayer | None = None
        self._watches_motion = False
        self._is_closed = False
        super().__init__()
        curses.typeahead(-1)
        self._has_mouse = curses.tigetstr("kmous") is not None
        self._has_asked = is_bare or not self._has_mouse
        self._fit_window()
        _take_control_keys()
        self._set_modes(is_on=True)
        self._known_looks = self._looks()

    @property
    def has_unicode(self) -> bool:
        return self._is_utf8 and (self._forces_unicode or not self._decoder.is_wide)

    @property
    def is_light(self) -> bool | None:
        if self._decoder.is_light is not None:
            return self._decoder.is_light
        # Some terminals publish their colours as "foreground;background".
        published = os.environ.get("COLORFGBG", "").rpartition(";")[2]
        return published in ("7", "15") if published.isdigit() else None

    def picture_support(self) -> PictureSupport:
        if self._is_bare or not self._has_mouse:  # too old to be asked
            return PictureSupport.NO_PROTOCOL
        if self._picture_query is None:
            from campo_minado.tui.terminal.pictures.query import PictureQuery

            self._picture_query = PictureQuery(self._decoder)
        return self._picture_query.support

    def draw(self, frame: Frame, ascii: bool) -> None:
        self.may_scroll = self._pictures is None or self._pictures.is_empty
        super().draw(frame, ascii)
        if self._pictures:
            self._send(self._pictures.update(frame))
            # xterm loses the pictures that another window has covered.
            self._decoder.redraws_on_focus = not self._pictures.is_empty

    def copy(self, text: str) -> None:
        if not self._is_bare:
            self._send(escapes.set_clipboard(text))

    def watch_motion(self, is_wanted: bool) -> None:
        if self._has_mouse and is_wanted != self._watches_motion:
            self._watches_motion = is_wanted
            self._send(escapes.MOTION_ON if is_wanted else escapes.MOTION_OFF)

    def read(self, timeout: float | None) -> Input | None:
        if not self._has_asked:
            self._ask()
        if query := self._picture_query:
            if questions := query.take_questions():
                self._send(questions)
                self.restore_line(escapes.PROBED_LINE)
            if patience := query.seconds_left():
                timeout = patience if timeout is None else min(timeout, patience)
        if not self._events:
            self._wait(timeout)
        if self._looks() != self._known_looks:
            self._known_looks = self._looks()
            self._events.append(Redraw())
        event = self._events.popleft() if self._events else None
        if isinstance(event, Redraw):
            self._fit_window()
            self._known_looks = self._looks()
        return event

    def suspend(self) -> None:
        self.close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        if _has_terminal():  # all of the job stops, with any wrapper such as `uv run`
            os.killpg(0, signal.SIGTSTP)
        else:
            os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        if not self._must_quit():
            with suppress(termios.error):
                termios.tcdrain(_STDOUT)  # after `bg`, this stops the game again until `fg`
        if not self._must_quit():
            self._fit_window()
            with suppress(curses.error):
                self.window.refresh()
            self._set_modes(is_on=True)

    def close(self) -> None:
        # Or else this would stop a game whose shell has taken the terminal back already.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        if not curses.isendwin():
            self._clear_pictures()
            self._set_modes(is_on=False)
            if _has_terminal():
                self._drain_input()
        super().close()
        signal.signal(signal.SIGTTOU, signal.SIG_DFL)

    def _must_quit(self) -> bool:
        return any(isinstance(event, Quit) for event in self._events)

    def _set_modes(self, is_on: bool) -> None:
        if self._has_mouse:
            motion = escapes.MOTION_ON * self._watches_motion
            self._send(escapes.MOUSE_ON + motion if is_on else escapes.MOUSE_OFF)
        self._send(escapes.MARK_PASTES if is_on else escapes.STOP_MARKING_PASTES)

    def _drain_input(self) -> None:
        """Take the mouse reports and answers that are on their way, or they would reach the shell.

        The terminal answers in order, so its status comes after them all.
        """
        decoder, deadline = self._decoder, time.monotonic() + _LAST_ANSWER_DELAY
        awaited = decoder.status_answers + 1
        self._send(escapes.ASK_STATUS)
        while decoder.status_answers < awaited and not self._is_closed:
            if (left := deadline - time.monotonic()) <= 0:
                break
            self._receive(left)
        self._events = deque(event for event in self._events if isinstance(event, Quit))
        with suppress(curses.error):
            curses.flushinp()

    def _looks(self) -> tuple[object, ...]:
        """All that the terminal's answers can change."""
        query = self._picture_query
        pictures = None
        if query and query.support is not PictureSupport.UNKNOWN:
            pictures = query.support, query.character_size
        return self.is_light, self.has_unicode, pictures

    def _clear_pictures(self) -> None:
        if self._pictures:
            self._send(self._pictures.clear())

    def _ask(self) -> None:
        """After the first frame, which must not wait for answers that may never come."""
        self._has_asked = True
        self._send(escapes.ASK_BACKGROUND + escapes.ASK_WIDTH * self._is_utf8)
        self.restore_line(escapes.PROBED_LINE)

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
        asked_at = time.monotonic()
        ready, _, _ = select.select([_STDIN, self._wake_up], [], [], timeout)
        if self._wake_up in ready:
            os.read(self._wake_up, 4096)
        if _STDIN in ready:
            data = b""
            with suppress(OSError):
                data = os.read(_STDIN, 65536)
            is_late = time.monotonic() - asked_at > _ALT_DELAY
            self._events += self._decoder.feed(data, is_late)
            if not data:  # readable but empty
                self._is_closed = True
                self._events.append(Quit(128 + signal.SIGHUP))
        return bool(ready)

    def _fit_window(self) -> None:
        with suppress(OSError, curses.error):
            columns, lines = os.get_terminal_size(_STDOUT)
            if columns and lines:
                curses.resize_term(lines, columns)
        self._clear_pictures()
        if query := self._picture_query:
            self._send(query.renew_size())
            self._pictures = query.new_layer()
        self.repaint()

    def _send(self, data: bytes) -> None:
        """Write past curses. A signal can cut a long write short."""
        with suppress(OSError):
            while data:
                data = data[os.write(_STDOUT, data) :]


def _take_control_keys() -> None:
    """Keep the system from acting on Ctrl+S, Ctrl+O and Ctrl+Z. curses undoes this when it ends.

    The first two would stop the output while the game went on unseen. The last comes as a key, so
    that the terminal is put back before the shell gets it.
    """
    with suppress(termios.error, OSError):
        input_flags, output_flags, control, local, *speeds, keys = termios.tcgetattr(_STDIN)
        keys[termios.VSUSP] = bytes([os.fpathconf(_STDIN, "PC_VDISABLE")])
        flags = input_flags & ~termios.IXON, output_flags, control, local & ~termios.IEXTEN
        termios.tcsetattr(_STDIN, termios.TCSANOW, [*flags, *speeds, keys])
        curses.def_prog_mode()


def _has_terminal() -> bool:
    """Whether the game is the terminal's foreground job."""
    with suppress(OSError):
        return os.tcgetpgrp(_STDIN) == os.getpgrp()
    return False
