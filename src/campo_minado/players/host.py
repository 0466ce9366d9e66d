"""The process in which a user's Python class runs, so that it can hang or crash on its own.

It reads a JSON request per line, and answers each with a line: a result, or a fault.
Its argument is the time limit of an answer, in seconds.
"""

import builtins
import json
import os
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from math import inf
from threading import Lock, Thread, main_thread
from typing import IO, Any, NoReturn

from campo_minado.errors import Problem
from campo_minado.i18n import set_language, tr
from campo_minado.players.in_process import ClassRunner
from campo_minado.players.loading import PythonBot, describe, load_class, users_line
from campo_minado.players.runner import Fault
from campo_minado.position.grid import Cell, Grid
from campo_minado.position.view import FirstClick, View

# None of these may be imported here. The first two load the last.
_OUR_PLAY = ("campo_minado.players.built_in", "campo_minado.coach", "campo_minado.solver")


class Watchdog:
    """Calls `on_timeout` with the main thread's place, such as "bot.py:7", when a deadline passes.

    No deadline may be nearer than `shortest` seconds, which is how long the thread sleeps.
    """

    def __init__(self, shortest: float, on_timeout: Callable[[str], None]) -> None:
        self._shortest = shortest
        self._on_timeout = on_timeout
        self._deadline = inf
        self._lock = Lock()
        Thread(target=self._watch, daemon=True).start()

    def start(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def stop(self) -> None:
        with self._lock:
            if time.monotonic() >= self._deadline:  # a long call into C kept the thread waiting
                self._on_timeout("")
            self._deadline = inf

    def _watch(self) -> None:
        while True:
            with self._lock:
                left = self._deadline - time.monotonic()
                if left <= 0:
                    frame = sys._current_frames()[main_thread().ident or 0]
                    self._on_timeout(users_line(traceback.extract_stack(frame)))
                    return
            time.sleep(min(left, self._shortest))


class Host:
    """Serves the requests of a `PythonRunner`: `load`, `new_game` and `choose`."""

    def load(self, language: str, *fields: Any) -> None:
        set_language(language)
        bot = PythonBot(*fields)
        with suppress(OSError):  # loading will tell what is wrong with its file
            os.chdir(bot.folders[0])
        self._runner = ClassRunner(load_class(bot), 0)

    def new_game(self, seed: int) -> None:
        self._runner.new_game(seed)
        self._runner.build()  # now, so that the first answer has its own time

    def choose(
        self, rows: int, cols: int, mines: int, cells: str, first_click: FirstClick
    ) -> list[Cell]:
        return self._runner.choose(View(Grid(rows, cols), mines, bytes.fromhex(cells), first_click))

    def answer(self, method: str, *arguments: object) -> dict[str, object]:
        """Run one request, and return its result or its fault, with the CPU time that it took."""
        started = time.process_time()
        handlers: dict[str, Callable[..., object]] = {
            "load": self.load,
            "new_game": self.new_game,
            "choose": self.choose,
        }
        reply: dict[str, object]
        try:
            reply = {"result": handlers[method](*arguments)}
        except Problem as problem:
            reply = {"fault": problem.key, "facts": problem.facts}
        except BaseException as error:
            reply = {"fault": "players.raised", "facts": describe(error)}
        borrowed = next(filter(sys.modules.__contains__, _OUR_PLAY), "")
        return reply | {"cpu": time.process_time() - started, "borrowed": borrowed}


def _no_debugger(*_: object, **__: object) -> None:
    raise Fault("players.breakpoint")


def _no_input(*_: object) -> NoReturn:
    raise EOFError(tr("players.no_input"))


def _send(reply: dict[str, object], replies: IO[bytes]) -> None:
    replies.write(json.dumps(reply).encode() + b"\n")
    replies.flush()


def _give_up(place: str, replies: IO[bytes]) -> NoReturn:
    _send({"timed_out_at": place}, replies)
    os._exit(1)


def main() -> None:
    time_limit = float(sys.argv.pop())
    sys.breakpointhook = _no_debugger
    builtins.input = _no_input
    # Keep the pipes for ourselves: the bot reads nothing, and prints to standard error.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        host, pid = Host(), os.getpid()
        watchdog = Watchdog(time_limit, lambda place: _give_up(place, replies))
        for line in requests:
            seconds, method, *arguments = json.loads(line)
            watchdog.start(seconds)
            reply = host.answer(method, *arguments)
            if os.getpid() != pid:  # the bot forked, and only one of the two may answer
                os._exit(0)
            watchdog.stop()
            _send(reply, replies)
