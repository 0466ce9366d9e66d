"""The coach's words: for hints, proofs, drills and the review."""

from campo_minado.ui.words.drills import drill_task, drill_verdict
from campo_minado.ui.words.hints import hint_action, hint_nudge, hint_reason
from campo_minado.ui.words.proofs import pattern_intro, pattern_name, proof_claim, proof_steps
from campo_minado.ui.words.review import (
    loss_verdict,
    moment_label,
    moment_text,
    move_verdict,
    review_lines,
    review_summary,
    review_waste,
)

__all__ = [
    "drill_task",
    "drill_verdict",
    "hint_action",
    "hint_nudge",
    "hint_reason",
    "loss_verdict",
    "moment_label",
    "moment_text",
    "move_verdict",
    "pattern_intro",
    "pattern_name",
    "proof_claim",
    "proof_steps",
    "review_lines",
    "review_summary",
    "review_waste",
]
