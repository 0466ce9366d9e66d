"""Taking a playback to another position. On a huge board one step can take a second."""

import time
from bisect import bisect_left
from collections.abc import Iterator

from campo_minado.game.playback import Playback
from campo_minado.game.record import Record
from campo_minado.game.task import Task, in_thread

_TURN = 0.02  # seconds, after which the winding can be stopped


class Winder:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self._turn: Iterator[float] = iter(())

    @classmethod
    def loading(cls, record: Record) -> "Task[Winder]":
        return in_thread(lambda: cls(Playback(record)))

    def before(self, event: int) -> int:
        """The position in which the player made that one of `Record.actions`."""
        return bisect_left(self.playback.steps, event, key=lambda step: step.event)

    def wind(self, position: int) -> Task[None]:
        """If this is dropped, the board must not be read until `settle` is done."""
        playback, start = self.playback, self.playback.position
        goal = max(0, min(position, len(playback.steps)))
        while playback.position != goal:
            done = (playback.position - start) / (goal - start)
            self._turn = in_thread(lambda: self._step_towards(goal))
            yield from self.settle(done)
            if playback.position != goal:
                yield done

    def settle(self, done: float = 0.0) -> Task[None]:
        for _ in self._turn:  # not `yield from`, which would drop the turn with these steps
            yield done

    def _step_towards(self, goal: int) -> None:
        playback, deadline = self.playback, time.monotonic() + _TURN
        while playback.position != goal and time.monotonic() < deadline:
            playback.seek(playback.position + (1 if goal > playback.position else -1))
