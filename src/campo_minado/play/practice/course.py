"""Which pattern to drill, going by the player's skills."""

from collections.abc import Mapping
from random import Random

from campo_minado.storage.answers import Skill

_TO_PASS = 3  # right answers among a pattern's recent ones
_GAMES_WEIGHT = 3  # the pattern missed most in games counts as so many wrong answers
_EVEN = 0.5  # the weakness of a pattern that was never tried or missed
_REVISION = 4  # one drill in so many is on something other than the weakest


def is_passed(skill: Skill) -> bool:
    return sum(skill.recent) >= _TO_PASS


def next_pattern(skills: Mapping[str, Skill], turn: int, rng: Random) -> str:
    """One that is missed more than solved; else the easiest not yet passed; else the weakest.

    `skills` has the easiest first, and `turn` counts the sitting's drills from 1.
    """
    most_missed = max(skill.missed for skill in skills.values())
    weakness = {name: _weakness(skill, most_missed) for name, skill in skills.items()}
    weakest = max(weakness, key=weakness.__getitem__)
    lesson = next((name for name, skill in skills.items() if not is_passed(skill)), None)
    if lesson and weakness[weakest] <= _EVEN:
        return lesson
    others = [name for name, skill in skills.items() if is_passed(skill) and name != weakest]
    return rng.choice(others) if others and turn % _REVISION == 0 else weakest


def _weakness(skill: Skill, most_missed: int) -> float:
    """The share of wrong answers, as if there had also been one right and one wrong."""
    in_games = _GAMES_WEIGHT * skill.missed / max(most_missed, 1)
    return (skill.recent.count(False) + in_games + 1) / (len(skill.recent) + in_games + 2)
