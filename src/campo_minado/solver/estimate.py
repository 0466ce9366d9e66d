"""Odds for when exact counting costs too much. An estimate is never 0 or 1: those need proof."""

from math import exp, log

from campo_minado.solver.counting import Count
from campo_minado.solver.knowledge import Knowledge

_MARGIN = 0.001


class Estimate:
    """Takes each cell for a mine with the same prior chance, and so ignores the exact total."""

    def __init__(self, known: Knowledge, counts: list[Count]) -> None:
        self._offsets = known.grid.offsets
        self._unknown = known.as_bytes(known.unknown)
        self._active = known.active_numbers()
        self._needs = known.needs()
        self._density = _uncertain(known.mines_left() / max(known.unknown.bit_count(), 1))
        self._prior = self._density / (1 - self._density)
        self._counted: dict[int, float] = {}
        for count in counts:
            self._weigh(count)

    def risk(self, cell: int) -> float:
        if cell in self._counted:
            return self._counted[cell]
        # Where a region was too hard to count, average what each number says by itself.
        says = [self._log_odds(cell + step) for step in self._offsets if self._active[cell + step]]
        return _uncertain(1 / (1 + exp(-sum(says) / len(says)))) if says else self._density

    def _log_odds(self, number: int) -> float:
        room = sum([self._unknown[number + step] for step in self._offsets])
        share = _uncertain(self._needs[number] / room)
        return log(share / (1 - share))

    def _weigh(self, count: Count) -> None:
        # In logarithms, since counts can be too large for a float.
        logs = {k: log(ways) + k * log(self._prior) for k, ways in enumerate(count.ways) if ways}
        largest = max(logs.values())
        shares = {k: exp(value - largest) for k, value in logs.items()}
        total = sum(shares.values())
        for box, tally in count.boxes:
            mined = sum(tally[k] / count.ways[k] * share for k, share in shares.items())
            self._counted.update(dict.fromkeys(box, _uncertain(mined / total)))


def _uncertain(chance: float) -> float:
    return min(max(chance, _MARGIN), 1 - _MARGIN)
