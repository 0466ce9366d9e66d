"""Proof by contradiction, for what no named pattern covers: suppose the opposite until it fails."""

from collections.abc import Sequence

from campo_minado.coach.deduction_chain import DeductionChain
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.mine_total import MineTotal
from campo_minado.coach.patterns import Clues, Finding, numbers_by_cell, pairs, singles
from campo_minado.coach.proof import ProofStep, Stage
from campo_minado.coach.steps import comparison_step
from campo_minado.solver import Budget, OutOfBudget

_MOST_CLUES_READ = 600
_MOST_STEPS = 30  # nobody would follow more


def stage_by_contradiction(
    deductions: Deductions,
    numbers: Sequence[int],
    cell: int,
    is_mine: bool,
    total: MineTotal | None = None,
) -> Stage:
    """Return the stage that settles `cell` by refuting the opposite.

    `numbers`, with the `total` if given, must prove the claim. An argument that is too long to
    follow becomes a single `no_fit` step.
    """
    try:
        steps = _refute(deductions, numbers, cell, not is_mine, total, Budget(_MOST_CLUES_READ))
    except OutOfBudget:
        steps = []
    if not 0 < len(steps) <= _MOST_STEPS:
        step = deductions.step("no_fit", deductions.clues(numbers))
        if total:
            step = total.add_to(step)
        steps = [_with_conclusion(step, deductions, cell, is_mine)]
    return Stage("count" if total else "several", tuple(steps))


def _refute(
    before: Deductions,
    numbers: Sequence[int],
    cell: int,
    as_mine: bool,
    total: MineTotal | None,
    budget: Budget,
) -> list[ProofStep]:
    """The steps which show that `cell` cannot be a mine, if `as_mine`, or else cannot be safe."""
    chain = DeductionChain(before._replace(depth=before.depth + 1))
    lettered = before.cells([cell] if before.depth else [])  # the outermost is marked already
    supposition = ProofStep("suppose", first=lettered, depth=before.depth + 1)
    supposition = _with_conclusion(supposition, before, cell, as_mine)
    chain.add(Stage("several", (supposition,)), cell, as_mine)
    while True:
        budget.spend(len(numbers) + 1)
        deductions = chain.deductions
        every = {number: deductions.clue(number) for number in numbers}
        clues = {number: clue for number, clue in every.items() if clue[0]}
        single = next(singles(clues), None)
        failure = _violated_clue(every, deductions)
        if failure is None and total:
            failure = total.violation(clues, deductions)
        if failure is None and single is None:
            failure = _clash(clues, deductions)
        if failure:
            break
        if finding := single or next(pairs(clues), None):
            chain.follow([_without_pattern_name(finding)], clues)
        elif clues:
            touching = numbers_by_cell(clues)
            tried = max(sorted(touching), key=lambda other: len(touching[other]))
            steps = _refute(deductions, numbers, tried, True, total, budget)
            chain.add(Stage("several", tuple(steps)), tried, False)
        else:
            raise OutOfBudget  # the numbers were not a proof that these rules can follow

    stages = chain.leading_to({cell} | chain.premises(Stage("several", (failure,))))
    steps = [step for stage in stages for step in stage.steps]
    return [*steps, _with_conclusion(failure, before, cell, not as_mine)]


def _without_pattern_name(finding: Finding) -> Finding:
    """Return `finding` as "several", so that no longer pattern draws in more numbers."""
    return finding._replace(pattern="several")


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
            step = deductions.step("too_many" if need < 0 else "too_few", {number: (cells, need)})
            return step._replace(first=deductions.cells(cells))
    return None


def _clash(clues: Clues, deductions: Deductions) -> ProofStep | None:
    """Return a step about two numbers that cannot both be met, if there are any."""
    for first, (cells, need) in clues.items():
        for second, (other_cells, other_need) in clues.items():
            if other_need - need > len(other_cells - cells):
                return comparison_step(
                    "clash", {first: clues[first], second: clues[second]}, deductions
                )
    return None
