"""A bot's process, which answers each request with a line, or is killed for taking too long.

A `Launcher` starts it, and sees that neither it nor what it starts outlives us.
"""

import atexit
import signal
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO

from campo_minado.players.runner import Fault, TooSlow

if sys.platform == "win32":
    from campo_minado.players.process.windows import Launcher as Launcher
else:
    from campo_minado.players.process.posix import Launcher as Launcher

_LONGEST_LINE = 2**24  # enough for every cell of the largest board
_GRACE = 0.1  # seconds for a process to end by itself once its input is closed

_running: set["BotProcess"] = set()


class BotProcess:
    """A running bot that is sent a request and answers with one line."""

    def __init__(self, launcher: Launcher, environment: dict[str, str]) -> None:
        self._launcher = launcher
        pipes = launcher.start(environment)
        _running.add(self)
        self._kill_lock = Lock()
        self._status = 0
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # Pipes have no portable timeout, so a thread does the waiting.
        self._io_thread = Thread(target=self._exchange_lines, args=pipes, daemon=True)
        self._io_thread.start()

    @property
    def is_running(self) -> bool:
        return self in _running

    def ask(self, request: str, seconds: float) -> str:
        """Send `request` and return the reply. Raises `Fault` if the bot is slow or has ended."""
        self._requests.put(request.encode())
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            self.kill()
            raise TooSlow("players.too_slow", seconds=seconds) from None
        if not reply:
            self.close()
            raise _exit_fault(self._status)
        return reply.decode(errors="replace")

    def close(self) -> None:
        """Close its input, give it a moment to finish, and kill what is left."""
        self._requests.put(None)
        try:
            self._io_thread.join(_GRACE)
        finally:
            self.kill(0 if self._io_thread.is_alive() else _GRACE)

    def kill(self, grace: float = 0) -> None:
        with self._kill_lock:
            if self.is_running:
                _running.discard(self)
                self._requests.put(None)
                self._status = self._launcher.stop(grace)

    def _exchange_lines(self, to_child: IO[bytes], from_child: IO[bytes]) -> None:
        with from_child:
            for request in iter(self._requests.get, None):
                with suppress(OSError):  # it has gone, and the empty reply will say so
                    to_child.write(request)
                    to_child.flush()
                self._replies.put(from_child.readline(_LONGEST_LINE))
            self._replies.put(b"")
            with suppress(OSError):
                to_child.close()
            from_child.read(_LONGEST_LINE)  # its last output must not block it


def _exit_fault(status: int) -> Fault:
    """Return the fault for a bot that ended with `status`, naming the signal if it crashed."""
    if status < 0 and -status in list(signal.Signals):
        return Fault("players.killed", number=-status, name=signal.Signals(-status).name)
    return Fault("players.exited", status=status)


@atexit.register
def kill_all() -> None:
    """Kill every running bot now. The launchers would do so only just after we end."""
    for process in list(_running):
        process.kill()
