"""The four built-in players. Each is the one before it with one more idea."""

from functools import lru_cache
from random import Random

from campo_minado import solver
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, View, check_view
from campo_minado.solver.guessing import opening_cell
from campo_minado.solver.network import NETWORK, Network

_OPENING_CELLS = 6
_OPENING_BOARD = 2000


class RandomPlayer:
    """Opens any covered cell."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> list[Cell]:
        check_view(view)
        return self.any_of(view.covered())

    def any_of(self, cells: list[Cell]) -> list[Cell]:
        """Return one of `cells` at random, as a list; empty if there are none."""
        # Not `rng.choice`: only `random()` gives the same on every Python version.
        return [cells[int(self.rng.random() * len(cells))]] if cells else []


class BasicPlayer(RandomPlayer):
    """Opens what a single number proves safe; else any cell that is not a known mine."""

    def choose(self, view: View) -> list[Cell]:
        check_view(view)
        known = solver.Knowledge(view)
        if known.apply_single_numbers():
            return view.grid.find(known.as_bytes(known.safe), 1)
        return self.any_of(view.grid.find(known.as_bytes(known.unknown), 1))


class FastPlayer(BasicPlayer):
    """Opens every cell that can be proven safe; else the safest."""

    budget = solver.DEFAULT_BUDGET

    def choose(self, view: View) -> list[Cell]:
        check_view(view)
        if view.first_click == "opening" and view.cells.count(COVERED) == view.rows * view.cols:
            return [opening_cell(view)]
        known = solver.Knowledge(view)
        analysis = solver.analyze_if_stuck(known, self.budget)
        if analysis and known.unknown:
            return [view.grid.cell(self.guess(analysis))]
        return view.grid.find(known.as_bytes(known.safe), 1)

    def guess(self, analysis: solver.Analysis) -> int:
        """Return the index of the cell to open when none is certain."""
        return solver.safest_guess(analysis)


class BestPlayer(FastPlayer):
    """Guesses with an eye to the rest of the game, and plays small endgames perfectly."""

    scoring = solver.Scoring()
    network: Network | None = NETWORK

    def guess(self, analysis: solver.Analysis) -> int:
        known = analysis.known
        if known.size <= _OPENING_BOARD and known.numbers().bit_count() <= _OPENING_CELLS:
            return _remembered_guess(known.view, self.budget, self.scoring, self.network)
        return solver.best_guess(analysis, self.budget, self.scoring, self.network)


@lru_cache(maxsize=2048)
def _remembered_guess(
    view: View, budget: int, scoring: solver.Scoring, network: Network | None
) -> int:
    """Return the best guess from a cache, since many games begin with the same positions."""
    return solver.best_guess(solver.analyze(view, budget), budget, scoring, network)


LADDER = {"random": RandomPlayer, "basic": BasicPlayer, "fast": FastPlayer, "best": BestPlayer}
