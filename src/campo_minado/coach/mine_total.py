"""What the mine total says, in sums that a person can check."""

from collections.abc import Callable

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues
from campo_minado.coach.proof import ProofStep, Rule
from campo_minado.position.grid import ones_in
from campo_minado.position.view import COVERED, MINE

_MOST_SHOWN = 100  # cells that one step settles


class MineTotal:
    """The mines that are `left` to find in `deductions`, and the undecided cells, their `room`."""

    def __init__(self, deductions: Deductions) -> None:
        view = deductions.view
        self.deductions = deductions
        self.left = view.mines - view.cells.count(MINE) - len(deductions.mines)
        self.room = view.cells.count(COVERED) - len(deductions.mines) - len(deductions.safe)

    def counter_steps(self) -> list[ProofStep]:
        """The step from the mine counter to what is `left`, unless the flags are the mines."""
        deductions = self.deductions
        unproven, unflagged = deductions.unproven_flags, deductions.mines - deductions.flags
        if not unproven and not unflagged:
            return []
        step = ProofStep(
            Rule.COUNTER,
            first=deductions.cells(unproven),
            known_mines=deductions.cells(unflagged),
            left=self.left,
            terms=(self.left - len(unproven) + len(unflagged), len(unproven), len(unflagged)),
        )
        return [step]

    def deciding_clues(self, clues: Clues, cell: int) -> Clues | None:
        """Return clues that share no cell, and settle `cell` by one sum, if any are found.

        They must leave no mine for the other cells, or one for each.
        """
        apart = {number: clue for number, clue in clues.items() if cell not in clue[0]}
        disjoint = _disjoint_clues(apart, _mines)
        if _sums(disjoint)[0] == self.left:
            return disjoint
        disjoint = _disjoint_clues(apart, _safe_cells)
        placed, taken = _sums(disjoint)
        return disjoint if self.left - placed == self.room - len(taken) else None

    def sum_step(self, disjoint: Clues, cell: int) -> ProofStep:
        """Return the step in which the `deciding_clues` settle `cell`, and the cells like it."""
        deductions = self.deductions
        placed, taken = _sums(disjoint)
        others = {cell}
        if self.room - len(taken) <= _MOST_SHOWN:
            covered = set(ones_in(deductions.view.cells, COVERED))
            others = covered - deductions.mines - deductions.safe - taken
        settled = deductions.cells(others)
        step = deductions.step(Rule.TOTAL, disjoint)._replace(
            first=deductions.cells(taken), second=settled, left=self.left, terms=(placed,)
        )
        return step._replace(safe=settled) if placed == self.left else step._replace(mines=settled)

    def violation(self, clues: Clues, deductions: Deductions) -> ProofStep | None:
        """Return a step if `deductions` need more mines than are left, or fit fewer."""
        supposed = len(deductions.mines) - len(self.deductions.mines)
        undecided = self.room - supposed - (len(deductions.safe) - len(self.deductions.safe))
        for rule, worth in ((Rule.OVER_TOTAL, _mines), (Rule.UNDER_TOTAL, _safe_cells)):
            disjoint = _disjoint_clues(clues, worth)
            placed, taken = _sums(disjoint)
            terms = (supposed, placed, 0 if rule == Rule.OVER_TOTAL else undecided - len(taken))
            if sum(terms) > self.left if rule == Rule.OVER_TOTAL else sum(terms) < self.left:
                step = deductions.step(rule, disjoint)
                return step._replace(first=deductions.cells(taken), left=self.left, terms=terms)
        return None


def with_its_sum(step: ProofStep) -> list[ProofStep]:
    """Return a step, after one that adds up its numbers if it sets several against the total."""
    if step.left is None or len(step.numbers) < 2:
        return [step]
    adding = ProofStep(Rule.SUM, step.numbers, step.first, depth=step.depth)
    return [adding._replace(known_mines=step.known_mines), step]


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
        if per_cell(number) > 0 and taken.isdisjoint(clues[number][0]):
            disjoint[number] = clues[number]
            taken |= clues[number][0]
    return disjoint


def _sums(disjoint: Clues) -> tuple[int, set[int]]:
    """Return how many mines the disjoint clues need, and all their cells."""
    taken = {cell for cells, _ in disjoint.values() for cell in cells}
    return sum(need for _, need in disjoint.values()), taken
