"""The results of finished games. A result is stored at once, and its 3BV figures may follow."""

from sqlite3 import Connection

from campo_minado.game.ending import Ending


def add(db: Connection, number: int, ending: Ending) -> None:
    """A game's first ending is the one that counts: undo does not take back a loss."""
    added = db.execute(
        "INSERT OR IGNORE INTO results"
        " SELECT NULL, id, kind, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (*ending, number),
    )
    if added.rowcount:
        db.execute(
            "UPDATE games SET passed_by = :game WHERE can_continue AND passed_by IS NULL"
            " AND kind = (SELECT kind FROM games WHERE id = :game)"
            " AND id IN (SELECT game FROM layouts) AND id NOT IN (SELECT game FROM results)",
            {"game": number},
        )


def complete(db: Connection, number: int, clicks: int, bbbv: int, solved_bbbv: int) -> None:
    """Add the figures, if they are of the ending that was stored."""
    db.execute(
        "UPDATE results SET bbbv = ?, solved_bbbv = ? WHERE game = ? AND clicks = ? AND bbbv = 0",
        (bbbv, solved_bbbv, number, clicks),
    )


def incomplete(db: Connection) -> list[tuple[int, int]]:
    """The number and the clicks of each game whose result lacks its figures."""
    return db.execute("SELECT game, clicks FROM results WHERE bbbv = 0").fetchall()
