"""The verdict on a move that opens cells, from the position before it."""

from collections import Counter
from contextlib import suppress
from math import prod
from typing import NamedTuple

from campo_minado.coach.area import SIDE, Area, Window, closest, nearest, window_of
from campo_minado.coach.proof import Proof
from campo_minado.position.grid import Cell, Grid
from campo_minado.position.view import WALL, View
from campo_minado.solver import (
    DEFAULT_BUDGET,
    Analysis,
    Budget,
    OutOfBudget,
    analyze,
    is_unavoidable_guess,
)
from campo_minado.solver.sealed import sealed_cells

VERDICTS = ("safe", "forced_guess", "needless_guess", "blunder")

_SIDES = (9, SIDE)  # most moves are settled close by, without a look at the whole board


class Judgement(NamedTuple):
    """The verdict on one move, with its risk and what the player could have done instead."""

    cell: Cell
    verdict: str
    risk: float = 0.0  # that any cell which the move opens is a mine
    lowest_risk: float = 0.0  # of any cell on the board
    exact: bool = True  # if not, the risks are estimates, and a proof may have been missed
    safe_cell: Cell | None = None  # a cell nearby that was provably safe
    is_chord: bool = False
    event: int = 0  # the move's place in `Record.actions`
    fatal: bool = False
    rescued: bool = False  # the mines were moved to spare it
    is_unavoidable: bool = False  # safer cells were there, but none could ever have settled this
    is_poor: bool = False  # a forced guess far worse than the best
    # Only `explain_move` and the review give the rest.
    missed: Proof | None = None  # of a mistake: the proof that would have prevented it
    wrong_flags: tuple[Cell, ...] = ()  # that made a chord hit a mine
    safest_cell: Cell | None = None  # of a poor guess: the cell with the lowest risk

    @property
    def is_mistake(self) -> bool:
        return self.verdict in ("needless_guess", "blunder")

    @property
    def loss(self) -> str:
        """What a loss by this move is put down to. A poor guess is "bad_luck" too."""
        return "mistake" if self.is_mistake else "bad_luck"

    @property
    def had_only_mines_left(self) -> bool:
        """Whether every safe cell was open, as it can be where flags are needed to win."""
        return self.lowest_risk == 1

    @property
    def better_cell(self) -> Cell | None:
        """The safe cell to show for a needless guess, unless a wrong flag is the point."""
        is_the_point = self.verdict == "needless_guess" and not self.wrong_flags
        return self.safe_cell if is_the_point else None

    @property
    def pattern(self) -> str | None:
        return self.missed.pattern if self.missed else None


def safe_move(cell: Cell, targets: list[Cell]) -> Judgement:
    """Return the judgement of a move on `cell` whose `targets` were all provably safe."""
    return Judgement(cell, "safe", safe_cell=targets[0], is_chord=cell not in targets)


def is_safe_nearby(grid: Grid, window: Window, cell: Cell, targets: list[Cell]) -> bool:
    """Whether the numbers around `cell` prove the move safe, as they do for most moves."""
    opened = set(map(grid.index, targets))
    return any(opened <= Area(grid, cell, side).deduce(window)[0] for side in _SIDES)


def judge(view: View, cell: Cell, targets: list[Cell]) -> Judgement:
    """Judge the move on `cell` that opens `targets`."""
    grid = view.grid
    opened = set(map(grid.index, targets))
    move = safe_move(cell, targets)
    for side in _SIDES:
        safe, mines = Area(grid, cell, side).deduce(window_of(view))
        if opened <= safe:
            return move
    choices = [grid.cell(index) for index in sorted(safe)]
    if opened & mines and choices and grid.rows * grid.cols > SIDE**2:
        # The rest of a large board is costly to read, and could not change this.
        return move._replace(verdict="blunder", risk=1.0, safe_cell=closest(choices, cell))

    analysis = analyze(view)
    unproven = [t for t in targets if grid.index(t) not in safe and t not in analysis.safe]
    if not unproven:
        return move
    if opened & mines:
        risk, exact = 1.0, True
    else:
        risk, exact = _risk_of_any(analysis, unproven)

    if safe_cell := nearest(grid, analysis.known.as_bytes(analysis.known.safe), cell):
        choices.append(safe_cell)
    safe_cell = closest(choices, cell)
    lowest_risk = 0.0 if safe_cell else min(analysis.lowest_risk, risk)
    is_poor = is_far_worse(risk, lowest_risk)
    had_better = risk < 1 and (is_poor or safe_cell is not None)
    is_unavoidable = had_better and _is_unavoidable(analysis, unproven, risk)
    if risk == 1:
        verdict = "blunder"
    elif safe_cell is None or is_unavoidable:
        verdict = "forced_guess"
    else:
        verdict = "needless_guess"
    return move._replace(
        verdict=verdict,
        risk=risk,
        lowest_risk=lowest_risk,
        exact=exact and (analysis.exact or safe_cell is not None),
        safe_cell=safe_cell,
        is_unavoidable=is_unavoidable,
        is_poor=is_poor and verdict == "forced_guess" and not is_unavoidable,
    )


def is_far_worse(risk: float, other: float) -> bool:
    """Whether `risk` is at least twice `other`, and higher by ten percentage points or more."""
    return risk >= max(2 * other, other + 0.1)


def _is_unavoidable(analysis: Analysis, cells: list[Cell], risk: float) -> bool:
    """Whether opening `cells` is a 50/50, or a sensible guess in a sealed part of the board."""
    if risk == 0.5 and is_coin_toss(analysis, cells[0]):
        return True
    indexes = list(map(analysis.known.grid.index, cells))
    part = sealed_cells(analysis, indexes[0])
    return part.issuperset(indexes) and not is_far_worse(risk, min(map(analysis.risk, part)))


def is_coin_toss(analysis: Analysis, cell: Cell) -> bool:
    """Whether `cell` is in a 50/50 that no later number can resolve.

    The full test counts the whole board twice more, so a cheap one comes first: a cell is not in a
    50/50 if a neighbour that can show a number sees no other cell of it.
    """
    view = analysis.known.view
    odds = analysis.odds
    if odds is None:
        return False
    if odds.interior_risk != 0.5:
        offsets = view.grid.offsets
        even = {at for at, risk in odds.frontier_risks.items() if risk == 0.5}
        while True:
            seen = Counter(at + step for at in even for step in offsets)
            revealing = {
                at
                for at, times in seen.items()
                if times == 1 and at not in even and view.cells[at] != WALL
                if analysis.risk(at) < 1
            }
            if not revealing:
                break
            even -= {at + step for at in revealing for step in offsets}
        if view.grid.index(cell) not in even:
            return False
    return is_unavoidable_guess(view, cell)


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
