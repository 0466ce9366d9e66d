"""A child process that answers each request with a line, or is killed for taking too long."""

import atexit
import os
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from campo_minado.players.seat import Fault

_LONGEST_LINE = 2**24  # enough for every cell of the largest board
_GRACE = 0.1  # seconds for a process to end by itself once its input is closed

_running: set["Process"] = set()


class Process:
    def __init__(self, command: str | list[str], environment: dict[str, str], quiet: bool) -> None:
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            env=os.environ | environment,
            start_new_session=True,  # so that whatever it starts can be killed with it
        )
        _running.add(self)
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # Pipes have no portable timeout, so a thread does the waiting.
        self._courier = Thread(target=self._carry, daemon=True)
        self._courier.start()

    @property
    def is_running(self) -> bool:
        return self in _running

    def ask(self, request: str, seconds: float) -> str:
        self._requests.put(request.encode())
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            self.kill()
            raise Fault("players.too_slow", seconds=seconds) from None
        if not reply:
            self.close()
            raise Fault("players.exited", status=self._child.returncode)
        return reply.decode(errors="replace")

    def close(self) -> None:
        """Close its input, give it a moment to finish, and kill what is left."""
        self._requests.put(None)
        try:
            self._courier.join(_GRACE)
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(0 if self._courier.is_alive() else _GRACE)
        finally:
            self.kill()

    def kill(self) -> None:
        if self.is_running:
            _running.discard(self)
            self._requests.put(None)
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
        self._child.wait()

    def _carry(self) -> None:
        to_child, from_child = self._child.stdin, self._child.stdout
        assert to_child is not None
        assert from_child is not None
        with from_child:
            for request in iter(self._requests.get, None):
                with suppress(OSError):  # it has gone, and the empty reply will say so
                    to_child.write(request)
                    to_child.flush()
                self._replies.put(from_child.readline(_LONGEST_LINE))
            self._replies.put(b"")
            with suppress(OSError):
                to_child.close()
            from_child.read(_LONGEST_LINE)  # its last words must not block it


@atexit.register
def kill_all() -> None:
    for process in list(_running):
        process.kill()
