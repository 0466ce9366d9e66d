"""Says why no layout fits a position."""

from campo_minado.errors import InputError
from campo_minado.i18n import row_and_col
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.counting import count, split
from campo_minado.solver.knowledge import Clue

_MOST_NAMED = 12


class ImpossiblePosition(InputError):
    """No layout fits the position. `numbers` cannot all hold; if it is empty, the total cannot."""

    numbers: tuple[Cell, ...] = ()


def wrong_total(view: View, fewest: int, most: int) -> ImpossiblePosition:
    """Return the error for a mine total that does not fit the numbers."""
    if view.mines < fewest:
        return ImpossiblePosition("solver.total_too_low", mines=view.mines, fewest=fewest)
    if view.mines > most:
        return ImpossiblePosition("solver.total_too_high", mines=view.mines, most=most)
    return ImpossiblePosition("solver.total_misfits", mines=view.mines)


def wrong_numbers(view: View, near: int) -> ImpossiblePosition:
    """Return the error that names numbers that cannot all hold, as few as possible.

    `near` is the index of the cell where logic broke down.
    """
    numbers = [view.grid.cell(at) for at in _conflicting_numbers(view, near)]
    first = numbers[0] if numbers else view.grid.cell(near)
    if len(numbers) == 1:
        shown = view.number(*first)
        error = ImpossiblePosition("solver.bad_number", number=shown, **row_and_col(first))
    elif 1 < len(numbers) <= _MOST_NAMED:
        places = ", ".join("({row},{col})".format(**row_and_col(cell)) for cell in numbers)
        error = ImpossiblePosition("solver.bad_numbers", places=places)
    else:
        error = ImpossiblePosition("solver.bad_area", **row_and_col(first))
    error.numbers = tuple(numbers) or (first,)
    return error


def _conflicting_numbers(view: View, near: int) -> list[int]:
    """Return the indices of numbers around `near` that cannot all hold, or [] if none are found.

    The search widens until the numbers clash, then drops each one that the clash does not need.
    """
    budget = Budget(4 * DEFAULT_BUDGET)
    try:
        for radius in (0, 1, 2, 4, 8, 16, 32):
            clues = _clues_around(view, near, radius)
            if _cannot_all_hold(list(clues.values()), budget):
                for at in list(clues):
                    if _cannot_all_hold(
                        [clue for other, clue in clues.items() if other != at], budget
                    ):
                        del clues[at]
                return list(clues)
    except OutOfBudget:
        pass
    return []


def _cannot_all_hold(clues: list[Clue], budget: Budget) -> bool:
    budget.spend(3 * len(clues))
    if not all(0 <= need <= len(cells) for cells, need in clues):
        return True
    return any(not count(group, budget).total for group in split(clues))


def _clues_around(view: View, centre: int, radius: int) -> dict[int, Clue]:
    """Return the clues within `radius` of `centre`, by index, with nothing deduced."""
    grid = view.grid
    cells = view.cells
    row, col = grid.cell(centre)
    clues = {}
    for r in range(max(row - radius, 0), min(row + radius + 1, grid.rows)):
        for c in range(max(col - radius, 0), min(col + radius + 1, grid.cols)):
            at = grid.index((r, c))
            if cells[at] < COVERED:
                covered = frozenset(at + s for s in grid.offsets if cells[at + s] == COVERED)
                need = cells[at] - sum(cells[at + step] == MINE for step in grid.offsets)
                if covered or need:
                    clues[at] = covered, need
    return clues
