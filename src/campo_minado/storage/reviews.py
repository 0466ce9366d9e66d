"""What is kept of a finished game's review: how it was lost, its mistakes and its times."""

from collections import defaultdict
from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.game.record import Record
from campo_minado.storage import games
from campo_minado.storage.statistics import Series

# A game beyond these is passed over, so that it does not hold up all the others.
MOST_CELLS = 10_000
MOST_EVENTS = 5_000


class Unreviewed(NamedTuple):
    """A finished game that has not been reviewed, or only by an earlier release."""

    position: int  # among the results
    bookmark: games.Bookmark
    cells: int


class MistakeRow(NamedTuple):
    """A blunder, a needless guess or a long pause."""

    event: int
    pattern: str | None
    drill: str | None  # as position text


class Loss(NamedTuple):
    """Why a game was lost."""

    cause: str  # mistake or bad_luck
    is_poor_guess: bool  # which is stored as bad luck


class Losses(Series):
    """The judged losses of one kind of board, in order: 1 for one by a mistake, and else 0."""

    poor_guesses = 0  # among the zeros


class Findings(NamedTuple):
    """What is stored of one review."""

    loss: Loss | None = None
    mistakes: tuple[MistakeRow, ...] = ()
    pauses: tuple[MistakeRow, ...] = ()
    usual_ms: Mapping[str, int] = {}  # of a move, by pattern


def unreviewed(db: Connection, before: int | None, most: int) -> list[Unreviewed]:
    """The latest games to end `before` that position, or with None the latest of all."""
    rows = db.execute(
        "SELECT position, game, started_at, rows * cols"
        " FROM results JOIN games ON games.id = game JOIN kinds ON kinds.id = results.kind"
        " WHERE position < coalesce(?, 9e18)"
        " AND NOT EXISTS (SELECT 1 FROM reviews WHERE game = games.id AND is_full)"
        " ORDER BY position DESC LIMIT ?",
        (before, most),
    )
    return [Unreviewed(place, games.Bookmark(game, at), cells) for place, game, at, cells in rows]


def count_unreviewed(db: Connection) -> int:
    reviewed = "SELECT game FROM reviews WHERE is_full"
    return int(
        db.execute(f"SELECT count(*) FROM results WHERE game NOT IN ({reviewed})").fetchone()[0]
    )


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


def losses(db: Connection) -> dict[int, Losses]:
    """The losses that have a verdict, by kind."""
    rows = db.execute(
        "SELECT kind, finished_at, loss = 'mistake', is_poor_guess FROM results"
        " CROSS JOIN reviews USING (game) WHERE outcome = 'lost' AND loss IS NOT NULL"
        " ORDER BY position"
    )
    by_kind: dict[int, Losses] = defaultdict(Losses)
    for kind, finished_at, is_mistake, is_poor_guess in rows:
        by_kind[kind].extend((is_mistake,), (finished_at,))
        by_kind[kind].poor_guesses += is_poor_guess
    return dict(by_kind)


def add(db: Connection, game: games.Bookmark, findings: Findings) -> None:
    """Store a review, unless the file is a new one.

    The verdict and the mistakes that are stored already stay as they are.
    """
    number = game.number
    if not games.is_there(db, game):
        return
    _add_loss(db, number, findings.loss)
    db.execute("UPDATE reviews SET is_full = 1 WHERE game = ?", (number,))
    for table, rows in (("mistakes", findings.mistakes), ("pauses", findings.pauses)):
        insert = f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?)"
        db.executemany(insert, ((number, *row) for row in rows))
    times = ((pattern, number, ms) for pattern, ms in findings.usual_ms.items())
    db.executemany("INSERT OR IGNORE INTO move_times VALUES (?, ?, ?)", times)


def add_verdict(db: Connection, game: games.Bookmark, clicks: int, loss: Loss) -> None:
    """Store the verdict on a loss after so many clicks, if that is the ending that counts."""
    ending = "SELECT 1 FROM results WHERE game = ? AND clicks = ? AND outcome = 'lost'"
    if games.is_there(db, game) and db.execute(ending, (game.number, clicks)).fetchone():
        _add_loss(db, game.number, loss)


def _add_loss(db: Connection, number: int, loss: Loss | None) -> None:
    cause, is_poor_guess = loss or (None, False)
    db.execute("INSERT OR IGNORE INTO reviews (game, loss) VALUES (?, ?)", (number, cause))
    poor = "UPDATE reviews SET is_poor_guess = ? WHERE game = ? AND loss = 'bad_luck'"
    db.execute(poor, (is_poor_guess, number))
