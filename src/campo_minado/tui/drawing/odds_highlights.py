"""The odds, as highlights on cells."""

from typing import TYPE_CHECKING

from campo_minado.position.grid import Cell
from campo_minado.text import odds
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.tiles import Highlight, Tiles
from campo_minado.tui.frame import Frame, Line, gap, length

if TYPE_CHECKING:
    from campo_minado.solver import Analysis


def odds_highlights(analysis: "Analysis", masks: CellMasks) -> dict[Cell, Highlight]:
    """The frontier's odds. The other cells share one figure, shown only if it is certain."""
    is_certain = odds.untouched_risk(analysis) in (0, 1)
    cells = masks.listed(masks.unflagged if is_certain else masks.frontier)
    return {cell: _risk_highlight(odds.risk_of(analysis, cell)) for cell in cells}


def odds_legend(tiles: Tiles, width: int) -> Frame:
    lines: Frame = [()]
    for risk, meaning in odds.odds_legend().items():
        entry: Line = (
            *gap(1),
            tiles.sample(_risk_highlight(risk)),
            (f" {meaning}", tiles.theme.dim),
        )
        if length(lines[-1] + entry) > width:
            lines.append(())
        lines[-1] += entry
    return lines


def _risk_highlight(risk: float) -> Highlight:
    if risk in (0, 1):
        return Highlight("mine" if risk else "safe")
    grade = odds.grade(risk)
    return Highlight(f"risk{grade}", odds.GLYPHS[grade], label=odds.short_percent(risk))
