"""Starts a bot on Linux and macOS, through a supervisor that outlives us just long enough."""

import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import RLock
from typing import IO, Any

from campo_minado.players.process import supervisor
from campo_minado.players.runner import Output

assert sys.platform != "win32"


class Launcher:
    """Runs one command, one process at a time."""

    def __init__(self, command: str | list[str], output: Output, folder: str | None) -> None:
        self.cpu_seconds = 0.0  # of the processes that were stopped
        self._command = command
        self._output = output
        self._folder = folder
        self._supervisor: subprocess.Popen[bytes] | None = None
        self._lock = RLock()

    def start(self, environment: dict[str, str]) -> tuple[IO[bytes], IO[bytes]]:
        """The pipes to and from a new process. Raises `OSError`."""
        its_input, to_it = os.pipe()
        from_it, its_output = os.pipe()
        try:
            with self._lock:
                self._supervisor = self._supervisor or self._start_supervisor()
                reply = self._ask(environment, [its_input, its_output])
            if reply and "errno" in reply:
                raise OSError(reply["errno"], os.strerror(reply["errno"]))
        except BaseException:
            os.close(to_it)
            os.close(from_it)
            raise
        finally:
            os.close(its_input)
            os.close(its_output)
        return open(to_it, "wb"), open(from_it, "rb")

    def stop(self, grace: float) -> int:
        """Kill the process after `grace` seconds, and all that it started. Returns its status."""
        with self._lock:
            reply = self._ask(grace) if self._supervisor else None
        if not reply:
            return -signal.SIGKILL
        self.cpu_seconds += reply["cpu"]
        return int(reply["status"])

    def close(self) -> None:
        with self._lock:
            process, self._supervisor = self._supervisor, None
            if process:
                with self._channel, suppress(OSError):
                    self._channel.shutdown(socket.SHUT_RDWR)  # a forked copy may keep it open
                process.wait()

    def _start_supervisor(self) -> subprocess.Popen[bytes]:
        self._channel, its_end = socket.socketpair()
        with its_end:
            return subprocess.Popen(
                [sys.executable, "-I", "-S", supervisor.__file__, *self._command],
                stdin=its_end.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=self._output,
                cwd=self._folder,
                start_new_session=True,  # a signal to our whole group must spare it
            )

    def _ask(self, request: object, pipes: Sequence[int] = ()) -> Any:
        """The supervisor's reply, or None if it is dead."""
        reply = b""
        try:
            with suppress(ConnectionError):
                message = json.dumps(request).encode()
                if pipes:
                    socket.send_fds(self._channel, [message], pipes)
                else:
                    self._channel.send(message)
                reply = self._channel.recv(supervisor.LONGEST_MESSAGE)
        finally:
            if not reply:  # after a Ctrl-C here too, since the two would be out of step
                self.close()
        return json.loads(reply) if reply else None
