from contextlib import suppress
from datetime import date, timedelta
from hashlib import sha256
from itertools import product

import pytest

from campo_minado.board import LEVELS
from campo_minado.errors import InputError
from campo_minado.game.daily_board import check_day, daily, daily_rules, daily_seed
from campo_minado.game.dealing import layout_for
from support.coach import logic_finishes

DAYS = [str(date(2026, 12, 20) + timedelta(days)) for days in range(20)]


@pytest.mark.parametrize(
    ("level", "start", "digest"),
    [
        ("beginner", (4, 4), "3db5cc0d5d6f"),
        ("intermediate", (8, 8), "8be8e672560a"),
        ("expert", (8, 15), "27b21c91e5ec"),
    ],
)
def test_a_day_has_the_same_board_in_every_release(level, start, digest):
    puzzles = [daily(level, day) for day in DAYS]
    assert {puzzle.start for puzzle in puzzles} == {start}
    assert len(set(puzzles)) == len(DAYS)
    assert sha256(b"".join(puzzle.layout.bitmap for puzzle in puzzles)).hexdigest()[:12] == digest


@pytest.mark.parametrize("level", LEVELS)
def test_it_needs_no_guess_and_its_rules_and_seed_deal_it_again(level):
    layout, start = daily(level, DAYS[0])
    assert layout.rules() == LEVELS[level]
    assert logic_finishes(layout, start)
    assert layout_for(daily_rules(level), start, daily_seed(level, DAYS[0])) == layout


def test_the_days_are_those_of_the_calendar():
    ours, real = set(), set()
    for parts in product((0, 1, 1900, 2000, 2027, 2028, 9999), range(14), range(33)):
        day = "{:04}-{:02}-{:02}".format(*parts)
        with suppress(InputError):
            check_day(day)
            ours.add(day)
        with suppress(ValueError):
            real.add(str(date(*parts)))
    assert ours == real


@pytest.mark.parametrize(
    "day", ["", "today", "20270101", "2027-1-1", "01-01-2027", "2027-+1-01", "2027-01-0²"]
)
def test_a_day_written_otherwise_is_refused(day):
    with pytest.raises(InputError, match="year-month-day"):
        daily("beginner", day)
