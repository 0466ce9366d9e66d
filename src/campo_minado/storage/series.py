"""One figure, game after game."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, median


class Series:
    """One figure's values, the oldest first, with the times of the first and the last.

    The values are kept in an array, since a history can be very long.
    """

    def __init__(self) -> None:
        self.values = array("d")
        self.first_at = self.last_at = 0.0

    def extend(self, values: Iterable[float], dates: Sequence[float]) -> None:
        """Append `values`, which come from games that ended at `dates`."""
        if not self.values:
            self.first_at = dates[0]
        self.values.extend(values)
        self.last_at = dates[-1]

    @property
    def median(self) -> float | None:
        """The median of all the values, or None if there are none."""
        return self.medians(1)[0] if self.values else None

    def medians(self, count: int) -> list[float]:
        """Return the median of each of `count` consecutive parts of about the same length."""
        return [median(part) for part in self._split(count)]

    def means(self, count: int) -> list[float]:
        """Return the mean of each of `count` consecutive parts of about the same length."""
        return [fmean(part) for part in self._split(count)]

    def _split(self, count: int) -> list[Sequence[float]]:
        ends = (n * len(self.values) // count for n in range(count + 1))
        return [self.values[start:stop] for start, stop in pairwise(ends)]
