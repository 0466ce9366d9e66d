"""50/50s: two arrangements of mines that no number can ever tell apart.

One that is certain should be guessed at once: its risk will never fall, and the number under it
may help elsewhere. One that is only possible is a reason to open its cells while that is cheap.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campo_minado.grid import Cell, selector
from campo_minado.solver.analysis import Analysis, analyze
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.knowledge import Knowledge, ones_in
from campo_minado.solver.odds import Odds
from campo_minado.view import WALL, View


def is_unavoidable_guess(view: View, cell: Cell, budget: int = DEFAULT_BUDGET) -> bool:
    """Whether `cell` is in a 50/50 that nothing could ever resolve. A yes is proven."""
    analysis = analyze(view, budget)
    index = view.grid.index(cell)
    if analysis.odds is None or not analysis.unknown[index]:
        return False
    try:
        return is_coin_toss(analysis, analysis.odds, index, Budget(budget))
    except OutOfBudget:
        return False


def is_coin_toss(analysis: Analysis, odds: Odds, cell: int, budget: Budget) -> bool:
    """Whether `cell` and the cells tied to it can all be flipped with no number changing."""
    if 2 * odds.weight(cell) != odds.total:
        return False
    # Each tied cell is a mine in half of all layouts: in all that have `cell` mined, or in none.
    half, boxes, interior = odds.suppose(set(), {cell}, budget)
    weights = {other: weight for box, weight in boxes for other in box} | {cell: half}
    if odds.interior <= 2:
        inside = ones_in(analysis.known.as_bytes(analysis.known.interior()))
        weights = dict.fromkeys(inside, interior) | weights
    flips = {
        other: 1 if weight else -1
        for other, weight in weights.items()
        if odds.weight(other) == half and weight in (0, half)
    }
    change: Counter[int] = Counter()
    for other, flip in flips.items():
        for step in analysis.known.grid.offsets:
            change[other + step] += flip
    return sum(flips.values()) == 0 and all(
        other in flips or _is_blind(analysis, other) for other in change if change[other]
    )


class Threat(NamedTuple):
    """A pair or a square of cells that is a 50/50 if all its `flanks` turn out to be mines."""

    cells: tuple[int, ...]
    flanks: frozenset[int]
    weight: int  # of the layouts with that 50/50, and a mine on a given one of `cells`


def find_threats(analysis: Analysis, odds: Odds, budget: Budget) -> Iterator[Threat]:
    """The pairs that lack at most one mine to be a 50/50, and the squares that lack two."""
    known, unknown = analysis.known, analysis.unknown
    down = known.grid.stride
    # Per shape: the cells of one arrangement, of the other, and those that could tell them apart.
    shapes = (
        ((0,), (1,), (-down - 1, -1, down - 1, 2 - down, 2, down + 2), 1),
        ((0,), (down,), (-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1), 1),
        ((0, down + 1), (1, down), (-down - 1, 2 - down, 2 * down - 1, 2 * down + 2), 2),
    )
    for mined, clear, flanks, most_lacking in shapes:
        for at in _places(known, mined + clear, flanks, most_lacking):
            lacking = frozenset(at + step for step in flanks if unknown[at + step])
            mines = {at + step for step in mined}
            safe = {at + step for step in clear}
            if weight := odds.suppose(safe, mines | lacking, budget).total:
                yield Threat(tuple(sorted(mines | safe)), lacking, weight)


def _places(
    known: Knowledge, cells: tuple[int, ...], flanks: tuple[int, ...], most_lacking: int
) -> Iterator[int]:
    """Where a shape has all its `cells` unknown, no number on its `flanks`, and few unknown."""

    def seen_from(lanes: int, step: int) -> int:
        return lanes >> 8 * step if step >= 0 else lanes << -8 * step

    places = known.unknown
    for step in cells:
        places &= seen_from(known.unknown, step)
    could_tell = known.unknown + (most_lacking + 1) * known.numbers()
    lacking = sum(seen_from(could_tell, step) for step in flanks)
    marks = known.as_bytes((lacking + places) & places * 255)
    return ones_in(marks.translate(selector(*range(1, most_lacking + 2))))


def _is_blind(analysis: Analysis, index: int) -> bool:
    """Whether a cell can never show a number."""
    if analysis.known.view.cells[index] == WALL:
        return True
    return not analysis.unknown[index] and analysis.risk(index) == 1
