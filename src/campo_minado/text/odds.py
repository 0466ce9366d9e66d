"""Mine probabilities as a heat map and in words."""

from bisect import bisect
from functools import lru_cache
from typing import TYPE_CHECKING

from campo_minado.i18n import number, tr
from campo_minado.position.grid import Cell, both, selector
from campo_minado.position.view import COVERED, View

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

GLYPHS = "✓▁▂▃▄▅▆●"
"""By grade: safe, six rising risks, mine."""

_STEPS = (0.1, 0.2, 0.3, 0.45, 0.65)
_DOUBT = 1e-9


def risk_of(analysis: "Analysis", cell: Cell) -> float:
    """A cell's probability, which is exactly 0 or 1 only with proof."""
    risk = analysis.probability(cell)
    if (risk == 0 and cell not in analysis.safe) or (risk == 1 and cell not in analysis.mines):
        return abs(risk - _DOUBT)
    return risk


def grade(risk: float) -> int:
    if risk in (0, 1):
        return len(GLYPHS) - 1 if risk else 0
    return 1 + bisect(_STEPS, risk)


def odds_legend() -> dict[float, str]:
    """A risk from each grade, and what the grade means."""
    below = {step - _DOUBT: f"<{number(step, '.0%')}" for step in _STEPS}
    more = {_STEPS[-1]: tr("game.odds_more")}
    return {0: tr("game.odds_safe"), **below, **more, 1: tr("game.odds_mine")}


def untouched_risk(analysis: "Analysis") -> float | None:
    """The risk that all the cells which touch no number share, if there are any."""
    cell = _untouched_cell(analysis.known.view)
    return risk_of(analysis, cell) if cell else None


@lru_cache(maxsize=1)
def _untouched_cell(view: View) -> Cell | None:
    open_around = view.grid.count_around(view.cells.translate(selector(*range(9))))
    untouched = both(view.cells.translate(selector(COVERED)), open_around.translate(selector(0)))
    return view.grid.cell(untouched.find(1)) if 1 in untouched else None


def odds_summary(analysis: "Analysis", cell: Cell | None) -> str:
    """The figure of a covered `cell`, and that of the untouched cells."""
    sentences = [] if analysis.exact else [tr("game.odds_estimated")]
    if cell:
        risk, place = risk_of(analysis, cell), {"row": cell[0] + 1, "col": cell[1] + 1}
        key = {0.0: "game.cell_is_safe", 1.0: "game.cell_is_mine"}.get(risk, "game.cell_risk")
        sentences.append(tr(key, risk=percent(risk, analysis.exact), **place))
    if (shared := untouched_risk(analysis)) is not None:
        sentences.append(tr("game.untouched_risk", risk=percent(shared, analysis.exact)))
    return " ".join(sentences)


def percent(chance: float, exact: bool = True, decimals: int = 1) -> str:
    """Only a certainty reads 0% or 100%."""
    least = 10**-decimals
    if 0 < 100 * chance < least:
        return f"<{number(least, 'g')}%"
    if 100 - least < 100 * chance < 100:
        return f">{number(100 - least, 'g')}%"
    text = f"{number(round(100 * chance, decimals), 'g')}%"
    return text if exact else tr("review.about", chance=text)


def short_percent(chance: float) -> str:
    """Three columns for a chance that is no certainty."""
    return f"{min(max(round(100 * chance), 1), 99):2}%"
