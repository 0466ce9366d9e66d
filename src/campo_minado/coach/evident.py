"""Evident mines: those beside a number that touches only as many covered cells as it shows.

Many players leave them unflagged, so a proof names all that it needs in one first step.
"""

from collections.abc import Set

from campo_minado.coach.area import IS_COVERED, IS_NONZERO
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.proof import Rule, Stage
from campo_minado.position.grid import both, selector
from campo_minado.position.view import COVERED, MINE, View

_IS_HIDDEN = selector(COVERED, MINE)
_HALVES_AGREE = selector(*(17 * number for number in range(1, 9)))


def evident_mines(view: View) -> bytes:
    """A walled array, with 1 for each covered cell that is an evident mine."""
    grid, cells = view.grid, view.cells
    hidden_around = grid.count_around(cells.translate(_IS_HIDDEN))
    # A number in the upper half of each byte, and its hidden neighbours in the lower.
    pairs = 16 * int.from_bytes(cells) + int.from_bytes(hidden_around)
    full_numbers = pairs.to_bytes(len(cells)).translate(_HALVES_AGREE)
    beside = grid.count_around(full_numbers).translate(IS_NONZERO)
    return both(beside, cells.translate(IS_COVERED))


def evident_stage(deductions: Deductions, wanted: Set[int]) -> tuple[Stage, frozenset[int]]:
    """Return one step that proves the `wanted` evident mines, and all the mines that it proves."""
    clues = deductions.clues(deductions.numbers_beside(wanted))
    full = {number: clue for number, clue in clues.items() if len(clue[0]) == clue[1]}
    cited, mines = {}, frozenset[int]()
    for number in sorted(full, key=lambda number: -len(full[number][0] & wanted)):
        if (full[number][0] & wanted) - mines:
            cited[number] = full[number]
            mines |= full[number][0]
    step = deductions.step(Rule.EVIDENT if len(cited) > 1 else Rule.ALL_MINES, cited)
    cells = deductions.cells(mines)
    return Stage("b1", (step._replace(first=cells, mines=cells),)), mines
