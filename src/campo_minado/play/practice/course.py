"""How far the player is in the course, and which lesson to drill."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from campo_minado.coach.drills.supply import LESSONS
from campo_minado.play.lessons import Lessons
from campo_minado.storage.answers import Skill

TO_PASS = 3  # right answers, or won games that used the pattern
_GAMES_WEIGHT = 3  # the pattern missed most in games counts as so many wrong answers
_EVEN = 0.5  # the weakness of a pattern that was never tried or missed
_REVISION = 4  # one drill in so many is on something other than the weakest


class Progress(NamedTuple):
    """Where the player stands in a course that is not finished."""

    passed: int  # lessons
    lesson: str  # the easiest that is not passed
    to_go: int  # right answers, to pass that one


class Course:
    """The player's skill at every lesson, or at the `only` pattern that was asked for."""

    def __init__(self, history: Lessons, only: str | None) -> None:
        self._history = history
        self.only = only
        self.lessons = (only,) if only else LESSONS

    def skills(self) -> dict[str, Skill]:
        """By lesson, the easiest first."""
        return self._history.skills(self.lessons)

    def progress(self) -> Progress | None:
        """None once every lesson is passed, and for a single pattern."""
        skills = self.skills()
        left = [name for name, skill in skills.items() if not is_passed(skill)]
        if self.only or not left:
            return None
        return Progress(len(skills) - len(left), left[0], TO_PASS - skills[left[0]].solved)


def is_passed(skill: Skill) -> bool:
    """A lesson that is passed stays so: if it is missed later, it comes back as the weakest."""
    return max(skill.solved, skill.used) >= TO_PASS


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
    """The share of wrong answers, as if there had also been one right and one wrong.

    A won game that used the pattern counts as a right answer.
    """
    in_games = _GAMES_WEIGHT * skill.missed / max(most_missed, 1)
    tries = len(skill.recent) + skill.used + in_games
    return (skill.recent.count(False) + in_games + 1) / (tries + 2)
