"""Why a given cell is safe or a mine, always by the easiest step that is at hand."""

from collections.abc import Set

from campo_minado.coach.area import IS_COVERED, SIDE, Area, distance, nearest, window_of
from campo_minado.coach.notes import Notes
from campo_minado.coach.patterns import Clues, Finding, pairs, singles, triples
from campo_minado.coach.proof import Proof, Stage
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.coach.steps import stage_of
from campo_minado.coach.supposing import by_supposing
from campo_minado.coach.total import Total
from campo_minado.coach.trail import Trail
from campo_minado.position.grid import Cell, ones_in
from campo_minado.position.view import COVERED, MINE, WALL, View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, analyze

_MOST_PRUNED = 60_000  # numbers × cells of the board, in a proof from the mine total


def explain(view: View, cell: Cell, flags: Set[Cell] = frozenset()) -> Proof | None:
    """None if `cell` is not covered, or not certain. Raises `ImpossiblePosition`.

    It leans on those of `flags` that are certain. Other mines that it needs are proven first.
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

    is_certain = analysis.mines.__contains__
    flagged = {grid.index(flag) for flag in flags if is_certain(flag) or grid.index(flag) in mines}
    proven = frozenset(flagged - {target})
    notes = Notes(view, flags=proven, mines=proven)
    if stages := _by_numbers(notes, area.frontier(view, proven), target):
        return notes.proof(stages, target)
    # The total leans on every mine that the numbers prove: to show each would bury the point.
    return by_total(notes.plus(mines=mines - {target}), target, analysis)


def proof_near(view: View, near: Cell, flags: Set[Cell] = frozenset()) -> Proof | None:
    """About `near` if it is certain, or else the nearest safe cell. None if a guess is needed."""
    if found := explain(view, near, flags):
        return found
    known = analyze(view).known
    cell = nearest(view.grid, known.as_bytes(known.safe), near)
    return cell and explain(view, cell, flags)


def tell(finding: Finding, cell: int, notes: Notes, clues: Clues) -> Stage:
    if finding.pattern == "several":
        return by_supposing(notes, finding.numbers, cell, cell in finding.mines)
    return stage_of(finding, cell, notes, clues)


def by_total(notes: Notes, cell: int, analysis: Analysis) -> Proof:
    """The last resort: the total, with the numbers that cannot be left out."""
    view, known, total = notes.view, analysis.known, Total(notes)
    numbers = []
    if 0 < total.left < total.room:
        covered = int.from_bytes(view.cells.translate(IS_COVERED), "little")
        beside = known.with_neighbours(covered ^ known.as_lanes(notes.mines))
        numbers = list(ones_in(known.as_bytes(known.numbers() & beside)))
    step = total.direct(notes.clues(numbers), cell)
    if len(numbers) * len(view.cells) <= _MOST_PRUNED and not step:
        numbers = _needed(numbers, notes, cell)
        step = total.direct(notes.clues(numbers), cell)
    if step:
        return notes.proof([Stage("count", (step,))], cell)
    is_mine = view.grid.cell(cell) in analysis.mines
    return notes.proof([by_supposing(notes, numbers, cell, is_mine, total)], cell)


def _by_numbers(notes: Notes, numbers: list[int], target: int) -> list[Stage]:
    trail, clues = Trail(notes), notes.clues(numbers)
    while target not in trail:
        findings = list(singles(clues)) or list(pairs(clues)) or list(triples(clues))
        if findings:
            trail.follow(findings, clues)
            clues = trail.notes.clues(clues)
        elif proof := easiest_proof(clues, {target}, int):
            stage = tell(proof.finding, target, trail.notes, clues)
            trail.add(stage, target, target in proof.finding.mines)
        else:
            return []
    return trail.leading_to([target])


def _needed(numbers: list[int], notes: Notes, target: int) -> list[int]:
    """Hide each number in turn, farthest first, and keep it hidden if `target` stays certain."""
    view = notes.view
    grid, cells, cell = view.grid, bytearray(view.cells), view.grid.cell(target)
    for mine in notes.mines:
        cells[mine] = MINE
    for number in sorted(numbers, key=lambda at: distance(grid.cell(at), cell), reverse=True):
        cells[number] = WALL
        rest = analyze(View(grid, view.mines, bytes(cells)), DEFAULT_BUDGET // 16)
        if cell not in rest.safe and cell not in rest.mines:
            cells[number] = view.cells[number]
    return [number for number in numbers if cells[number] != WALL]
