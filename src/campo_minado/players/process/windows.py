"""Starts a bot on Windows in a job, whose processes all end when our handle on it closes."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from typing import IO

from campo_minado.players.runner import Output

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMITS = 9
_EXTENDED_LIMITS_WORDS = 36 if sys.maxsize > 2**32 else 28
_LIMIT_FLAGS_WORD = 4
_KILL_ON_JOB_CLOSE = 0x2000

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = ctypes.c_void_p


class Launcher:
    """Runs one command, one process at a time."""

    cpu_seconds = 0.0  # not measured here

    def __init__(self, command: str | list[str], output: Output, folder: str | None) -> None:
        self._command = command
        self._output = output
        self._folder = folder

    def start(self, environment: dict[str, str]) -> tuple[IO[bytes], IO[bytes]]:
        """The pipes to and from a new process. Raises `OSError`."""
        self._child = child = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            cwd=self._folder,
            env=os.environ | environment,
            # Suspended, so that it starts nothing before it is in the job.
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        handle = ctypes.c_void_p(child._handle)  # type: ignore[attr-defined]
        self._job = _new_job()
        _kernel.AssignProcessToJobObject(self._job, handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)
        assert child.stdin is not None
        assert child.stdout is not None
        return child.stdin, child.stdout

    def stop(self, grace: float) -> int:
        """Kill the process after `grace` seconds, and all that it started. Returns its status."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            self._child.kill()
            _kernel.CloseHandle(self._job)
        return self._child.wait()

    def close(self) -> None:
        """Nothing is kept between processes."""


def _new_job() -> ctypes.c_void_p:
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    limits = (ctypes.c_uint32 * _EXTENDED_LIMITS_WORDS)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
    limits[_LIMIT_FLAGS_WORD] = _KILL_ON_JOB_CLOSE
    _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
    return job
