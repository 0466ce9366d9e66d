"""The SQLite file, and all that can go wrong with it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress

from campo_minado.errors import Problem, reason
from campo_minado.i18n import tr
from campo_minado.storage import schema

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


class SetAside(Unavailable):
    """The file was damaged and has been renamed. A new one takes over from the next use on."""


class Database:
    """Opens on first use."""

    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._patience = _PATIENCE

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction. Where nothing was ever stored, it reads empty tables and makes no file."""
        if os.path.exists(self.path):
            return self._transaction("BEGIN")
        empty = sqlite3.connect(":memory:")
        schema.migrate(empty, 0)
        return closing(empty)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        except Unavailable:
            self._patience = 0  # a file that stays locked must not hold up every move
            raise
        if not self._patience:
            self._patience = _PATIENCE
            self.close()

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection or self._connect() as connection:
                connection.execute(begin)
                yield connection
        except sqlite3.Error as error:
            self.close()
            if _code(error) in _DAMAGE and (name := self._set_aside()):
                raise SetAside("storage.set_aside", path=name) from None
            raise self._fault(
                tr(_REASONS[_code(error)]) if _code(error) in _REASONS else error
            ) from None

    def _fault(self, why: object) -> Unavailable:
        self.close()
        return Unavailable("storage.fault", path=self.path, reason=why)

    def _connect(self) -> sqlite3.Connection:
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            return self._open(self.path)
        except OSError as error:
            raise self._fault(reason(error)) from None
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
                schema.migrate(connection, self._version(connection))
        # With the log, this survives any crash of ours without waiting for the disk at each move.
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if not 0 <= version <= len(schema.MIGRATIONS):
            raise self._fault(tr("storage.newer"))
        return version

    def _set_aside(self) -> str | None:
        """The file's new name, if it could be given one."""
        with suppress(OSError):
            if os.stat(self.path).st_ino != self._file_id:
                return None  # another copy found the damage first, and this is its new file
            name = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
            while os.path.exists(name):
                name += "+"
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    os.rename(self.path + suffix, name + suffix)
            return name
        return None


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
