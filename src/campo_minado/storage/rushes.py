"""The scores of rushes."""

from sqlite3 import Connection


def add(db: Connection, finished_at: float, score: int) -> None:
    db.execute("INSERT INTO rushes (finished_at, score) VALUES (?, ?)", (finished_at, score))


def best(db: Connection) -> int:
    """Return the highest score, or 0 before the first rush."""
    return int(db.execute("SELECT max(CAST(score AS INTEGER)) FROM rushes").fetchone()[0] or 0)
