"""A game's clock, in milliseconds."""

import time


class Stopwatch:
    def __init__(self, ms: int = 0) -> None:
        self._ms = ms
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        running = 0 if self._since is None else time.monotonic() - self._since
        return self._ms + round(running * 1000)

    def start(self) -> None:
        if self._since is None:
            self._since = time.monotonic()

    def stop(self, at_ms: int | None = None) -> None:
        self._ms = self.ms if at_ms is None else at_ms
        self._since = None
