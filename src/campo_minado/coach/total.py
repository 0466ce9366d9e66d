"""What the mine total says, in sums that a person can check."""

from collections.abc import Callable

from campo_minado.coach.notes import Notes
from campo_minado.coach.patterns import Clues
from campo_minado.coach.proof import ProofStep
from campo_minado.position.grid import ones_in
from campo_minado.position.view import COVERED, MINE

_MOST_SHOWN = 100  # cells that one step settles


class Total:
    """The mines that are left to find in `notes`, and the cells that could hold them."""

    def __init__(self, notes: Notes) -> None:
        view = notes.view
        self.notes = notes
        self.left = view.mines - view.cells.count(MINE) - len(notes.mines)
        self.room = view.cells.count(COVERED) - len(notes.mines)

    def counted_in(self, step: ProofStep) -> ProofStep:
        known = step.known_mines | self.notes.cells(self.notes.mines)
        return step._replace(left=self.left, known_mines=known)

    def direct(self, clues: Clues, cell: int) -> ProofStep | None:
        """Where numbers that share no cell leave no mine for the other cells, or one for each."""
        notes = self.notes
        apart = _apart({n: clue for n, clue in clues.items() if cell not in clue[0]}, _mines)
        placed, taken = _sums(apart)
        if self.left - placed not in (0, self.room - len(taken)):
            return None
        others = {cell}
        if self.room - len(taken) <= _MOST_SHOWN:
            others = set(ones_in(notes.view.cells, COVERED)) - notes.mines - taken
        settled = notes.cells(others)
        step = notes.step("total", apart)._replace(
            first=notes.cells(taken), second=settled, placed=placed
        )
        step = step._replace(safe=settled) if placed == self.left else step._replace(mines=settled)
        return self.counted_in(step)

    def broken(self, clues: Clues, notes: Notes) -> ProofStep | None:
        """Where the suppositions in `notes` call for more mines than are left, or fit fewer."""
        supposed = notes.mines - self.notes.mines
        for rule, worth in (("over_total", _mines), ("under_total", _safe_cells)):
            apart = _apart(clues, worth)
            placed, taken = _sums(apart)
            least = len(supposed) + placed
            most = least + self.room - len(supposed) - len(notes.safe) - len(taken)
            if least > self.left if rule == "over_total" else most < self.left:
                step = notes.step(rule, apart)
                return self.counted_in(
                    step._replace(
                        first=notes.cells(taken),
                        known_safe=notes.cells(notes.safe),
                        known_mines=step.known_mines | notes.cells(supposed),
                        placed=least if least > self.left else most,
                    )
                )
        return None


def _mines(cells: int, need: int) -> int:
    return need


def _safe_cells(cells: int, need: int) -> int:
    return cells - need


def _apart(clues: Clues, worth: Callable[[int, int], int]) -> Clues:
    """Clues that share no cell, picked greedily for their `worth` per cell."""

    def per_cell(number: int) -> float:
        cells, need = clues[number]
        return worth(len(cells), need) / len(cells)

    apart: Clues = {}
    taken: set[int] = set()
    for number in sorted(clues, key=per_cell, reverse=True):
        if taken.isdisjoint(clues[number][0]):
            apart[number] = clues[number]
            taken |= clues[number][0]
    return apart


def _sums(apart: Clues) -> tuple[int, set[int]]:
    taken = {cell for cells, _ in apart.values() for cell in cells}
    return sum(need for _, need in apart.values()), taken
