"""Games to and from their rows. Each function runs inside a transaction."""

import time
import zlib
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from campo_minado.board import Action, Layout, Move, Rules
from campo_minado.errors import InputError
from campo_minado.game.ending import Ending
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Record, with_rescues
from campo_minado.storage import results

KIND_FIELDS = ("rows", "cols", "mines", "first_click", "win", "no_guess", "fair", "difficulty")
KIND = ", ".join(KIND_FIELDS)
_KIND_VALUES = ", ".join(f":{name}" for name in KIND_FIELDS)
_DAMAGE = (ValueError, TypeError, IndexError, zlib.error)
_GAMES = "games JOIN kinds ON kinds.id = kind"


class Bookmark(NamedTuple):
    """Which row holds a game, and how much of the game is in it."""

    number: int
    started_at: float  # tells the game from one with its number in a database started afresh
    revision: int = 0  # changes at every move, and when the game is given up
    events: int = 0  # of the record
    actions: int = 0  # among those

    @property
    def row(self) -> tuple[int, float]:
        return self.number, self.started_at


class Receipt(NamedTuple):
    bookmark: Bookmark
    ms: int  # the clock, which another window may have taken further
    is_seen: bool  # whether another window or command has opened the game
    was_missing: bool  # whether the game had gone from the database, and was stored again whole


class Saved(NamedTuple):
    record: Record
    bookmark: Bookmark
    ms: int
    can_continue: bool


class Unfinished(NamedTuple):
    """A game that can be continued."""

    number: int | None  # None for a game that could not be stored
    rules: Rules
    ms: int
    played_at: float  # the time of its last move
    daily: str | None  # the day, if it is a daily board


class _Row(NamedTuple):
    """What another process may have changed."""

    revision: int
    origin: str
    ms: int


def save(
    db: Connection,
    bookmark: Bookmark | None,
    game: Game,
    ms: int,
    ending: Ending | None,
    is_given_up: bool,
) -> Receipt:
    """Store what is new since `bookmark`. If another window went on first, a move makes a copy."""
    record, row = game.record, bookmark and _row(db, bookmark)
    was_missing = bookmark is not None and row is None
    is_overtaken = bool(bookmark and row and row.revision != bookmark.revision)
    is_seen = is_overtaken or bool(row and row.origin == Origin.SEEN)
    if row and row.ms > ms:
        ms, ending = row.ms, ending and ending._replace(ms=row.ms)
    if bookmark and is_overtaken and bookmark.events == len(record.events):
        return Receipt(bookmark, ms, is_seen, was_missing)  # the game is the other window's now
    if bookmark is None or was_missing or is_overtaken:
        bookmark = _insert(db, record)
    if is_seen or record.origin is Origin.SEEN:
        mark_seen(db, bookmark)

    db.execute("UPDATE games SET ms = ? WHERE id = ?", (ms, bookmark.number))
    if is_given_up or bookmark.events < len(record.events):
        bookmark = _add_events(db, bookmark, record)._replace(revision=bookmark.revision + 1)
        can_continue = not (is_given_up or game.board.is_over)
        db.execute(
            "UPDATE games SET played_at = ?, played_ahead = ?, assisted = ?, can_continue = ?,"
            " revision = ?, no_flags = ? WHERE id = ?",
            (
                *_time_of_move(db),
                game.assisted or is_seen,
                can_continue,
                bookmark.revision,
                None if can_continue else not game.has_placed_flag,
                bookmark.number,
            ),
        )
    if ending:
        results.add(db, bookmark.number, ending)
    return Receipt(bookmark, ms, is_seen, was_missing)


def is_there(db: Connection, bookmark: Bookmark) -> bool:
    return _row(db, bookmark) is not None


def is_overtaken(db: Connection, bookmark: Bookmark) -> bool:
    row = _row(db, bookmark)
    return row is not None and row.revision != bookmark.revision


def is_on_disk(db: Connection, bookmark: Bookmark) -> bool:
    """Whether the game is there, by a query that reads its row from the table itself."""
    query = f"SELECT mines FROM {_GAMES} WHERE games.id = ? AND started_at = ?"
    return db.execute(query, bookmark.row).fetchone() is not None


def close(db: Connection, number: int) -> None:
    db.execute("UPDATE games SET can_continue = 0, revision = revision + 1 WHERE id = ?", (number,))


def mark_seen(db: Connection, bookmark: Bookmark) -> None:
    db.execute(
        "UPDATE games SET origin = ?, assisted = 1"
        " WHERE id = ? AND started_at = ? AND origin = ? AND can_continue",
        (Origin.SEEN.value, *bookmark.row, Origin.DEALT.value),
    )


def load(db: Connection, number: int) -> Saved:
    row = db.execute(
        f"SELECT origin, seed, start_row, start_col, daily, ms, started_at, revision, can_continue,"
        f" {KIND} FROM {_GAMES} WHERE games.id = ?",
        (number,),
    ).fetchone()
    if row is None:
        raise InputError("storage.no_such_game", number=number)
    origin, seed, start_row, start_col, daily, ms, started_at, revision, can_continue, *kind = row
    try:
        rules = rules_of(kind)
        events = _load_events(db, number, rules)
        start = None if start_row is None else (start_row, start_col)
        record = Record(
            rules, None, events, origin=Origin(origin), seed=seed, start=start, daily=daily
        )
        if record.layout is None and Game.replayed(record).first_cell:
            raise ValueError("the mines are missing")
        bookmark = Bookmark(number, started_at, revision, len(events), len(record.actions))
        return Saved(record, bookmark, int(ms), bool(can_continue))
    except _DAMAGE:
        raise InputError("storage.damaged_game", number=number) from None


def unfinished(db: Connection, most: int) -> list[Unfinished]:
    rows = db.execute(
        f"SELECT games.id, ms, played_at - played_ahead, daily, {KIND} FROM {_GAMES}"
        " WHERE can_continue ORDER BY played_at DESC LIMIT ?",
        (most,),
    )
    return [
        Unfinished(number, rules_of(kind), ms, played_at, daily)
        for number, ms, played_at, daily, *kind in rows
    ]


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
    row = db.execute(query, _kind(rules)).fetchone()
    return int(row[0]) if row else None


def rules_of(columns: Sequence[Any]) -> Rules:
    rules = Rules(**dict(zip(KIND_FIELDS, columns, strict=True)))
    no_guess, fair = bool(rules.no_guess), bool(rules.fair)
    return rules._replace(no_guess=no_guess, fair=fair, difficulty=rules.difficulty or None)


def _kind(rules: Rules) -> dict[str, object]:
    """To SQL no two NULLs are equal, so no difficulty is stored as an empty one."""
    return rules._asdict() | {"difficulty": rules.difficulty or ""}


def _load_events(db: Connection, number: int, rules: Rules) -> list[Event]:
    """Raises one of `_DAMAGE` if the rows make no sense."""

    def select(query: str) -> list[Any]:
        return db.execute(query, (number,)).fetchall()

    def mines_placed(bitmap: bytes, exact: int = 1) -> MinesPlaced:
        layout = Layout(rules.rows, rules.cols, zlib.decompress(bitmap))
        if layout.mines != rules.mines:
            raise ValueError("the mines do not add up")
        return MinesPlaced(layout, bool(exact))

    grid = rules.grid()
    actions = [
        Event(int(ms), Help(action) if row is None else Move(Action(action), (row, col)))
        for ms, action, row, col in select(
            "SELECT ms, action, row, col FROM events WHERE game = ? ORDER BY number"
        )
    ]
    if any(isinstance(act, Move) and act.cell not in grid for _, act in actions):
        raise ValueError("a move is off the board")
    first = select("SELECT bitmap FROM layouts WHERE game = ?")
    later = select("SELECT event, bitmap, exact FROM rescues WHERE game = ?")
    rescues = [(event, mines_placed(bitmap, exact)) for event, bitmap, exact in later]
    return [*(Event(0, mines_placed(*row)) for row in first), *with_rescues(actions, rescues)]


def _row(db: Connection, bookmark: Bookmark) -> _Row | None:
    query = "SELECT revision, origin, ms FROM games WHERE id = ? AND started_at = ?"
    found = db.execute(query, bookmark.row).fetchone()
    return _Row(*found) if found else None


def _time_of_move(db: Connection) -> tuple[float, float]:
    """A time after every stored move, even if the clock was set back, and its lead on the clock."""
    now = time.time()
    (latest,) = db.execute("SELECT max(played_at) + 0.001 FROM games").fetchone()
    played_at = max(now, latest)
    return played_at, played_at - now


def _insert(db: Connection, record: Record) -> Bookmark:
    now = time.time()
    db.execute(f"INSERT OR IGNORE INTO kinds ({KIND}) VALUES ({_KIND_VALUES})", _kind(record.rules))
    kind, start = kind_number(db, record.rules), record.start or (None, None)
    cursor = db.execute(
        "INSERT INTO games (kind, origin, seed, start_row, start_col, daily, started_at, played_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (kind, record.origin.value, record.seed, *start, record.daily, now, now),
    )
    return Bookmark(cursor.lastrowid or 0, now)


def _add_events(db: Connection, bookmark: Bookmark, record: Record) -> Bookmark:
    actions = bookmark.actions
    for earlier, (at, act) in enumerate(record.events[bookmark.events :], bookmark.events):
        if isinstance(act, MinesPlaced):
            bitmap = zlib.compress(act.layout.bitmap, 1)
            if earlier == actions:  # no layout came before it
                db.execute("INSERT INTO layouts VALUES (?, ?)", (bookmark.number, bitmap))
            else:
                rescue = (bookmark.number, actions, bitmap, act.exact)
                db.execute("INSERT INTO rescues VALUES (?, ?, ?, ?)", rescue)
        else:
            row = (bookmark.number, actions, at, *_columns(act))
            db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", row)
            actions += 1
    return bookmark._replace(events=len(record.events), actions=actions)


def _columns(act: Move | Help) -> tuple[str, int | None, int | None]:
    return (str(act.action), *act.cell) if isinstance(act, Move) else (str(act), None, None)
