"""What is kept of a finished game's review: how it was lost, and its mistakes."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.coach.drills.cutting import drills_from
from campo_minado.coach.review import review_game
from campo_minado.errors import InputError, Problem
from campo_minado.game.record import Record
from campo_minado.game.task import Task
from campo_minado.storage import games

# A game beyond these is passed over, so that it does not hold up all the others.
MOST_CELLS = 10_000
MOST_EVENTS = 5_000

Loss = tuple[int, int, float, bool]  # position, kind, date, and whether it was by a mistake


class Pending(NamedTuple):
    """A finished game that has not been reviewed."""

    position: int  # among the results
    game: games.Bookmark
    kind: int
    finished_at: float
    cells: int


class Slip(NamedTuple):
    event: int
    pattern: str | None
    drill: str | None  # as position text


class Findings(NamedTuple):
    loss: str | None = None  # mistake or bad_luck
    slips: tuple[Slip, ...] = ()


def pending(db: Connection, before: int | None, most: int) -> list[Pending]:
    """The latest to end `before` that position, or with None the latest of all."""
    rows = db.execute(
        "SELECT position, game, started_at, results.kind, finished_at, rows * cols FROM results"
        " JOIN games ON games.id = game JOIN kinds ON kinds.id = results.kind"
        " WHERE position < coalesce(?, 9e18) AND game NOT IN (SELECT game FROM reviews)"
        " ORDER BY position DESC LIMIT ?",
        (before, most),
    )
    return [Pending(row[0], games.Bookmark(*row[1:3]), *row[3:]) for row in rows]


def record_of(db: Connection, item: Pending) -> Record | None:
    """None for a game that is huge or damaged."""
    number = item.game.number
    beyond = "SELECT 1 FROM events WHERE game = ? AND number >= ?"
    if item.cells > MOST_CELLS or db.execute(beyond, (number, MOST_EVENTS)).fetchone():
        return None
    try:
        return games.load(db, number).record
    except InputError:
        return None


def study(record: Record) -> Task[Findings]:
    try:
        review = yield from review_game(record)
        drills = yield from drills_from(record, review)
    except (Problem, ValueError):  # its rows were edited into a game that cannot have been played
        return Findings()
    texts = {event: drill.view.to_text() for event, drill in drills.items()}
    mistakes = (move for move in review.moves if move.is_mistake)
    return Findings(
        review.loss, tuple(Slip(m.event, m.pattern, texts.get(m.event)) for m in mistakes)
    )


def losses(db: Connection) -> Iterator[Loss]:
    """The reviewed ones, in the order in which they ended."""
    return db.execute(
        "SELECT position, kind, finished_at, loss = 'mistake' FROM results"
        " CROSS JOIN reviews USING (game) WHERE outcome = 'lost' AND loss IS NOT NULL"
        " ORDER BY position"
    )


def add(db: Connection, game: games.Bookmark, findings: Findings) -> None:
    """Another window may have reviewed the game meanwhile, or the file may be a new one."""
    insert = "INSERT OR IGNORE INTO reviews VALUES (?, ?)"
    if games.is_there(db, game) and db.execute(insert, (game.number, findings.loss)).rowcount:
        rows = ((game.number, *slip) for slip in findings.slips)
        db.executemany("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)", rows)
