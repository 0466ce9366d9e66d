"""Mine probabilities as a heat map and in words."""

from bisect import bisect
from functools import lru_cache
from typing import TYPE_CHECKING

from campo_minado.i18n import number, row_and_col, tr
from campo_minado.position.grid import Cell, both, selector
from campo_minado.position.view import COVERED, View

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

GLYPHS = "✓▁▂▃▄▅▆●"
"""The heat map's glyph for each grade: safe, six rising risks, mine."""

_GRADE_LIMITS = (0.1, 0.2, 0.3, 0.45, 0.65)
_EPSILON = 1e-9


def risk_of(analysis: "Analysis", cell: Cell) -> float:
    """Return a cell's chance of a mine, which is exactly 0 or 1 only with proof."""
    risk = analysis.probability(cell)
    if (risk == 0 and cell not in analysis.safe) or (risk == 1 and cell not in analysis.mines):
        return abs(risk - _EPSILON)
    return risk


def grade(risk: float) -> int:
    """Return the index in `GLYPHS` that stands for `risk`."""
    if risk == 0:
        return 0
    if risk == 1:
        return len(GLYPHS) - 1
    return 1 + bisect(_GRADE_LIMITS, risk)


def odds_legend() -> dict[float, str]:
    """Return the heat map's legend: a risk from each grade, and that grade's label."""
    below = {limit - _EPSILON: f"<{number(limit, '.0%')}" for limit in _GRADE_LIMITS}
    more = {_GRADE_LIMITS[-1]: tr("game.odds_more")}
    return {0: tr("game.odds_safe"), **below, **more, 1: tr("game.odds_mine")}


def untouched_risk(analysis: "Analysis") -> float | None:
    """Return the risk shared by the cells that touch no number, or None if there are none."""
    cell = _untouched_cell(analysis.known.view)
    return risk_of(analysis, cell) if cell else None


@lru_cache(maxsize=1)
def _untouched_cell(view: View) -> Cell | None:
    open_around = view.grid.count_around(view.cells.translate(selector(*range(9))))
    untouched = both(view.cells.translate(selector(COVERED)), open_around.translate(selector(0)))
    return view.grid.cell(untouched.find(1)) if 1 in untouched else None


def odds_summary(analysis: "Analysis", cell: Cell | None) -> str:
    """Return the sentences that give the risk of a covered `cell` and of the untouched cells."""
    sentences = [] if analysis.exact else [tr("game.odds_estimated")]
    if cell:
        risk = risk_of(analysis, cell)
        key = {0.0: "game.cell_is_safe", 1.0: "game.cell_is_mine"}.get(risk, "game.cell_risk")
        sentences.append(tr(key, risk=percent(risk, analysis.exact), **row_and_col(cell)))
    if (shared := untouched_risk(analysis)) is not None:
        sentences.append(tr("game.untouched_risk", risk=percent(shared, analysis.exact)))
    return " ".join(sentences)


def percent(chance: float, exact: bool = True, decimals: int = 1) -> str:
    """Return `chance` as a percentage. Only a certainty reads 0% or 100%."""
    least = 10**-decimals
    if 0 < 100 * chance < least:
        return f"<{number(least, 'g')}%"
    if 100 - least < 100 * chance < 100:
        return f">{number(100 - least, 'g')}%"
    text = f"{number(round(100 * chance, decimals), 'g')}%"
    return text if exact else tr("review.about", chance=text)


def short_percent(chance: float) -> str:
    """Return an uncertain `chance` as a percentage in three columns, from 1% to 99%."""
    whole = min(max(round(100 * chance), 1), 99)
    return f"{whole:2}%"
