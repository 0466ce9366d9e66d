"""Games to and from their rows. Each function runs inside a transaction."""

import time
import zlib
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from campo_minado.board import Action, Layout, Move, Rules
from campo_minado.errors import InputError
from campo_minado.game.playback import Ending
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Record, with_rescues

KIND_FIELDS = ("rows", "cols", "mines", "first_click", "win", "no_guess", "fair", "difficulty")
KIND = ", ".join(KIND_FIELDS)
_KIND_VALUES = ", ".join(f":{name}" for name in KIND_FIELDS)
REVIEW_TABLES = ("mistakes", "pauses", "move_times", "reviews")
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
    """What came of saving a game."""

    bookmark: Bookmark
    is_seen: bool  # whether another window or command has opened the game
    was_missing: bool  # whether the game had gone from the database, and was stored again whole


class Saved(NamedTuple):
    record: Record
    bookmark: Bookmark
    ms: int
    can_continue: bool

    @property
    def can_set_record(self) -> bool:
        """Whether it is unfinished, has had no help, and has mines that nobody has seen."""
        had_help = any(isinstance(act, Help) for _, act in self.record.events)
        return self.can_continue and self.record.origin is Origin.DEALT and not had_help


class Unfinished(NamedTuple):
    """A game that can be continued."""

    number: int | None  # None for a game that could not be stored
    rules: Rules
    ms: int
    played_at: float  # the time of its last move
    daily: str | None  # the day, if it is a daily board


def save(
    db: Connection,
    bookmark: Bookmark | None,
    game: Game,
    ms: int,
    ending: Ending | None,
    is_given_up: bool = False,
) -> Receipt:
    """Store what is new since `bookmark`. If another window went on first, a move makes a copy."""
    record, stored = game.record, bookmark and _revision(db, bookmark)
    if bookmark and stored is not None and stored < bookmark.revision:  # as after a salvage
        delete(db, bookmark.number)
        stored = None
    was_missing = bookmark is not None and stored is None
    is_seen = bool(bookmark and is_overtaken(db, bookmark))
    if bookmark and is_seen and bookmark.events == len(record.events):
        return Receipt(bookmark, True, False)  # the game is the other window's now
    if bookmark is None or was_missing or is_seen:
        bookmark = insert(db, record, time.time())
    if is_seen or record.origin is Origin.SEEN:
        mark_seen(db, bookmark)
    save_clock(db, bookmark, ms)
    if is_given_up or bookmark.events < len(record.events):
        bookmark = add_moves(db, bookmark, game, can_continue=not is_given_up)
        note_time = "UPDATE games SET played_at = ?, played_ahead = ? WHERE id = ?"
        db.execute(note_time, (*_time_of_move(db), bookmark.number))
    if ending and add_result(db, bookmark.number, ending):
        _pass_unfinished_games(db, bookmark.number)
    [origin] = db.execute("SELECT origin FROM games WHERE id = ?", (bookmark.number,)).fetchone()
    return Receipt(bookmark, is_seen or origin == Origin.SEEN, was_missing)


def save_clock(db: Connection, bookmark: Bookmark, ms: int) -> None:
    """It never goes back, whatever another window has stored."""
    query = "UPDATE games SET ms = max(ms, ?) WHERE id = ? AND started_at = ?"
    db.execute(query, (ms, *bookmark.row))


def add_result(db: Connection, number: int, ending: Ending) -> bool:
    """Returns whether it is the game's first, which alone counts: undo takes back no loss."""
    added = db.execute(
        "INSERT OR IGNORE INTO results"
        " SELECT NULL, id, kind, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (*ending, number),
    )
    return added.rowcount > 0


def is_there(db: Connection, bookmark: Bookmark) -> bool:
    return _revision(db, bookmark) is not None


def is_overtaken(db: Connection, bookmark: Bookmark) -> bool:
    """Whether another window has played the game on, or given it up."""
    return (_revision(db, bookmark) or 0) > bookmark.revision


def delete(db: Connection, number: int) -> None:
    """Remove a game, for a later state of it to take its place."""
    for table in ("layouts", "events", "rescues", "results", *REVIEW_TABLES):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (number,))
    db.execute("DELETE FROM games WHERE id = ?", (number,))


def close(db: Connection, number: int) -> None:
    db.execute("UPDATE games SET can_continue = 0, revision = revision + 1 WHERE id = ?", (number,))


def mark_seen(db: Connection, bookmark: Bookmark) -> None:
    db.execute(
        "UPDATE games SET origin = ?, assisted = 1"
        " WHERE id = ? AND started_at = ? AND origin = ? AND can_continue",
        (Origin.SEEN.value, *bookmark.row, Origin.DEALT.value),
    )


def load(db: Connection, number: int | None) -> Saved:
    """The game with that number, or with None the one played last. Raises `InputError`."""
    number = _latest_played(db) if number is None else number
    row = db.execute(
        "SELECT ms, started_at, revision, can_continue, origin, seed, start_row, start_col, daily,"
        f" player, end_ms, may_have_moved, {KIND} FROM {_GAMES} WHERE games.id = ?",
        (number,),
    ).fetchone()
    if row is None:
        raise InputError("storage.no_such_game", number=number)
    ms, started_at, revision, can_continue, origin, seed, start_row, start_col, *rest = row
    daily, player, end_ms, may_have_moved, *kind = rest
    try:
        rules = rules_of(kind)
        events = _load_events(db, number, rules)
        start = None if start_row is None else (start_row, start_col)
        record = Record(rules, None, events, origin=Origin(origin), seed=seed, start=start)
        record.daily, record.player, record.end_ms = daily, player, int(end_ms)
        record.may_have_moved = bool(may_have_moved)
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


def _latest_played(db: Connection) -> int:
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


def add_kind(db: Connection, rules: Rules) -> int | None:
    """Return the number of the kind of board, which is added if it is new."""
    db.execute(f"INSERT OR IGNORE INTO kinds ({KIND}) VALUES ({_KIND_VALUES})", _kind(rules))
    return kind_number(db, rules)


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


def _revision(db: Connection, bookmark: Bookmark) -> int | None:
    query = "SELECT revision FROM games WHERE id = ? AND started_at = ?"
    return next((revision for (revision,) in db.execute(query, bookmark.row)), None)


def _pass_unfinished_games(db: Connection, number: int) -> None:
    db.execute(
        "UPDATE games SET passed_by = :game WHERE can_continue AND passed_by IS NULL"
        " AND kind = (SELECT kind FROM games WHERE id = :game)"
        " AND id IN (SELECT game FROM layouts) AND id NOT IN (SELECT game FROM results)",
        {"game": number},
    )


def _time_of_move(db: Connection) -> tuple[float, float]:
    """A time after every stored move, even if the clock was set back, and its lead on the clock."""
    now = time.time()
    (latest,) = db.execute("SELECT max(played_at) + 0.001 FROM games").fetchone()
    played_at = max(now, latest)
    return played_at, played_at - now


def insert(db: Connection, record: Record, at: float) -> Bookmark:
    """Add the row of a game that began `at` that time, without its events."""
    kind, start = add_kind(db, record.rules), record.start or (None, None)
    cursor = db.execute(
        "INSERT INTO games (kind, origin, seed, start_row, start_col, daily, started_at, played_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (kind, record.origin.value, record.seed, *start, record.daily, at, at),
    )
    return Bookmark(cursor.lastrowid or 0, at)


def add_moves(db: Connection, bookmark: Bookmark, game: Game, can_continue: bool) -> Bookmark:
    """Store the events since `bookmark`, and the state that they lead to."""
    record, actions = game.record, bookmark.actions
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
    can_continue = can_continue and not game.board.is_over
    no_flags = None if can_continue else not game.has_placed_flag
    db.execute(
        "UPDATE games SET assisted = assisted OR ?, can_continue = ?, no_flags = ?,"
        " revision = revision + 1 WHERE id = ?",
        (game.assisted, can_continue, no_flags, bookmark.number),
    )
    return Bookmark(*bookmark.row, bookmark.revision + 1, len(record.events), actions)


def _columns(act: Move | Help) -> tuple[str, int | None, int | None]:
    return (str(act.action), *act.cell) if isinstance(act, Move) else (str(act), None, None)
