"""Proof by contradiction, for what no named pattern covers: suppose the opposite until it fails."""

from collections.abc import Sequence

from campo_minado.coach.deduction_chain import DeductionChain, Link
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.mine_total import MineTotal, with_its_sum
from campo_minado.coach.patterns import Clues, Finding, numbers_by_cell, pairs, singles
from campo_minado.coach.proof import ProofStep, Rule, Stage
from campo_minado.coach.steps import comparison_step
from campo_minado.solver import Budget, OutOfBudget

_MOST_CLUES_READ = 600
_MOST_STEPS = 30  # nobody would follow more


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
