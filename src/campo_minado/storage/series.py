"""One figure, game after game."""

from array import array
from collections.abc import Iterable, Sequence
from statistics import median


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
        return median(self.values) if self.values else None

    def windows(self, length: int, count: int) -> list[Sequence[float]]:
        """Return `count` evenly spaced runs of `length` values, from the first run to the last."""
        starts = (n * (len(self.values) - length) // (count - 1) for n in range(count))
        return [self.values[start : start + length] for start in starts]
