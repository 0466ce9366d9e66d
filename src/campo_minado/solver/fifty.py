"""50/50s: two arrangements of mines that no number can ever tell apart.

One that is certain should be guessed at once: its risk will never fall, and the number under it
may help elsewhere. One that is only possible is a reason to open its cells while that is cheap.
Its *witnesses* are the cells that could tell the two arrangements apart, unless they are mines.
A *sealed* part of a board is the like of a 50/50 with any odds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from campo_minado.position.grid import Cell, ones_in, selector
from campo_minado.position.view import WALL, View
from campo_minado.solver.analysis import Analysis, analyze
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.knowledge import Knowledge
from campo_minado.solver.odds import Odds

_MOST_WITNESSES = 2
_IS_PLACE = selector(*range(1, _MOST_WITNESSES + 2))
_LARGEST = 100  # cells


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
        other in flips or _never_opens(analysis, other) for other in change if change[other]
    )


class _Shape(NamedTuple):
    """A pair or a square of cells, as steps from its first cell."""

    mined: tuple[int, ...]
    clear: tuple[int, ...]  # these would be the mines in the other arrangement
    witnesses: tuple[int, ...]


class Threats:
    """The pairs and squares of cells that turn into 50/50s if their witnesses are mines.

    `chance` is a cell's chance of losing to such a 50/50, as a member or as its last witness.
    The `inevitable` cells are either safe or in one.
    """

    def __init__(self, analysis: Analysis, odds: Odds, budget: Budget) -> None:
        self.chance: defaultdict[int, float] = defaultdict(float)
        self.inevitable: list[int] = []
        for shape, at in _places(analysis.known):
            mined = {at + step for step in shape.mined}
            clear = {at + step for step in shape.clear}
            witnesses = {at + step for step in shape.witnesses if analysis.unknown[at + step]}
            weight = odds.suppose(clear, mined | witnesses, budget).total
            cells = sorted(mined | clear)
            self.inevitable += [cell for cell in cells if odds.weight(cell) == weight]
            for cell in [*cells, *witnesses] if len(witnesses) == 1 else cells:
                self.chance[cell] += weight / odds.total


def _shapes(down: int) -> tuple[_Shape, ...]:
    """A pair along a row, a pair down a column, and a square."""
    return (
        _Shape((0,), (1,), (-down - 1, -1, down - 1, 2 - down, 2, down + 2)),
        _Shape((0,), (down,), (-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1)),
        _Shape((0, down + 1), (1, down), (-down - 1, 2 - down, 2 * down - 1, 2 * down + 2)),
    )


def _places(known: Knowledge) -> Iterator[tuple[_Shape, int]]:
    """Where a shape's cells are unknown, and its witnesses have no number and few unknown cells."""

    def seen_from(lanes: int, step: int) -> int:
        return lanes >> 8 * step if step >= 0 else lanes << -8 * step

    # A long bare edge is full of unlikely squares, and no guess is made there.
    frontier = known.unknown ^ known.interior()
    nearby = known.with_neighbours(known.with_neighbours(frontier) | known.with_few_unknown(3))
    could_tell = known.unknown + (_MOST_WITNESSES + 1) * known.numbers()
    for shape in _shapes(known.grid.stride):
        places = nearby
        for step in shape.mined + shape.clear:
            places &= seen_from(known.unknown, step)
        left = sum(seen_from(could_tell, step) for step in shape.witnesses)
        marks = known.as_bytes((left + places) & places * 255)  # 1 + witnesses left, at each place
        yield from ((shape, at) for at in ones_in(marks.translate(_IS_PLACE)))


def _never_opens(analysis: Analysis, index: int) -> bool:
    is_wall = analysis.known.view.cells[index] == WALL
    return is_wall or (not analysis.unknown[index] and analysis.risk(index) == 1)


def sealed_cells(analysis: Analysis, cell: int) -> frozenset[int]:
    """Return the sealed part that an unknown cell is in, or nothing if it is in none.

    Such a part has a fixed number of mines, and no cell outside it will ever show a number that
    tells of it. So a guess in it cannot be avoided, and is no better for being put off.
    """
    odds = analysis.odds
    if odds is None:
        return frozenset()
    region_of = {member: region.cells for region in odds.regions for member in region.cells}
    part, waiting = {cell}, [cell]
    while waiting:
        member = waiting.pop()
        linked = (analysis.around(member) | region_of.get(member, set())) - part
        part |= linked
        waiting += linked
        if len(part) > _LARGEST:
            return frozenset()

    known = analysis.known
    safe = known.as_bytes(known.safe)
    witnesses = {member + step for member in part for step in known.grid.offsets}
    if any(safe[other] and not part <= analysis.around(other) for other in witnesses):
        return frozenset()

    # Its number of mines is fixed if its own numbers fix it, or if those of all the rest do.
    varying = [region.cells for region in odds.regions if len(region.layouts.ways) > 1]
    interior_inside = len(part - region_of.keys())
    by_itself = not interior_inside and all(part.isdisjoint(cells) for cells in varying)
    by_the_rest = interior_inside == odds.interior and all(cells <= part for cells in varying)
    return frozenset(part) if by_itself or by_the_rest else frozenset()
