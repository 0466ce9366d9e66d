"""What the coach knows, as marks on cells."""

from typing import TYPE_CHECKING

from campo_minado.position import Cell
from campo_minado.ui.drawing.tiles import Mark, Tiles
from campo_minado.ui.frame import Frame, Line, gap, length
from campo_minado.ui.survey import Survey
from campo_minado.ui.words import odds

if TYPE_CHECKING:
    from campo_minado.coach import Hint
    from campo_minado.solver import Analysis

_ANSWERS = {"mine": Mark("mine"), "guess": Mark("shared", "?"), "wrong_flag": Mark("!", "!")}


def hint_marks(hint: "Hint", is_explained: bool) -> dict[Cell, Mark]:
    marks = dict.fromkeys(hint.numbers, Mark("shared", lead="*"))
    if is_explained:
        marks[hint.cell] = _ANSWERS.get(hint.kind, Mark("safe"))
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
