"""The named patterns. They are found by sets and needs alone, and then named by their looks.

Two clues are a *pair* if the second needs as many mines more than the first as it has cells of its
own. Those cells are then mines, and the first's own cells are safe.
"""

from collections.abc import Iterator
from itertools import combinations, product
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
    """Return `finding` under the name of the picture that it looks like, or else as "several".

    A 1-2-1 or a 1-2-2-1 also gets the numbers of its other half, last.
    """
    across = {1: grid.stride, grid.stride: 1}  # from a step along a row or a column
    if finding.pattern == "corner":
        first, middle, last = finding.numbers
        is_square = across.get(abs(middle - first)) == abs(last - middle)
        return finding if is_square else finding._replace(pattern="several")
    if finding.pattern != "pair":
        return finding
    first, second = finding.numbers
    step, shared = second - first, clues[first][0] & clues[second][0]
    needs = clues[first][1], clues[second][1]
    is_in_line = step in grid.offsets or abs(step) in (2, 2 * grid.stride)
    name = f"1-{min(needs[1], 2)}" if is_in_line and needs[0] == 1 else "several"
    if side := across.get(abs(step)):
        if len(shared) == 3:
            name = "triangle"
        elif name == "1-1" and shared == {first - side, first + side}:
            name = "hole"
        elif name == "1-2" and (line := _along_a_wall(first, step, side, clues)):
            name, finding = ("1-2-1", "1-2-2-1")[len(line) - 3], finding._replace(numbers=line)
    return finding._replace(pattern=name)


def _along_a_wall(first: int, step: int, side: int, clues: Clues) -> tuple[int, ...]:
    """The numbers of a straight 1-2-1 or 1-2-2-1 that touches only one wall, if there is one."""
    for needs, wall in product(((1, 2, 1), (1, 2, 2, 1)), (side, -side)):
        line = tuple(first + place * step for place in range(len(needs)))
        facing = {number + wall for number in line}
        if clues.keys() >= set(line) and needs == tuple(clues[number][1] for number in line):
            cells = frozenset[int]().union(*(clues[number][0] for number in line))
            if facing <= cells <= facing | {first - step + wall, line[-1] + step + wall}:
                return line
    return ()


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
