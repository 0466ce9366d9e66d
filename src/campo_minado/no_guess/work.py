"""The limit on the search for a board. It counts steps, so every machine gives up alike."""

from collections.abc import Callable

from campo_minado.board import Rules
from campo_minado.errors import Problem

MAX_STEPS = 1_000_000
_STEPS_PER_REPORT = 100


class NoBoard(Problem):
    """No board free of guesses exists, or none was found."""


class Work:
    """A step is about one sweep of the board with the one-number rule."""

    def __init__(self, rules: Rules, on_progress: Callable[[float], None] | None) -> None:
        self._cells = rules.rows * rules.cols
        self._on_progress = on_progress
        self._steps = 0
        self._next_report = 0
        self._fraction = 0.0

    def spend(self, steps: int, unknown: int) -> None:
        """Count `steps`, taken while the cells in `unknown` were still undecided."""
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise NoBoard("no_guess.gave_up")
        if self._on_progress and self._steps >= self._next_report:
            self._next_report = self._steps + _STEPS_PER_REPORT
            # The first pass fills most of the bar, and the approach of the limit fills the rest.
            solved = 1 - unknown.bit_count() / self._cells
            spent = self._steps / MAX_STEPS
            self._fraction = max(self._fraction, spent + (1 - spent) * 0.8 * solved)
            self._on_progress(self._fraction)
