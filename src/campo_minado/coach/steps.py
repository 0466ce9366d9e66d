"""A named pattern, taken apart into steps small enough for one sentence each."""

from collections.abc import Iterator

from campo_minado.coach.notes import Notes
from campo_minado.coach.patterns import Clues, Finding, is_pair, named, without
from campo_minado.coach.proof import ProofStep, Stage


def stage_of(finding: Finding, cell: int, notes: Notes, clues: Clues) -> Stage:
    """The steps of `finding`, as far as the one that settles `cell`."""
    finding = named(finding, clues, notes.view.grid)
    cited = {number: clues[number] for number in finding.numbers}
    is_mine = cell in finding.mines
    if len(cited) == 1:
        return Stage(finding.pattern, (_single(finding.numbers[0], is_mine, notes),))

    steps = list(_reductions(cited, notes))
    if finding.pattern == "corner":
        steps += _corner(cited, is_mine, notes)
    elif finding.pattern == "chain":
        steps += _chain(cited, is_mine, notes)
    else:
        own, other = finding.numbers[:2], finding.numbers[2:]
        if other:
            steps += _pair({number: clues[number] for number in other}, True, notes)
        steps += _pair({number: clues[number] for number in own}, is_mine, notes)
    return Stage(finding.pattern, tuple(steps))


def compared(rule: str, two: Clues, notes: Notes) -> ProofStep:
    """A step about two numbers, with their own and their shared cells."""
    first, second = (notes.cells(cells) for cells, _ in two.values())
    return notes.step(rule, two)._replace(
        first=first - second, shared=first & second, second=second - first
    )


def _single(number: int, is_mine: bool, notes: Notes) -> ProofStep:
    # It leans on no more than it must: a full number needs no word of its mines, but for flags.
    notes = notes._replace(mines=notes.flags) if is_mine else notes._replace(safe=frozenset())
    clue = notes.clue(number)
    cells = notes.cells(clue[0])
    step = notes.step("all_mines" if is_mine else "all_safe", {number: clue})._replace(first=cells)
    return step._replace(mines=cells) if is_mine else step._replace(safe=cells)


def _reductions(cited: Clues, notes: Notes) -> Iterator[ProofStep]:
    reduced = [(at, clue) for at, clue in cited.items() if clue[1] < notes.view.cells[at]]
    for start in range(0, len(reduced), 2):
        yield notes.step("reduce", dict(reduced[start : start + 2]))


def _pair(two: Clues, is_mine: bool, notes: Notes) -> Iterator[ProofStep]:
    (first, (cells, need)), (second, (other_cells, _)) = two.items()
    if mines := other_cells - cells:
        step = compared("overflow", two, notes)
        yield step._replace(mines=step.second)
    if not is_mine:
        two = {first: (cells, need), second: (other_cells - mines, need)}
        step = compared("inside", two, notes.plus(mines=mines))
        yield step._replace(safe=step.first)


def _chain(cited: Clues, is_mine: bool, notes: Notes) -> Iterator[ProofStep]:
    first, middle, last = cited.items()
    yield compared("rest", dict([first, middle]), notes)
    rest = middle[0], without(middle[1], first[1])
    two = [rest, last] if is_pair(rest[1], last[1]) else [last, rest]
    yield from _pair(dict(two), is_mine, notes)


def _corner(cited: Clues, is_mine: bool, notes: Notes) -> Iterator[ProofStep]:
    first, middle, last = cited.items()
    cells, need = middle[1]
    is_one_three_one = need == 3
    for side in (first, last):
        yield compared("at_most" if is_one_three_one else "at_least", dict([side, middle]), notes)

    sides, centre = notes.cells(first[1][0] | last[1][0]), notes.cells(cells)
    if is_one_three_one:
        rule = "corner_mine" if is_mine else "corner_sides_safe"
    else:
        rule = "corner_sides_mines" if is_mine else "corner_safe"
    step = notes.step(rule, cited)._replace(
        first=sides - centre, shared=sides & centre, second=centre - sides
    )
    settled = step.second if is_mine == is_one_three_one else step.first
    yield step._replace(mines=settled) if is_mine else step._replace(safe=settled)
