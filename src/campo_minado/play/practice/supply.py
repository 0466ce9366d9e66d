"""Drills that are made ahead, while the player thinks."""

from collections.abc import Callable
from functools import partial

from campo_minado.coach.drills.drill import Drill
from campo_minado.game.task import Task, in_thread


class Supply:
    """A series of drills. They are the same whether or not they were made ahead."""

    def __init__(self, make: Callable[[int], Drill]) -> None:
        """`make` returns the drill at a place in the series, counted from 0."""
        self._make = make
        self._taken = 0
        self.ready: Drill | None = None

    def prepare(self) -> Task[None]:
        number = self._taken
        drill = yield from in_thread(partial(self._make, number))
        if number == self._taken:
            self.ready = drill

    def take(self) -> Drill:
        drill, self.ready = self.ready or self._make(self._taken), None
        self._taken += 1
        return drill
