"""Hints, review and drills. They reason from the open numbers alone, and give data, not words."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use

if TYPE_CHECKING:
    from campo_minado.coach.drills import (
        ORIENTATIONS,
        Drill,
        cut_drill,
        drill,
        drill_of,
        drills_from,
        example,
    )
    from campo_minado.coach.explaining import explain, proof_near
    from campo_minado.coach.explanation import PATTERNS, Explanation, Number, Step
    from campo_minado.coach.hints import Guess, Hint, hint, hint_about
    from campo_minado.coach.judging import Judgement, judge
    from campo_minado.coach.lessons import explain_move
    from campo_minado.coach.reviewing import Moment, Review, review
    from campo_minado.coach.studying import study
else:
    __getattr__ = _on_first_use(
        __name__,
        drills="ORIENTATIONS Drill cut_drill drill drill_of drills_from example",
        explaining="explain proof_near",
        explanation="PATTERNS Explanation Number Step",
        hints="Guess Hint hint hint_about",
        judging="Judgement judge",
        lessons="explain_move",
        reviewing="Moment Review review",
        studying="study",
    )
