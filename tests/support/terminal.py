"""The installed command on a real pseudo-terminal, with pyte reading the screen."""

import codecs
import os
import re
import select
import struct
import subprocess
import time

import pyte

from support import COMMAND
from support.driver import Driver

KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pgup": "\x1b[5~",
    "pgdn": "\x1b[6~",
    "shift-tab": "\x1b[Z",
    "shift-up": "\x1b[1;2A",
    "shift-down": "\x1b[1;2B",
    "shift-right": "\x1b[1;2C",
    "shift-left": "\x1b[1;2D",
    "tab": "\t",
    "enter": "\r",
    "space": " ",
    "esc": "\x1b",
    "backspace": "\x7f",
    "f1": "\x1bOP",
    "f2": "\x1bOQ",
    "f3": "\x1bOR",
    "f4": "\x1bOS",
    "f5": "\x1b[15~",
    "f6": "\x1b[17~",
    "f7": "\x1b[18~",
    "f8": "\x1b[19~",
    "f9": "\x1b[20~",
    "f10": "\x1b[21~",
    "f11": "\x1b[23~",
    "f12": "\x1b[24~",
}
# With no line editor, which in bash would change the terminal's flags.
SHELL = {"command": ("sh", "+o", "emacs", "+o", "vi", "-i"), "env": {"PS1": "shell:", "ENV": ""}}
_BUTTONS = {"left": 0, "middle": 1, "right": 2, "": 3}
_PATIENCE = 20


class Screen(pyte.Screen):
    """pyte lacks three sequences that ncurses sends to an xterm."""

    last = " "

    def answer(self, text):
        """Send `text` to the program."""

    def draw(self, data):
        self.last = data[-1]
        super().draw(data)

    def report_device_status(self, mode, **_):
        if mode == 5:
            self.answer("\x1b[0n")

    def repeat(self, count=1, **_):
        self.draw(self.last * count)

    def scroll_up(self, count=1, **_):
        self._scroll(self.delete_lines, count)

    def scroll_down(self, count=1, **_):
        self._scroll(self.insert_lines, count)

    def _scroll(self, shift, count):
        x, y = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        shift(count)
        self.cursor.x, self.cursor.y = x, y


class Stream(pyte.Stream):
    csi = pyte.Stream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.Stream.events | {"repeat", "scroll_up", "scroll_down"}


def mouse_code(action, button, x, y, has_ctrl=False):
    code = _BUTTONS[button] + 32 * (action == "move") + 16 * has_ctrl
    return f"\x1b[<{code};{x + 1};{y + 1}{'m' if action == 'up' else 'M'}"


class RealTerminal(Driver):
    def __init__(self, *args, size=(80, 24), env=None, cwd=None, command=(COMMAND,)):
        import fcntl
        import termios

        self.screen = Screen(*size)
        self.screen.answer = self.send
        self.output = bytearray()
        self._stream = Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.fd, self._device = os.openpty()
        os.set_blocking(self.fd, False)
        self.resize(*size)
        self._modes = termios.tcgetattr(self._device)
        self.process = subprocess.Popen(
            [*command, *map(str, args)],
            stdin=self._device,
            stdout=self._device,
            stderr=self._device,
            env=os.environ | {"TERM": "xterm-256color"} | (env or {}),
            cwd=cwd,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def lines(self):
        return self.screen.display

    def has_cursor_colour(self, x, y):
        """Gold, or white where there are eight colours."""
        return self.screen.buffer[y][x].bg in ("ffd700", "white")

    def send(self, text):
        data = text.encode()
        while data:
            readable, writable, _ = select.select([self.fd], [self.fd], [], _PATIENCE)
            assert readable or writable, "the game stopped reading"
            if writable:
                data = data[os.write(self.fd, data) :]
            if data and readable:
                self.pump(0)

    def press(self, *keys):
        self.send("".join(KEYS.get(key, key) for key in keys))
        if keys[-1:] == ("esc",):  # or the next key could be taken for the rest of a sequence
            self.settle()

    def mouse(self, *inputs):
        self.send("".join(mouse_code(*mouse) for mouse in inputs))

    def wheel(self, direction):
        self.send(f"\x1b[<{64 + ['up', 'down', 'left', 'right'].index(direction)};1;1M")

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~")

    def resize(self, columns, lines):
        import fcntl
        import termios

        self.screen.resize(lines, columns)
        window = struct.pack("4H", lines, columns, *self.pixel_size(columns, lines))
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, window)

    def pixel_size(self, columns, lines):
        return 0, 0

    def feed(self, text):
        self._stream.feed(text)

    def pump(self, timeout):
        """Take what the program has written. Returns whether there was anything."""
        if not select.select([self.fd], [], [], timeout)[0]:
            return False
        data = os.read(self.fd, 65536)
        self.output += data
        self.feed(self._decoder.decode(data))
        return bool(data)  # on macOS, a closed terminal is always ready, and empty

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting on this screen:\n" + self.text()
            self.pump(0.02)

    def settle(self):
        """Wait until all the input has been acted on, and its frames have come whole.

        A frame comes in pieces. The game reads on only when it has drawn all that it read before,
        so it is sent a byte that means nothing: twice, as one can be read along with the input.
        """
        for _ in range(2):
            self.send("\0")
            # Unlike FIONREAD, `select` also sees what Linux has yet to pass to the other end.
            self.wait_until(lambda: not select.select([self._device], [], [], 0)[0])
        self._drain_output()

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        self._drain_output()
        return self.process.returncode

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
            os.close(self._device)
            self.fd = None

    def is_sane(self):
        """Whether the terminal is as it was found: echo, line editing, no mouse, a cursor."""
        import termios

        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        left_on = [
            modes.get(mode) == b"h"
            for mode in (b"1000", b"1002", b"1003", b"1004", b"1006", b"1049", b"2004")
        ]
        same_flags = termios.tcgetattr(self.fd)[:4] == self._modes[:4]
        return same_flags and not any(left_on) and modes.get(b"25") != b"l"

    def _drain_output(self):
        while self.pump(0):
            pass
