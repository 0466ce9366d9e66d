"""Chooses a guess by looking one move ahead. This is the file to experiment with.

A good guess is likely to be safe, likely to leave safe moves after it, and takes a risk that
would have had to be taken anyway.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import exp
from operator import mul
from typing import NamedTuple

from campo_minado.position.grid import ones_in
from campo_minado.solver.analysis import Analysis
from campo_minado.solver.budget import Budget, OutOfBudget
from campo_minado.solver.fifty import Threats, is_coin_toss
from campo_minado.solver.odds import Odds
from campo_minado.solver.outcomes import Outcome, Outcomes

_SMALL_INTERIOR = 30


class Scoring(NamedTuple):
    """The weights were fitted to the results of playing each candidate out on many layouts."""

    fifty_fifty: float = 0.9
    """The share of the risk that is forgiven where a mine would have meant a 50/50 anyway."""
    next_risks: tuple[float, ...] = (0.86, 0.31, 0.15, 0.12)
    """What the risks of the safest cells after the guess cost, from the safest on."""
    stuck: float = 0.021
    """What it costs to have to guess again at once, beyond that guess's risk."""
    exposure: float = 0.0115
    """What each interior cell beside a lone safe cell costs: it blurs what that cell can tell."""
    endgame_layouts: int = 2000
    """With no more layouts than this, a search for the perfect move replaces the score."""


class LookAhead:
    """Scores the guesses of one position."""

    def __init__(self, analysis: Analysis, odds: Odds, scoring: Scoring, budget: Budget) -> None:
        self.analysis = analysis
        self.odds = odds
        self.budget = budget
        self.outcomes = Outcomes(analysis, odds, budget)
        self._scoring = scoring
        self._threats = Threats(analysis, odds, budget)

    def fifty_fifty(self) -> int | None:
        """A cell whose risk can never fall. Its number may help elsewhere, so now is the time."""
        for cell in self._threats.inevitable:
            if not self.outcomes.is_useless(cell):
                return cell
        for region in self.odds.regions:
            for cell in (min(cells) for cells, _ in region.clues if len(cells) == 2):
                if is_coin_toss(self.analysis, self.odds, cell, self.budget):
                    return cell
        return None

    def leaders(self, margin: float = 0.0) -> dict[int, float]:
        """The score of each useful cell within `margin` of the best, best first, no two alike.

        If the budget runs out, they are the leaders among the cells that it reached.
        """
        cells: dict[float, int] = {}  # by score
        bar = 0.0
        with suppress(OutOfBudget):
            ceilings = {cell: self.ceiling(cell) for cell in self._candidates()}
            for cell in sorted(ceilings, key=ceilings.__getitem__, reverse=True):
                if ceilings[cell] <= bar:
                    break
                if not self.outcomes.is_useless(cell):
                    cells.setdefault(self.score(cell, to_beat=bar), cell)
                    bar = max(cells) * (1 - margin)
        return {cells[score]: score for score in sorted(cells, reverse=True) if score >= bar}

    def score(self, cell: int, to_beat: float = 0.0) -> float:
        """The ceiling, cut by the average cost of what follows. Stops once below `to_beat`."""
        safety = 1 - self.analysis.risk(cell)
        score = self.ceiling(cell)
        for outcome in self.outcomes.of(cell, len(self._scoring.next_risks)):
            score *= exp(-outcome.chance / safety * self._cost(cell, outcome))
            if score <= to_beat:
                break
        return score

    def ceiling(self, cell: int) -> float:
        """The score that `cell` would have if only safe moves followed it."""
        risk = self.analysis.risk(cell)
        forgiven = min(self._threats.chance[cell], risk, 1 - risk)
        return 1 - risk + self._scoring.fifty_fifty * forgiven

    def _cost(self, cell: int, outcome: Outcome) -> float:
        scoring, around = self._scoring, self.analysis.around
        cost: float = sum(map(mul, scoring.next_risks, outcome.risks))
        if outcome.risks[0]:
            cost += scoring.stuck
        elif outcome.safe:
            seen = frozenset().union(*map(around, outcome.safe)) - around(cell) - {cell}
            cost += (
                scoring.exposure * len(seen.difference(self.odds.mined)) / len(outcome.safe) ** 2
            )
        return cost

    def _candidates(self) -> Iterator[int]:
        """The frontier, and the interior cells that lie beside it or in a corner."""
        known, frontier = self.analysis.known, self.odds.mined
        yield from sorted(frontier)
        interior = known.interior()
        if self.odds.interior >= _SMALL_INTERIOR:
            interior &= known.with_neighbours(known.unknown ^ interior) | known.with_few_unknown(3)
        kinds = set()
        for cell in ones_in(known.as_bytes(interior)):
            self.budget.spend(5)
            around = self.analysis.around(cell)
            # Cells that see the same frontier cells, and as many others, score alike.
            kind = (frozenset([other for other in around if other in frontier]), len(around))
            if kind not in kinds:
                kinds.add(kind)
                yield cell
