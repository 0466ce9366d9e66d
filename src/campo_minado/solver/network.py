"""A small neural network: a linear part, plus one hidden layer of rectified (ReLU) units.

Its file is a JSON object. `weights` has a list for each feature, by name: the feature's weight in
the linear part, and then in each hidden unit. `biases` and `outputs` have a number for each unit.
"""

import json
from operator import mul
from pkgutil import get_data

from campo_minado.solver.features import CellFeatures, OutcomeFeatures


class Network:
    """Says by how much the logarithm of a guess's score is too low."""

    def __init__(self, document: str | bytes) -> None:
        """Read the contents of a network's file."""
        numbers = json.loads(document)
        weights = numbers["weights"]
        # A row for the linear part and for each unit, with a column for each feature.
        self._cell_rows = list(zip(*map(weights.__getitem__, CellFeatures._fields), strict=True))
        self._outcome_rows = list(
            zip(*map(weights.__getitem__, OutcomeFeatures._fields), strict=True)
        )
        self._biases: list[float] = [0.0, *numbers["biases"]]
        self._outputs: list[float] = numbers["outputs"]

    def correction(
        self, cell: CellFeatures, outcomes: list[tuple[float, OutcomeFeatures]]
    ) -> float:
        """The network's value, averaged over `outcomes` by their chances."""
        from_cell = _layer(self._cell_rows, self._biases, cell)  # alike for all the outcomes
        total = 0.0
        for chance, outcome in outcomes:
            value, *units = _layer(self._outcome_rows, from_cell, outcome)
            for unit, output in zip(units, self._outputs, strict=True):
                if unit > 0.0:
                    value += unit * output
            total += chance * value
        return total / sum([chance for chance, _ in outcomes])


def _layer(
    rows: list[tuple[float, ...]], biases: list[float], features: tuple[float, ...]
) -> list[float]:
    """Each row's weighted sum of `features`, plus its bias."""
    floats = list(map(float, features))  # a float multiplies a float fastest
    return [sum(map(mul, row, floats), bias) for row, bias in zip(rows, biases, strict=True)]


NETWORK = Network(get_data(__package__, "network.json") or b"")
"""The one that `best` plays with."""
