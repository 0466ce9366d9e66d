"""For each level, one no-guess board a day, made from the date alone.

Everyone must get the same board, whatever their release: nothing here may change. A test pins it.
"""

from datetime import date

from campo_minado.board import LEVELS, Rules
from campo_minado.errors import InputError
from campo_minado.game.dealing import layout_for
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Cell

_LEVEL_DIGITS = {"beginner": 1, "intermediate": 2, "expert": 3}


def daily(level: str, day: str) -> Puzzle:
    """The board of `day`, which is written YYYY-MM-DD."""
    start = daily_start(level)
    return Puzzle(layout_for(daily_rules(level), start, daily_seed(level, day)), start)


def daily_rules(level: str) -> Rules:
    """Return the rules of a level's daily board."""
    return LEVELS[level]._replace(no_guess=True)


def daily_start(level: str) -> Cell:
    """Return the cell that is opened for the player: the middle one."""
    return LEVELS[level].rows // 2, LEVELS[level].cols // 2


def daily_seed(level: str, day: str) -> int:
    """Return the seed of a daily board: the date's digits, then one for the level."""
    check_day(day)
    return int(day.replace("-", "")) * 10 + _LEVEL_DIGITS[level]


def check_day(day: str) -> None:
    """Raise `InputError` unless `day` is a date of the calendar, written YYYY-MM-DD."""
    try:
        is_valid = date.fromisoformat(day).isoformat() == day  # which also takes 2027-W01-1
    except ValueError:
        is_valid = False
    if not is_valid:
        raise InputError("core.bad_day", value=day)
