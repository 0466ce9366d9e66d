"""One figure, game after game."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import pairwise


class Series:
    """The oldest comes first. It is compact, since a history can be very long."""

    def __init__(self) -> None:
        self.values = array("d")
        self.first_at = self.last_at = 0.0

    def extend(self, values: Iterable[float], dates: Sequence[float]) -> None:
        if not self.values:
            self.first_at = dates[0]
        self.values.extend(values)
        self.last_at = dates[-1]

    @property
    def median(self) -> float | None:
        return _median(self.values) if self.values else None

    def medians(self, count: int) -> list[float]:
        """Of so many stretches of about the same length."""
        return [_median(stretch) for stretch in self._stretches(count)]

    def means(self, count: int) -> list[float]:
        return [sum(stretch) / len(stretch) for stretch in self._stretches(count)]

    def _stretches(self, count: int) -> list[Sequence[float]]:
        ends = (n * len(self.values) // count for n in range(count + 1))
        return [self.values[start:stop] for start, stop in pairwise(ends)]


def _median(values: Sequence[float]) -> float:
    """The standard library's is in a module that is slow to import, and every save loads this."""
    ordered, middle = sorted(values), len(values) // 2
    return (ordered[middle] + ordered[~middle]) / 2
