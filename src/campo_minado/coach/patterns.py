"""The named patterns. Their tests use only sets and needs, so they hold in any orientation.

Two clues are a *pair* if the second needs as many mines more than the first as it has cells of its
own. Those cells are then mines, and the first's own cells are safe.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from campo_minado.position.grid import Grid
from campo_minado.solver import Clue

Clues = dict[int, Clue]
"""What each number says, by the number's place."""


class Finding(NamedTuple):
    """The safe cells and the mines that some numbers prove.

    For two numbers, `pattern` is "pair" until `name_pattern` has been applied.
    """

    pattern: str
    numbers: tuple[int, ...]
    safe: frozenset[int]
    mines: frozenset[int]

    @property
    def cells(self) -> frozenset[int]:
        return self.safe | self.mines


def singles(clues: Clues) -> Iterator[Finding]:
    """Yield what each number proves alone: that its cells are all safe, or all mines."""
    for number, (cells, need) in clues.items():
        if need == 0:
            yield Finding("b2", (number,), cells, frozenset())
        elif need == len(cells):
            yield Finding("b1", (number,), frozenset(), cells)


def pairs(clues: Clues) -> Iterator[Finding]:
    """Yield what each pair of overlapping numbers proves."""
    for first, others in _overlapping(clues).items():
        cells = clues[first][0]
        for second in others:
            if is_pair(clues[first], clues[second]):
                other_cells = clues[second][0]
                yield Finding("pair", (first, second), cells - other_cells, other_cells - cells)


def triples(clues: Clues) -> Iterator[Finding]:
    """Yield what three numbers prove, as a corner or a chain.

    A corner has its middle number second, and a chain's numbers are in the order of its links.
    """
    overlapping = _overlapping(clues)
    for middle, others in overlapping.items():
        cells, need = clues[middle]
        if need in (2, 3):
            for first, last in combinations([n for n in others if clues[n][1] == 4 - need], 2):
                if corner := _corner(clues, (first, middle, last)):
                    yield corner
        for first in others:
            if clues[first][0] < cells:
                rest = without(clues[middle], clues[first])
                for last in others:
                    for one, other in ((rest, clues[last]), (clues[last], rest)):
                        if is_pair(one, other):
                            numbers = first, middle, last
                            yield Finding("chain", numbers, one[0] - other[0], other[0] - one[0])


def is_pair(first: Clue, second: Clue) -> bool:
    """Whether `second` needs as many mines more than `first` as it has cells of its own."""
    cells, need = first
    other_cells, other_need = second
    return (
        other_need - need == len(other_cells - cells)
        and cells != other_cells
        and not cells.isdisjoint(other_cells)
    )


def without(whole: Clue, part: Clue) -> Clue:
    """Return the clue that is left of `whole` once `part`, which lies inside it, is taken away."""
    return whole[0] - part[0], whole[1] - part[1]


def name_pattern(finding: Finding, clues: Clues, grid: Grid) -> Finding:
    """Return `finding` with "pair" replaced by the pattern's name, such as "1-2".

    A 1-2-1 or a 1-2-2-1 also gets the numbers of its other pair, last.
    """
    if finding.pattern != "pair":
        return finding
    first, second = finding.numbers
    shared = clues[first][0] & clues[second][0]
    if len(shared) == 3:
        return finding._replace(pattern="triangle")
    if len(shared) == 2 and max(shared) - min(shared) not in grid.offsets:
        return finding._replace(pattern="hole")
    if not finding.mines:
        return finding._replace(pattern="1-1")
    if (clues[first][1], clues[second][1]) == (1, 2):
        neighbours = [second + step for step in grid.offsets]
        for two in [second, *neighbours]:
            if one := _other_one(finding, two, clues, grid):
                pattern = "1-2-1" if two == second else "1-2-2-1"
                return finding._replace(pattern=pattern, numbers=(first, second, one, two))
    return finding._replace(pattern="1-2")


def _other_one(finding: Finding, two: int, clues: Clues, grid: Grid) -> int | None:
    """A 1 that makes a second 1-2, about another mine, with the number `two`."""
    if two not in clues or clues[two][1] != 2:
        return None
    cells = clues[two][0]
    for one in sorted({cell + step for cell in cells for step in grid.offsets} & clues.keys()):
        is_new = one != finding.numbers[0] and cells - clues[one][0] != finding.mines
        if is_new and clues[one][1] == 1 and is_pair(clues[one], clues[two]):
            return one
    return None


def _corner(clues: Clues, numbers: tuple[int, int, int]) -> Finding | None:
    """Return what three numbers prove as a 1-3-1 or 2-2-2 corner, if they form one."""
    first, _ = clues[numbers[0]]
    middle, need = clues[numbers[1]]
    last, _ = clues[numbers[2]]
    own = middle - first - last
    sides = (first | last) - middle
    if need == 3:
        return Finding("corner", numbers, sides, own) if len(own) == 1 else None
    if len(first - middle) == len(last - middle) == 1 and not first & middle & last:
        return Finding("corner", numbers, own, sides)
    return None


def numbers_by_cell(clues: Clues) -> dict[int, list[int]]:
    """Return the numbers that touch each undecided cell."""
    touching: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching.setdefault(cell, []).append(number)
    return touching


def _overlapping(clues: Clues) -> dict[int, list[int]]:
    """Return, for each number, the others that share a cell with it."""
    touching = numbers_by_cell(clues)
    return {
        number: sorted({other for cell in cells for other in touching[cell]} - {number})
        for number, (cells, _) in clues.items()
    }
