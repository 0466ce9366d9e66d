"""The verdict on a move that opens cells, from the position before it."""

from contextlib import suppress
from math import prod
from typing import NamedTuple

from campo_minado.coach.area import Area, distance, nearest
from campo_minado.position import Cell, View
from campo_minado.solver import (
    DEFAULT_BUDGET,
    Analysis,
    Budget,
    OutOfBudget,
    analyze,
    is_unavoidable_guess,
)

VERDICTS = ("safe", "forced_guess", "needless_guess", "blunder")

_SIDES = (9, 50)  # most moves are settled close by, without a look at the whole board


class Judgement(NamedTuple):
    cell: Cell
    verdict: str
    risk: float = 0.0  # that any cell which the move opens is a mine
    lowest_risk: float = 0.0  # of any cell on the board
    exact: bool = True  # if not, the risks are estimates, and a proof may have been missed
    safe_cell: Cell | None = None  # a cell nearby that was provably safe
    is_chord: bool = False
    event: int = 0  # the move's place in `Record.actions`
    fatal: bool = False


def judge(view: View, cell: Cell, targets: list[Cell]) -> Judgement:
    """Judge the move on `cell` that opens `targets`."""
    grid = view.grid
    opened = set(map(grid.index, targets))
    move = Judgement(cell, "safe", safe_cell=targets[0], is_chord=cell not in targets)
    for side in _SIDES:
        safe, mines = Area(view, cell, side).deduce()
        if opened <= safe:
            return move

    analysis = analyze(view)
    unproven = [t for t in targets if grid.index(t) not in safe and t not in analysis.safe]
    if not unproven:
        return move
    risk, exact = (1.0, True) if opened & mines else _risk_of_any(analysis, unproven)

    safe_cell = nearest(grid, analysis.known.as_bytes(analysis.known.safe), cell)
    choices = [*map(grid.cell, sorted(safe)), *([safe_cell] if safe_cell else [])]
    safe_cell = min(choices, key=lambda choice: distance(choice, cell), default=None)
    if risk == 1:
        verdict = "blunder"
    elif safe_cell is None or (risk == 0.5 and is_unavoidable_guess(view, unproven[0])):
        verdict = "forced_guess"
    else:
        verdict = "needless_guess"
    return move._replace(
        verdict=verdict,
        risk=risk,
        lowest_risk=0.0 if safe_cell else min(analysis.lowest_risk, risk),
        exact=exact and (analysis.exact or safe_cell is not None),
        safe_cell=safe_cell,
    )


def _risk_of_any(analysis: Analysis, cells: list[Cell]) -> tuple[float, bool]:
    """The chance of a mine among `cells`, and whether it is exact."""
    risks = [analysis.probability(cell) for cell in cells]
    if 1 in risks:
        return 1.0, True
    if len(cells) == 1:
        return risks[0], analysis.exact
    if odds := analysis.odds:
        with suppress(OutOfBudget):
            indexes = set(map(analysis.known.grid.index, cells))
            survived = odds.suppose(indexes, set(), Budget(DEFAULT_BUDGET)).total
            return (odds.total - survived) / odds.total, True
    return min(1 - prod(1 - risk for risk in risks), 0.999), False  # only a proof gives 1
