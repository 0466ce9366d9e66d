"""The easiest proof that some cell is safe or a mine: the one with the fewest numbers."""

from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from itertools import combinations
from typing import Any, NamedTuple

from campo_minado.solver import Budget, Clue, OutOfBudget, count, split

Clues = dict[int, Clue]
"""What each number says, by the number's place."""

_COUNTING_STEPS = 40_000
_SEARCH_STEPS = 60_000
_MOST_TRIALS = 1500  # sets of numbers; past these the search follows one line to its end


class Proof(NamedTuple):
    cell: int
    is_mine: bool
    numbers: tuple[int, ...]  # of two, the one that needs more mines comes first


def easiest_proof(clues: Clues, wanted: Set[int], order: Callable[[int], Any]) -> Proof | None:
    """A proof about one of the `wanted` cells. Among equals, the cell that is first in `order`."""
    for rule in (_by_one_number, _by_two_numbers):
        if proofs := [proof for proof in rule(clues) if proof.cell in wanted]:
            return min(proofs, key=lambda proof: (order(proof.cell), proof))
    if proofs := [proof for proof in by_whole_groups(clues) if proof.cell in wanted]:
        return _shortest(clues, sorted(proofs, key=lambda proof: (order(proof.cell), proof)))
    return None


def _by_one_number(clues: Clues) -> Iterator[Proof]:
    for number, (cells, need) in clues.items():
        if need in (0, len(cells)):
            yield from (Proof(cell, need > 0, (number,)) for cell in cells)


def _by_two_numbers(clues: Clues) -> Iterator[Proof]:
    touching = _numbers_by_cell(clues)
    for first, (cells, need) in clues.items():
        for second in {number for cell in cells for number in touching[cell]}:
            other_cells, other_need = clues[second]
            if need - other_need == len(cells - other_cells):
                for cell in cells ^ other_cells:
                    yield Proof(cell, cell in cells, (first, second))


def by_whole_groups(clues: Clues) -> Iterator[Proof]:
    """Each proof cites every number that is linked to its cell through covered cells."""
    budget = Budget(_COUNTING_STEPS)
    number_of = {clue: number for number, clue in clues.items()}
    for group in sorted(split(list(number_of)), key=len):
        with suppress(OutOfBudget):
            layouts = count(group, budget).unpack()
            assert layouts is not None  # the numbers come from a real board
            numbers = tuple(number_of[clue] for clue in group)
            for box, tally in layouts.boxes:
                if tally == layouts.ways or not any(tally):
                    yield from (Proof(cell, any(tally), numbers) for cell in box)


def _shortest(clues: Clues, proofs: list[Proof]) -> Proof:
    """Cut one of `proofs` down to as few numbers as can be.

    While some numbers fail to prove a claim, a layout obeys them and denies it. Any proof must
    cite a further number that this layout breaks, so only those are tried, breadth first. The
    layout is kept close to a valid one, so that it breaks few.
    """
    budget = Budget(_SEARCH_STEPS)
    cited = {number: clues[number] for proof in proofs for number in proof.numbers}
    touching = _numbers_by_cell(cited)
    trials_left = _MOST_TRIALS
    trials = [proof._replace(numbers=()) for proof in proofs]
    with suppress(OutOfBudget):
        valid: frozenset[int] = frozenset()
        for group in {proof.numbers for proof in proofs}:
            valid |= _flips([clues[number] for number in group], frozenset(), {}, budget) or set()
        while True:
            longer: dict[Proof, None] = {}
            for trial in trials[: max(1, trials_left // 2)]:
                trials_left -= 1
                cell, is_mine, numbers = trial
                flips = _flips([clues[n] for n in numbers], valid, {cell: not is_mine}, budget)
                if flips is None:
                    return trial
                for number in sorted({number for flip in flips for number in touching[flip]}):
                    changed = clues[number][0] & flips
                    if 2 * len(changed & valid) != len(changed):
                        longer[trial._replace(numbers=tuple(sorted([*numbers, number])))] = None
            trials = list(longer)
    return min(proofs, key=lambda proof: len(proof.numbers))


def _flips(
    clues: list[Clue], mines: frozenset[int], fixed: dict[int, bool], budget: Budget
) -> frozenset[int] | None:
    """Cells to change in `mines`, few if possible, so that `clues` and `fixed` hold."""
    if not clues:
        return frozenset(cell for cell, is_mine in fixed.items() if is_mine != (cell in mines))
    budget.spend(3 + len(clues) // 2)
    tightest = min(clues, key=lambda clue: len(clue[0].difference(fixed)))
    rest = [clue for clue in clues if clue is not tightest]
    cells, need = tightest
    need -= sum(fixed.get(cell, False) for cell in cells)
    free = sorted(cells.difference(fixed), key=lambda cell: (cell not in mines, cell))
    for chosen in combinations(free, need) if need >= 0 else ():
        flips = _flips(rest, mines, fixed | {cell: cell in chosen for cell in free}, budget)
        if flips is not None:
            return flips
    return None


def _numbers_by_cell(clues: Clues) -> dict[int, list[int]]:
    touching: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching.setdefault(cell, []).append(number)
    return touching
