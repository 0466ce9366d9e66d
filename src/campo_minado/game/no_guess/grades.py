"""The logic that each difficulty allows: one, two or three numbers at a time, never the total."""

from functools import cached_property
from itertools import combinations

from campo_minado.game.no_guess.logic import Logic, members, shift

_TRIPLE_STEPS = 60
_NUMBERS_PER_STEP = 2


class GradeLogic(Logic):
    """Logic that never uses the mine total, and so must open every safe cell by the numbers."""

    def is_unfinished(self, mines: int, unknown: int) -> bool:
        return bool(unknown & ~mines)

    def _by_total(self, mines: int, unknown: int) -> int:
        return 0


class EasyLogic(GradeLogic):
    """Logic that reads one number at a time."""

    def _by_several(self, numbers: int, mines: int, safe: int) -> int:
        return 0


class MediumLogic(GradeLogic):
    """Logic that reads up to two numbers at a time, and misses nothing that two prove."""


class HardLogic(GradeLogic):
    """Logic that also knows chains and corners, which is not all that three numbers can prove."""

    def _by_several(self, numbers: int, mines: int, safe: int) -> int:
        if decided := super()._by_several(numbers, mines, safe):
            return decided
        self.budget.spend(_TRIPLE_STEPS)
        decided = self._by_triples(numbers, mines, safe) | self._by_triples(numbers, safe, mines)
        return decided & (mines | safe)

    def _by_triples(self, numbers: int, inner: int, outer: int) -> int:
        """Add two side numbers and take away a middle one: a cell of it and of one side cancels.

        The other cells are decided when that sum is at its least or its most: when those of the
        middle alone are all `inner`, and the rest all `outer`. One is the mines, one the safe.
        """
        no_inner = self._clear_of(inner, numbers)
        no_outer = self._clear_of(outer, numbers)
        with_side = {}  # for each gap, the middles that have a fitting side there
        for gap in self._unshared:
            sides = numbers
            for offset in self._unshared[-gap]:
                sides &= no_inner[offset]
            if middles := shift(sides, -gap) & numbers:
                with_side[gap] = middles

        decided = 0
        for gaps in combinations(sorted(with_side), 2):
            if middles := with_side[gaps[0]] & with_side[gaps[1]]:
                alone, in_all, beyond = self._triples[gaps]
                for offset in alone:
                    middles &= no_outer[offset]
                for offset in in_all:
                    middles &= no_inner[offset]
                if middles:
                    for offset in alone | in_all | beyond:
                        decided |= shift(middles, offset)
        return decided

    @cached_property
    def _triples(self) -> dict[tuple[int, int], tuple[set[int], set[int], set[int]]]:
        """By the sides' gaps: the cells of the middle alone, of all three, and beyond it."""
        middle = set(self.grid.offsets)
        side = {gap: {gap + offset for offset in middle} for gap in self._unshared}
        return {
            (a, b): (
                middle - side[a] - side[b],
                middle & side[a] & side[b],
                (side[a] | side[b]) - middle,
            )
            for a, b in combinations(sorted(side), 2)
        }


def total_may_help(logic: Logic, mines: int, unknown: int) -> bool:
    """Whether the mine total might decide a cell, alone or with one or two numbers.

    It cannot if any two numbers, however they are met, leave a mine and a safe cell elsewhere.
    """
    for kind in (unknown & mines, unknown & ~mines):
        if kind.bit_count() > 2 * len(logic.grid.offsets):
            continue
        numbers = members(logic.frontier(mines, unknown) & logic.with_neighbours(kind))
        logic.budget.spend(1 + len(numbers) // _NUMBERS_PER_STEP)
        needs = sorted((logic.with_neighbours(1 << n) & kind).bit_count() for n in numbers)
        if kind.bit_count() <= sum(needs[-2:]):
            return True
    return False
