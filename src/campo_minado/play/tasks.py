"""Slow work that an interface runs in slices, so that it can answer the keyboard in between."""

import time
from typing import Generic, TypeVar

from campo_minado.game.task import Task

T_co = TypeVar("T_co", covariant=True)


class RunningTask(Generic[T_co]):
    """`name` says what is being done. `result` is None until it `is_done`."""

    def __init__(self, name: str, work: Task[T_co], can_cancel: bool = True) -> None:
        self.name = name
        self.can_cancel = can_cancel
        self.fraction = 0.0  # stays 0 where it is not known
        self.started_at = time.monotonic()
        self.is_done = False
        self.result: T_co | None = None
        self._work = work

    def run(self, seconds: float) -> bool:
        """Work for about so long, and at least one step. Returns whether it is done."""
        deadline = time.monotonic() + seconds
        while not self.is_done:
            try:
                self.fraction = next(self._work)
            except StopIteration as end:
                self.is_done, self.result = True, end.value
            if time.monotonic() >= deadline:
                break
        return self.is_done

    def stop(self) -> None:
        """Cancel it, or finish it if it cannot be left half done."""
        if self.can_cancel:
            self._work.close()
        else:
            self.run(float("inf"))
