"""Moves the score's weights so that differences of score match those of value in the trials.

The logarithm of a score is almost linear in the weights, so this is one step of least squares.
"""

from collections.abc import Sequence
from math import log
from typing import Any

import numpy as np

from campo_minado.solver import Scoring
from tuning.trials import Trial

_FIELDS = ("fifty_fifty", "stuck", "exposure")  # fitted, with `next_risks`
_DOUBT = 0.4  # the share of itself by which a weight is expected to be off
_LEAST_DOUBT = 0.02
_SCALE_DOUBT = 0.2
_NUDGE = 0.01  # of its doubt, to see how the score follows a weight


def fit(start: Scoring, trials: list[Trial]) -> Scoring:
    """Weights of which the trials say little stay near `start`."""
    weights = np.array(_as_list(start))
    doubts = np.maximum(_DOUBT * abs(weights), _LEAST_DOUBT)
    nudged = [_as_scoring(start, weights + nudge) for nudge in np.diag(_NUDGE * doubts)]
    priors = np.eye(1 + len(weights), 2 + len(weights))  # "each change is 0", but for the first:
    priors[0, [0, -1]] = 1 / _SCALE_DOUBT  # "the scale is 1"
    rows = np.vstack([priors, *(_rows(trial, [start, *nudged]) for trial in trials)])
    scale, *changes = np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0]
    # Only the order of the scores matters, so their scale is fitted and then divided out.
    fitted = weights + doubts * changes / scale
    return _as_scoring(start, [float(f"{weight:.2g}") for weight in fitted])


def _rows(trial: Trial, scorings: list[Scoring]) -> np.ndarray:
    """For each cell: its score, how that follows each weight, and its value; less their means."""
    looks = [trial.look_ahead(scoring) for scoring in scorings]
    scores = np.array([[log(look.score(cell)) for look in looks] for cell in trial.cells])
    scores[:, 1:] = (scores[:, 1:] - scores[:, :1]) / _NUDGE
    rows = np.column_stack([trial.win_chance(looks[0].analysis) * scores, trial.values])
    return np.asarray((rows - rows.mean(axis=0)) / np.sqrt(trial.variance))


def _as_list(scoring: Scoring) -> list[float]:
    return [*(getattr(scoring, field) for field in _FIELDS), *scoring.next_risks]


def _as_scoring(start: Scoring, weights: Sequence[float] | np.ndarray) -> Scoring:
    singles, next_risks = weights[: len(_FIELDS)], tuple(weights[len(_FIELDS) :])
    fields: dict[str, Any] = dict(zip(_FIELDS, singles, strict=True))
    return start._replace(**fields, next_risks=next_risks)
