"""What the coach knows, as marks on cells."""

from collections.abc import Callable
from itertools import filterfalse
from math import dist
from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.position.grid import Cell
from campo_minado.text import odds
from campo_minado.text.proofs import proof_signs
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.tiles import Highlight, Tiles
from campo_minado.tui.frame import Frame, Line, gap, length

if TYPE_CHECKING:
    from campo_minado.coach.hints import Hint
    from campo_minado.coach.proof import Proof, ProofStep
    from campo_minado.solver import Analysis

_SIGNS = ("A", "=")
_COUNTS_MINES = ("reduce", "all_safe", "all_mines", "too_many")
_COUNTED_BY = {(0,): "first", (1,): "second", (0, 1): "shared"}


def hint_highlights(hint: "Hint", step: int | None, board: Board) -> dict[Cell, Highlight]:
    """With no `step`, only where to look."""
    if step is None:
        return dict.fromkeys(hint.numbers, Highlight("shared", lead="*"))
    if hint.proof is None:
        return {hint.cell: Highlight("shared", "?") if hint.guess else Highlight("safe")}
    return proof_highlights(hint.proof, step, board.can_open)


def proof_highlights(
    proof: "Proof", number: int, is_bare: Callable[[Cell], bool]
) -> dict[Cell, Highlight]:
    """One step of a proof. A number and its own cells share a tint; signs are for the words.

    `is_bare` says whether a cell has no flag. A flag stays in view wherever it stands.
    """
    step = proof.steps[number]
    marks = _reasons(step)
    marks |= dict.fromkeys(step.safe, Highlight("safe")) | dict.fromkeys(
        step.mines, Highlight("mine")
    )
    for sign, cells in proof_signs(step).items():
        marks |= {cell: marks[cell]._replace(glyph=sign) for cell in cells}
    supposed = "✓" if proof.is_mine else "●"
    unsettled = Highlight("?", supposed if step.depth else "")
    marks[proof.cell] = marks.get(proof.cell, unsettled)._replace(lead="!")

    for cell in list(filterfalse(is_bare, marks)):
        marks[cell] = _on_a_flag(marks[cell], is_wrong=cell in step.safe and not step.depth)
    for place, cited in enumerate(step.numbers):
        is_second = place == 1 and step.rule != "no_fit" and step.left is None
        marks[cited.cell] = Highlight("second" if is_second else "first", lead="*")
    return marks


def _on_a_flag(mark: Highlight, is_wrong: bool) -> Highlight:
    role = "!" if is_wrong else "F" if mark.role == "?" else mark.role
    return Highlight(role, "F", mark.glyph if mark.glyph in _SIGNS else mark.lead)


def _reasons(step: "ProofStep") -> dict[Cell, Highlight]:
    """What is settled already is drawn plainly, but for the mines that the step counts."""
    marks = dict.fromkeys(step.known_safe, Highlight("?", "✓"))
    for mine in step.known_mines:
        by = tuple(n for n, cited in enumerate(step.numbers) if dist(mine, cited.cell) < 2)
        marks[mine] = Highlight(_COUNTED_BY[by] if step.rule in _COUNTS_MINES else "?", "●")
    for role in ("first", "second", "shared"):
        marks |= dict.fromkeys(getattr(step, role), Highlight(role))
    return marks


def odds_highlights(analysis: "Analysis", masks: CellMasks) -> dict[Cell, Highlight]:
    """The cells that touch no number share one figure, which is said once, unless it is a proof."""
    is_certain = odds.untouched_risk(analysis) in (0, 1)
    cells = masks.listed(masks.unflagged if is_certain else masks.frontier)
    return {cell: _risk_mark(odds.risk_of(analysis, cell)) for cell in cells}


def odds_legend(tiles: Tiles, width: int) -> Frame:
    lines: Frame = [()]
    for risk, meaning in odds.odds_legend().items():
        entry: Line = (*gap(1), tiles.sample(_risk_mark(risk)), (f" {meaning}", tiles.theme.dim))
        if length(lines[-1] + entry) > width:
            lines.append(())
        lines[-1] += entry
    return lines


def _risk_mark(risk: float) -> Highlight:
    if risk in (0, 1):
        return Highlight("mine" if risk else "safe")
    grade = odds.grade(risk)
    return Highlight(f"risk{grade}", odds.GLYPHS[grade], label=odds.short_percent(risk))
