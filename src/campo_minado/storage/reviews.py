"""What is kept of a finished game's review: how it was lost, and its mistakes."""

from collections import defaultdict
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.game.record import Record
from campo_minado.storage import games
from campo_minado.storage.series import Series

# A game beyond these is passed over, so that it does not hold up all the others.
MOST_CELLS = 10_000
MOST_EVENTS = 5_000


class Unreviewed(NamedTuple):
    """A finished game that has not been reviewed."""

    position: int  # among the results
    bookmark: games.Bookmark
    cells: int


class MistakeRow(NamedTuple):
    """A blunder or a needless guess."""

    event: int
    pattern: str | None
    drill: str | None  # as position text


class Findings(NamedTuple):
    """What is stored of one review."""

    loss: str | None = None  # mistake or bad_luck
    mistakes: tuple[MistakeRow, ...] = ()


def unreviewed(db: Connection, before: int | None, most: int) -> list[Unreviewed]:
    """The latest games to end `before` that position, or with None the latest of all."""
    rows = db.execute(
        "SELECT position, game, started_at, rows * cols FROM results"
        " JOIN games ON games.id = game JOIN kinds ON kinds.id = results.kind"
        " WHERE position < coalesce(?, 9e18) AND game NOT IN (SELECT game FROM reviews)"
        " ORDER BY position DESC LIMIT ?",
        (before, most),
    )
    return [
        Unreviewed(position, games.Bookmark(game, at), cells) for position, game, at, cells in rows
    ]


def record_of(db: Connection, item: Unreviewed) -> Record | None:
    """The game's record, or None if it is huge or damaged."""
    number = item.bookmark.number
    beyond = "SELECT 1 FROM events WHERE game = ? AND number >= ?"
    if item.cells > MOST_CELLS or db.execute(beyond, (number, MOST_EVENTS)).fetchone():
        return None
    try:
        return games.load(db, number).record
    except InputError:
        return None


def losses(db: Connection) -> dict[int, Series]:
    """By kind, the reviewed losses in order: 1 for one by a mistake, and 0 for bad luck."""
    rows = db.execute(
        "SELECT kind, finished_at, loss = 'mistake' FROM results"
        " CROSS JOIN reviews USING (game) WHERE outcome = 'lost' AND loss IS NOT NULL"
        " ORDER BY position"
    )
    by_kind: dict[int, Series] = defaultdict(Series)
    for kind, finished_at, is_mistake in rows:
        by_kind[kind].extend((is_mistake,), (finished_at,))
    return dict(by_kind)


def add(db: Connection, game: games.Bookmark, findings: Findings) -> None:
    """Store a review, unless another window was quicker, or the file is a new one."""
    insert = "INSERT OR IGNORE INTO reviews VALUES (?, ?)"
    if games.is_there(db, game) and db.execute(insert, (game.number, findings.loss)).rowcount:
        rows = ((game.number, *mistake) for mistake in findings.mistakes)
        db.executemany("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)", rows)
