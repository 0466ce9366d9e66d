"""Hints and review. Both reason from the open numbers alone, and return data, not words."""

from campo_minado.coach.hints import Hint, hint
from campo_minado.coach.judging import VERDICTS, Judgement, judge
from campo_minado.coach.reviewing import Review, judge_moves, review, summarize

__all__ = [
    "VERDICTS",
    "Hint",
    "Judgement",
    "Review",
    "hint",
    "judge",
    "judge_moves",
    "review",
    "summarize",
]
