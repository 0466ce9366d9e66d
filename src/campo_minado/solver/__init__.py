"""The solver. It sees a `View` and nothing else.

From cheap to costly: `knowledge` (one number), `logic` (two), `counting` and `odds` (all the
numbers and the total), then, to choose a guess, `endgame`, `fifty` and `scoring`.
"""

from campo_minado.solver.analysis import Analysis, analyze, find_certain
from campo_minado.solver.budget import DEFAULT_BUDGET
from campo_minado.solver.fifty import is_unavoidable_guess
from campo_minado.solver.guessing import Advice, best_move
from campo_minado.solver.impossible import ImpossiblePosition

__all__ = [
    "DEFAULT_BUDGET",
    "Advice",
    "Analysis",
    "ImpossiblePosition",
    "analyze",
    "best_move",
    "find_certain",
    "is_unavoidable_guess",
]
