"""The state of an argument: a position, and the cells proven safe or mines so far."""

from collections.abc import Iterable
from typing import NamedTuple

from campo_minado.coach.patterns import Clues
from campo_minado.coach.proof import Number, ProofStep, Rule
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.solver import Clue


class Deductions(NamedTuple):
    """A position with the cells that have been proven safe or mines.

    Cells are indexes. A mine that the view itself gives counts as a flag, and is in no set.
    """

    view: View
    flags: frozenset[int] = frozenset()  # those of `mines` that the player has flagged
    mines: frozenset[int] = frozenset()
    safe: frozenset[int] = frozenset()
    unproven_flags: frozenset[int] = frozenset()  # the others, which only the counter takes
    depth: int = 0  # how many suppositions they stand on

    def plus(self, safe: Iterable[int] = (), mines: Iterable[int] = ()) -> "Deductions":
        """Return a copy in which these cells are settled too."""
        return self._replace(safe=self.safe.union(safe), mines=self.mines.union(mines))

    def has_settled(self, cell: int) -> bool:
        return cell in self.safe or cell in self.mines

    def around(self, number: int, value: int = COVERED) -> frozenset[int]:
        """Return the neighbours of `number` that hold `value` in the view."""
        cells = self.view.cells
        return frozenset([number + s for s in self.view.grid.offsets if cells[number + s] == value])

    def beside(self, numbers: Iterable[int]) -> frozenset[int]:
        """Return the covered cells that touch any of `numbers`."""
        return frozenset[int]().union(*map(self.around, numbers))

    def numbers_beside(self, cells: Iterable[int]) -> list[int]:
        """Return the open cells that touch any of `cells`, in reading order."""
        values, offsets = self.view.cells, self.view.grid.offsets
        return sorted({cell + s for cell in cells for s in offsets if values[cell + s] <= 8})

    def clue(self, number: int) -> Clue:
        """Return the undecided neighbours of `number`, and how many of them are mines."""
        covered = self.around(number)
        need = self.view.cells[number] - len(covered & self.mines) - len(self.around(number, MINE))
        return covered - self.mines - self.safe, need

    def clues(self, numbers: Iterable[int]) -> Clues:
        """Return the clue of each of `numbers` that has undecided neighbours."""
        clues = {}
        for number in numbers:
            cells, need = self.clue(number)
            if cells:
                clues[number] = cells, need
        return clues

    def cells(self, indexes: Iterable[int]) -> frozenset[Cell]:
        """Return `indexes` as (row, column) pairs."""
        return frozenset(map(self.view.grid.cell, indexes))

    def step(self, rule: Rule, clues: Clues) -> ProofStep:
        """A step about `clues` that concludes nothing yet."""
        view = self.view
        numbers = []
        covered: set[int] = set()
        given: set[int] = set()
        for at, (_, need) in clues.items():
            around = self.around(at)
            given_here = self.around(at, MINE)
            flags = len(around & self.flags) + len(given_here)
            numbers.append(Number(view.grid.cell(at), view.cells[at], need, flags))
            covered |= around
            given |= given_here
        return ProofStep(
            rule,
            tuple(numbers),
            known_safe=self.cells(covered & self.safe),
            known_mines=self.cells(covered & self.mines | given),
            depth=self.depth,
        )
