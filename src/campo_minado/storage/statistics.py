"""What finished games add up to. Only their results are read, so a long history stays quick."""

import re
import time
from array import array
from collections.abc import Iterable, Sequence
from itertools import takewhile
from sqlite3 import Connection
from statistics import median
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.game_lists import (
    EFFICIENCY,
    HAS_NO_FLAGS,
    IS_IMPORTED,
    IS_QUICK_RESTART,
    IS_UNASSISTED_WIN,
    QUICKEST_FIRST,
    SETS_NO_RECORD,
    SPEED,
    FinishedGame,
    GameList,
    Selection,
    finished_games,
    game_numbers,
)
from campo_minado.storage.games import KIND, kind_number, rules_of

BEST_TIMES = 10
# The first clicks of a game say nothing about speed.
_HAS_A_PACE = f"outcome != 'abandoned' AND NOT {SETS_NO_RECORD} AND solved_bbbv >= 0.1 * bbbv"

_UNASSISTED_WINS = f"results WHERE kind = ? AND {IS_UNASSISTED_WIN}"
# Whether a game ended while another of its kind was unfinished, which has not been won since.
_BREAKS_STREAK = (
    "game IN (SELECT passed_by FROM games WHERE passed_by"
    " AND NOT EXISTS (SELECT 1 FROM results WHERE game = id AND outcome = 'won'))"
)
# A letter for a game: w for won, a for a win that sets no record, l for lost, q for a quick
# restart, and g for any other that was given up. An imported game that was not won has a capital.
_OUTCOME_LETTER = (
    f"CASE outcome WHEN 'won' THEN CASE WHEN {SETS_NO_RECORD} THEN 'a' ELSE 'w' END"
    f" ELSE substr('lqgLQG', 3 * ({IS_IMPORTED})"
    f" + CASE WHEN outcome = 'lost' THEN 1 WHEN {IS_QUICK_RESTART} THEN 2 ELSE 3 END, 1) END"
)


class Series:
    """One figure's values, the oldest first, with the times of the first and the last.

    The values are kept in an array, since a history can be very long.
    """

    def __init__(self) -> None:
        self.values = array("d")
        self.first_at = self.last_at = 0.0

    def extend(self, values: Iterable[float], dates: Sequence[float]) -> None:
        """Append `values`, which come from games that ended at `dates`."""
        if not self.values:
            self.first_at = dates[0]
        self.values.extend(values)
        self.last_at = dates[-1]

    @property
    def median(self) -> float | None:
        """The median of all the values, or None if there are none."""
        return median(self.values) if self.values else None

    def windows(self, length: int, count: int) -> list[Sequence[float]]:
        """Return `count` evenly spaced runs of `length` values, from the first run to the last."""
        starts = (n * (len(self.values) - length) // (count - 1) for n in range(count))
        return [self.values[start : start + length] for start in starts]


class Summary(NamedTuple):
    """The totals, trends and records of one kind of board."""

    kind: int
    rules: Rules
    wins: int
    losses: int  # games given up are neither
    quick_restarts: int
    streak: int
    best_streak: int
    outcomes: Series  # 1 for a win, else 0
    seconds: Series  # this and the next two are of the unassisted wins
    speeds: Series
    efficiencies: Series
    pace: Series  # the 3BV/s of those wins, and of the unassisted losses that got under way
    best_times: list[FinishedGame]

    @property
    def games(self) -> int:
        return len(self.outcomes.values)


class Standing(NamedTuple):
    """Where an unassisted win stands among those of its kind."""

    rank: int  # from 1; of equal times the earlier comes first, as in `best_times`
    count: int  # type: ignore[assignment]  # hides `tuple.count`
    best_other_ms: int | None
    streak: int
    # Whether it beats every earlier win, of which there must be one.
    is_best_without_flags: bool = False  # only the earlier wins without flags need be beaten
    is_best_speed: bool = False
    is_best_efficiency: bool = False


def summaries(db: Connection) -> list[Summary]:
    """Return a summary for each kind of board, the most recently finished first."""
    kinds = db.execute(
        f"SELECT id, {KIND}, (SELECT max(position) FROM results WHERE kind = id) AS latest"
        " FROM kinds WHERE latest ORDER BY latest DESC"
    ).fetchall()
    return [_summary(db, row[0], rules_of(row[1:-1])) for row in kinds]


def standing(db: Connection, rules: Rules, number: int) -> Standing:
    """Return where game `number` stands among the unassisted wins under `rules`."""
    kind = kind_number(db, rules)
    own = db.execute("SELECT ms, position FROM results WHERE game = ?", (number,)).fetchone()
    ms, position = own or (None, None)
    last_miss = db.execute(
        "SELECT position - (outcome = 'won') FROM results"
        f" WHERE kind = ? AND (outcome != 'won' OR {_BREAKS_STREAK}) AND NOT {IS_IMPORTED}"
        " ORDER BY position DESC",
        (kind,),
    ).fetchone()
    ahead, count, best_other_ms, streak = db.execute(
        "SELECT total((results.ms, position) < (?, ?)), count(*),"
        " min(CASE WHEN game != ? THEN results.ms END), total(position > ?)"
        f" FROM {_UNASSISTED_WINS}",
        (ms, position, number, last_miss[0] if last_miss else 0, kind),
    ).fetchone()
    place = Standing(int(ahead) + 1, count, best_other_ms, int(streak))
    return _with_new_bests(db, number, place) if own else place


def _with_new_bests(db: Connection, number: int, place: Standing) -> Standing:
    """Return `place` with the records that game `number` has taken from the wins before it."""
    kind, position, ms, no_flags, speed, efficiency = db.execute(
        f"SELECT kind, position, ms, {HAS_NO_FLAGS}, {SPEED}, {EFFICIENCY}"
        " FROM results WHERE game = ?",
        (number,),
    ).fetchone()

    def has_earlier_win(condition: str, *values: float) -> bool:
        query = f"SELECT 1 FROM {_UNASSISTED_WINS} AND position < ? AND {condition} LIMIT 1"
        return db.execute(query, (kind, position, *values)).fetchone() is not None

    def is_highest(figure: str, value: float | None) -> bool:
        return value is not None and not has_earlier_win(f"{figure} >= ?", value)

    if not has_earlier_win("1"):
        return place
    return place._replace(
        is_best_without_flags=bool(no_flags)
        and not has_earlier_win(f"ms <= ? AND {HAS_NO_FLAGS}", ms),
        is_best_speed=is_highest(SPEED, speed),
        is_best_efficiency=is_highest(EFFICIENCY, efficiency),
    )


def _summary(db: Connection, kind: int, rules: Rules) -> Summary:
    letters, first_at, last_at = db.execute(
        "SELECT group_concat(letter, ''), min(finished_at), max(finished_at) FROM"
        f" (SELECT CASE WHEN {_BREAKS_STREAK} THEN '|' ELSE '' END || {_OUTCOME_LETTER} AS letter,"
        " finished_at FROM results WHERE kind = ? ORDER BY position)",
        (kind,),
    ).fetchone()
    outcomes = Series()
    outcomes.extend((letter in "wa" for letter in letters.replace("|", "")), (first_at, last_at))
    # An assisted win, or an imported game, neither feeds a streak nor ends it.
    runs_of_wins = re.split("[lgq|]", re.sub("[aLQG]", "", letters))
    streaks = [len(run) for run in runs_of_wins]
    quickest = game_numbers(db, GameList(kind, Selection.WINS, QUICKEST_FIRST), BEST_TIMES)
    return Summary(
        kind=kind,
        rules=rules,
        wins=outcomes.values.count(1),
        losses=letters.lower().count("l"),
        quick_restarts=letters.lower().count("q"),
        streak=streaks[-1],
        best_streak=max(streaks),
        outcomes=outcomes,
        seconds=_series(db, kind, "ms / 1000.0"),
        speeds=_series(db, kind, SPEED),
        efficiencies=_series(db, kind, EFFICIENCY),
        pace=_series(db, kind, SPEED, _HAS_A_PACE),
        best_times=finished_games(db, quickest),
    )


def _series(db: Connection, kind: int, figure: str, condition: str = IS_UNASSISTED_WIN) -> Series:
    """Return one figure of a kind's games, where it is known."""
    series = Series()
    cursor = db.execute(
        f"SELECT {figure} AS value, finished_at FROM results"
        f" WHERE kind = ? AND {condition} AND value IS NOT NULL ORDER BY position",
        (kind,),
    )
    while rows := cursor.fetchmany(1000):  # far quicker than a loop over each
        series.extend(*zip(*rows, strict=True))
    return series


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


class TrackRecord(NamedTuple):
    best_ms: int | None = None  # of the unassisted wins
    today: Tally = Tally()


def track_record(db: Connection, rules: Rules) -> TrackRecord:
    """The record under `rules`. An imported game is none of today's, as its date is its file's."""
    kind, midnight = kind_number(db, rules), time.mktime((*time.localtime()[:3], 0, 0, 0, 0, 0, -1))
    quickest = f"SELECT ms FROM results WHERE kind = ? AND {IS_UNASSISTED_WIN} ORDER BY ms LIMIT 1"
    best = db.execute(quickest, (kind,)).fetchone()
    latest_first = db.execute(
        f"SELECT finished_at, outcome = 'won' FROM results WHERE kind = ? AND NOT {IS_IMPORTED}"
        " ORDER BY position DESC",
        (kind,),
    )
    today = [is_won for _, is_won in takewhile(lambda row: row[0] >= midnight, latest_first)]
    latest_first.close()
    return TrackRecord(best[0] if best else None, Tally(sum(today), len(today)))
