"""Sentences made from data, shared by the full screen, line mode and the commands."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.ui.words.game import (
    clock,
    exact_time,
    figures,
    invitation,
    is_record,
    kind,
    name,
    size,
    state,
)
from campo_minado.ui.words.odds import (
    odds_legend,
    odds_of_cell,
    odds_quality,
    percent,
    risk_of,
    short_percent,
)

if TYPE_CHECKING:
    from campo_minado.ui.words.autoplay import guess, luck
    from campo_minado.ui.words.coach import hint_nudge, hint_reason, remark, review_lines
    from campo_minado.ui.words.statistics import statistics_report
else:
    __getattr__ = _on_first_use(
        __name__,
        autoplay="guess luck",
        coach="hint_nudge hint_reason remark review_lines",
        statistics="statistics_report",
    )
