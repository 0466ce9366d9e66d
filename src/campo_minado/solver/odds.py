"""Exact odds for the whole board.

The frontier falls into *regions* that share no number. They are tied only by the mine total:
whatever they do not hold lies in the *interior*, the cells that touch no number. A *weight* is a
whole number proportional to a number of layouts, so "never" and "always" are exact.
"""

from collections.abc import Iterable, Sequence, Set
from functools import cached_property, lru_cache, reduce
from math import comb, perm
from operator import mul
from typing import NamedTuple

from campo_minado.solver.budget import Budget
from campo_minado.solver.counting import Box, Count, count
from campo_minado.solver.knowledge import Clue

_MOST_TAKEN = 10  # a question can take a cell and its neighbours out of the interior, and one more


class Region(NamedTuple):
    cells: frozenset[int]
    clues: list[Clue]
    layouts: Count


class Weights(NamedTuple):
    """The weight of all layouts, and of those with a mine on a given cell."""

    total: int
    boxes: list[tuple[Box, int]]
    interior: int


class Odds:
    """The weights of a position, and of what it would become if more were known."""

    def __init__(self, regions: list[Region], interior: int, mines: int) -> None:
        self.regions = regions
        self.interior = interior
        self.mines = mines
        counts = [region.layouts for region in regions]
        self._most_inside = mines - sum(count.fewest for count in counts)
        self._fewest_inside = max(self._most_inside - mine_range(counts) - _MOST_TAKEN, 0)
        self.weights = self.weigh(counts)
        self.total = self.weights.total
        self.mined = {cell: weight for box, weight in self.weights.boxes for cell in box}

    def weight(self, cell: int) -> int:
        """The weight of the layouts with a mine on an unknown cell."""
        return self.mined.get(cell, self.weights.interior)

    @cached_property
    def frontier_risks(self) -> dict[int, float]:
        return {cell: weight / self.total for cell, weight in self.mined.items()}

    @cached_property
    def interior_risk(self) -> float:
        return self.weights.interior / self.total

    def layouts(self) -> int:
        """How many layouts there are. Slow to work out if the interior is large."""
        ways = reduce(convolve, (region.layouts.ways for region in self.regions), [1])
        inside = range(self._most_inside, -1, -1)
        return dot(ways, (comb(self.interior, mines) for mines in inside))

    def weigh(self, counts: list[Count], taken: int = 0, placed: int = 0) -> Weights:
        """Join `counts` with the interior, less `taken` of its cells and `placed` mines."""
        inside = self.mines - placed - sum([count.fewest for count in counts])
        first, *others = counts or [Count(0, [1], [])]
        before = [first.ways]  # before[i]: the ways of all the regions before others[i], together
        for region in others:
            before.append(convolve(before[-1], region.ways))
        frontier = before.pop()
        after = self._interior_weights(taken, inside)  # by the mines used so far
        total = dot(frontier, after)
        interior = dot(frontier, self._interior_weights(taken + 1, inside - 1))

        boxes = []
        for region in reversed(others):
            earlier = before.pop()
            elsewhere = [sum(map(mul, earlier, after[own:])) for own in range(len(region.ways))]
            boxes += [(box, sum(map(mul, tally, elsewhere))) for box, tally in region.boxes]
            after = [sum(map(mul, region.ways, after[used:])) for used in range(len(earlier))]
        boxes += [(box, sum(map(mul, tally, after))) for box, tally in first.boxes]
        return Weights(total, boxes, interior)

    def suppose(self, safe: Set[int], mines: Set[int], budget: Budget) -> Weights:
        """The weights of the layouts in which these unknown cells are safe, and those are mines."""
        decided = safe | mines
        touched, others = self.divide(decided)
        clues = [
            (cells - decided, need - len(cells & mines))
            for region in touched
            for cells, need in region.clues
        ]
        possible = all(0 <= need <= len(cells) for cells, need in clues)
        changed = count(clues, budget).unpack() if possible else None
        if changed is None:
            return Weights(0, [], 0)
        counts = [changed, *(region.layouts for region in others)]
        budget.spend(steps_to_weigh(counts))
        return self.weigh(counts, len(decided - self.mined.keys()), len(mines))

    def divide(self, cells: Set[int]) -> tuple[list[Region], list[Region]]:
        """The regions that hold any of `cells`, and the others."""
        touched: list[Region] = []
        others: list[Region] = []
        for region in self.regions:
            (others if region.cells.isdisjoint(cells) else touched).append(region)
        return touched, others

    def _interior_weights(self, taken: int, most: int) -> Sequence[int]:
        """The weights of `most` mines in the interior, of one fewer, and so on."""
        row = binomials(self.interior, taken, self._fewest_inside, self._most_inside)
        return row[self._most_inside - most :]


@lru_cache(maxsize=256)
def binomials(cells: int, taken: int, fewest: int, most: int) -> tuple[int, ...]:
    """C(cells - taken, mines) for mines from `most` down to `fewest`, times a constant.

    The constant, which is the same for every `taken`, cancels the factorials: the true values
    have 200,000 digits on the largest board.
    """
    if taken > cells:
        return ()
    scale = perm(cells - taken, min(cells, _MOST_TAKEN) - taken)
    return tuple(
        scale * perm(most, most - mines) * perm(cells - fewest, taken + mines - fewest)
        for mines in range(most, fewest - 1, -1)
    )


def mine_range(counts: list[Count]) -> int:
    """The most mines that `counts` can hold, less the fewest."""
    return sum(len(count.ways) - 1 for count in counts)


def steps_to_weigh(counts: list[Count]) -> int:
    terms = mine_range(counts) + 1
    return 5 * len(counts) + (terms + len(counts)) * terms * (1 + terms**2 // 20_000) // 2


def dot(first: Iterable[int], second: Iterable[int]) -> int:
    total: int = sum(map(mul, first, second))
    return total


def convolve(first: list[int], second: list[int]) -> list[int]:
    """The ways to have each number of mines in two independent parts together."""
    product = [0] * (len(first) + len(second) - 1)
    for offset, ways in enumerate(second):
        for mines, other_ways in enumerate(first, offset):
            product[mines] += ways * other_ways
    return product
