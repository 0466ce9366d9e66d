"""A proof that has no name, told by supposing the opposite and following it until it fails."""

from collections.abc import Sequence

from campo_minado.coach.notes import Notes
from campo_minado.coach.patterns import Clues, Finding, numbers_by_cell, pairs, singles
from campo_minado.coach.proof import ProofStep, Stage
from campo_minado.coach.steps import compared
from campo_minado.coach.total import Total
from campo_minado.coach.trail import Trail
from campo_minado.solver import Budget, OutOfBudget

_MOST_CLUES_READ = 600
_MOST_STEPS = 30  # nobody would follow more


def by_supposing(
    notes: Notes, numbers: Sequence[int], cell: int, is_mine: bool, total: Total | None = None
) -> Stage:
    """`numbers`, with the `total` if given, must prove the claim."""
    try:
        steps = _refute(notes, numbers, cell, not is_mine, total, Budget(_MOST_CLUES_READ))
    except OutOfBudget:
        steps = []
    if not 0 < len(steps) <= _MOST_STEPS:
        step = notes.step("no_fit", notes.clues(numbers))
        steps = [_settling(total.counted_in(step) if total else step, notes, cell, is_mine)]
    return Stage("count" if total else "several", tuple(steps))


def _refute(
    before: Notes,
    numbers: Sequence[int],
    cell: int,
    as_mine: bool,
    total: Total | None,
    budget: Budget,
) -> list[ProofStep]:
    """The steps which show that `cell` cannot be a mine, if `as_mine`, or else cannot be safe."""
    trail = Trail(before._replace(depth=before.depth + 1))
    lettered = before.cells([cell] if before.depth else [])  # the outermost is marked already
    supposition = ProofStep("suppose", first=lettered, depth=before.depth + 1)
    trail.add(Stage("several", (_settling(supposition, before, cell, as_mine),)), cell, as_mine)
    while True:
        budget.spend(len(numbers) + 1)
        notes = trail.notes
        every = {number: notes.clue(number) for number in numbers}
        clues = {number: clue for number, clue in every.items() if clue[0]}
        failure = _broken(every, notes) or (total and total.broken(clues, notes))
        single = next(singles(clues), None)
        if failure := failure or (None if single else _clash(clues, notes)):
            break
        if finding := single or next(pairs(clues), None):
            trail.follow([_plain(finding)], clues)
        elif clues:
            touching = numbers_by_cell(clues)
            tried = max(sorted(touching), key=lambda other: len(touching[other]))
            steps = _refute(notes, numbers, tried, True, total, budget)
            trail.add(Stage("several", tuple(steps)), tried, False)
        else:
            raise OutOfBudget  # the numbers were not a proof that these rules can follow

    stages = trail.leading_to({cell} | trail.leaned_on(Stage("several", (failure,))))
    steps = [step for stage in stages for step in stage.steps]
    return [*steps, _settling(failure, before, cell, not as_mine)]


def _plain(finding: Finding) -> Finding:
    """Named already, so that no longer pattern draws in more numbers."""
    return finding._replace(pattern="several")


def _settling(step: ProofStep, notes: Notes, cell: int, is_mine: bool) -> ProofStep:
    cells = notes.cells([cell])
    return step._replace(mines=cells) if is_mine else step._replace(safe=cells)


def _broken(clues: Clues, notes: Notes) -> ProofStep | None:
    for number, (cells, need) in clues.items():
        if not 0 <= need <= len(cells):
            step = notes.step("too_many" if need < 0 else "too_few", {number: (cells, need)})
            return step._replace(first=notes.cells(cells))
    return None


def _clash(clues: Clues, notes: Notes) -> ProofStep | None:
    for first, (cells, need) in clues.items():
        for second, (other_cells, other_need) in clues.items():
            if other_need - need > len(other_cells - cells):
                return compared("clash", {first: clues[first], second: clues[second]}, notes)
    return None
