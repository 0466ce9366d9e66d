"""Deductions from one number or two. They settle most cells, and cost far less than counting."""

from itertools import islice

from campo_minado.position.grid import ones_in
from campo_minado.solver.budget import Budget
from campo_minado.solver.knowledge import Clue, Knowledge

_STEPS_PER_CLUE = 8
_CELLS_PER_STEP = 30


def deduce(known: Knowledge, steps: int, *, until_safe: bool = False) -> list[Clue]:
    """Add to `known` until nothing more follows, or `until_safe` cells are found.

    Returns the clues that remain: on a huge frontier, only the first `most_clues`.
    """
    budget = Budget(steps // 2)
    round_steps = 10 + known.size // _CELLS_PER_STEP
    while True:
        found_safe = known.apply_single_numbers()
        if until_safe and known.safe:
            return []
        if found_safe and budget.afford(round_steps):
            continue
        clues = known.clues(islice(ones_in(known.active_numbers()), most_clues(steps)))
        if not budget.afford(3 * round_steps + _STEPS_PER_CLUE * len(clues)):
            break
        safe, mines = compare_pairs(clues, known.grid.stride)
        if not safe and not mines:
            break
        known.mark(known.as_lanes(safe), known.as_lanes(mines))
    return list(dict.fromkeys(clues.values()))


def most_clues(steps: int) -> int:
    return steps // (6 * _STEPS_PER_CLUE) + 1


def compare_pairs(clues: dict[int, Clue], stride: int) -> tuple[set[int], set[int]]:
    """The safe cells and the mines that follow from two numbers side by side.

    If one needs n mines more than the other, and has only n cells of its own, those are mines.
    The shared cells then satisfy the other, whose own cells are safe.
    """
    safe: set[int] = set()
    mines: set[int] = set()
    for at, (cells, need) in clues.items():
        for step in (1, stride):
            if at + step in clues:
                other_cells, other_need = clues[at + step]
                if need - other_need == len(cells - other_cells):
                    mines |= cells - other_cells
                    safe |= other_cells - cells
                elif other_need - need == len(other_cells - cells):
                    mines |= other_cells - cells
                    safe |= cells - other_cells
    return safe, mines
