"""What there is to learn from one move, beyond its verdict."""

from collections.abc import Set

from campo_minado.board import Layout
from campo_minado.coach.explaining import explain
from campo_minado.coach.explanation import Explanation
from campo_minado.coach.hints import best_guess
from campo_minado.coach.judging import Judgement, is_far_worse, judge
from campo_minado.position import Cell, View
from campo_minado.solver import analyze, safest_guess


def explain_move(
    view: View, cell: Cell, targets: list[Cell], flags: Set[Cell], layout: Layout | None
) -> Judgement:
    """`judge`, with the proof that was missed. `layout` only tells which cells to speak of."""
    move = judge(view, cell, targets)
    hit = [target for target in targets if layout and layout.is_mine(*target)]
    if layout and hit and move.is_chord:
        wrong = (c for c in view.neighbours(*cell) if c in flags and not layout.is_mine(*c))
        move = move._replace(wrong_flags=tuple(wrong))
    if move.is_mistake:
        return move._replace(missed=_missed(move, hit, view, flags))
    if move.is_poor:
        analysis = analyze(view)
        # A high risk can be the best play, as in a likely 50/50.
        if not is_far_worse(move.risk, best_guess(analysis).risk):
            return move._replace(is_poor=False)
        return move._replace(safest_cell=view.grid.cell(safest_guess(analysis)))
    return move


def _missed(move: Judgement, hit: list[Cell], view: View, flags: Set[Cell]) -> Explanation | None:
    mines = hit if move.verdict == "blunder" else []
    cells = filter(None, [*mines, *move.wrong_flags, move.safe_cell])
    return next(filter(None, (explain(view, cell, flags) for cell in cells)), None)
