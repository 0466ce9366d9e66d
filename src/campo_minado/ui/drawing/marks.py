"""What the coach knows, as marks on cells."""

from collections.abc import Callable
from itertools import filterfalse
from math import dist
from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.position import Cell
from campo_minado.ui import words
from campo_minado.ui.drawing.tiles import Mark, Tiles
from campo_minado.ui.frame import Frame, Line, gap, length
from campo_minado.ui.survey import Survey
from campo_minado.ui.words import odds

if TYPE_CHECKING:
    from campo_minado.coach import Explanation, Hint, Step
    from campo_minado.solver import Analysis

_SIGNS = ("A", "=")
_COUNTS_MINES = ("reduce", "all_safe", "all_mines", "too_many")
_COUNTED_BY = {(0,): "first", (1,): "second", (0, 1): "shared"}


def hint_marks(hint: "Hint", step: int | None, board: Board) -> dict[Cell, Mark]:
    """With no `step`, only where to look."""
    if step is None:
        return dict.fromkeys(hint.numbers, Mark("shared", lead="*"))
    if hint.explanation is None:
        return {hint.cell: Mark("shared", "?") if hint.guess else Mark("safe")}
    return proof_marks(hint.explanation, step, board.can_open)


def proof_marks(
    proof: "Explanation", number: int, is_bare: Callable[[Cell], bool]
) -> dict[Cell, Mark]:
    """One step of a proof. A number and its own cells share a tint; signs are for the words.

    `is_bare` says whether a cell has no flag. A flag stays in view wherever it stands.
    """
    step = proof.steps[number]
    marks = _reasons(step)
    marks |= dict.fromkeys(step.safe, Mark("safe")) | dict.fromkeys(step.mines, Mark("mine"))
    for sign, cells in words.proof_signs(step).items():
        marks |= {cell: marks[cell]._replace(glyph=sign) for cell in cells}
    supposed = "✓" if proof.is_mine else "●"
    unsettled = Mark("?", supposed if step.depth else "")
    marks[proof.cell] = marks.get(proof.cell, unsettled)._replace(lead="!")

    for cell in list(filterfalse(is_bare, marks)):
        marks[cell] = _on_a_flag(marks[cell], is_wrong=cell in step.safe and not step.depth)
    for place, cited in enumerate(step.numbers):
        is_second = place == 1 and step.rule != "no_fit" and step.left is None
        marks[cited.cell] = Mark("second" if is_second else "first", lead="*")
    return marks


def _on_a_flag(mark: Mark, is_wrong: bool) -> Mark:
    role = "!" if is_wrong else "F" if mark.role == "?" else mark.role
    return Mark(role, "F", mark.glyph if mark.glyph in _SIGNS else mark.lead)


def _reasons(step: "Step") -> dict[Cell, Mark]:
    """What is settled already is drawn plainly, but for the mines that the step counts."""
    marks = dict.fromkeys(step.known_safe, Mark("?", "✓"))
    for mine in step.known_mines:
        by = tuple(n for n, cited in enumerate(step.numbers) if dist(mine, cited.cell) < 2)
        marks[mine] = Mark(_COUNTED_BY[by] if step.rule in _COUNTS_MINES else "?", "●")
    for role in ("first", "second", "shared"):
        marks |= dict.fromkeys(getattr(step, role), Mark(role))
    return marks


def odds_marks(analysis: "Analysis", survey: Survey) -> dict[Cell, Mark]:
    """The cells that touch no number share one figure, which is said once, unless it is a proof."""
    is_certain = odds.untouched_risk(analysis) in (0, 1)
    cells = survey.listed(survey.unflagged if is_certain else survey.frontier)
    return {cell: _risk_mark(odds.risk_of(analysis, cell)) for cell in cells}


def odds_legend(tiles: Tiles, width: int) -> Frame:
    lines: Frame = [()]
    for risk, meaning in odds.odds_legend().items():
        entry: Line = (*gap(1), tiles.sample(_risk_mark(risk)), (f" {meaning}", tiles.theme.dim))
        if length(lines[-1] + entry) > width:
            lines.append(())
        lines[-1] += entry
    return lines


def _risk_mark(risk: float) -> Mark:
    if risk in (0, 1):
        return Mark("mine" if risk else "safe")
    grade = odds.grade(risk)
    return Mark(f"risk{grade}", odds.GLYPHS[grade], label=odds.short_percent(risk))
