"""The verdict on a move that opens cells, and in fair mode the rescue of a forced guess."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from itertools import combinations
from math import prod
from random import Random
from typing import NamedTuple

from campo_minado import solver
from campo_minado.board import Board, Layout, Move
from campo_minado.coach.area import SIDE, Area, Window, closest, distance, nearest, window_of
from campo_minado.coach.proof import Proof
from campo_minado.errors import Problem
from campo_minado.game.record import MinesPlaced
from campo_minado.position.grid import Cell, Grid, ones_in
from campo_minado.position.view import View
from campo_minado.solver.fifty import sealed_cells
from campo_minado.solver.odds import Odds

_SIDES = (9, SIDE)  # most moves are settled close by, without a look at the whole board


class Verdict(StrEnum):
    SAFE = auto()
    FORCED_GUESS = auto()
    NEEDLESS_GUESS = auto()
    BLUNDER = auto()


class Cause(StrEnum):
    """Of a loss."""

    MISTAKE = auto()
    BAD_LUCK = auto()


class Judgement(NamedTuple):
    """The verdict on one move, with its risk and what the player could have done instead."""

    cell: Cell
    verdict: Verdict
    risk: float = 0.0  # that any cell which the move opens is a mine
    lowest_risk: float = 0.0  # of any cell whose opening could tell something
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
        return self.verdict in (Verdict.NEEDLESS_GUESS, Verdict.BLUNDER)

    @property
    def loss(self) -> Cause:
        """What a loss by this move is put down to. A poor guess is bad luck too."""
        return Cause.MISTAKE if self.is_mistake else Cause.BAD_LUCK

    @property
    def had_only_mines_left(self) -> bool:
        """Whether every safe cell was open, as it can be where flags are needed to win."""
        return self.lowest_risk == 1

    @property
    def better_cell(self) -> Cell | None:
        """The safe cell to show for a needless guess, unless a wrong flag is the point."""
        is_the_point = self.verdict == Verdict.NEEDLESS_GUESS and not self.wrong_flags
        return self.safe_cell if is_the_point else None

    @property
    def pattern(self) -> str | None:
        return self.missed.pattern if self.missed else None


def safe_move(cell: Cell, targets: list[Cell]) -> Judgement:
    """Return the judgement of a move on `cell` whose `targets` were all provably safe."""
    return Judgement(cell, Verdict.SAFE, safe_cell=targets[0], is_chord=cell not in targets)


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
        return move._replace(verdict=Verdict.BLUNDER, risk=1.0, safe_cell=closest(choices, cell))

    analysis = solver.analyze(view)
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
    useful = safe_cell
    if safe_cell and risk < 1 and analysis.exact:
        useful = next(useful_cells(analysis, cell), None)
        lowest_risk = 0.0 if useful else min(map(analysis.risk, analysis.contenders()))
    is_poor = is_far_worse(risk, lowest_risk)
    had_better = risk < 1 and (is_poor or safe_cell is not None)
    is_unavoidable = had_better and _is_unavoidable(analysis, unproven, risk)
    if risk == 1:
        verdict = Verdict.BLUNDER
    elif useful is None or is_unavoidable:
        verdict = Verdict.FORCED_GUESS
    else:
        verdict = Verdict.NEEDLESS_GUESS
    return move._replace(
        verdict=verdict,
        risk=risk,
        lowest_risk=lowest_risk,
        exact=exact and (analysis.exact or safe_cell is not None),
        safe_cell=useful or safe_cell,
        is_unavoidable=is_unavoidable,
        is_poor=is_poor and verdict == Verdict.FORCED_GUESS and not is_unavoidable,
    )


def useful_cells(analysis: solver.Analysis, near: Cell) -> Iterator[Cell]:
    """The safe cells whose number is not known beforehand, the nearest first."""
    known, odds = analysis.known, analysis.odds
    beside = ones_in(known.as_bytes(known.safe & known.with_neighbours(known.unknown)))
    for at in sorted(beside, key=lambda at: distance(known.grid.cell(at), near)):
        with suppress(solver.OutOfBudget):
            if odds and _hold_a_known_number(analysis.around(at), odds):
                continue
        yield known.grid.cell(at)


def _hold_a_known_number(cells: frozenset[int], odds: Odds) -> bool:
    mines, is_fraction = divmod(sum(map(odds.weight, cells)), odds.total)
    ways = map(set, combinations(cells, mines))
    weights = (
        odds.suppose(cells - way, way, solver.Budget(solver.DEFAULT_BUDGET)).total for way in ways
    )
    return not is_fraction and sum(weights) == odds.total


def is_far_worse(risk: float, other: float) -> bool:
    """Whether `risk` is at least twice `other`, and higher by ten percentage points or more."""
    return risk >= max(2 * other, other + 0.1)


def _is_unavoidable(analysis: solver.Analysis, cells: list[Cell], risk: float) -> bool:
    """Whether opening `cells` is a 50/50, or a sensible guess in a sealed part of the board."""
    if risk == 0.5 and is_coin_toss(analysis, cells[0]):
        return True
    indexes = list(map(analysis.known.grid.index, cells))
    part = sealed_cells(analysis, indexes[0])
    return part.issuperset(indexes) and not is_far_worse(risk, min(map(analysis.risk, part)))


def is_coin_toss(analysis: solver.Analysis, cell: Cell) -> bool:
    """Whether `cell` is in a 50/50 that no later number can resolve."""
    is_even = analysis.exact and analysis.probability(cell) == 0.5
    return is_even and solver.is_unavoidable_guess(analysis.known.view, cell)


def _risk_of_any(analysis: solver.Analysis, cells: list[Cell]) -> tuple[float, bool]:
    """The chance of a mine among `cells`, and whether it is exact."""
    risks = [analysis.probability(cell) for cell in cells]
    if 1 in risks:
        return 1.0, True
    if len(cells) == 1:
        return risks[0], analysis.exact
    if odds := analysis.odds:
        with suppress(solver.OutOfBudget):
            indexes = set(map(analysis.known.grid.index, cells))
            survived = odds.suppose(indexes, set(), solver.Budget(solver.DEFAULT_BUDGET)).total
            return (odds.total - survived) / odds.total, True
    return min(1 - prod(1 - risk for risk in risks), 0.999), False  # only a proof gives 1


def rescue(board: Board, move: Move, seed: str | None) -> MinesPlaced | None:
    """New mines that spare `move`, unless it is a mistake. With no `seed` the draw is fresh.

    The verdict is the review's own, so that the two agree. Raises a `Problem` if no layout fits.
    """
    assert board.layout
    view, targets = board.view(), board.targets(move)
    if judge(view, move.cell, targets).verdict != Verdict.FORCED_GUESS:
        return None
    draw = solver.redraw(view, board.layout.bitmap, targets, Random(seed))
    if draw is None:
        raise Problem("game.rescue_failed")
    return MinesPlaced(Layout(view.rows, view.cols, draw.bitmap), draw.exact)
