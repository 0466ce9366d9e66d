"""Adding games from elsewhere: a replay, or all that can be read in another of our databases.

The other database is never changed. It may be of any version, and damaged, so its columns are
copied by their order, and its tables are read row by row, without trusting an index.
"""

import os
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from campo_minado.errors import InputError
from campo_minado.game.playback import Ending, first_ending
from campo_minado.game.record import Game
from campo_minado.storage import db_files, games, schema
from campo_minado.storage.results import fill_in_flag_use

_Row = dict[str, Any]

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)  # the latter for a damaged name
_SMALLEST_ROW = 10  # bytes
_LAYOUT = "SELECT bitmap FROM layouts WHERE game = ?"
_EVENTS = "SELECT number, ms, action, row, col FROM events WHERE game = ? ORDER BY number"
# The tables of practice, and the columns by which a row is known to be there already.
_PRACTICE = {
    "answers": ("answered_at", "pattern"),
    "drill_times": ("pattern", "ms"),
    "rushes": ("finished_at", "score"),
}


class Merged(NamedTuple):
    """Counts of games."""

    added: int
    duplicates: int
    unreadable: int


def add_replay(db: Connection, game: Game, ending: Ending) -> bool:
    """Add a game from a replay file. False if it is there already. `sort_by_time` must follow."""
    record = game.record
    record.daily = None  # only an attempt that was made here counts
    if _twin(db, game, ending.ms):
        return False
    bookmark = games.insert(db, record, ending.finished_at)
    games.add_moves(db, bookmark, game, can_continue=False)
    games.add_result(db, bookmark.number, ending)
    db.execute(
        "UPDATE games SET imported = 1, ms = ?, player = ?, end_ms = ?, may_have_moved = ?"
        " WHERE id = ?",
        (ending.ms, record.player, record.end_ms, record.may_have_moved, bookmark.number),
    )
    return True


def merge(db: Connection, path: str, on_progress: schema.Progress | None = None) -> Merged:
    """Add the games and the practice of the database at `path`. Raises `InputError`."""
    try:
        source = db_files.open_without_writing(path)
        source.execute("PRAGMA writable_schema = ON")  # which lets it read a file cut short
        version = schema.version(source)
        source.execute("SELECT origin, can_continue FROM games LIMIT 0")
    except _UNREADABLE:
        raise InputError("storage.not_ours") from None
    with closing(source):
        if not schema.is_known(version):
            raise InputError("storage.newer")
        merged = _Merger(db, source, os.path.getsize(path)).run(on_progress)
    fill_in_flag_use(db)
    sort_by_time(db)
    return merged


def sort_by_time(db: Connection) -> None:
    """Put the results and the answers in the order in which they came about."""
    for table, key, time in (
        ("results", "position", "finished_at"),
        ("answers", "id", "answered_at"),
    ):
        pairs = f"{table} AS early JOIN {table} AS late ON late.{key} = early.{key} + 1"
        if db.execute(f"SELECT 1 FROM {pairs} WHERE late.{time} < early.{time}").fetchone():
            db.execute(f"CREATE TABLE sorted AS SELECT * FROM {table} ORDER BY {time}, {key}")
            db.execute(f"UPDATE sorted SET {key} = rowid")
            db.execute(f"DELETE FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT * FROM sorted")
            db.execute("DROP TABLE sorted")


class _Merger:
    def __init__(self, db: Connection, source: Connection, size: int) -> None:
        self._db = db
        self._source = source
        self._most_rows = size // _SMALLEST_ROW
        self._numbers: dict[int, int] = {}  # of each game that is here now, by its number there
        self._added: dict[int, int] = {}  # likewise, of those that are new
        self._seen: set[int] = set()  # the numbers there, also of games that cannot be read
        self._rescues: dict[int, list[_Row]] = defaultdict(list)
        self._kinds: dict[int, int | None] = {}

    def run(self, on_progress: schema.Progress | None) -> Merged:
        db, last = self._db, 1
        for row in self._rows("kinds"):
            with suppress(InputError, TypeError):
                rules = games.rules_of([row.get(name) for name in games.KIND_FIELDS])
                rules.grid()  # which refuses a damaged size
                self._kinds[row["id"]] = games.add_kind(db, rules)
        for row in self._rows("rescues"):
            self._rescues[row["game"]].append(row)
        with suppress(*_UNREADABLE):
            [last] = self._source.execute("SELECT max(id) FROM games").fetchone()
        passed = {}
        for row in self._rows("games"):
            self._seen.add(row["id"])
            self._add_game(row)
            if row.get("passed_by") and row["id"] in self._added:
                passed[self._added[row["id"]]] = row["passed_by"]
            if on_progress:
                on_progress(min(row["id"] / last, 1))
        for number, by in passed.items():
            db.execute(
                "UPDATE games SET passed_by = ? WHERE id = ?", (self._numbers.get(by), number)
            )
        self._add_results()
        self._add_practice()
        added = len(self._added)
        return Merged(added, len(self._numbers) - added, len(self._seen) - len(self._numbers))

    def _add_game(self, row: _Row) -> None:
        db, there = self._db, row["id"]
        try:
            if twin := self._same_game(row):
                self._numbers[there] = twin
                return
            events = self._source.execute(_EVENTS, (there,)).fetchall()
            layouts = self._source.execute(_LAYOUT, (there,)).fetchall()
            kind = self._kinds[row["kind"]]
        except (*_UNREADABLE, KeyError):
            return
        # It keeps its number if it can, as all do in a salvage.
        [last] = db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
        number = max(there, last + 1)
        if not self._insert("games", row | {"id": number, "kind": kind}):
            return
        db.executemany(f"INSERT OR IGNORE INTO layouts VALUES ({number}, ?)", layouts)
        db.executemany(f"INSERT OR IGNORE INTO events VALUES ({number}, ?, ?, ?, ?, ?)", events)
        for rescue in self._rescues[there]:
            self._insert("rescues", rescue | {"game": number})
        if (twin := self._same_replay(number, row)) and row.get("imported"):
            games.delete(db, number)
            self._numbers[there] = twin
            return
        if twin:  # the game itself takes the place of its replay
            games.delete(db, twin)
        self._numbers[there] = self._added[there] = number

    def _same_replay(self, number: int, row: _Row) -> int | None:
        """The game here that is the same as a new one, where either came from a replay file."""
        query = "SELECT 1 FROM results JOIN games ON id = game WHERE results.ms = ? AND imported"
        if row.get("imported") or self._db.execute(query, (row["ms"],)).fetchone():
            with suppress(InputError):
                game = Game.replayed(games.load(self._db, number).record)
                return _twin(self._db, game, row["ms"], not row.get("imported"))
        return None

    def _same_game(self, row: _Row) -> int | None:
        """The number of that game here. One that was played further there is removed instead."""
        db, source = self._db, self._source
        if row.get("imported"):
            return None
        query = "SELECT id, revision, ms FROM games WHERE started_at = ? AND NOT imported"
        for number, *state in db.execute(query, (row["started_at"],)).fetchall():
            if state == [row["revision"], row["ms"]]:
                return int(number)
            ours = db.execute(_EVENTS, (number,)).fetchall()
            theirs = source.execute(_EVENTS, (row["id"],)).fetchall()
            if ours[: len(theirs)] == theirs[: len(ours)]:
                if (len(theirs), row["revision"]) <= (len(ours), state[0]):
                    return int(number)
                games.delete(db, number)
        return None

    def _add_results(self) -> None:
        db, added = self._db, self._added
        for table in ("results", *games.REVIEW_TABLES):
            for row in self._rows(table):
                self._seen.add(row["game"])
                if row["game"] in added:
                    row["game"] = added[row["game"]]
                    if table == "results":
                        row |= {"position": None, "kind": self._kinds.get(row["kind"])}
                    self._insert(table, row)
        lost = "NOT can_continue AND id NOT IN (SELECT game FROM results) AND id >= ?"
        first = min(added.values(), default=None)
        for number, at in db.execute(f"SELECT id, played_at FROM games WHERE {lost}", (first,)):
            with suppress(InputError):  # its result could not be read, but its moves may tell
                if (record := games.load(db, number).record).layout:
                    games.add_result(db, number, first_ending(record, at))

    def _add_practice(self) -> None:
        for table, columns in _PRACTICE.items():
            ours = Counter(self._db.execute(f"SELECT {', '.join(columns)} FROM {table}"))
            for row in self._rows(table):
                key = tuple(row[column] for column in columns)
                ours[key] -= 1
                if ours[key] < 0:
                    game = {"game": self._numbers.get(row["game"])} if "game" in row else {}
                    self._insert(table, row | game | {"id": None})

    def _rows(self, table: str) -> Iterator[_Row]:
        """All that can be read of a table, which the file's version may lack."""
        if table == "move_times":  # which has no rowid to go on from
            with suppress(*_UNREADABLE):
                for values in self._source.execute("SELECT pattern, game, ms FROM move_times"):
                    yield dict(zip(("pattern", "game", "ms"), values, strict=True))
            return
        try:
            self._source.execute(f"SELECT 1 FROM {table} LIMIT 0")
        except _UNREADABLE:
            return
        columns = [column[1] for column in self._db.execute(f"PRAGMA table_info({table})")]
        query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
        after = failures = 0
        while failures < self._most_rows:
            try:
                found = self._source.execute(query, (after,)).fetchall()
            except _UNREADABLE:
                after, failures = after + 1, failures + 1
                continue
            if not found or found[0][0] <= after:
                return
            after, *values = found[0]
            yield dict(zip(columns, values, strict=False))  # an older file has fewer

    def _insert(self, table: str, row: _Row) -> bool:
        """False if damage has left the row unfit for its table."""
        query = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        return self._db.execute(query, row).rowcount > 0


def _twin(db: Connection, game: Game, ms: int, only_imported: bool = False) -> int | None:
    """The number of a game that got as far as `game` on its mines, in that time if it has ended."""
    query = (
        "SELECT game FROM results JOIN games ON id = game WHERE results.ms = ? AND imported >= ?"
    )
    if not (only_imported or game.board.is_over):
        query += " UNION SELECT id FROM games WHERE can_continue"
    for (number,) in db.execute(query, (ms, only_imported)).fetchall():
        with suppress(InputError):
            record = games.load(db, number).record
            is_same_board = record.layout == game.record.layout
            if is_same_board and Game.replayed(record).board.view() == game.board.view():
                return int(number)
    return None
