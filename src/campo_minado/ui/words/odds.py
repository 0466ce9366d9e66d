"""Mine probabilities as a heat map and in words."""

from bisect import bisect
from typing import TYPE_CHECKING

from campo_minado.i18n import number, tr
from campo_minado.position import Cell

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

GLYPHS = "○▁▂▃▄▅▆●"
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


def odds_quality(analysis: "Analysis") -> str:
    return tr("game.odds_exact" if analysis.exact else "game.odds_estimated")


def odds_of_cell(analysis: "Analysis", cell: Cell) -> str:
    risk = risk_of(analysis, cell)
    place = {"row": cell[0] + 1, "col": cell[1] + 1}
    if risk in (0, 1):
        return tr("game.cell_is_mine" if risk else "game.cell_is_safe", **place)
    return tr("game.cell_risk", risk=percent(risk, analysis.exact), **place)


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
