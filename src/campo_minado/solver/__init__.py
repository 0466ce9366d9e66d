"""The solver. It sees a `View` and nothing else.

From cheap to costly: `knowledge` (one number), `logic` (two), `counting` and `odds` (all the
numbers and the total), then, to choose a guess, `endgame`, `fifty` and `scoring`.
`sampling` runs the counts backwards, to draw a layout that fits a view.
"""

from campo_minado.solver.analysis import Analysis, analyze, analyze_if_stuck
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.counting import count, split
from campo_minado.solver.fifty import is_unavoidable_guess
from campo_minado.solver.guessing import Advice, advise, best_guess, best_move, safest_guess
from campo_minado.solver.impossible import ImpossiblePosition
from campo_minado.solver.knowledge import Cells, Clue, Knowledge
from campo_minado.solver.logic import deduce
from campo_minado.solver.sampling import Draw, redraw
from campo_minado.solver.scoring import Scoring

__all__ = ["analyze", "best_move"]
