"""The scores of rushes."""

from sqlite3 import Connection


def save(db: Connection, began_at: float, score: int) -> None:
    """Store the score that the rush which began at that time has reached."""
    db.execute("DELETE FROM rushes WHERE finished_at = ?", (began_at,))
    db.execute("INSERT INTO rushes (finished_at, score) VALUES (?, ?)", (began_at, score))


def best(db: Connection) -> int:
    """Return the highest score, or 0 before the first rush."""
    return int(db.execute("SELECT max(CAST(score AS INTEGER)) FROM rushes").fetchone()[0] or 0)
