"""For each level, one no-guess board a day, made from the date alone.

Everyone must get the same board, whatever their release: nothing here may change. A test pins it.
"""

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
    return LEVELS[level]._replace(no_guess=True)


def daily_start(level: str) -> Cell:
    return LEVELS[level].rows // 2, LEVELS[level].cols // 2


def daily_seed(level: str, day: str) -> int:
    check_day(day)
    return int(day.replace("-", "")) * 10 + _LEVEL_DIGITS[level]


def check_day(day: str) -> None:
    """Raise `InputError` unless `day` is a date of the calendar, written YYYY-MM-DD."""
    parts = day.split("-")
    if list(map(len, parts)) == [4, 2, 2] and day.isascii() and all(map(str.isdigit, parts)):
        year, month, number = map(int, parts)
        if year and 1 <= month <= 12 and 1 <= number <= _days_in(year, month):
            return
    raise InputError("core.bad_day", value=day)


def _days_in(year: int, month: int) -> int:
    """`calendar` knows this too, but it would bring the clock with it and slow the start."""
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return (31, 29 if is_leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]
