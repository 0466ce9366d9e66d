"""Sentences made from data, shared by the full screen, line mode and the commands."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.ui.words.game import (
    assistance,
    clock,
    daily_line,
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
    from campo_minado.ui.words.ending import result
    from campo_minado.ui.words.hints import (
        hint_action,
        hint_nudge,
        hint_pages,
        hint_reason,
        proof_in_full,
        proof_instead,
        proof_page,
    )
    from campo_minado.ui.words.proofs import (
        pattern_intro,
        pattern_name,
        proof_claim,
        proof_signs,
        proof_steps,
        proof_text,
    )
    from campo_minado.ui.words.review import (
        loss_verdict,
        moment_label,
        moment_text,
        move_verdict,
        review_lines,
        review_summary,
        review_waste,
    )
    from campo_minado.ui.words.statistics import statistics_report
else:
    __getattr__ = _on_first_use(
        __name__,
        autoplay="guess luck",
        hints="hint_action hint_nudge hint_pages hint_reason proof_in_full proof_instead"
        " proof_page",
        proofs="pattern_intro pattern_name proof_claim proof_signs proof_steps proof_text",
        review="loss_verdict moment_label moment_text move_verdict review_lines"
        " review_summary review_waste",
        ending="result",
        statistics="statistics_report",
    )
