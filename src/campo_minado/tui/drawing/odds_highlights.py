"""The odds, as highlights on cells."""

from typing import TYPE_CHECKING

from campo_minado.position.grid import Cell
from campo_minado.text import odds
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.tiles import Highlight, Legend

if TYPE_CHECKING:
    from campo_minado.solver import Analysis


def odds_highlights(analysis: "Analysis", masks: CellMasks) -> dict[Cell, Highlight]:
    """The frontier's odds. The other cells share one figure, shown only if it is certain."""
    is_certain = odds.untouched_risk(analysis) in (0, 1)
    cells = masks.listed(masks.unflagged if is_certain else masks.frontier)
    return {cell: _risk_highlight(odds.risk_of(analysis, cell)) for cell in cells}


def odds_legend() -> Legend:
    return [([_risk_highlight(risk)], meaning) for risk, meaning in odds.odds_legend().items()]


def _risk_highlight(risk: float) -> Highlight:
    if risk in (0, 1):
        return Highlight("mine" if risk else "safe")
    grade = odds.grade(risk)
    return Highlight(f"risk{grade}", odds.GLYPHS[grade], label=odds.short_percent(risk))
