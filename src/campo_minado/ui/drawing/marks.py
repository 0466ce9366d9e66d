"""What the coach knows, as marks on cells."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.position import Cell
from campo_minado.ui.drawing.tiles import Mark, Tiles
from campo_minado.ui.frame import Frame, Line, gap, length
from campo_minado.ui.survey import Survey
from campo_minado.ui.words import odds

if TYPE_CHECKING:
    from campo_minado.coach import Explanation, Hint
    from campo_minado.solver import Analysis

_ANSWERS = {"mine": Mark("mine"), "guess": Mark("shared", "?"), "wrong_flag": Mark("!", "!")}
_LETTERS = {"first": "A", "second": "B", "shared": "="}


def hint_marks(hint: "Hint", step: int | None, board: Board) -> dict[Cell, Mark]:
    """With no `step`, only where to look."""
    if step is None:
        return dict.fromkeys(hint.numbers, Mark("shared", lead="*"))
    if hint.explanation is None:
        return {hint.cell: _ANSWERS.get(hint.kind, Mark("safe"))}
    return proof_marks(hint.explanation, step, board.can_open)


def proof_marks(
    proof: "Explanation", number: int, is_bare: Callable[[Cell], bool]
) -> dict[Cell, Mark]:
    """One step of a proof. A cell keeps its letter when it is settled, since the words use it.

    `is_bare` says whether a cell has no flag, and so needs a mark to be known for a mine.
    """
    step = proof.steps[number]
    marks = dict.fromkeys(step.known_safe, Mark("safe"))
    marks |= dict.fromkeys(filter(is_bare, step.known_mines), Mark("mine"))
    roles = ("first", "second") if len(step.numbers) <= 2 else ("shared",) * len(step.numbers)
    marks |= {n.cell: Mark(role, lead="*") for n, role in zip(step.numbers, roles, strict=False)}
    for role, letter in _LETTERS.items():
        marks |= dict.fromkeys(getattr(step, role), Mark(role, letter))
    for role, cells in (("safe", step.safe), ("mine", step.mines)):
        for cell in cells:
            marks[cell] = Mark(role, marks[cell].glyph if cell in marks else "")
    answer = marks.get(proof.cell) or Mark("shared", "?")
    return marks | {proof.cell: answer._replace(lead="!")}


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
