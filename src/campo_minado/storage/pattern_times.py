"""How quick the player is: at each pattern, in games and in drills, and in a rush."""

from sqlite3 import Connection
from statistics import median
from typing import NamedTuple

_LATEST = 20  # games or drills, so that the usual time follows the player's progress


class PatternTimes(NamedTuple):
    """The long pauses over one pattern, and its usual times. A time is None until there is one."""

    pauses: int = 0
    game_ms: float | None = None
    drill_ms: float | None = None


def add_drill(db: Connection, pattern: str, ms: int) -> None:
    """Store the time that a solved drill took."""
    db.execute("INSERT INTO drill_times VALUES (NULL, ?, ?)", (pattern, ms))


def of_pattern(db: Connection, pattern: str) -> PatternTimes:
    """Return the player's pauses over `pattern`, and the medians of its latest times."""

    def usual(table: str, order: str) -> float | None:
        latest = f"SELECT ms FROM {table} WHERE pattern = ? ORDER BY {order} DESC LIMIT {_LATEST}"
        times: list[float] = [ms for (ms,) in db.execute(latest, (pattern,))]
        return median(times) if times else None

    (pauses,) = db.execute("SELECT count(*) FROM pauses WHERE pattern = ?", (pattern,)).fetchone()
    return PatternTimes(pauses, usual("move_times", "game"), usual("drill_times", "id"))


def save_rush(db: Connection, began_at: float, score: int) -> None:
    """Store the score that the rush which began at that time has reached."""
    db.execute("DELETE FROM rushes WHERE finished_at = ?", (began_at,))
    db.execute("INSERT INTO rushes (finished_at, score) VALUES (?, ?)", (began_at, score))


def best_rush(db: Connection) -> int:
    """Return the highest score, or 0 before the first rush."""
    return int(db.execute("SELECT max(CAST(score AS INTEGER)) FROM rushes").fetchone()[0] or 0)
