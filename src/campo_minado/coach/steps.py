"""A named pattern, taken apart into steps small enough for one sentence each.

Each step is made from all that is known by then, so its figures are those on the board.
"""

from collections.abc import Iterator

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues, Finding, is_pair, name_pattern, without
from campo_minado.coach.proof import Number, ProofStep, Rule, Stage
from campo_minado.position.grid import Cell


def pattern_stage(finding: Finding, deductions: Deductions, said: set[object]) -> Stage:
    """Return the steps by which `finding` settles its cells.

    `said` holds the remarks that earlier stages have made. They are left out, and new ones added.
    """
    cited = deductions.clues(finding.numbers)
    if len(cited) == 1:
        rule = Rule.ALL_MINES if finding.mines else Rule.ALL_SAFE
        step = deductions.step(rule, cited)._replace(first=deductions.cells(finding.cells))
        return Stage(finding.pattern, (_concluding(step, step.first, bool(finding.mines)),))

    steps = list(_reductions(cited, deductions, said))
    if finding.pattern == "corner":
        steps += _corner(finding, cited, deductions)
    elif finding.pattern == "chain":
        steps += _chain(finding, cited, deductions)
    else:
        steps += _pair(finding, cited, deductions)
    near = deductions.clues(deductions.numbers_beside(cited[finding.numbers[1]][0]))
    finding = name_pattern(finding, near | cited, deductions.view.grid)
    new = tuple(step for step in steps if step not in said)
    said.update(new)
    others = deductions.step(Rule.REDUCE, deductions.clues(finding.numbers[len(cited) :]))
    return Stage(finding.pattern, new, others.numbers)


def comparison_step(rule: Rule, two: Clues, deductions: Deductions) -> ProofStep:
    """A step about two numbers, with their own and their shared cells."""
    first, second = (deductions.cells(cells) for cells, _ in two.values())
    return deductions.step(rule, two)._replace(
        first=first - second, shared=first & second, second=second - first
    )


def is_two_two_two(finding: Finding, clues: Clues) -> bool:
    """Whether `finding` is a 2-2-2 corner, and not a 1-3-1 or some other pattern."""
    return finding.pattern == "corner" and clues[finding.numbers[1]][1] == 2


def _concluding(step: ProofStep, cells: frozenset[Cell], are_mines: bool) -> ProofStep:
    return step._replace(mines=cells) if are_mines else step._replace(safe=cells)


def _reductions(cited: Clues, deductions: Deductions, said: set[object]) -> Iterator[ProofStep]:
    """Yield the steps that take known mines off the cited numbers, two numbers at a time."""
    reduced = [
        (number, clue)
        for number, clue in cited.items()
        if clue[1] < deductions.view.cells[number] and (number, clue[1]) not in said
    ]
    said.update((number, need) for number, (_, need) in reduced)
    for start in range(0, len(reduced), 2):
        yield deductions.step(Rule.REDUCE, dict(reduced[start : start + 2]))


def _pair(finding: Finding, two: Clues, deductions: Deductions) -> Iterator[ProofStep]:
    first, second = two
    if finding.mines:
        step = comparison_step(Rule.OVERFLOW, two, deductions)
        yield step._replace(mines=step.second)
    if finding.safe:
        two = {first: two[first], second: without(two[second], (finding.mines, len(finding.mines)))}
        step = comparison_step(Rule.INSIDE, two, deductions.plus(mines=finding.mines))
        yield step._replace(safe=step.first)


def _chain(finding: Finding, cited: Clues, deductions: Deductions) -> Iterator[ProofStep]:
    first, middle, last = cited
    yield comparison_step(Rule.REST, {first: cited[first], middle: cited[middle]}, deductions)
    rest = without(cited[middle], cited[first])
    if is_pair(rest, cited[last]):
        two = {middle: rest, last: cited[last]}
    else:
        two = {last: cited[last], middle: rest}

    def as_rest(number: Number) -> Number:
        is_middle = number.cell == deductions.view.grid.cell(middle)
        return number._replace(rest=rest[1]) if is_middle else number

    for step in _pair(finding, two, deductions):
        yield step._replace(numbers=tuple(map(as_rest, step.numbers)))


def _corner(finding: Finding, cited: Clues, deductions: Deductions) -> Iterator[ProofStep]:
    first, middle, last = cited
    if is_two_two_two(finding, cited):
        limit, about_middle, about_sides = Rule.AT_LEAST, Rule.CORNER_SAFE, Rule.CORNER_SIDES_MINES
        middle_cells, side_cells = finding.safe, finding.mines
    else:
        limit, about_middle, about_sides = Rule.AT_MOST, Rule.CORNER_MINE, Rule.CORNER_SIDES_SAFE
        middle_cells, side_cells = finding.mines, finding.safe
    for side in (first, last):
        yield comparison_step(limit, {side: cited[side], middle: cited[middle]}, deductions)

    for rule, cells in ((about_middle, middle_cells), (about_sides, side_cells)):
        if cells:
            clues = deductions.clues(cited)
            sides = deductions.cells(clues[first][0] | clues[last][0])
            centre = deductions.cells(clues[middle][0])
            step = deductions.step(rule, clues)._replace(
                first=sides - centre, shared=sides & centre, second=centre - sides
            )
            yield _concluding(step, deductions.cells(cells), cells == finding.mines)
            deductions = deductions.plus(cells & finding.safe, cells & finding.mines)
