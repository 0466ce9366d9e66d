"""Sentences made from data, shared by the full screen, line mode and the commands."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.ui.words.game import (
    assistance,
    clock,
    exact_time,
    kind,
    name,
    size,
    state,
    tags,
)
from campo_minado.ui.words.odds import (
    odds_legend,
    odds_summary,
    percent,
    risk_of,
    short_percent,
)

if TYPE_CHECKING:
    from campo_minado.ui.words.autoplay import guess, luck
    from campo_minado.ui.words.coach import hint_nudge, hint_reason, review_lines
    from campo_minado.ui.words.ending import result
    from campo_minado.ui.words.statistics import statistics_report
else:
    __getattr__ = _on_first_use(
        __name__,
        autoplay="guess luck",
        coach="hint_nudge hint_reason review_lines",
        ending="result",
        statistics="statistics_report",
    )
