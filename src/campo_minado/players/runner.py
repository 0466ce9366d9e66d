"""What a player is, and the runner through which the arena and `watch` drive one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import IO, Protocol, Self

from campo_minado.errors import Problem
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, View

TIME_LIMIT = 5.0
"""Seconds that a user's bot has for each answer."""


Output = IO[bytes] | int | None
"""Where a bot's prints go, as `subprocess` takes it."""


class Player(Protocol):
    """Anything that chooses cells to open from a `View`."""

    def choose(self, view: View) -> Sequence[Cell]:
        """One or more covered cells to open, in order."""


class Fault(Problem):
    """A bot broke the rules, and loses the game."""


class TooSlow(Fault):
    """A bot ran out of time."""


def check_answer(cells: list[Cell], view: View) -> list[Cell]:
    """Return `cells` if they are one or more covered cells. Raises `Fault` otherwise."""
    if not cells:
        raise Fault("players.no_answer")
    for row, col in cells:
        if (row, col) not in view.grid:
            raise Fault("players.off_board", row=row, col=col, rows=view.rows, cols=view.cols)
        if view.cells[view.grid.index((row, col))] != COVERED:
            raise Fault("players.not_covered", row=row, col=col)
    return cells


def player_rng(seed: int) -> Random:
    """Return a player's random generator. It is not `Random(seed)`, which deals the mines."""
    return Random(seed + 2**64)


class PlayerRunner(ABC):
    """Drives one player through games. It answers with covered cells or raises `Fault`.

    An answer may hold a cell that an earlier one's flood opens: the caller skips it.
    """

    cpu_seconds = 0.0
    """CPU time that the bot used in other processes. Complete once the runner is closed."""

    borrowed = ""
    """The part of our solver or players that the bot's process has loaded, if any."""

    @abstractmethod
    def new_game(self, seed: int) -> None: ...

    @abstractmethod
    def choose(self, view: View) -> Sequence[Cell]: ...

    @abstractmethod
    def close(self) -> None:
        """End the bot's process. Another thread may call this while `choose` waits."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class BuiltInRunner(PlayerRunner):
    """Runs a built-in player, unchecked. Its budget of steps takes the place of a time limit."""

    def __init__(self, player_class: Callable[[Random], Player], seed: int) -> None:
        self._player_class = player_class
        self.new_game(seed)

    def new_game(self, seed: int) -> None:
        self._player = self._player_class(player_rng(seed))

    def choose(self, view: View) -> Sequence[Cell]:
        return self._player.choose(view)

    def close(self) -> None:
        """There is no process."""
