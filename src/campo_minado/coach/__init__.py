"""Hints and review. Both reason from the open numbers alone, and return data, not words."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use

if TYPE_CHECKING:
    from campo_minado.coach.hints import Hint, hint
    from campo_minado.coach.judging import Judgement, judge
    from campo_minado.coach.reviewing import Review, review
else:
    __getattr__ = _on_first_use(
        __name__, hints="Hint hint", judging="Judgement judge", reviewing="Review review"
    )
