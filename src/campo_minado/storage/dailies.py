"""The attempts at the daily boards. Only the first at each counts."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules


class Attempt(NamedTuple):
    number: int
    day: str
    level: str
    outcome: str | None  # won, lost or abandoned, once it has ended
    ms: int
    done: float  # the share of the board's 3BV
    assisted: bool


def attempts(db: Connection, day: str) -> dict[str, Attempt]:
    """By level."""
    rows = db.execute(
        "SELECT games.id, rows, cols, mines, outcome, results.ms, 1.0 * solved_bbbv / bbbv,"
        " assisted FROM games JOIN kinds ON kinds.id = games.kind"
        " LEFT JOIN results ON game = games.id"
        " WHERE daily = ? AND (can_continue OR outcome IS NOT NULL) ORDER BY games.id",
        (day,),
    )
    firsts: dict[str, Attempt] = {}
    for number, *size, outcome, ms, done, assisted in rows:
        level = Rules(*size).level or ""
        attempt = Attempt(number, day, level, outcome, ms or 0, done or 0.0, bool(assisted))
        firsts.setdefault(level, attempt)
    return firsts


def run_of_days(db: Connection, day: str) -> int:
    """The days in a row on which a daily board was played to its end, up to `day` or its eve."""
    rows = db.execute(
        "SELECT DISTINCT daily FROM games JOIN results ON game = id"
        " WHERE daily IS NOT NULL AND outcome != 'abandoned'"
    )
    played, last = {text for (text,) in rows}, date.fromisoformat(day)
    last -= timedelta(day not in played)
    run = 0
    while str(last - timedelta(run)) in played:
        run += 1
    return run
