"""A named pattern, taken apart into steps small enough for one sentence each."""

from collections.abc import Iterator

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues, Finding, is_pair, name_pattern, without
from campo_minado.coach.proof import ProofStep, Stage


def pattern_stage(finding: Finding, cell: int, deductions: Deductions, clues: Clues) -> Stage:
    """Return the steps of a named pattern, as far as the one that settles `cell`."""
    finding = name_pattern(finding, clues, deductions.view.grid)
    cited = {number: clues[number] for number in finding.numbers}
    is_mine = cell in finding.mines
    if len(cited) == 1:
        return Stage(finding.pattern, (_single(finding.numbers[0], is_mine, deductions),))

    steps = list(_reductions(cited, deductions))
    if finding.pattern == "corner":
        steps += _corner(cited, is_mine, deductions)
    elif finding.pattern == "chain":
        steps += _chain(cited, is_mine, deductions)
    else:
        own = finding.numbers[:2]
        other = finding.numbers[2:]
        if other:
            steps += _pair({number: clues[number] for number in other}, True, deductions)
        steps += _pair({number: clues[number] for number in own}, is_mine, deductions)
    return Stage(finding.pattern, tuple(steps))


def comparison_step(rule: str, two: Clues, deductions: Deductions) -> ProofStep:
    """A step about two numbers, with their own and their shared cells."""
    first, second = (deductions.cells(cells) for cells, _ in two.values())
    return deductions.step(rule, two)._replace(
        first=first - second, shared=first & second, second=second - first
    )


def _single(number: int, is_mine: bool, deductions: Deductions) -> ProofStep:
    # It relies on no more than it must: a full number needs no word of its mines, but for flags.
    if is_mine:
        deductions = deductions._replace(mines=deductions.flags)
    else:
        deductions = deductions._replace(safe=frozenset())
    clue = deductions.clue(number)
    cells = deductions.cells(clue[0])
    if is_mine:
        return deductions.step("all_mines", {number: clue})._replace(first=cells, mines=cells)
    return deductions.step("all_safe", {number: clue})._replace(first=cells, safe=cells)


def _reductions(cited: Clues, deductions: Deductions) -> Iterator[ProofStep]:
    """Yield the steps that take known mines off the cited numbers, two numbers at a time."""
    reduced = [(at, clue) for at, clue in cited.items() if clue[1] < deductions.view.cells[at]]
    for start in range(0, len(reduced), 2):
        yield deductions.step("reduce", dict(reduced[start : start + 2]))


def _pair(two: Clues, is_mine: bool, deductions: Deductions) -> Iterator[ProofStep]:
    first, second = two
    cells, need = two[first]
    other_cells, _ = two[second]
    if mines := other_cells - cells:
        step = comparison_step("overflow", two, deductions)
        yield step._replace(mines=step.second)
    if not is_mine:
        two = {first: (cells, need), second: (other_cells - mines, need)}
        step = comparison_step("inside", two, deductions.plus(mines=mines))
        yield step._replace(safe=step.first)


def _chain(cited: Clues, is_mine: bool, deductions: Deductions) -> Iterator[ProofStep]:
    first, middle, last = cited
    yield comparison_step("rest", {first: cited[first], middle: cited[middle]}, deductions)
    rest = without(cited[middle], cited[first])
    if is_pair(rest, cited[last]):
        two = {middle: rest, last: cited[last]}
    else:
        two = {last: cited[last], middle: rest}
    yield from _pair(two, is_mine, deductions)


def _corner(cited: Clues, is_mine: bool, deductions: Deductions) -> Iterator[ProofStep]:
    first, middle, last = cited
    cells, need = cited[middle]
    is_one_three_one = need == 3
    limit = "at_most" if is_one_three_one else "at_least"
    for side in (first, last):
        yield comparison_step(limit, {side: cited[side], middle: cited[middle]}, deductions)

    sides = deductions.cells(cited[first][0] | cited[last][0])
    centre = deductions.cells(cells)
    if is_one_three_one:
        rule = "corner_mine" if is_mine else "corner_sides_safe"
    else:
        rule = "corner_sides_mines" if is_mine else "corner_safe"
    step = deductions.step(rule, cited)._replace(
        first=sides - centre, shared=sides & centre, second=centre - sides
    )
    settled = step.second if is_mine == is_one_three_one else step.first
    yield step._replace(mines=settled) if is_mine else step._replace(safe=settled)
