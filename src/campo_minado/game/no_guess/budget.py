"""The limit on the search for a board. It counts steps, so every machine gives up alike."""

from campo_minado.errors import Problem

MAX_STEPS = 1_000_000
_STEPS_BETWEEN_REPORTS = 100


class NoBoard(Problem):
    """No board free of guesses exists, or none was found."""


class SearchBudget:
    """Counts a search's steps against a limit, and estimates its progress.

    A step is about one sweep of the board with the one-number rule.
    """

    def __init__(self, cells: int, limit: int | None = None) -> None:
        self._cells = cells
        self._limit = limit or MAX_STEPS
        self._steps = 0
        self._reported = 0
        self._most_solved = 0.0

    @property
    def spent(self) -> float:
        """The fraction of the limit that has been used."""
        return self._steps / self._limit

    def spend(self, steps: int) -> bool:
        """Count `steps`, and return whether progress is due. Raises `NoBoard` past the limit."""
        self._steps += steps
        if self._steps > self._limit:
            raise NoBoard("no_guess.gave_up")
        return self._steps - self._reported >= _STEPS_BETWEEN_REPORTS

    def progress(self, unknown: int | None = None) -> float:
        """Return the fraction to show as done, and note that it was reported.

        The first pass fills most of the bar, and the approach of the limit fills the rest.
        """
        self._reported = self._steps
        if unknown is not None:
            self._most_solved = max(self._most_solved, 1 - unknown.bit_count() / self._cells)
        return self.spent + (1 - self.spent) * 0.8 * self._most_solved
