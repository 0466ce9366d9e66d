"""The attempts at the daily boards. Only the first at each counts."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules


class Attempt(NamedTuple):
    """A game played on a daily board."""

    number: int
    day: str
    level: str
    outcome: str | None  # won, lost or abandoned, once it has ended
    ms: int
    done: float  # the share of the board's 3BV
    assisted: bool


class DailyProgress(NamedTuple):
    attempts: dict[str, Attempt]  # the first at each level's board of today
    run_of_days: int


def progress(db: Connection, day: str) -> DailyProgress:
    return DailyProgress(_attempts(db, day), _run_of_days(db, day))


def _attempts(db: Connection, day: str) -> dict[str, Attempt]:
    """Return the first attempt at each of the boards of `day`, by level."""
    rows = db.execute(
        "SELECT games.id, rows, cols, mines, outcome, results.ms, 1.0 * solved_bbbv / bbbv,"
        " assisted FROM games JOIN kinds ON kinds.id = games.kind"
        " LEFT JOIN results ON game = games.id"
        " WHERE daily = ? AND (can_continue OR outcome IS NOT NULL) ORDER BY started_at",
        (day,),
    )
    firsts: dict[str, Attempt] = {}
    for number, *size, outcome, ms, done, assisted in rows:
        level = Rules(*size).level or ""
        attempt = Attempt(number, day, level, outcome, ms or 0, done or 0.0, bool(assisted))
        firsts.setdefault(level, attempt)
    return firsts


def _run_of_days(db: Connection, day: str) -> int:
    """Return on how many days in a row a daily board was played to its end.

    The streak ends on `day`, or on the day before if `day` has not been played yet.
    """
    rows = db.execute(
        "SELECT DISTINCT daily FROM games JOIN results ON game = id"
        " WHERE daily IS NOT NULL AND outcome != 'abandoned'"
    )
    played = {text for (text,) in rows}
    current = date.fromisoformat(day)
    if day not in played:
        current -= timedelta(days=1)
    streak = 0
    while current.isoformat() in played:
        streak += 1
        current -= timedelta(days=1)
    return streak
