"""The limit on the search for a board. It counts steps, so every machine gives up alike."""

from campo_minado.errors import Problem

MAX_STEPS = 1_000_000


class NoBoard(Problem):
    """No board free of guesses exists, or none was found."""


class Effort:
    """A step is about one sweep of the board with the one-number rule."""

    def __init__(self, cells: int) -> None:
        self._cells = cells
        self._steps = 0
        self._most_solved = 0.0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise NoBoard("no_guess.gave_up")

    def progress(self, unknown: int | None = None) -> float:
        """The first pass fills most of the bar, and the approach of the limit fills the rest."""
        if unknown is not None:
            self._most_solved = max(self._most_solved, 1 - unknown.bit_count() / self._cells)
        spent = self._steps / MAX_STEPS
        return spent + (1 - spent) * 0.8 * self._most_solved
