"""Moves the weights so that differences of score match differences of value in the trials.

The logarithm of a score is almost linear in the weights, so this is one step of least squares.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from campo_minado.position import View
from campo_minado.solver import DEFAULT_BUDGET, Budget, Scoring, analyze
from campo_minado.solver.guessing import without_proven
from campo_minado.solver.scoring import LookAhead
from tuning import luck
from tuning.trials import Trial

_NUDGE = 0.01  # of a weight, to see how the score follows it
_DOUBT = 0.4  # the share of itself by which a weight is expected to be off
_ROLLOUT_VARIANCE = 0.012
_UNEXPLAINED_VARIANCE = 0.00005  # of a cell's true value: what no weights can see


def fit(start: Scoring, trials: list[Trial]) -> Scoring:
    """Weights of which the trials say little stay near `start`."""
    weights = np.array(_as_list(start))
    nudged = [_as_scoring(start, weights * (1 + _NUDGE * one)) for one in np.eye(len(weights))]
    rows = np.vstack([_rows(trial, [start, *nudged]) for trial in trials])
    stay = np.eye(len(weights), rows.shape[1], k=1) / _DOUBT
    rows = np.vstack([rows, stay])
    scale, *changes = np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0]
    # Only the order of the scores matters, so their scale is fitted and then divided out.
    fitted = weights * (1 + np.array(changes) / scale)
    return _as_scoring(start, [float(f"{weight:.2g}") for weight in fitted])


def _rows(trial: Trial, scorings: list[Scoring]) -> np.ndarray:
    """For each cell: its score, how that follows each weight, and its value; less their means."""
    analysis = without_proven(analyze(View.from_text(trial.position)), DEFAULT_BUDGET)
    assert analysis.odds
    budget = Budget(100 * DEFAULT_BUDGET)
    looks = [LookAhead(analysis, analysis.odds, scoring, budget) for scoring in scorings]
    scores = np.array([[log(look.score(cell)) for look in looks] for cell in trial.cells])
    scores[:, 1:] = (scores[:, 1:] - scores[:, :1]) / _NUDGE
    chance = luck.worth_of_surviving(analysis) * (1 - analysis.risk(trial.cells[0]))
    rows = np.column_stack([chance * scores, trial.values])
    noise = np.sqrt(_ROLLOUT_VARIANCE / trial.layouts + _UNEXPLAINED_VARIANCE)
    return (rows - rows.mean(axis=0)) / noise


def _as_list(scoring: Scoring) -> list[float]:
    return [scoring.fifty_fifty, scoring.stuck, scoring.exposure, *scoring.next_risks]


def _as_scoring(start: Scoring, weights: Sequence[float] | np.ndarray) -> Scoring:
    fifty_fifty, stuck, exposure, *next_risks = map(float, weights)
    return start._replace(
        fifty_fifty=fifty_fifty, stuck=stuck, exposure=exposure, next_risks=tuple(next_risks)
    )
