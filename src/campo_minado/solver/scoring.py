"""Chooses a guess by looking one move ahead. This is the file to experiment with.

A good guess is likely to be safe, and likely to leave a safe move after it. So for each number
that a cell could show, we work out the odds again and see how safe the next move would be.
"""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from campo_minado.solver.analysis import Analysis
from campo_minado.solver.budget import Budget, OutOfBudget
from campo_minado.solver.counting import Count, count
from campo_minado.solver.fifty import Threat
from campo_minado.solver.knowledge import ones_in
from campo_minado.solver.odds import Odds, Region, Weights, convolve, steps_to_weigh


class Scoring(NamedTuple):
    frontier_cutoff: float = 0.90  # a cell is tried if its safety is this share of the best
    interior_cutoff: float = 0.95
    second_best: float = 0.2  # the share of the second safest cell in the next move's safety
    influence: float = 0.9  # the reward for heading off a 50/50
    progress: float = 0.001  # the reward for a safe next move, beyond its safety
    endgame_layouts: int = 2000  # with no more layouts than this, search for the perfect move


class LookAhead:
    def __init__(self, analysis: Analysis, odds: Odds, scoring: Scoring, budget: Budget) -> None:
        self._analysis = analysis
        self._odds = odds
        self._scoring = scoring
        self._budget = budget
        self._dead: dict[int, bool] = {}
        self._backdrops: dict[tuple[frozenset[int], ...], Count] = {}

    def best_cell(self, threats: list[Threat]) -> int | None:
        """The live cell with the highest score, among those that the budget reaches."""
        best_score, best = 0.0, None
        try:
            for ceiling, bonus, cell in self._candidates(threats):
                if ceiling * (1 + self._scoring.progress) <= best_score:
                    break
                if not self.is_dead(cell):
                    score = bonus * self._score(cell, best_score / bonus)
                    if score > best_score:
                        best_score, best = score, cell
        except OutOfBudget:
            pass
        return best

    def is_dead(self, cell: int) -> bool:
        """Whether `cell`, if safe, can show only one number, and so teaches nothing."""
        if cell not in self._dead:
            around = self._around(cell)
            if not around <= self._odds.mined.keys() and self._odds.interior > 9:
                self._dead[cell] = False  # an interior neighbour could be either
            else:
                self._dead[cell] = len(list(islice(self._outcomes(cell), 2))) < 2
        return self._dead[cell]

    def _score(self, cell: int, to_beat: float) -> float:
        """The chance to survive this move and the next, or 0 once it cannot beat `to_beat`."""
        scoring, total = self._scoring, self._odds.total
        score = ceiling = self._safety(cell)
        progress = 0.0
        for outcome in self._outcomes(cell):
            lowest, second = self._two_lowest_risks(outcome, cell)
            chance = outcome.total / total
            score -= chance * (lowest + scoring.second_best * (second - lowest))
            progress += chance * (lowest == 0)
            if score * (1 + scoring.progress * ceiling) <= to_beat:
                return 0
        return score * (1 + scoring.progress * progress)

    def _outcomes(self, cell: int) -> Iterator[Weights]:
        """The position after opening `cell`, for each number that it could show."""
        odds, around = self._odds, self._around(cell)
        touched, others = odds.divide(around | {cell})
        clues = [(cells - {cell}, need) for region in touched for cells, need in region.clues]
        counted = count(clues, self._budget, asked=around)
        backdrop = self._backdrop(others)
        taken = len((around | {cell}) - odds.mined.keys())
        for number in range(len(around) + 1):
            if changed := counted.unpack(number):
                self._budget.spend(20 + steps_to_weigh([backdrop, changed]))
                outcome = odds.weigh([changed, backdrop], taken)
                if outcome.total:
                    yield outcome._replace(
                        interior=outcome.interior if taken < odds.interior else outcome.total
                    )

    def _backdrop(self, regions: list[Region]) -> Count:
        """The regions that a move does not touch, as one, with only their safest boxes."""
        key = tuple(region.cells for region in regions)
        if key not in self._backdrops:
            counts = [region.layouts for region in regions]
            self._budget.spend(4 * steps_to_weigh(counts))
            boxes = [box for count in counts for box, _ in count.boxes]
            kept = sorted(boxes, key=lambda box: self._odds.weight(box[0]))[:6]
            trimmed = (
                Count(count.fewest, count.ways, [box for box in count.boxes if box[0] in kept])
                for count in counts
            )
            self._backdrops[key] = reduce(_join, trimmed, Count(0, [1], []))
        return self._backdrops[key]

    def _two_lowest_risks(self, outcome: Weights, opened: int) -> tuple[float, float]:
        risks: list[float] = []
        interior = min(outcome.interior / outcome.total, 1)
        for box, weight in sorted(outcome.boxes, key=itemgetter(1)):
            if weight >= outcome.interior or len(risks) >= 2:
                break
            risks += [weight / outcome.total for cell in box if not self._dead.get(cell)]
        if interior < 1:
            risks += interior, interior
        return (risks[0], risks[1]) if len(risks) > 1 else (risks[0],) * 2 if risks else (0, 0)

    def _candidates(self, threats: list[Threat]) -> list[tuple[float, float, int]]:
        """The cells worth a look, best first, each with its highest possible score and bonus."""
        odds, scoring = self._odds, self._scoring
        influence = self._influence(threats)
        frontier = [cell for cell in sorted(odds.mined, key=odds.weight)]
        top = next((self._safety(cell) for cell in frontier if not self.is_dead(cell)), 0)
        cells = set(frontier) | influence.keys()
        if odds.interior:
            inside = 1 - odds.weights.interior / odds.total
            if inside > top * scoring.interior_cutoff:
                cells.update(self._interior_candidates())
            top = max(top, inside)
        candidates = []
        for cell in sorted(cells):
            safety = self._safety(cell)
            gain = min(influence[cell] / odds.total, safety, 1 - safety)
            if safety + gain >= top * scoring.frontier_cutoff:
                bonus = 1 + scoring.influence * gain / safety
                candidates.append((safety * bonus, bonus, cell))
        candidates.sort(key=lambda candidate: (-candidate[0], len(self._around(candidate[2]))))
        return candidates

    def _interior_candidates(self) -> Iterator[int]:
        """One of each kind of interior cell: by the frontier cells and other cells that it sees."""
        known, frontier = self._analysis.known, self._odds.mined.keys()
        interior = known.interior()
        if self._odds.interior >= 30:
            interior &= known.spread(known.unknown ^ interior) | known.with_few_unknown(3)
        kinds = {}
        for cell in ones_in(known.as_bytes(interior)):
            self._budget.spend(3)
            around = self._around(cell)
            kinds.setdefault((frozenset(around & frontier), len(around)), cell)
        return iter(kinds.values())

    def _influence(self, threats: list[Threat]) -> Counter[int]:
        """For each cell, the weight of the 50/50s that opening it would head off."""
        influence: Counter[int] = Counter()
        squares: Counter[int] = Counter()
        for cells, flanks, weight in threats:
            for cell in flanks:
                influence[cell] += weight
            for cell in cells:
                if len(cells) == 2:
                    influence[cell] += weight
                else:
                    squares[cell] = max(squares[cell], weight)
        return influence + squares

    def _safety(self, cell: int) -> float:
        return 1 - self._odds.weight(cell) / self._odds.total

    def _around(self, cell: int) -> frozenset[int]:
        unknown, offsets = self._analysis.unknown, self._analysis.known.grid.offsets
        return frozenset([cell + step for step in offsets if unknown[cell + step]])


def _join(first: Count, second: Count) -> Count:
    """Two independent counts as one."""
    return Count(
        first.fewest + second.fewest,
        convolve(first.ways, second.ways),
        [(box, convolve(tally, second.ways)) for box, tally in first.boxes]
        + [(box, convolve(tally, first.ways)) for box, tally in second.boxes],
    )
