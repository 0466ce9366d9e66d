"""From a view to its safe cells, its mines and the odds of the rest."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, islice

from campo_minado.position.grid import Cell, ones_in
from campo_minado.position.view import View, check_view
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.counting import Box, count, split
from campo_minado.solver.estimate import Estimate
from campo_minado.solver.impossible import wrong_numbers, wrong_total
from campo_minado.solver.knowledge import Cells, Clue, Contradiction, Knowledge
from campo_minado.solver.logic import deduce, most_clues
from campo_minado.solver.odds import Odds, Region, mine_range, steps_to_weigh

_MOST_ESTIMATED = 2000  # frontier cells that are compared in search of the lowest estimate


class Analysis:
    """What a position's numbers and mine total say.

    `safe` and `mines` hold proven cells only. If not `exact`, they may lack some, and the
    probabilities of the other cells are estimates.
    """

    def __init__(self, known: Knowledge, clues: list[Clue], budget: int) -> None:
        self.known = known
        self.clues = clues
        self._around: dict[int, frozenset[int]] = {}
        self.odds: Odds | None = None
        work = Budget(budget * 2 // 3)
        regions = _count_regions(clues, work)
        counts = [region.layouts for region in regions]
        interior = known.interior()
        uncounted = known.unknown.bit_count() - sum(len(region.cells) for region in regions)

        fewest = known.mines.bit_count() + sum(count.fewest for count in counts)
        most = fewest + mine_range(counts) + uncounted
        if not fewest <= known.view.mines <= most:
            raise wrong_total(known.view, fewest, most)

        all_read = known.active_numbers().count(1) <= most_clues(budget)
        all_counted = all_read and uncounted == interior.bit_count()
        if all_counted and work.afford(steps_to_weigh(counts)):
            self.odds = Odds(regions, uncounted, known.mines_left())
            if not self.odds.total:
                raise wrong_total(known.view, fewest, most)
            self._mark_by_weight(self.odds, interior)
        else:
            boxes = [(box, tally, count.ways) for count in counts for box, tally in count.boxes]
            self._mark(
                safe=[box for box, tally, _ in boxes if not any(tally)],
                mines=[box for box, tally, ways in boxes if tally == ways],
            )
            self._estimate = Estimate(known, counts)
        self.exact = self.odds is not None

    @cached_property
    def safe(self) -> Cells:
        return self.known.safe_cells()

    @cached_property
    def mines(self) -> Cells:
        return self.known.mine_cells()

    def probability(self, cell: Cell) -> float:
        """The chance that `cell` holds a mine: 0 if it is open."""
        return self.risk(self.known.grid.index(cell))

    @cached_property
    def lowest_risk(self) -> float:
        """The probability of the safest covered cell: 1 if only mines are left."""
        return 0.0 if self.known.safe else min(map(self.risk, self.contenders()), default=1.0)

    def risk(self, index: int) -> float:
        if not self.unknown[index]:
            return float(self._mined[index])
        if self.odds is None:
            return self._estimate.risk(index)
        return self.odds.frontier_risks.get(index, self.odds.interior_risk)

    def contenders(self) -> list[int]:
        """The unknown cells of the frontier, and the interior cell with the fewest neighbours."""
        known = self.known
        interior = known.interior()
        frontier = ones_in(known.as_bytes(known.unknown ^ interior))
        cells = list(islice(frontier, None if self.exact else _MOST_ESTIMATED))
        if interior:
            cornered = (interior & known.with_few_unknown(most) for most in (2, 3, 4, 5, 8))
            cells.append(known.as_bytes(next(filter(None, cornered))).find(1))
        return cells

    def around(self, index: int) -> frozenset[int]:
        """The unknown neighbours of a cell."""
        if index not in self._around:
            unknown, offsets = self.unknown, self.known.grid.offsets
            self._around[index] = frozenset([index + s for s in offsets if unknown[index + s]])
        return self._around[index]

    @cached_property
    def unknown(self) -> bytes:
        return self.known.as_bytes(self.known.unknown)

    @cached_property
    def _mined(self) -> bytes:
        return self.known.as_bytes(self.known.mines)

    def _mark_by_weight(self, odds: Odds, interior: int) -> None:
        total, boxes, inside = odds.weights
        self._mark(
            safe=[box for box, weight in boxes if weight == 0],
            mines=[box for box, weight in boxes if weight == total],
        )
        if inside == 0:
            self.known.mark(safe=interior, mines=0)
        elif inside == total:
            self.known.mark(safe=0, mines=interior)

    def _mark(self, safe: Iterable[Box], mines: Iterable[Box]) -> None:
        if safe or mines:
            as_lanes = self.known.as_lanes
            self.known.mark(as_lanes(chain(*safe)), as_lanes(chain(*mines)))


def _count_regions(clues: list[Clue], budget: Budget) -> list[Region]:
    """The regions that the budget pays for, smallest first."""
    regions = []
    for group in sorted(split(clues), key=len):
        try:
            layouts = count(group, budget).unpack()
        except OutOfBudget:
            continue
        cells = frozenset().union(*(cells for cells, _ in group))
        if layouts is None:
            raise Contradiction(min(cells))
        regions.append(Region(cells, group, layouts))
    return regions


def analyze(view: View, budget: int = DEFAULT_BUDGET) -> Analysis:
    """Work out a position within about `budget` steps. Raises `ImpossiblePosition`."""
    check_view(view)
    known, budget = Knowledge(view), int(budget)
    try:
        return Analysis(known, deduce(known, budget), budget)
    except Contradiction as contradiction:
        raise wrong_numbers(view, contradiction.near) from None


def analyze_if_stuck(known: Knowledge, budget: int) -> Analysis | None:
    """Add to `known`, cheapest logic first, until it has safe cells. If none, give the odds."""
    try:
        clues = deduce(known, budget, until_safe=True)
        analysis = None if known.safe else Analysis(known, clues, budget)
    except Contradiction as contradiction:
        raise wrong_numbers(known.view, contradiction.near) from None
    return None if known.safe else analysis
