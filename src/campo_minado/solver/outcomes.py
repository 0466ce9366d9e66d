"""What a position could become after one guess."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from campo_minado.solver.analysis import Analysis
from campo_minado.solver.budget import Budget
from campo_minado.solver.counting import Box, Count, count
from campo_minado.solver.odds import Odds, Region, Weights, convolve, steps_to_weigh

_BOXES_KEPT = 5  # of the regions that a guess does not touch


class Outcome(NamedTuple):
    chance: float  # that the cell is safe and shows this number
    risks: list[float]  # of the safest cells worth opening next, lowest first
    safe: list[int]  # the cells that become safe and can tell something
    weights: Weights  # of the regions that the guess touches, and the safest boxes of the others
    has_interior: bool  # whether any cell still touches no number


class Outcomes:
    """Only the regions that a guess touches are counted again."""

    def __init__(self, analysis: Analysis, odds: Odds, budget: Budget) -> None:
        self._around = analysis.around
        self._odds = odds
        self._budget = budget
        self._useless: dict[int, bool] = {}
        self._joined: dict[tuple[frozenset[int], ...], Count] = {}
        self._weighed: dict[int, list[Weights]] = {}  # the cells whose every number was weighed

    def of(self, cell: int, risks_wanted: int) -> Iterator[Outcome]:
        """One for each number that `cell` could show, the likelier ones first."""
        has_interior = self._odds.interior > self._taken(cell)
        for weights in self._weighed.get(cell) or self._weights_after(cell):
            total, boxes, inside = weights
            ceiling = inside if has_interior else total
            risks, safe = self._safest(boxes, total, ceiling, cell, risks_wanted)
            if ceiling < total:
                risks.append(inside / total)
            # With no useful cell left, the rest of the game is down to luck, or already won.
            risks += (risks[-1:] or [0.0]) * risks_wanted
            chance = total / self._odds.total
            yield Outcome(chance, risks[:risks_wanted], safe, weights, has_interior)

    def is_useless(self, cell: int) -> bool:
        """Whether `cell`, if safe, can show only one number, and so tells nothing."""
        if cell not in self._useless:
            if self._odds.interior > 9 and not self._around(cell) <= self._odds.mined.keys():
                self._useless[cell] = False  # a neighbour in a large interior could be anything
            else:
                self._useless[cell] = len(list(islice(self._weights_after(cell), 2))) < 2
        return self._useless[cell]

    def _weights_after(self, cell: int) -> Iterator[Weights]:
        """The weights for each number that `cell` could show, worked out as they are read."""
        odds, around, taken = self._odds, self._around(cell), self._taken(cell)
        touched, others = odds.divide(around | {cell})
        clues = [
            (cells - {cell} if cell in cells else cells, need)
            for region in touched
            for cells, need in region.clues
        ]
        counted = count(clues, self._budget, asked=around)
        untouched = self._as_one(others)
        expected = sum(map(odds.weight, around)) / odds.total
        weighed = []
        for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
            if changed := counted.unpack(number):
                terms = len(changed.boxes) + _BOXES_KEPT * len(untouched.ways)
                self._budget.spend(20 + len(changed.ways) * terms // 3)
                weights = odds.weigh([changed, untouched], taken)
                if weights.total:
                    weighed.append(weights)
                    yield weights
        self._weighed[cell] = weighed

    def _taken(self, cell: int) -> int:
        """How many cells leave the interior when `cell` is opened."""
        frontier = self._odds.mined
        return len(self._around(cell).difference(frontier)) + (cell not in frontier)

    def _as_one(self, regions: list[Region]) -> Count:
        """The regions that a guess does not touch, as one, with only their safest boxes."""
        key = tuple(region.cells for region in regions)
        if key not in self._joined:
            counts = [region.layouts for region in regions]
            self._budget.spend(_BOXES_KEPT * steps_to_weigh(counts))
            boxes = [box for count in counts for box, _ in count.boxes]
            kept = sorted(boxes, key=lambda box: self._odds.weight(box[0]))[:_BOXES_KEPT]
            trimmed = (
                Count(fewest, ways, [(box, tally) for box, tally in boxes if box in kept])
                for fewest, ways, boxes in counts
            )
            self._joined[key] = reduce(_join, trimmed, Count(0, [1], []))
        return self._joined[key]

    def _safest(
        self, boxes: list[tuple[Box, int]], total: int, ceiling: int, opened: int, wanted: int
    ) -> tuple[list[float], list[int]]:
        """The lowest risks of useful frontier cells lighter than `ceiling`; the safe ones."""
        boxes.sort(key=itemgetter(1))
        decided = {opened}
        if boxes and boxes[0][1] == 0:
            decided.update(*[box for box, weight in boxes if weight in (0, total)])
        risks: list[float] = []
        safe: list[int] = []
        for box, weight in boxes:
            if weight and (len(risks) >= wanted or weight >= ceiling):
                break
            for cell in box:
                if not (self._useless.get(cell) or self._around(cell) <= decided):
                    risks.append(weight / total)
                    if not weight:
                        safe.append(cell)
        return risks, safe


def _join(first: Count, second: Count) -> Count:
    """Two independent counts as one."""
    return Count(
        first.fewest + second.fewest,
        convolve(first.ways, second.ways),
        [(box, convolve(tally, second.ways)) for box, tally in first.boxes]
        + [(box, convolve(tally, first.ways)) for box, tally in second.boxes],
    )
