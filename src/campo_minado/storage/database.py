"""The SQLite file, and all that can go wrong with it."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from campo_minado.errors import Problem, reason
from campo_minado.i18n import tr
from campo_minado.storage import schema

T = TypeVar("T")

FILE_NAME = "games.sqlite3"
_PATIENCE = 1.0  # seconds to wait for another copy's write, which takes about a millisecond
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CANNOT_WRITE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_REASONS = {
    sqlite3.SQLITE_FULL: "core.os_disk_full",
    sqlite3.SQLITE_READONLY: "storage.read_only",
    sqlite3.SQLITE_CANTOPEN: "storage.cannot_open",
    sqlite3.SQLITE_BUSY: "storage.busy",
    sqlite3.SQLITE_IOERR: "storage.io_error",
    sqlite3.SQLITE_CORRUPT: "storage.damaged",
    sqlite3.SQLITE_NOTADB: "storage.damaged",
}


class Unavailable(Problem):
    """The database cannot be used just now."""


class Database:
    """Opens on first use. `on_set_aside` is told the new name of a file found damaged."""

    def __init__(self, folder: str, on_set_aside: Callable[[str], None]) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self._on_set_aside = on_set_aside
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._patience = _PATIENCE

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """The result of `work`, or None if nothing was ever stored."""
        return self._run(work, "BEGIN") if os.path.exists(self.path) else None

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do all of `work` or none of it."""
        try:
            result = self._run(work, "BEGIN IMMEDIATE")
        except Unavailable:
            self._patience = 0  # a file that stays locked must not hold up every move
            raise
        if not self._patience:
            self._patience = _PATIENCE
            self.close()
        return result

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        try:
            try:
                return self._transaction(work, begin)
            except sqlite3.Error as error:
                if _code(error) not in _DAMAGE:
                    raise
                self._set_aside()
                return self._transaction(work, begin)
        except Unavailable:
            self.close()
            raise
        except OSError as error:
            self.close()
            raise Unavailable("storage.fault", path=self.path, reason=reason(error)) from None
        except sqlite3.Error as error:
            self.close()
            why = tr(_REASONS[_code(error)]) if _code(error) in _REASONS else error
            raise Unavailable("storage.fault", path=self.path, reason=why) from None

    def _transaction(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        connection = self._connection or self._connect()
        with connection:
            connection.execute(begin)
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        try:
            return self._open(self.path)
        except sqlite3.Error as error:
            if _code(error) not in _CANNOT_WRITE or not os.path.isfile(self.path):
                raise
        # Even reading needs the write-ahead log's side files, unless the file cannot change.
        from pathlib import Path

        self.close()
        return self._open(Path(self.path).absolute().as_uri() + "?immutable=1")

    def _open(self, target: str) -> sqlite3.Connection:
        connection = self._connection = sqlite3.connect(
            target, timeout=self._patience, isolation_level=None, uri=target != self.path
        )
        self._file_id = os.stat(self.path).st_ino
        if self._version(connection) < len(schema.MIGRATIONS):
            _use_write_ahead_log(connection, self._patience)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                # Asked again under the lock: another copy may have just done the same.
                for step in schema.MIGRATIONS[self._version(connection) :]:
                    for statement in step:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        # With the log, this survives any crash of ours without waiting for the disk at each move.
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if not 0 <= version <= len(schema.MIGRATIONS):
            raise Unavailable("storage.fault", path=self.path, reason=tr("storage.newer"))
        return version

    def _set_aside(self) -> None:
        self.close()
        if not os.path.exists(self.path) or os.stat(self.path).st_ino != self._file_id:
            return  # another copy found the damage first, and this is its new file
        name = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        while os.path.exists(name):
            name += "+"
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                os.rename(self.path + suffix, name + suffix)
        self._on_set_aside(name)


def _use_write_ahead_log(connection: sqlite3.Connection, patience: float) -> None:
    """SQLite does not wait for the lock that this switch needs, so we do."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _code(error: sqlite3.Error) -> int:
    """The primary result code, without the extended bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
