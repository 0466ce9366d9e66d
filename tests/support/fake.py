"""The real program on an in-memory terminal, which works on every platform."""

import queue
import threading
import time
from unittest.mock import patch

from campo_minado.cli import main
from campo_minado.i18n.charset import to_ascii
from campo_minado.tui.input.events import Key, Mouse, Paste, Quit, Redraw, Suspend, Wheel
from campo_minado.tui.terminal.protocol import PictureSupport
from support.driver import Driver

_PATIENCE = 20


class Display:
    """The output half of a terminal. It refuses a frame that does not fit."""

    colours = 256
    has_unicode = True
    is_light = False
    reports_releases = True
    pictures = PictureSupport.NO_PROTOCOL

    def __init__(self, size):
        self.dimensions = self._asked = size
        self.frame = []
        self.is_ascii = False

    def picture_support(self):
        return self.pictures

    def size(self):
        self._asked = self.dimensions
        return self._asked

    def draw(self, frame, ascii):
        width, height = self._asked
        assert len(frame) == height
        assert max(sum(len(text) for text, _ in line) for line in frame) <= width
        self.frame, self.is_ascii = frame, ascii

    def lines(self):
        lines = ["".join(text for text, _ in line) for line in self.frame]
        return list(map(to_ascii, lines)) if self.is_ascii else lines

    def style_at(self, x, y):
        styles = [style for text, style in self.frame[y] for _ in text]
        return styles[x] if x < len(styles) else None

    def has_cursor_colour(self, x, y):
        return getattr(self.style_at(x, y), "bg", None) == 220

    def watch_motion(self, is_wanted):
        pass

    def copy(self, text):
        self.clipboard = text

    def suspend(self):
        pass

    def close(self):
        pass

    def run(self, args):
        with patch("campo_minado.cli.interface.open_terminal", lambda **_: self):
            return main(list(map(str, args)))


class FakeTerminal(Display, Driver):
    def __init__(self, *args, size=(80, 24)):
        super().__init__(size)
        self._events = queue.SimpleQueue()
        self._drawn = threading.Event()
        self._status = None
        self._is_at_rest = False
        self._thread = threading.Thread(target=self._main, args=(args,), daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._events.put(Quit(0))
        self._thread.join()

    def draw(self, frame, ascii):
        super().draw(frame, ascii)
        self._drawn.set()

    def read(self, timeout):
        self._is_at_rest = timeout != 0
        try:
            event = self._events.get(timeout=timeout)
        except queue.Empty:
            return None
        finally:
            self._is_at_rest = False
        if isinstance(event, threading.Event):
            return event.set()
        if isinstance(event, list):  # a new size takes its turn among the keys
            self.dimensions = tuple(event)
            return Redraw()
        return event

    def press(self, *keys):
        for key in keys:
            self._events.put(Key(key))

    def mouse(self, *inputs):
        for mouse in inputs:
            self._events.put(Mouse(*mouse))

    def wheel(self, direction):
        self._events.put(Wheel(direction))

    def paste(self, text):
        self._events.put(Paste(text))

    def suspend_now(self):
        self._events.put(Suspend())

    def resize(self, columns, lines):
        self._events.put([columns, lines])

    def has_read_all(self):
        return self._events.empty()

    def settle(self):
        """Wait until all the input has been acted on."""
        reached = threading.Event()
        self._events.put(reached)
        self.wait_until(reached.is_set)

    def finish_tasks(self):
        """Wait until all the input has been acted on, and the screen has nothing more to show."""
        self.settle()
        self.wait_until(lambda: self._is_at_rest and self.has_read_all())

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            is_hopeless = time.monotonic() > deadline or not self._thread.is_alive()
            assert not is_hopeless or condition(), "gave up on this screen:\n" + self.text()
            self._drawn.wait(0.02)
            self._drawn.clear()

    def wait_for_exit(self):
        self._thread.join(20)
        return self._status

    def _main(self, args):
        self._status = self.run(args)
