"""Games to and from their rows. Each function runs inside a transaction."""

import time
import zlib
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from campo_minado.board import Action, Layout, Move, Rules
from campo_minado.errors import InputError
from campo_minado.game import Event, Game, Help, Laying, Origin, Record

KIND_FIELDS = ("rows", "cols", "mines", "first_click", "win", "no_guess")
KIND = ", ".join(KIND_FIELDS)
_KIND_VALUES = ", ".join(f":{name}" for name in KIND_FIELDS)
_GAMES = "games JOIN kinds ON kinds.id = kind"


class Bookmark(NamedTuple):
    """Which row holds a game, and how much of the game is in it."""

    number: int
    started_at: float  # tells the game from one with its number in a database started afresh
    revision: int = 0  # changes at every write but the clock's
    events: int = 0  # of the record
    actions: int = 0  # among those
    is_seen: bool = False  # whether another window or command has opened it


class Saved(NamedTuple):
    record: Record
    bookmark: Bookmark
    ms: int
    can_continue: bool


class Unfinished(NamedTuple):
    number: int | None  # None for a game that could not be stored
    rules: Rules
    ms: int


class Ending(NamedTuple):
    outcome: str  # won, lost or abandoned
    ms: int
    bbbv: int
    solved_bbbv: int
    clicks: int


def save(
    db: Connection, mark: Bookmark | None, game: Game, ms: int, ending: Ending | None
) -> Bookmark:
    """Store what is new since `mark`. If another window went on first, this becomes a copy."""
    record = game.record
    state = mark and _stored_state(db, mark)
    is_seen = bool(mark and state and state != (mark.revision, record.origin))
    if mark is None or state is None or state[0] != mark.revision:
        mark = _insert(db, record)
    if is_seen:
        mark_seen(db, mark.number)

    actions = mark.actions
    for at, act in record.events[mark.events :]:
        if isinstance(act, Laying):
            bitmap = zlib.compress(act.layout.bitmap, 1)
            db.execute("INSERT INTO layouts VALUES (?, ?)", (mark.number, bitmap))
        else:
            row = (mark.number, actions, at, *_columns(act))
            db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", row)
            actions += 1
    db.execute(
        "UPDATE games SET played_at = ?, ms = ?, assisted = ?, can_continue = ?,"
        " revision = revision + 1 WHERE id = ?",
        (time.time(), ms, game.assisted or is_seen, ending is None, mark.number),
    )
    if ending:
        _save_ending(db, mark.number, ending)
    return Bookmark(*mark[:2], mark.revision + 1, len(record.events), actions, is_seen)


def is_overtaken(db: Connection, mark: Bookmark) -> bool:
    state = _stored_state(db, mark)
    return state is not None and state[0] != mark.revision


def save_clock(db: Connection, mark: Bookmark, ms: int) -> None:
    db.execute(
        "UPDATE games SET ms = ? WHERE id = ? AND started_at = ? AND revision = ?", (ms, *mark[:3])
    )


def abandon(db: Connection, mark: Bookmark, ending: Ending | None) -> None:
    if _stored_state(db, mark) is None or is_overtaken(db, mark):
        return  # another window is playing it now
    close(db, mark.number)
    if ending:
        _save_ending(db, mark.number, ending)


def close(db: Connection, number: int) -> None:
    db.execute("UPDATE games SET can_continue = 0, revision = revision + 1 WHERE id = ?", (number,))


def mark_seen(db: Connection, number: int) -> None:
    db.execute(
        "UPDATE games SET origin = ?, assisted = 1 WHERE id = ? AND origin = ? AND can_continue",
        (Origin.SEEN.value, number, Origin.DEALT.value),
    )


def load(db: Connection, number: int) -> Saved:
    row = db.execute(
        f"SELECT origin, seed, start_row, start_col, ms, started_at, revision, can_continue, {KIND}"
        f" FROM {_GAMES} WHERE games.id = ?",
        (number,),
    ).fetchone()
    if row is None:
        raise InputError("storage.no_such_game", number=number)
    origin, seed, start_row, start_col, ms, started_at, revision, can_continue, *kind = row
    bitmap = db.execute("SELECT bitmap FROM layouts WHERE game = ?", (number,)).fetchone()
    lines = db.execute(
        "SELECT ms, action, row, col FROM events WHERE game = ? ORDER BY number", (number,)
    )
    try:
        rules = rules_of(kind)
        grid = rules.grid()
        layout = bitmap and Layout(rules.rows, rules.cols, zlib.decompress(bitmap[0]))
        events = [
            Event(int(at), Help(action) if row is None else Move(Action(action), (row, col)))
            for at, action, row, col in lines
        ]
        moves = [act for _, act in events if isinstance(act, Move)]
        if (layout and layout.mines != rules.mines) or any(cell not in grid for _, cell in moves):
            raise ValueError("the rows disagree")
        start = None if start_row is None else (start_row, start_col)
        record = Record(rules, layout, events, origin=Origin(origin), seed=seed, start=start)
        if layout is None and Game.replayed(record).first_cell:
            raise ValueError("the mines are missing")
        bookmark = Bookmark(number, started_at, revision, len(record.events), len(events))
        return Saved(record, bookmark, int(ms), bool(can_continue))
    except (ValueError, TypeError, zlib.error):
        raise InputError("storage.damaged_game", number=number) from None


def unfinished(db: Connection, most: int) -> list[Unfinished]:
    rows = db.execute(
        f"SELECT games.id, ms, {KIND} FROM {_GAMES} WHERE can_continue"
        " ORDER BY played_at DESC LIMIT ?",
        (most,),
    )
    return [Unfinished(row[0], rules_of(row[2:]), row[1]) for row in rows]


def latest_played(db: Connection) -> int:
    row = db.execute(
        "SELECT id FROM games WHERE EXISTS (SELECT 1 FROM layouts WHERE game = id)"
        " ORDER BY played_at DESC LIMIT 1"
    ).fetchone()
    if row is None:
        raise InputError("storage.no_games")
    return int(row[0])


def kind_number(db: Connection, rules: Rules) -> int | None:
    query = f"SELECT id FROM kinds WHERE ({KIND}) = ({_KIND_VALUES})"
    row = db.execute(query, rules._asdict()).fetchone()
    return int(row[0]) if row else None


def rules_of(columns: Sequence[Any]) -> Rules:
    rules = Rules(**dict(zip(KIND_FIELDS, columns, strict=True)))
    return rules._replace(no_guess=bool(rules.no_guess))


def _stored_state(db: Connection, mark: Bookmark) -> tuple[int, str] | None:
    """The row's revision and origin, which another process may have changed."""
    query = "SELECT revision, origin FROM games WHERE id = ? AND started_at = ?"
    row: tuple[int, str] | None = db.execute(query, mark[:2]).fetchone()
    return row


def _insert(db: Connection, record: Record) -> Bookmark:
    now = time.time()
    db.execute(
        f"INSERT OR IGNORE INTO kinds ({KIND}) VALUES ({_KIND_VALUES})", record.rules._asdict()
    )
    start = record.start or (None, None)
    cursor = db.execute(
        "INSERT INTO games (kind, origin, seed, start_row, start_col, started_at, played_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (kind_number(db, record.rules), record.origin.value, record.seed, *start, now, now),
    )
    return Bookmark(cursor.lastrowid or 0, now)


def _save_ending(db: Connection, number: int, ending: Ending) -> None:
    """A game's first ending is the one that counts: undo does not take back a loss."""
    db.execute(
        "INSERT OR IGNORE INTO results"
        " SELECT NULL, id, kind, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (time.time(), *ending, number),
    )


def _columns(act: Move | Help) -> tuple[str, int | None, int | None]:
    return (str(act.action), *act.cell) if isinstance(act, Move) else (str(act), None, None)
