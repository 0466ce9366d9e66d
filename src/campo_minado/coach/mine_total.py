"""What the mine total says, in sums that a person can check."""

from collections.abc import Callable

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues
from campo_minado.coach.proof import ProofStep
from campo_minado.position.grid import ones_in
from campo_minado.position.view import COVERED, MINE

_MOST_SHOWN = 100  # cells that one step settles


class MineTotal:
    """The mines that are left to find in `deductions`, and the cells that could hold them."""

    def __init__(self, deductions: Deductions) -> None:
        view = deductions.view
        self.deductions = deductions
        self.left = view.mines - view.cells.count(MINE) - len(deductions.mines)
        self.room = view.cells.count(COVERED) - len(deductions.mines)

    def add_to(self, step: ProofStep) -> ProofStep:
        """Return `step`, citing the mine total and all the mines found so far."""
        known = step.known_mines | self.deductions.cells(self.deductions.mines)
        return step._replace(left=self.left, known_mines=known)

    def direct(self, clues: Clues, cell: int) -> ProofStep | None:
        """Return the step that settles `cell` by one sum, if there is one.

        Numbers that share no cell must leave no mine for the other cells, or one for each.
        """
        deductions = self.deductions
        disjoint = _disjoint_clues(
            {n: clue for n, clue in clues.items() if cell not in clue[0]}, _mines
        )
        placed, taken = _sums(disjoint)
        if self.left - placed not in (0, self.room - len(taken)):
            return None
        others = {cell}
        if self.room - len(taken) <= _MOST_SHOWN:
            others = set(ones_in(deductions.view.cells, COVERED)) - deductions.mines - taken
        settled = deductions.cells(others)
        step = deductions.step("total", disjoint)._replace(
            first=deductions.cells(taken), second=settled, placed=placed
        )
        step = step._replace(safe=settled) if placed == self.left else step._replace(mines=settled)
        return self.add_to(step)

    def violation(self, clues: Clues, deductions: Deductions) -> ProofStep | None:
        """Return a step if `deductions` need more mines than are left, or fit fewer."""
        supposed = deductions.mines - self.deductions.mines
        for rule, worth in (("over_total", _mines), ("under_total", _safe_cells)):
            disjoint = _disjoint_clues(clues, worth)
            placed, taken = _sums(disjoint)
            least = len(supposed) + placed
            most = least + self.room - len(supposed) - len(deductions.safe) - len(taken)
            is_violated = least > self.left if rule == "over_total" else most < self.left
            if is_violated:
                step = deductions.step(rule, disjoint)
                return self.add_to(
                    step._replace(
                        first=deductions.cells(taken),
                        known_safe=deductions.cells(deductions.safe),
                        known_mines=step.known_mines | deductions.cells(supposed),
                        placed=least if least > self.left else most,
                    )
                )
        return None


def _mines(cells: int, need: int) -> int:
    return need


def _safe_cells(cells: int, need: int) -> int:
    return cells - need


def _disjoint_clues(clues: Clues, worth: Callable[[int, int], int]) -> Clues:
    """Clues that share no cell, picked greedily for their `worth` per cell."""

    def per_cell(number: int) -> float:
        cells, need = clues[number]
        return worth(len(cells), need) / len(cells)

    disjoint: Clues = {}
    taken: set[int] = set()
    for number in sorted(clues, key=per_cell, reverse=True):
        if taken.isdisjoint(clues[number][0]):
            disjoint[number] = clues[number]
            taken |= clues[number][0]
    return disjoint


def _sums(disjoint: Clues) -> tuple[int, set[int]]:
    """Return how many mines the disjoint clues need, and all their cells."""
    taken = {cell for cells, _ in disjoint.values() for cell in cells}
    return sum(need for _, need in disjoint.values()), taken
