"""Where a game's time went, in sentences."""

from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import Review
from campo_minado.coach.timing import GUESS, best_saving
from campo_minado.i18n import tr
from campo_minado.text.proofs import fits_two_lines, pattern_name, the_pattern

_SHORTEST_GAME = 1  # seconds
_SMALLEST_SAVING_MS = 1500


def has_time_to_tell(review: Review) -> bool:
    """Return whether the game took long enough to say where its time went."""
    return sum(review.time_by_pattern.values()) >= _SHORTEST_GAME


def time_spent(review: Review, in_two_lines: bool = False) -> str:
    """Return the seconds of each kind of move, the most first. Two lines may lump the last ones."""
    if not has_time_to_tell(review):
        return tr("review.time_none")
    spent = [(name, seconds) for name, seconds in review.time_by_pattern.items() if seconds >= 0.05]
    spent.sort(key=lambda item: item[1], reverse=True)
    while True:
        parts = (tr("review.time_part", on=_spent_on(n, review), seconds=s) for n, s in spent)
        text = tr("review.time_spent", parts=", ".join(parts))
        if not in_two_lines or fits_two_lines(text):
            return text
        spent[-2:] = [("rest", spent[-2][1] + spent[-1][1])]


def time_advice(review: Review) -> str:
    """Return the sentence on what would save the most time, or nothing for a very short game."""
    if not has_time_to_tell(review):
        return ""
    saving = best_saving(review.timed_moves)
    if saving is None or saving.ms < _SMALLEST_SAVING_MS:
        return tr("review.save_nothing")
    seconds = saving.ms / 1000
    if saving.cause in PATTERNS:
        is_in_flags = seconds > review.time_by_pattern.get(saving.cause, 0)
        key = "review.save_pattern_in_flags" if is_in_flags else "review.save_pattern"
        return tr(key, pattern=the_pattern(saving.cause), seconds=seconds)
    return tr(f"review.save_{saving.cause}", seconds=seconds)


def _spent_on(name: str, review: Review) -> str:
    if name == GUESS and review.counts["blunder"]:
        return tr("review.time_on_mistakes")
    return pattern_name(name) if name in PATTERNS else tr(f"review.time_on_{name}")
