"""Why a given cell is safe or a mine, always by the easiest step that is at hand."""

from collections.abc import Set

from campo_minado.coach.area import IS_COVERED, SIDE, Area, distance, nearest, window_of
from campo_minado.coach.contradiction import stage_by_contradiction
from campo_minado.coach.deduction_chain import DeductionChain
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.mine_total import MineTotal
from campo_minado.coach.patterns import Clues, Finding, pairs, singles, triples
from campo_minado.coach.proof import Proof, Stage
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.coach.steps import pattern_stage
from campo_minado.position.grid import Cell, ones_in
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

    flagged = {
        grid.index(flag) for flag in flags if flag in analysis.mines or grid.index(flag) in mines
    }
    proven = frozenset(flagged - {target})
    deductions = Deductions(view, flags=proven, mines=proven)
    if stages := _by_numbers(deductions, area.frontier(view, proven), target):
        return deductions.proof(stages, target)
    # The total relies on every mine that the numbers prove: to show each would bury the point.
    return proof_by_total(deductions.plus(mines=mines - {target}), target, analysis)


def proof_near(view: View, near: Cell, flags: Set[Cell] = frozenset()) -> Proof | None:
    """Return a proof about `near` if it is certain, or else about the nearest safe cell.

    Returns None if a guess is needed.
    """
    if found := explain(view, near, flags):
        return found
    known = analyze(view).known
    cell = nearest(view.grid, known.as_bytes(known.safe), near)
    if cell is None:
        return None
    return explain(view, cell, flags)


def stage_for_finding(finding: Finding, cell: int, deductions: Deductions, clues: Clues) -> Stage:
    """Return the steps by which `finding` settles `cell`: a pattern, or else a contradiction."""
    if finding.pattern == "several":
        return stage_by_contradiction(deductions, finding.numbers, cell, cell in finding.mines)
    return pattern_stage(finding, cell, deductions, clues)


def proof_by_total(deductions: Deductions, cell: int, analysis: Analysis) -> Proof:
    """Return a proof from the mine total and the numbers that cannot be left out."""
    view = deductions.view
    known = analysis.known
    total = MineTotal(deductions)
    numbers = []
    if 0 < total.left < total.room:
        covered = int.from_bytes(view.cells.translate(IS_COVERED), "little")
        beside = known.with_neighbours(covered ^ known.as_lanes(deductions.mines))
        numbers = list(ones_in(known.as_bytes(known.numbers() & beside)))
    step = total.direct(deductions.clues(numbers), cell)
    if len(numbers) * len(view.cells) <= _MOST_PRUNED and not step:
        numbers = _needed_numbers(numbers, deductions, cell)
        step = total.direct(deductions.clues(numbers), cell)
    if step:
        return deductions.proof([Stage("count", (step,))], cell)
    is_mine = view.grid.cell(cell) in analysis.mines
    return deductions.proof(
        [stage_by_contradiction(deductions, numbers, cell, is_mine, total)], cell
    )


def _by_numbers(deductions: Deductions, numbers: list[int], target: int) -> list[Stage]:
    """Return the stages that settle `target` without the mine total, or none if they cannot."""
    chain = DeductionChain(deductions)
    clues = deductions.clues(numbers)
    while target not in chain:
        findings = list(singles(clues)) or list(pairs(clues)) or list(triples(clues))
        if findings:
            chain.follow(findings, clues)
            clues = chain.deductions.clues(clues)
        elif proven := easiest_proof(clues, {target}, int):
            stage = stage_for_finding(proven.finding, target, chain.deductions, clues)
            chain.add(stage, target, target in proven.finding.mines)
        else:
            return []
    return chain.leading_to([target])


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
