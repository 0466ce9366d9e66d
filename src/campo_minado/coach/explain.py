"""Why a given cell is safe or a mine, always by the easiest step that is at hand."""

from collections.abc import Callable, Sequence, Set
from functools import partial

from campo_minado.coach.area import IS_COVERED, IS_NONZERO, SIDE, Area, distance, nearest, window_of
from campo_minado.coach.contradiction import MineTotal, steps_by_contradiction, with_its_sum
from campo_minado.coach.deduction_chain import DeductionChain
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues, Finding, name_pattern, pairs, singles, triples
from campo_minado.coach.proof import Proof, ProofStep, Rule, Stage
from campo_minado.coach.proof_search import claims_by_group, easiest_proof
from campo_minado.position.grid import Cell, both, ones_in, selector
from campo_minado.position.view import COVERED, MINE, WALL, View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, analyze

_MOST_PRUNED = 60_000  # numbers × cells of the board, in a proof from the mine total


def explain(view: View, cell: Cell, flags: Set[Cell] = frozenset()) -> Proof | None:
    """Return the proof that `cell` is safe or a mine, or None if it is open or uncertain.

    It relies on those of `flags` that are certain. Other mines that it needs are proven first.
    Raises `ImpossiblePosition`.
    """
    grid = view.grid
    target = grid.index(cell)
    if view.cells[target] != COVERED:
        return None
    analysis = analyze(view)
    area = Area(grid, cell, SIDE)
    safe, mines = area.deduce(window_of(view))
    if target not in safe | mines and cell not in analysis.safe and cell not in analysis.mines:
        return None

    all_flags = frozenset(map(grid.index, flags))
    certain = {flag for flag in all_flags if flag in mines or grid.cell(flag) in analysis.mines}
    proven = frozenset(certain - {target})
    deductions = Deductions(view, proven, mines=proven, unproven_flags=all_flags - proven)
    return proof_by_numbers(deductions, area, {target}) or proof_by_total(
        deductions, target, analysis
    )


def proof_near(view: View, near: Cell, flags: Set[Cell] = frozenset()) -> Proof | None:
    """Return a proof about `near` if it is certain, or else about the nearest safe cell.

    Returns None if a guess is needed.
    """
    if found := explain(view, near, flags):
        return found
    known = analyze(view).known
    cell = nearest(view.grid, known.as_bytes(known.safe), near)
    return explain(view, cell, flags) if cell else None


def proof_by_numbers(
    flagged: Deductions, area: Area, wanted: Set[int], order: Callable[[int], int] = int
) -> Proof | None:
    """Return the easiest proof of a `wanted` cell from the numbers in `area`, if there is one.

    Among equals it is of the cell that is first in `order`.
    """
    evident = area.members(evident_mines(flagged.view))
    chain = DeductionChain(flagged if evident & wanted else flagged.plus(mines=evident))
    clues = chain.start.clues(area.frontier(flagged.view, chain.start.mines))
    while findings := _easiest_findings(clues):
        findings.sort(
            key=lambda finding: name_pattern(finding, clues, area.grid).pattern == "several"
        )
        reached = {cell: finding for finding in findings[::-1] for cell in finding.cells & wanted}
        if reached:
            cell = min(sorted(reached), key=order)
            chain.follow([reached[cell]])
            chain = chain.shortened([cell], partial(Deductions.has_settled, cell=cell))
            return _proof(flagged, chain, None, cell)
        _follow(chain, findings)
        clues = chain.deductions.clues(clues)

    if (proven := easiest_proof(clues, wanted, order)) is None:
        return None
    cell, (_, numbers, _, mines) = proven

    def is_enough(known: Deductions) -> bool:
        return any(claim.cell == cell for claim in claims_by_group(known.clues(numbers)))

    chain = chain.shortened(flagged.beside(numbers), is_enough)
    steps = steps_by_contradiction(chain.deductions, numbers, cell, cell in mines)
    return _proof(flagged, chain, Stage("several", tuple(steps)), cell)


def proof_by_total(flagged: Deductions, cell: int, analysis: Analysis) -> Proof:
    """Return a proof from the mine total: one sum if that is enough, or else a contradiction."""
    view = flagged.view
    start = flagged.plus(mines=set(ones_in(evident_mines(view))) - {cell})
    numbers = _frontier(start, analysis)

    def by_sum(known: Deductions) -> Clues | None:
        return MineTotal(known).deciding_clues(known.clues(numbers), cell)

    chain = DeductionChain(start)
    if by_sum(start) is None and len(numbers) * len(view.cells) <= _MOST_PRUNED:
        while findings := _easiest_findings(chain.deductions.clues(numbers)):
            _follow(chain, findings)
        known = chain.deductions
        if by_sum(known) is not None and not known.has_settled(cell):
            chain = chain.shortened(known.safe | known.mines, lambda k: by_sum(k) is not None)
        else:
            chain, numbers = DeductionChain(start), _needed_numbers(numbers, start, cell)

    total = MineTotal(chain.deductions)
    if (deciding := by_sum(chain.deductions)) is not None:
        steps = with_its_sum(total.sum_step(deciding, cell))
    else:
        is_mine = view.grid.cell(cell) in analysis.mines
        steps = steps_by_contradiction(chain.deductions, numbers, cell, is_mine, total)
    return _proof(flagged, chain, Stage("count", (*total.counter_steps(), *steps)), cell)


def _easiest_findings(clues: Clues) -> list[Finding]:
    return list(singles(clues)) or list(pairs(clues)) or list(triples(clues))


def _follow(chain: DeductionChain, findings: list[Finding]) -> None:
    """Follow `findings` all at once, but for those of three numbers: one may spoil another."""
    chain.follow(findings if len(findings[0].numbers) < 3 else findings[:1])


def _proof(flagged: Deductions, chain: DeductionChain, last: Stage | None, cell: int) -> Proof:
    """Return the proof by `chain` and any `last` stage, after the evident mines that they need."""
    grid = flagged.view.grid
    # To prove mines by one number, there is no need to know of its others.
    counting = (link.finding for link in chain.links if link.finding.pattern != "b1")
    relied_on = set(flagged.beside(number for finding in counting for number in finding.numbers))
    if last:
        relied_on.update(grid.index(mine) for step in last.steps for mine in step.known_mines)

    stages: list[Stage] = []
    evident: frozenset[int] = frozenset()
    if wanted := relied_on & (chain.start.mines - flagged.mines):
        stage, evident = evident_stage(flagged, wanted)
        stages.append(stage)
    stages += DeductionChain(flagged.plus(mines=evident), chain.links).stages()
    stages += [last] if last else []

    numbers = (number for stage in stages for step in stage.steps for number in step.numbers)
    cited = flagged.beside(grid.index(number.cell) for number in numbers)
    if ignored := cited & flagged.unproven_flags - {cell}:
        remark = ProofStep(Rule.UNPROVEN, first=flagged.cells(ignored))
        stages[0] = stages[0]._replace(steps=(remark, *stages[0].steps))

    target = grid.cell(cell)
    is_mine = any(target in step.mines for step in stages[-1].steps if not step.depth)
    known = _flags_among(flagged, stages)
    return Proof(target, is_mine, tuple(stages), known)


def _flags_among(flagged: Deductions, stages: Sequence[Stage]) -> frozenset[Cell]:
    """The flagged mines that `stages` rely on."""
    view = flagged.view
    if stages[-1].pattern == "count":
        return flagged.cells([*flagged.flags, *ones_in(view.cells, MINE)])
    cited = {
        view.grid.index(mine)
        for stage in stages
        for step in stage.steps
        for mine in step.known_mines
    }
    return flagged.cells(at for at in cited if at in flagged.flags or view.cells[at] == MINE)


def _frontier(deductions: Deductions, analysis: Analysis) -> list[int]:
    """The numbers beside undecided cells, or none if the total decides all those by itself."""
    total, known = MineTotal(deductions), analysis.known
    if total.left in (0, total.room):
        return []
    covered = int.from_bytes(deductions.view.cells.translate(IS_COVERED), "little")
    beside = known.with_neighbours(covered ^ known.as_lanes(deductions.mines))
    return list(ones_in(known.as_bytes(known.numbers() & beside)))


def _needed_numbers(numbers: list[int], deductions: Deductions, target: int) -> list[int]:
    """Return those of `numbers` without which `target` would not be certain.

    Hide each number in turn, farthest first, and keep it hidden if `target` stays certain.
    """
    view = deductions.view
    grid = view.grid
    cells = bytearray(view.cells)
    cell = grid.cell(target)
    for mine in deductions.mines:
        cells[mine] = MINE
    for number in sorted(numbers, key=lambda at: distance(grid.cell(at), cell), reverse=True):
        cells[number] = WALL
        rest = analyze(View(grid, view.mines, bytes(cells)), DEFAULT_BUDGET // 16)
        if cell not in rest.safe and cell not in rest.mines:
            cells[number] = view.cells[number]
    return [number for number in numbers if cells[number] != WALL]


def evident_mines(view: View) -> bytes:
    """A walled array, with 1 for each covered cell that is an evident mine."""
    grid, cells = view.grid, view.cells
    hidden = int.from_bytes(cells.translate(selector(COVERED, MINE)), "little")
    full_numbers = grid.numbers_that_count(cells, hidden)
    beside = grid.count_around(full_numbers).translate(IS_NONZERO)
    return both(beside, cells.translate(IS_COVERED))


def evident_stage(deductions: Deductions, wanted: Set[int]) -> tuple[Stage, frozenset[int]]:
    """Return one step that proves the `wanted` evident mines, and all the mines that it proves."""
    clues = deductions.clues(deductions.numbers_beside(wanted))
    full = {number: clue for number, clue in clues.items() if len(clue[0]) == clue[1]}
    cited, mines = {}, frozenset[int]()
    for number in sorted(full, key=lambda number: -len(full[number][0] & wanted)):
        if (full[number][0] & wanted) - mines:
            cited[number] = full[number]
            mines |= full[number][0]
    step = deductions.step(Rule.EVIDENT if len(cited) > 1 else Rule.ALL_MINES, cited)
    cells = deductions.cells(mines)
    return Stage("b1", (step._replace(first=cells, mines=cells),)), mines
