"""A move's verdict, together with the proof or the safer guess that the player missed."""

from collections.abc import Iterable, Iterator, Set
from itertools import islice

from campo_minado.board import Layout
from campo_minado.coach.explain import explain
from campo_minado.coach.hints import suggest_guess
from campo_minado.coach.judge import Judgement, Verdict, is_far_worse, judge, useful_cells
from campo_minado.coach.proof import Proof
from campo_minado.position.grid import Cell
from campo_minado.position.view import WALL, View
from campo_minado.solver import analyze, safest_guess

_SHORT_PROOF_STEPS = 6
_OTHER_CELLS = 8  # that are tried when the nearest safe cell has no short proof


def explain_move(
    view: View, cell: Cell, targets: list[Cell], flags: Set[Cell], layout: Layout | None
) -> Judgement:
    """Return the judgement of a move, with the proof that was missed if it was a mistake.

    `layout` only chooses which cells to speak of, and never changes the verdict.
    """
    move = judge(view, cell, targets)
    hit = [target for target in targets if layout and layout.is_mine(*target)]
    if layout and hit and move.is_chord:
        wrong = (c for c in view.neighbours(*cell) if c in flags and not layout.is_mine(*c))
        move = move._replace(wrong_flags=tuple(wrong))
    if move.is_mistake:
        return _with_missed_proof(move, hit, view, flags)
    if move.is_poor:
        cells = bytearray(view.cells)
        for safe in analyze(view).safe:  # they tell nothing, and the solver must look past them
            cells[view.grid.index(safe)] = WALL
        analysis = analyze(View(view.grid, view.mines, bytes(cells)))
        # A high risk can be the best play, as in a likely 50/50.
        if not is_far_worse(move.risk, suggest_guess(analysis).risk):
            return move._replace(is_poor=False)
        return move._replace(safest_cell=view.grid.cell(safest_guess(analysis)))
    return move


def _with_missed_proof(move: Judgement, hit: list[Cell], view: View, flags: Set[Cell]) -> Judgement:
    """Return `move` with a proof of what it got wrong, or else of a safe cell nearby."""
    mines = hit if move.verdict == Verdict.BLUNDER else []
    if proof := _first_short_proof([*move.wrong_flags, *mines], view, flags):
        return move._replace(missed=proof)
    proof = _first_short_proof(_safe_cells_near(move, view), view, flags)
    return move._replace(missed=proof, safe_cell=proof.cell) if proof else move


def _safe_cells_near(move: Judgement, view: View) -> Iterator[Cell]:
    """The verdict's own cell, which mostly does, and only then those of a new analysis."""
    if move.safe_cell:
        yield move.safe_cell
    yield from islice(useful_cells(analyze(view), move.cell), _OTHER_CELLS)


def _first_short_proof(cells: Iterable[Cell], view: View, flags: Set[Cell]) -> Proof | None:
    """Return the first short proof about one of `cells`, or else the shortest."""
    long = []
    for cell in cells:
        proof = explain(view, cell, flags)
        if proof is None:
            continue
        if len(proof.steps) <= _SHORT_PROOF_STEPS:
            return proof
        long.append(proof)
    return min(long, key=lambda proof: len(proof.steps), default=None)
