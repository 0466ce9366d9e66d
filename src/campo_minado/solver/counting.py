"""Counts the ways to satisfy a group of clues, without listing them.

Cells that belong to exactly the same clues form a *box*; only how many mines a box holds matters.
We fill the boxes one after another. A *state* is what each clue still needs, and all the partial
layouts that reach one state are counted together, which is what makes this quick.

Two things are packed into integers, for speed. A state has four bits per clue. A count is a
polynomial, "so many ways with 0 mines, so many with 1, ...", with `width` bits per coefficient:
shifting it adds mines, and multiplying two joins two parts of a layout.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from campo_minado.solver.budget import Budget, OutOfBudget
from campo_minado.solver.knowledge import Clue

Box = tuple[int, ...]

_CHOOSE = [[comb(cells, mines) for mines in range(9)] for cells in range(9)]


class Count(NamedTuple):
    """`ways[k]` layouts have `fewest + k` mines.

    Each box comes with a list like `ways`: in how many of them any one of its cells is a mine.
    """

    fewest: int
    ways: list[int]
    boxes: list[tuple[Box, list[int]]]


class _Stage(NamedTuple):
    box: Box
    one_mine: int  # what a mine in the box takes off the state
    limits: list[tuple[int, int]]  # per clue of the box: its place in the state, its later cells


class Counted(NamedTuple):
    """The packed result of `count`."""

    total: int
    tallies: list[tuple[Box, int]]
    width: int
    span: int  # bits between the polynomials of one value and the next
    steps: int

    def unpack(self, value: int = 0) -> Count | None:
        """The layouts with `value` mines in the cells that were asked about, if there are any."""
        start, width = value * self.span, self.width
        total = self.total >> start & (1 << self.span) - 1
        if not total:
            return None
        fewest = ((total & -total).bit_length() - 1) // width
        places = range(start + fewest * width, start + total.bit_length(), width)
        mask = (1 << width) - 1
        return Count(
            fewest,
            [self.total >> place & mask for place in places],
            [(box, [tally >> place & mask for place in places]) for box, tally in self.tallies],
        )


def count(clues: Sequence[Clue], budget: Budget, asked: frozenset[int] = frozenset()) -> Counted:
    """Count the layouts of `clues`, apart for each number of mines in the `asked` cells."""
    if budget.left <= 0:
        raise OutOfBudget
    limit = budget.steps // 2
    counted = _count(tuple(clues), asked, limit)
    # A remembered answer is paid for too, so that no result depends on what was asked before.
    budget.left -= counted.steps if counted else limit
    if counted is None:
        raise OutOfBudget
    return counted


@lru_cache(maxsize=2048)
def _count(clues: tuple[Clue, ...], asked: frozenset[int], limit: int) -> Counted | None:
    groups = [asked, *(cells for cells, _ in clues)]
    size = len(frozenset().union(*groups))
    steps_per_move = 2 + size**3 * (len(asked) + 1) // 250_000  # long polynomials are slow
    if size * steps_per_move > limit:
        return None
    width = size + 1
    span = width * (min(size, len(asked) + sum(need for _, need in clues)) + 1)

    # Forwards: the ways to reach each state. `asked` is a clue that starts with every need.
    needs = sum(need << 4 * place for place, (_, need) in enumerate(clues, 1))
    reached = {needs + value: 1 << value * span for value in range(len(asked) + 1)}
    history = []
    steps = 10 + 3 * size
    for box, one_mine, limits in _stages(groups):
        choose = _CHOOSE[len(box)]
        moves = []
        following: dict[int, int] = {}
        for state, ways in reached.items():
            least, most = 0, len(box)
            for place, later_cells in limits:
                need = state >> place & 15
                if need < most:
                    most = need
                if need - later_cells > least:
                    least = need - later_cells
            for mines in range(least, most + 1):
                after = state - mines * one_mine
                following[after] = following.get(after, 0) + (ways * choose[mines] << mines * width)
                moves.append((state, ways, mines, after))
        steps += steps_per_move * len(moves)
        if steps > limit:
            return None
        history.append((box, moves))
        reached = following
    return Counted(reached.get(0, 0), _tallies(history, width), width, span, steps)


def _tallies(
    history: list[tuple[Box, list[tuple[int, int, int, int]]]], width: int
) -> list[tuple[Box, int]]:
    """Backwards: ways to reach a box × ways to mine one of its cells × ways to finish."""
    tallies = []
    to_finish = {0: 1}
    for box, moves in reversed(history):
        choose, choose_others = _CHOOSE[len(box)], _CHOOSE[len(box) - 1]
        earlier: dict[int, int] = {}
        tally = 0
        for state, ways, mines, after in moves:
            if after in to_finish:
                rest = to_finish[after] << mines * width
                earlier[state] = earlier.get(state, 0) + rest * choose[mines]
                if mines:
                    tally += ways * (rest * choose_others[mines - 1])
        tallies.append((box, tally))
        to_finish = earlier
    return tallies


def _stages(groups: list[frozenset[int]]) -> Iterator[_Stage]:
    """The boxes, in an order that keeps few clues half done, and therefore few states."""
    clues_of: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
    for clue, cells in enumerate(groups):
        for cell in cells:
            clues_of[cell] += (clue,)
    boxes: defaultdict[tuple[int, ...], Box] = defaultdict(tuple)
    for cell in sorted(clues_of):
        boxes[clues_of[cell]] += (cell,)
    boxes_of: list[list[tuple[int, ...]]] = [[] for _ in groups]
    for clues in boxes:
        for clue in clues:
            boxes_of[clue].append(clues)

    cells_left = list(map(len, groups))
    begun: dict[int, None] = {}
    while boxes:
        nearest_done = min(begun, key=cells_left.__getitem__) if begun else min(boxes)[0]
        for clues in boxes_of[nearest_done]:
            if box := boxes.pop(clues, None):
                one_mine, limits = 0, []
                for clue in clues:
                    cells_left[clue] -= len(box)
                    one_mine += 1 << 4 * clue
                    limits.append((4 * clue, cells_left[clue]))
                    begun[clue] = None
                    if not cells_left[clue]:
                        del begun[clue]
                yield _Stage(box, one_mine, limits)


def split(clues: list[Clue]) -> list[list[Clue]]:
    """The clues in groups that share no cell, and so can be counted apart."""
    clues_of = defaultdict(list)
    for clue in clues:
        for cell in clue[0]:
            clues_of[cell].append(clue)
    group_of: dict[Clue, int] = {}
    groups: defaultdict[int, list[Clue]] = defaultdict(list)
    for place, clue in enumerate(clues):
        waiting = [clue]
        while waiting:
            reached = waiting.pop()
            if reached not in group_of:
                group_of[reached] = place
                for cell in reached[0]:
                    waiting += clues_of.pop(cell, ())
        groups[group_of[clue]].append(clue)
    return list(groups.values())
