"""What a player can deduce on a known layout: from one number, from two, and from the total.

A set of cells is an integer with a bit per place of the walled array, so each rule sweeps the
whole board in a few shifts. Knowing the layout saves all counting: a number decides its unknown
neighbours exactly when they are all mines or all safe.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from random import Random

from campo_minado.board import Layout
from campo_minado.game.no_guess.budget import SearchBudget
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell, Grid

_MAX_LISTED = 1000
_PAIR_STEPS = 15
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Logic:
    """Plays a known layout from `first` by deduction alone, to see how far that gets."""

    def __init__(self, grid: Grid, first: Cell, budget: SearchBudget) -> None:
        self.grid = grid
        self.budget = budget
        everywhere = grid.with_walls(b"\1" * (grid.rows * grid.cols), 0)
        self._length = len(everywhere)
        self.board = _pack(everywhere)
        self.unknown_at_start = self.board ^ self.bits_at([first])
        around = set(grid.offsets)
        gaps = {a + b for a in around for b in around} - {0}
        # For a second number `gap` places on: the first one's neighbours that it does not touch.
        self._unshared = {gap: [a for a in around if a - gap not in around] for gap in gaps}

    def bits_at(self, cells: list[Cell]) -> int:
        """Return `cells` as a bit set."""
        return sum(1 << self.grid.index(cell) for cell in cells)

    def bits_of(self, layout: Layout) -> int:
        """Return the mines of `layout` as a bit set."""
        return _pack(self.grid.with_walls(layout.bitmap, 0))

    def layout_of(self, mines: int) -> Layout:
        """Return the layout whose mines are the bit set `mines`."""
        walled = f"{mines:0{self._length}b}"[::-1].encode().translate(_FROM_DIGITS)
        return Layout(self.grid.rows, self.grid.cols, b"".join(self.grid.split_rows(walled)))

    def with_neighbours(self, cells: int) -> int:
        """`cells` and all that touches them, walls included."""
        stride = self.grid.stride
        cells |= cells << 1 | cells >> 1
        return cells | cells << stride | cells >> stride

    def frontier(self, mines: int, unknown: int) -> int:
        """The open numbers that touch an unknown cell."""
        return (self.board ^ (mines | unknown)) & self.with_neighbours(unknown)

    def solves(self, mines: int) -> Task[bool]:
        """Whether deduction alone finishes the layout from the first click."""
        unknown = yield from self.advance(mines, self.unknown_at_start)
        return (yield from self.finishes(mines, unknown))

    def is_unfinished(self, mines: int, unknown: int) -> bool:
        """Whether the unknown cells hold both mines and safe cells. If not, the total decides."""
        return bool(unknown & ~mines and unknown & mines)

    def advance(self, mines: int, unknown: int) -> Task[int]:
        """The cells still unknown when the numbers decide no more."""
        with_neighbours = self.with_neighbours
        safe = self.board ^ mines
        while True:
            if self.budget.spend(1):
                yield self.budget.progress()
            hidden_safe = unknown & safe
            hidden_mines = unknown ^ hidden_safe
            numbers = safe ^ hidden_safe
            mixed = numbers & with_neighbours(hidden_mines) & with_neighbours(hidden_safe)
            decided = with_neighbours(numbers ^ mixed) & unknown
            if mixed and not decided:
                decided = self._by_several(mixed, hidden_mines, hidden_safe)
            if not decided:
                return unknown
            unknown ^= decided

    def finishes(self, mines: int, unknown: int) -> Task[bool]:
        """Whether the mine total gets a player from where `advance` stopped to the end."""
        while unknown & ~mines:
            decided = self._by_total(mines, unknown)
            if not decided & ~mines:
                return False
            unknown = yield from self.advance(mines, unknown ^ decided)
        return True

    def _by_several(self, numbers: int, mines: int, safe: int) -> int:
        """Return the cells that pairs of `numbers` decide.

        Two numbers decide their unshared cells when one has only mines there, the other none.
        """
        self.budget.spend(_PAIR_STEPS)
        no_safe = self._clear_of(safe, numbers)
        no_mine = self._clear_of(mines, numbers)
        decided = 0
        for gap, unshared in self._unshared.items():
            firsts = numbers
            for offset in unshared:
                firsts &= no_safe[offset]
            seconds = shift(firsts, gap) & numbers
            if not seconds:
                continue
            for offset in unshared:
                seconds &= no_mine[-offset]
            if seconds:
                for offset in unshared:
                    decided |= shift(seconds, offset - gap) | shift(seconds, -offset)
        return decided & (mines | safe)

    def _clear_of(self, cells: int, numbers: int) -> dict[int, int]:
        """For each offset, the numbers whose neighbour there is not one of `cells`."""
        return {a: numbers ^ numbers & shift(cells, -a) for a in self.grid.offsets}

    def _by_total(self, mines: int, unknown: int) -> int:
        """The cells alike in every placement of the last mines that fits the numbers."""
        hidden = mines & unknown
        if not few_enough_to_list(unknown.bit_count(), hidden.bit_count()):
            return 0
        layouts = placements(unknown, hidden.bit_count())
        for number in members(self.frontier(mines, unknown)):
            self.budget.spend(1 + len(layouts) // 16)
            around = self.with_neighbours(1 << number)
            count = (hidden & around).bit_count()
            layouts = [layout for layout in layouts if (layout & around).bit_count() == count]
        for layout in layouts:
            unknown &= ~(layout ^ hidden)
        return unknown


def few_enough_to_list(places: int, mines: int) -> bool:
    """Whether `mines` mines on `places` cells have few enough placements to try them all."""
    fewer = min(mines, places - mines)
    return fewer < 10 and comb(places, fewer) <= _MAX_LISTED  # the first test spares a huge `comb`


def placements(places: int, mines: int) -> list[int]:
    """Every way to put `mines` mines on the cells of `places`."""
    safe = places.bit_count() - mines
    if 0 <= safe < mines:
        return [places ^ cells for cells in placements(places, safe)]
    if not mines:
        return [0]
    return list(map(sum, combinations([1 << index for index in members(places)], mines)))


def shuffled_placements(places: int, mines: int, rng: Random) -> Iterator[int]:
    """Yield all the `placements`, in random order."""
    layouts = placements(places, mines)
    while layouts:
        yield layouts.pop(int(rng.random() * len(layouts)))


def members(cells: int) -> list[int]:
    """The places of the set bits, lowest first."""
    digits = f"{cells:b}"[::-1]
    found = []
    index = digits.find("1")
    while index >= 0:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def pick_from(cells: int, rng: Random) -> int:
    """One of `cells` at random: the nth lowest, found by halving."""
    n = int(rng.random() * cells.bit_count())
    place = 0
    while cells > 1:
        half = cells.bit_length() // 2
        lower = cells & (1 << half) - 1
        if n < lower.bit_count():
            cells = lower
        else:
            cells >>= half
            n -= lower.bit_count()
            place += half
    return 1 << place


def _pack(walled: bytes) -> int:
    return int(walled.translate(_TO_DIGITS)[::-1], 2)


def shift(cells: int, offset: int) -> int:
    """Return the bit set `cells`, moved by `offset` places."""
    return cells << offset if offset > 0 else cells >> -offset
