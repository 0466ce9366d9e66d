"""Counts the ways to satisfy a group of clues, without listing them.

Cells that belong to exactly the same clues form a *box*; only how many mines a box holds matters.
We fill the boxes one after another. A *state* is what each clue still needs, and all the partial
layouts that reach one state are counted together, which is what makes this quick.

Take the clues "a, b, c hold 1" and "b, c, d hold 1". The boxes are a, bc and d. From the state
(1, 1), box a leads to (0, 1) or stays at (1, 1). Box bc must be empty in the first case, and in the
second holds a mine, in 2 ways. Box d finishes both: 1 layout with two mines, and 2 with one.

Two things are packed into integers, for speed. A state has four bits per clue. A count is a
polynomial, "so many ways with 0 mines, so many with 1, ...", with `width` bits per coefficient:
shifting it adds mines, and multiplying two joins two parts of a layout. To keep it short, it
leaves out the mines of some clues that do not overlap, since their sum is the same in any layout.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from campo_minado.solver.budget import Budget, OutOfBudget
from campo_minado.solver.knowledge import Clue

Box = tuple[int, ...]  # cells that belong to exactly the same clues, and so have the same odds

_Kind = tuple[tuple[int, ...], bool]
"""What the cells of a box have in common: their clues, and whether they are asked about."""
_Stage = tuple[Box, int, list[tuple[int, int]]]
"""A box; what a mine in it takes off the state; each of its clues' place there and later cells."""
_Move = tuple[int, int, int, int]
"""A state, the ways to reach it, the mines put in a box, and the state after that."""
History = list[tuple[Box, int, list[_Move]]]
"""Each box in turn, how far a mine in it shifts a polynomial, and the ways to fill it."""

_CHOOSE = [[comb(cells, mines) for mines in range(9)] for cells in range(9)]


class Count(NamedTuple):
    """`ways[k]` layouts have `fewest + k` mines.

    Each box has a *tally*, a list like `ways`: in how many of them a given cell of it is a mine.
    """

    fewest: int
    ways: list[int]
    boxes: list[tuple[Box, list[int]]]


class Counted(NamedTuple):
    """The packed result of `count`."""

    total: int
    tallies: list[tuple[Box, int]]
    fixed_mines: int  # left out of the polynomials
    width: int
    span: int  # each mine in the asked cells moves a polynomial this many bits further up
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
        boxes = []
        for box, packed in self.tallies:
            tally = []
            for place in places:  # for so few, a loop is quicker than a comprehension
                tally.append(packed >> place & mask)
            boxes.append((box, tally))
        ways = [self.total >> place & mask for place in places]
        return Count(fewest + self.fixed_mines, ways, boxes)


def count(clues: Sequence[Clue], budget: Budget, asked: frozenset[int] = frozenset()) -> Counted:
    """Count the layouts of `clues`, apart for each number of mines in the `asked` cells."""
    budget.check()
    limit = budget.steps // 2
    counted = _count(tuple(clues), asked, limit)
    # A remembered answer is paid for too, so that no result depends on what was asked before.
    budget.left -= counted.steps if counted else limit
    if counted is None:
        raise OutOfBudget
    return counted


@lru_cache(maxsize=2048)
def _count(clues: tuple[Clue, ...], asked: frozenset[int], limit: int) -> Counted | None:
    if swept := sweep(clues, asked, limit):
        counted, history = swept
        counted.tallies.extend(_tallies(history))
        return counted
    return None


def sweep(
    clues: Sequence[Clue], asked: frozenset[int], limit: int
) -> tuple[Counted, History] | None:
    """Forwards: the ways to reach each state, with no tallies yet. None if over `limit` steps."""
    groups = [cells for cells, _ in clues]
    fixed, fixed_mines, fixed_ways = _without_overlap(clues)
    free_cells = len(asked.union(*groups)) - len(fixed)
    width = fixed_ways.bit_length() + free_cells  # enough for any number of layouts
    span = width * (free_cells + 1)
    steps_per_move = 2 + span**2 * (4 * len(asked) + 1) // 12_000_000  # long polynomials are slow
    if free_cells * steps_per_move > limit:
        return None

    reached = {sum([need << 4 * place for place, (_, need) in enumerate(clues)]): 1}
    history = []
    steps = 10 + 3 * (len(fixed) + free_cells)
    for box, one_mine, limits in _stages(groups, asked):
        choose = _CHOOSE[len(box)]
        shift = width * (box[0] not in fixed) + span * (box[0] in asked)
        moves = []
        following: dict[int, int] = {}
        for state, ways in reached.items():
            # No more mines than any clue needs, and no fewer than its later cells can make up for.
            least, most = 0, len(box)
            for place, later_cells in limits:
                need = state >> place & 15
                if need < most:
                    most = need
                if need - later_cells > least:
                    least = need - later_cells
            for mines in range(least, most + 1):
                if mines:
                    after, more = state - mines * one_mine, ways * choose[mines] << mines * shift
                else:
                    after, more = state, ways
                following[after] = following[after] + more if after in following else more
                moves.append((state, ways, mines, after))
        steps += steps_per_move * len(moves)
        if steps > limit:
            return None
        history.append((box, shift, moves))
        reached = following
    return Counted(reached.get(0, 0), [], fixed_mines, width, span, steps), history


def _without_overlap(clues: Sequence[Clue]) -> tuple[set[int], int, int]:
    """The cells of some clues that share none, their mines, and their layouts."""
    taken: set[int] = set()
    mines, ways = 0, 1
    for cells, need in clues:
        if taken.isdisjoint(cells) and need <= len(cells):
            taken |= cells
            mines += need
            ways *= _CHOOSE[len(cells)][need]
    return taken, mines, ways


def _tallies(history: History) -> list[tuple[Box, int]]:
    """Backwards: ways to reach a box × ways to mine one of its cells × ways to finish."""
    tallies = []
    to_finish = {0: 1}
    for box, shift, moves in reversed(history):
        choose, choose_others = _CHOOSE[len(box)], _CHOOSE[len(box) - 1]
        earlier: dict[int, int] = {}
        tally = 0
        for state, ways, mines, after in moves:
            if after in to_finish:
                rest = to_finish[after]
                if mines:
                    rest <<= mines * shift
                    tally += ways * (rest * choose_others[mines - 1])
                    rest *= choose[mines]
                earlier[state] = earlier[state] + rest if state in earlier else rest
        tallies.append((box, tally))
        to_finish = earlier
    return tallies


def _stages(groups: list[frozenset[int]], asked: frozenset[int]) -> list[_Stage]:
    """The boxes, in an order that keeps few clues half done, and therefore few states."""
    clues_of: dict[int, tuple[int, ...]] = dict.fromkeys(asked.union(*groups), ())
    for clue, cells in enumerate(groups):
        one_more = (clue,)
        for cell in cells:
            clues_of[cell] += one_more
    boxes: dict[_Kind, Box] = {}
    kinds_in: list[list[_Kind]] = [[] for _ in groups]
    for cell in sorted(clues_of):
        kind = clues_of[cell], cell in asked
        if kind in boxes:
            boxes[kind] += (cell,)
        else:
            boxes[kind] = (cell,)
            for clue in kind[0]:
                kinds_in[clue].append(kind)

    unbound = boxes.pop(((), True), None)  # asked about, but in no clue
    stages: list[_Stage] = []
    cells_left = list(map(len, groups))
    begun: dict[int, None] = {}
    while boxes:
        nearest_done = min(begun, key=cells_left.__getitem__) if begun else min(boxes)[0][0]
        for kind in kinds_in[nearest_done]:
            if kind in boxes:
                box = boxes.pop(kind)
                one_mine, limits = 0, []
                for clue in kind[0]:
                    left = cells_left[clue] = cells_left[clue] - len(box)
                    place = 4 * clue
                    one_mine += 1 << place
                    limits.append((place, left))
                    begun[clue] = None
                    if not left:
                        del begun[clue]
                stages.append((box, one_mine, limits))
    if unbound:
        stages.append((unbound, 0, []))
    return stages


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
