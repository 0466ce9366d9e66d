"""Fits the network, so that differences of corrected score match differences of value.

Only the cells of one position are compared with each other: what they share is taken out by
subtracting their mean. The fit is gradient descent with Adam's step sizes.
"""

import json
from math import log
from typing import NamedTuple

import numpy as np

from campo_minado.solver import Scoring
from campo_minado.solver.features import CellFeatures, Features, OutcomeFeatures
from tuning.trials import Trial

FEATURES = CellFeatures._fields + OutcomeFeatures._fields

_UNITS = 16
_BATCH = 256  # positions
_LEARNING_RATE = 0.006
_DECAY = 30.0  # pulls the weights towards 0, so that few trials give a small correction
_OUTPUT_SCALE = 0.02  # the size of a typical correction, so that weights near 1 suit it


class Examples(NamedTuple):
    """Some trials as arrays, with a row for each outcome, and for each cell."""

    features: np.ndarray  # by outcome
    chances: np.ndarray  # by outcome; those of one cell add up to 1
    cell_of: np.ndarray  # by outcome
    position_of: np.ndarray  # by cell, as are the rest
    targets: np.ndarray  # the correction that would make the score match the value
    trust: np.ndarray  # 1 / the variance of that


class Parameters(NamedTuple):
    """A network on features that have a mean of 0 and a deviation of 1."""

    linear: np.ndarray
    hidden: np.ndarray
    biases: np.ndarray
    outputs: np.ndarray


def train(scoring: Scoring, trials: list[Trial], epochs: int) -> str:
    """The file of a network that corrects `scoring`."""
    batches = [
        examples(scoring, trials[start : start + _BATCH]) for start in range(0, len(trials), _BATCH)
    ]
    features = np.vstack([batch.features for batch in batches])
    mean, deviation = features.mean(axis=0), features.std(axis=0)
    deviation[deviation < 1e-9] = np.inf  # a feature that never varied gets no weight
    batches = [batch._replace(features=(batch.features - mean) / deviation) for batch in batches]
    return _as_file(_descend(batches, epochs), mean, deviation)


def examples(scoring: Scoring, trials: list[Trial]) -> Examples:
    rows, chances, cell_of = [], [], []
    position_of, targets, trust = [], [], []
    for position, trial in enumerate(trials):
        look_ahead = trial.look_ahead(scoring)
        scores = [look_ahead.score(cell) for cell in trial.cells]
        features, win_chance = Features(look_ahead), trial.win_chance(look_ahead.analysis)
        for cell, score, value in zip(trial.cells, scores, trial.values, strict=True):
            of_cell, outcomes = features.of_cell(cell), features.of_outcomes(cell)
            total = sum(chance for chance, _ in outcomes)
            for chance, of_outcome in outcomes:
                rows.append(of_cell + of_outcome)
                chances.append(chance / total)
                cell_of.append(len(targets))
            position_of.append(position)
            targets.append(value / win_chance - log(score))
            trust.append(win_chance**2 / trial.variance)
    return Examples(*map(np.array, (rows, chances, cell_of, position_of, targets, trust)))


def _descend(batches: list[Examples], epochs: int) -> Parameters:
    rng = np.random.default_rng(0)
    parameters = Parameters(
        linear=np.zeros(len(FEATURES)),
        hidden=rng.normal(0, 0.1, (len(FEATURES), _UNITS)),
        biases=np.zeros(_UNITS),
        outputs=rng.normal(0, 0.05, _UNITS),
    )
    means = [np.zeros_like(array) for array in parameters]  # of the recent gradients
    squares = [np.zeros_like(array) for array in parameters]
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(epochs)])
    for step, batch in enumerate(order, 1):
        rate = _LEARNING_RATE * min(1, 2 * (1 - step / len(order)))  # falls in the second half
        slopes = gradient(parameters, batches[batch], _DECAY / len(batches))
        for array, slope, mean, square in zip(parameters, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            array -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)
    return parameters


def gradient(parameters: Parameters, batch: Examples, decay: float) -> Parameters:
    """Of half the trusted sum of squared errors, plus half of `decay` × the squared weights."""
    units = np.maximum(batch.features @ parameters.hidden + parameters.biases, 0)
    values = _OUTPUT_SCALE * (batch.features @ parameters.linear + units @ parameters.outputs)
    errors = np.bincount(batch.cell_of, values * batch.chances) - batch.targets
    mean_errors = np.bincount(batch.position_of, errors) / np.bincount(batch.position_of)
    by_cell = (errors - mean_errors[batch.position_of]) * batch.trust
    by_outcome = _OUTPUT_SCALE * by_cell[batch.cell_of] * batch.chances
    by_unit = np.outer(by_outcome, parameters.outputs) * (units > 0)
    return Parameters(
        linear=by_outcome @ batch.features + decay * parameters.linear,
        hidden=batch.features.T @ by_unit + decay * parameters.hidden,
        biases=by_unit.sum(axis=0),
        outputs=by_outcome @ units + decay * parameters.outputs,
    )


def _as_file(parameters: Parameters, mean: np.ndarray, deviation: np.ndarray) -> str:
    """The same network on the features as they come."""
    hidden = parameters.hidden / deviation[:, np.newaxis]
    weights = np.column_stack([_OUTPUT_SCALE * parameters.linear / deviation, hidden])
    return json.dumps(
        {
            "weights": dict(zip(FEATURES, map(_rounded, weights), strict=True)),
            "biases": _rounded(parameters.biases - mean @ hidden),
            "outputs": _rounded(_OUTPUT_SCALE * parameters.outputs),
        }
    )


def _rounded(numbers: np.ndarray) -> list[float]:
    return [float(f"{number:.5g}") for number in numbers]
