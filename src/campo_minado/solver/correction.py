"""Ranks the leading guesses again, with a learned correction to their scores.

    value = log(score) + Σ chance of a number × network(features of the position after it)

The score finds the few cells that are worth the network's time, and the network tells them apart.
"""

from itertools import islice
from math import log

from campo_minado.position.view import View
from campo_minado.solver.features import Features
from campo_minado.solver.network import Network
from campo_minado.solver.scoring import LookAhead

_MARGIN = 0.05  # the share of the best score by which a cell may trail, and still be looked at
_MOST_CELLS = 8
# The network was fitted on Expert, and is not known to help on anything larger or denser.
_EXPERT_CELLS = 480
_EXPERT_MINES = 99


def applies_to(view: View) -> bool:
    """Whether the board is no larger and no denser than Expert."""
    cells = view.rows * view.cols
    return cells <= _EXPERT_CELLS and view.mines * _EXPERT_CELLS <= _EXPERT_MINES * cells


def corrected_leader(look_ahead: LookAhead, network: Network) -> int | None:
    """The cell with the best value, or None if no cell is useful. Raises `OutOfBudget`."""
    scores = contenders(look_ahead)
    if len(scores) < 2:
        return next(iter(scores), None)
    features = Features(look_ahead)
    values = {
        cell: log(score) + network.correction(features.of_cell(cell), features.of_outcomes(cell))
        for cell, score in scores.items()
    }
    return max(values, key=values.__getitem__)


def contenders(look_ahead: LookAhead) -> dict[int, float]:
    """The scores of the cells that the network chooses among, best first. Raises `OutOfBudget`."""
    scores = look_ahead.leaders(_MARGIN)
    look_ahead.budget.check()  # else the best cell may be missing
    return dict(islice(scores.items(), _MOST_CELLS))
