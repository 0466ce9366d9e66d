"""Where a game's time went, in sentences."""

from campo_minado.coach.judge import Verdict
from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import Review
from campo_minado.coach.timing import GUESS
from campo_minado.i18n import tr
from campo_minado.text.proofs import fits_two_lines, pattern_name, the_pattern


def time_spent(review: Review, in_two_lines: bool = False) -> str:
    """Return the seconds of each kind of move, the most first. Two lines may lump the last ones."""
    spent = [(name, seconds) for name, seconds in review.time_by_pattern.items() if seconds >= 0.05]
    spent.sort(key=lambda item: item[1], reverse=True)
    while True:
        parts = (tr("review.time_part", on=_spent_on(n, review), seconds=s) for n, s in spent)
        text = tr("review.time_spent", parts=", ".join(parts))
        if not in_two_lines or fits_two_lines(text):
            return text
        spent[-2:] = [("rest", spent[-2][1] + spent[-1][1])]


def time_advice(review: Review) -> str:
    """Return what would save the most time, and the move that shows it."""
    if (saving := review.saving) is None:
        return tr("review.save_nothing")
    seconds, key, pattern = saving.ms / 1000, f"review.save_{saving.cause}", ""
    if saving.cause in PATTERNS:
        is_in_flags = seconds > review.time_by_pattern.get(saving.cause, 0)
        key = "review.save_pattern_in_flags" if is_in_flags else "review.save_pattern"
        pattern = the_pattern(saving.cause)
    move = min(1 + sum(move.event < saving.event for move in review.moves), len(review.moves))
    return f"{tr(key, pattern=pattern, seconds=seconds)} {tr('review.see_move', n=move)}"


def _spent_on(name: str, review: Review) -> str:
    if name == GUESS and review.counts[Verdict.BLUNDER]:
        return tr("review.time_on_mistakes")
    return pattern_name(name) if name in PATTERNS else tr(f"review.time_on_{name}")
