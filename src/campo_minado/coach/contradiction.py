"""Proofs that no named pattern covers: by the mine total, or by supposing the opposite."""

from collections.abc import Callable, Sequence

from campo_minado.coach.deduction_chain import DeductionChain, Link
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues, Finding, numbers_by_cell, pairs, singles
from campo_minado.coach.proof import ProofStep, Rule, Stage
from campo_minado.coach.steps import comparison_step
from campo_minado.position.grid import ones_in
from campo_minado.position.view import COVERED, MINE
from campo_minado.solver import Budget, OutOfBudget

_MOST_CLUES_READ = 600
_MOST_STEPS = 30  # nobody would follow more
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


def steps_by_contradiction(
    deductions: Deductions,
    numbers: Sequence[int],
    cell: int,
    is_mine: bool,
    total: MineTotal | None = None,
) -> list[ProofStep]:
    """Return the steps that settle `cell` by refuting the opposite.

    `numbers`, with the `total` if given, must prove the claim. An argument that is too long to
    follow becomes a single `no_fit` step.
    """
    try:
        refutation = _Refutation(numbers, total, cell, as_mine=not is_mine)
        refutation.search(deductions, Budget(_MOST_CLUES_READ))
        steps = list(refutation.stage(deductions).steps)
    except OutOfBudget:
        steps = []
    if 0 < len(steps) <= _MOST_STEPS:
        return steps
    step = deductions.step(Rule.NO_FIT, deductions.clues(numbers))
    step = step._replace(left=total.left) if total else step
    return [_with_conclusion(step, deductions, cell, is_mine)]


class _Refutation:
    """The argument that `cell` cannot be a mine, if `as_mine`, or else cannot be safe."""

    def __init__(
        self, numbers: Sequence[int], total: MineTotal | None, cell: int, as_mine: bool
    ) -> None:
        self._numbers = numbers
        self._total = total
        self._cell = cell
        self._as_mine = as_mine
        self._links: list[Link] = []

    def search(self, before: Deductions, budget: Budget) -> None:
        """Make deductions until they fail: by a pattern, or else by a further supposition."""
        chain = self._chain(before)
        while not self._failure(chain.deductions):
            budget.spend(len(self._numbers) + 1)
            clues = chain.deductions.clues(self._numbers)
            if finding := next(singles(clues), None) or next(pairs(clues), None):
                chain.follow([finding])
            elif clues:
                touching = numbers_by_cell(clues)
                tried = max(sorted(touching), key=lambda other: len(touching[other]))
                inner = _Refutation(self._numbers, self._total, tried, as_mine=True)
                inner.search(chain.deductions, budget)
                chain.add(Finding("several", tuple(clues), frozenset([tried]), frozenset()), inner)
            else:
                raise OutOfBudget  # the numbers were not a proof that these rules can follow
        self._links = self._shortened(chain).links

    def holds(self, before: Deductions) -> bool:
        return self._failure(self._chain(before).deductions) is not None

    def stage(self, before: Deductions) -> Stage:
        chain = self._shortened(self._chain(before))
        failure = self._failure(chain.deductions)
        assert failure
        cell, as_mine = self._cell, self._as_mine
        lettered = before.cells([cell] if before.depth else [])  # the outermost is marked already
        supposition = ProofStep(Rule.SUPPOSE, first=lettered, depth=before.depth + 1)
        conclusion = ProofStep(Rule.REFUTED, first=lettered, depth=before.depth)
        steps = (
            _with_conclusion(supposition, before, cell, as_mine),
            *(step for stage in chain.stages() for step in stage.steps),
            *with_its_sum(failure),
            _with_conclusion(conclusion, before, cell, not as_mine),
        )
        return Stage("several", steps)

    def _chain(self, before: Deductions) -> DeductionChain:
        """The deductions found so far, made from `before` and the supposition."""
        cells = [self._cell]
        supposed = before.plus(mines=cells) if self._as_mine else before.plus(safe=cells)
        return DeductionChain(supposed._replace(depth=before.depth + 1), self._links)

    def _shortened(self, chain: DeductionChain) -> DeductionChain:
        return chain.shortened(chain.deductions.safe | chain.deductions.mines, self._failure)

    def _failure(self, deductions: Deductions) -> ProofStep | None:
        """Return a step that shows `deductions` to be impossible, if one is at hand."""
        every = {number: deductions.clue(number) for number in self._numbers}
        clues = {number: clue for number, clue in every.items() if clue[0]}
        failure = _violated_clue(every, deductions)
        if failure is None and self._total:
            failure = self._total.violation(clues, deductions)
        if failure is None and next(singles(clues), None) is None:
            failure = _clash(clues, deductions)
        return failure


def _with_conclusion(
    step: ProofStep, deductions: Deductions, cell: int, is_mine: bool
) -> ProofStep:
    """Return `step`, concluding that `cell` is a mine or that it is safe."""
    cells = deductions.cells([cell])
    return step._replace(mines=cells) if is_mine else step._replace(safe=cells)


def _violated_clue(clues: Clues, deductions: Deductions) -> ProofStep | None:
    """Return a step about a number that has too many mines, or too few cells, if there is one."""
    for number, (cells, need) in clues.items():
        if not 0 <= need <= len(cells):
            step = deductions.step(
                Rule.TOO_MANY if need < 0 else Rule.TOO_FEW, {number: (cells, need)}
            )
            return step._replace(first=deductions.cells(cells))
    return None


def _clash(clues: Clues, deductions: Deductions) -> ProofStep | None:
    """Return a step about two numbers that cannot both be met, if there are any."""
    for first, (cells, need) in clues.items():
        for second, (other_cells, other_need) in clues.items():
            if other_need - need > len(other_cells - cells):
                return comparison_step(
                    Rule.CLASH, {first: clues[first], second: clues[second]}, deductions
                )
    return None
