"""What a player can deduce on a known layout: from one number, from two, and from the total.

A set of cells is an integer with a bit per place of the walled array, so each rule sweeps the
whole board in a few shifts. Knowing the layout saves all counting: a number decides its unknown
neighbours exactly when they are all mines or all safe.
"""

from itertools import combinations
from math import comb

from campo_minado.board import Layout
from campo_minado.game.no_guess.effort import Effort
from campo_minado.position import Cell, Grid

_MAX_LISTED = 1000
_PAIR_STEPS = 15
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Logic:
    def __init__(self, grid: Grid, first: Cell) -> None:
        self.grid = grid
        self.effort = Effort(grid.rows * grid.cols)
        everywhere = grid.with_walls(b"\1" * (grid.rows * grid.cols), 0)
        self._length = len(everywhere)
        self.board = _pack(everywhere)
        self.unknown_at_start = self.board ^ self.bits_at([first])
        around = set(grid.offsets)
        gaps = {a + b for a in around for b in around} - {0}
        # For a second number `gap` places on: the first one's neighbours that it does not touch.
        self._unshared = {gap: [a for a in around if a - gap not in around] for gap in gaps}

    def bits_at(self, cells: list[Cell]) -> int:
        return sum(1 << self.grid.index(cell) for cell in cells)

    def bits_of(self, layout: Layout) -> int:
        return _pack(self.grid.with_walls(layout.bitmap, 0))

    def layout_of(self, mines: int) -> Layout:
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

    def solves(self, mines: int) -> bool:
        return self.finishes(mines, self.advance(mines, self.unknown_at_start))

    def advance(self, mines: int, unknown: int) -> int:
        """The cells still unknown when neither one number nor two decide any more."""
        with_neighbours, safe = self.with_neighbours, self.board ^ mines
        while True:
            self.effort.spend(1)
            hidden_safe = unknown & safe
            hidden_mines = unknown ^ hidden_safe
            numbers = safe ^ hidden_safe
            mixed = numbers & with_neighbours(hidden_mines) & with_neighbours(hidden_safe)
            decided = with_neighbours(numbers ^ mixed) & unknown
            if mixed and not decided:
                self.effort.spend(_PAIR_STEPS)
                decided = self._by_pairs(mixed, hidden_mines, hidden_safe) & unknown
            if not decided:
                return unknown
            unknown ^= decided

    def finishes(self, mines: int, unknown: int) -> bool:
        """Whether the mine total gets a player from where `advance` stopped to the end."""
        while unknown & ~mines:
            decided = self._by_total(mines, unknown)
            if not decided & ~mines:
                return False
            unknown = self.advance(mines, unknown ^ decided)
        return True

    def _by_pairs(self, numbers: int, mines: int, safe: int) -> int:
        """Two numbers decide their unshared cells when one has only mines there, the other none."""
        no_safe = {a: numbers ^ numbers & _shift(safe, -a) for a in self.grid.offsets}
        no_mine = {a: numbers ^ numbers & _shift(mines, -a) for a in self.grid.offsets}
        decided = 0
        for gap, unshared in self._unshared.items():
            firsts = numbers
            for offset in unshared:
                firsts &= no_safe[offset]
            seconds = _shift(firsts, gap) & numbers
            if not seconds:
                continue
            for offset in unshared:
                seconds &= no_mine[-offset]
            if seconds:
                for offset in unshared:
                    decided |= _shift(seconds, offset - gap) | _shift(seconds, -offset)
        return decided

    def _by_total(self, mines: int, unknown: int) -> int:
        """The cells alike in every placement of the last mines that fits the numbers."""
        hidden = mines & unknown
        if not few_enough_to_list(unknown.bit_count(), hidden.bit_count()):
            return 0
        layouts = placements(unknown, hidden.bit_count())
        for number in members(self.frontier(mines, unknown)):
            self.effort.spend(1 + len(layouts) // 16)
            around = self.with_neighbours(1 << number)
            count = (hidden & around).bit_count()
            layouts = [layout for layout in layouts if (layout & around).bit_count() == count]
        for layout in layouts:
            unknown &= ~(layout ^ hidden)
        return unknown


def few_enough_to_list(places: int, mines: int) -> bool:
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


def members(cells: int) -> list[int]:
    """The places of the set bits, lowest first."""
    digits = f"{cells:b}"[::-1]
    found = []
    index = digits.find("1")
    while index >= 0:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def _pack(walled: bytes) -> int:
    return int(walled.translate(_TO_DIGITS)[::-1], 2)


def _shift(cells: int, offset: int) -> int:
    return cells << offset if offset > 0 else cells >> -offset
