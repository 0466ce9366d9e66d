"""Notices, inside a bot's process, that its time is up, and where in its code it was."""

import sys
import time
import traceback
from collections.abc import Callable
from math import inf
from threading import Lock, Thread, main_thread

from campo_minado.players.loading import users_line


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
