"""The parent of a bot on Linux and macOS. It ends the bot even if the game is killed outright.

Run as `supervisor.py COMMAND...`, with a socket as its standard input. It is asked, in turn, to
start the command and to stop it, and the socket's closing is the last "stop". It imports nothing of
ours, so that it starts quickly.
"""

import json
import os
import resource
import signal
import socket
import subprocess
import sys
from contextlib import suppress

assert sys.platform != "win32"

LONGEST_MESSAGE = 4096

_SET_CHILD_SUBREAPER = 36


def main() -> None:
    channel = socket.socket(fileno=0)
    signal.signal(signal.SIGTERM, lambda *_: channel.shutdown(socket.SHUT_RD))
    _adopt_orphans()
    with suppress(ConnectionError):
        while True:
            environment, pipes, _, _ = socket.recv_fds(channel, LONGEST_MESSAGE, 2)
            if not environment:
                return
            try:
                bot = _start(json.loads(environment), pipes)
            except OSError as error:
                channel.send(json.dumps({"errno": error.errno}).encode())
            else:
                channel.send(json.dumps(_supervise(bot, channel)).encode())


def _start(environment: dict[str, str], pipes: list[int]) -> subprocess.Popen[bytes]:
    with open(pipes[0], "rb") as requests, open(pipes[1], "wb") as replies:
        return subprocess.Popen(
            sys.argv[1:],
            stdin=requests,
            stdout=replies,
            env=os.environ | environment,
            start_new_session=True,  # so that whatever it starts can be killed with it
        )


def _supervise(bot: subprocess.Popen[bytes], channel: socket.socket) -> dict[str, float]:
    """Wait for the request to stop, kill the bot, and return its exit status and CPU time.

    The request holds the seconds of grace.
    """
    cpu_before = _children_cpu()
    try:
        channel.send(b"{}")
        with suppress(subprocess.TimeoutExpired):
            bot.wait(float(channel.recv(LONGEST_MESSAGE) or 0))
    finally:
        with suppress(OSError):
            os.killpg(bot.pid, signal.SIGKILL)
        bot.wait()
        _kill_orphans()
    return {"status": bot.returncode, "cpu": _children_cpu() - cpu_before}


def _kill_orphans() -> None:
    """Kill the processes that left the bot's group. Each that dies hands us its own children."""
    with suppress(OSError):
        os.waitpid(-1, os.WNOHANG)  # raises if there is none, which saves the search
        while orphans := list(filter(_is_our_child, os.listdir("/proc"))):
            for orphan in map(int, orphans):
                os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)


def _is_our_child(entry: str) -> bool:
    with suppress(OSError, IndexError), open(f"/proc/{entry}/stat", "rb") as stat:
        parent = stat.read().rpartition(b")")[2].split()[1]
        return int(parent) == os.getpid()
    return False


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _adopt_orphans() -> None:
    """Make the bot's orphans our children, which only Linux allows."""
    with suppress(ImportError):  # a Python can be built without ctypes
        if sys.platform == "linux":
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


if __name__ == "__main__":
    main()
