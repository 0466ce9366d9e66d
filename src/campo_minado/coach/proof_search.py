"""The easiest proof that some cell is safe or a mine: the one with the fewest numbers."""

from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from campo_minado.coach.patterns import Clues, Finding, numbers_by_cell, pairs, singles, triples
from campo_minado.solver import Budget, Clue, OutOfBudget, count, split

_COUNTING_STEPS = 40_000
_SEARCH_STEPS = 60_000
_MOST_TRIALS = 1500  # sets of numbers; past these the search follows one line to its end


class ProvenCell(NamedTuple):
    """A cell, and the finding that settles it."""

    cell: int
    finding: Finding


class Claim(NamedTuple):
    """The statement that `numbers` prove `cell` to be a mine, or to be safe."""

    cell: int
    is_mine: bool
    numbers: tuple[int, ...]


def easiest_proof(
    clues: Clues, wanted: Set[int], order: Callable[[int], int], search_steps: int = _SEARCH_STEPS
) -> ProvenCell | None:
    """Return the one of the `wanted` cells that the fewest numbers settle, if there is any.

    Among equals it is the cell that is first in `order`. If `search_steps` run out, the finding is
    still true, but may cite more numbers than it needs.
    """

    def first_of(findings: Iterable[Finding]) -> ProvenCell | None:
        proofs = (
            ProvenCell(cell, finding) for finding in findings for cell in finding.cells & wanted
        )
        return min(proofs, key=lambda proof: (order(proof.cell), proof.cell), default=None)

    if proof := first_of(singles(clues)) or first_of(pairs(clues)):
        return proof
    claims = [claim for claim in claims_by_group(clues) if claim.cell in wanted]
    if not claims:
        return None
    cited = {number: clues[number] for claim in claims for number in claim.numbers}
    if proof := first_of(triples(cited)):
        return proof
    claims.sort(key=lambda claim: (order(claim.cell), claim))
    cell, is_mine, numbers = _shortest(cited, claims, Budget(search_steps))
    if is_mine:
        finding = Finding("several", numbers, safe=frozenset(), mines=frozenset([cell]))
    else:
        finding = Finding("several", numbers, safe=frozenset([cell]), mines=frozenset())
    return ProvenCell(cell, finding)


def claims_by_group(clues: Clues) -> Iterator[Claim]:
    """Yield a claim for each cell that the clues settle, found by counting layouts.

    Each claim cites every number that is linked to its cell through covered cells.
    """
    budget = Budget(_COUNTING_STEPS)
    number_of = {clue: number for number, clue in clues.items()}
    for group in sorted(split(list(number_of)), key=len):
        with suppress(OutOfBudget):
            layouts = count(group, budget).unpack()
            assert layouts is not None  # the numbers come from a real board
            numbers = tuple(number_of[clue] for clue in group)
            for box, tally in layouts.boxes:
                if tally == layouts.ways or not any(tally):
                    yield from (Claim(cell, any(tally), numbers) for cell in box)


def _shortest(clues: Clues, claims: list[Claim], budget: Budget) -> Claim:
    """Cut one of `claims` down to as few numbers as can be.

    While some numbers fail to prove a claim, a layout obeys them and denies it. Any proof must
    cite a further number that this layout breaks, so only those are tried, breadth first. The
    layout is kept close to a valid one, so that it breaks few.
    """
    touching = numbers_by_cell(clues)
    trials_left = _MOST_TRIALS
    trials = [claim._replace(numbers=()) for claim in claims]
    with suppress(OutOfBudget):
        valid: frozenset[int] = frozenset()
        for group in {claim.numbers for claim in claims}:
            valid |= _flips([clues[number] for number in group], frozenset(), {}, budget) or set()
        while True:
            longer: dict[Claim, None] = {}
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
    return min(claims, key=lambda claim: len(claim.numbers))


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
    if need < 0:
        return None
    for chosen in combinations(free, need):
        flips = _flips(rest, mines, fixed | {cell: cell in chosen for cell in free}, budget)
        if flips is not None:
            return flips
    return None
