"""The connection to the SQLite file, and all that can go wrong with it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

from campo_minado.errors import DatabaseCorrupt, Problem, StoreLocked, StoreUnavailable, reason
from campo_minado.i18n import tr
from campo_minado.storage import db_files, schema
from campo_minado.storage.folders import FILE_NAME, data_folder, is_on_network
from campo_minado.storage.locks import file_id, primary_code
from campo_minado.storage.merging import merge

T = TypeVar("T")

BUSY_TIMEOUT = 1.0  # seconds to wait for another window's write, which takes about a millisecond
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMMAP)
_QUICKLY_CHECKED_PAGES = 500  # in a few milliseconds
_REASONS = {
    sqlite3.SQLITE_FULL: "core.os_disk_full",
    sqlite3.SQLITE_READONLY: "storage.read_only",
    sqlite3.SQLITE_CANTOPEN: "storage.cannot_open",
    sqlite3.SQLITE_IOERR: "storage.io_error",
}


class Store:
    """Opens on first use, and again whenever the file at its path is no longer the one it has.

    A transaction does all of its work or none, and raises `StoreUnavailable` if it cannot.
    """

    def __init__(
        self, on_damage: Callable[[Problem], object], busy_timeout: float = BUSY_TIMEOUT
    ) -> None:
        """`on_damage` is told when a damaged file has been replaced."""
        self.path = os.path.join(data_folder(), FILE_NAME)
        self.on_upgrade: schema.Progress = lambda fraction: None
        self._on_damage = on_damage
        self._connection: sqlite3.Connection | None = None
        self._empty: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._log_id: int | None = None
        self._is_read_only = False
        self.set_busy_timeout(busy_timeout)

    def set_busy_timeout(self, seconds: float) -> None:
        """Wait so long for a locked file. One that stays locked is not waited for again."""
        self._timeout = self._full_timeout = seconds

    def read(self, query: Callable[..., T], *args: object) -> T:
        """Return `query(db, *args)`, which runs again in the new file if this one is damaged."""
        with suppress(DatabaseCorrupt), self.transaction() as db:
            return query(db, *args)
        with self.transaction() as db:
            return query(db, *args)

    def write(self, change: Callable[..., T], *args: object) -> T:
        """As `read`, for a change."""
        with suppress(DatabaseCorrupt), self.transaction(is_writing=True) as db:
            return change(db, *args)
        with self.transaction(is_writing=True) as db:
            return change(db, *args)

    def close(self) -> None:
        for connection in filter(None, (self._connection, self._empty)):
            with suppress(sqlite3.Error):
                connection.close()
        self._connection = self._empty = None
        self._is_read_only = False

    @contextmanager
    def transaction(self, is_writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._ready(is_writing) as connection:
                connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._timeout)}")
                connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                yield connection
            if is_writing:
                self._timeout = self._full_timeout
        except UnicodeDecodeError:  # in SQLite's complaint about a damaged name
            raise self._damage() from None
        except sqlite3.Error as error:
            code = primary_code(error)
            if code in _DAMAGE or str(error).startswith("Could not decode"):
                raise self._damage() from None
            if code == sqlite3.SQLITE_BUSY:
                self._timeout = 0  # a file that stays locked must not hold up every move
                raise self._fault(tr("storage.busy"), StoreLocked) from None
            raise self._fault(tr(_REASONS[code]) if code in _REASONS else error) from None
        except StoreUnavailable:
            self.close()
            raise
        finally:
            if self._is_read_only:
                self.close()  # it would notice neither new games nor new permissions

    def check(self) -> None:
        """Drop the cache, which would hide damage, and check a small file whole.

        In a small file, all that a query reads may be in the log, beside damaged pages.
        """
        with self.transaction() as db:
            db.execute("PRAGMA shrink_memory")
            [pages] = db.execute("PRAGMA page_count").fetchone()
            is_small = pages <= _QUICKLY_CHECKED_PAGES
            is_damaged = is_small and db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]
        if is_damaged:
            raise self._damage()

    def _fault(
        self, why: object, kind: type[StoreUnavailable] = StoreUnavailable
    ) -> StoreUnavailable:
        self.close()
        return kind("storage.fault", path=self.path, reason=why)

    def _damage(self) -> StoreUnavailable:
        self.close()
        if not (replaced := db_files.replace_damaged(self.path, self._file_id, merge)):
            return self._fault(tr("storage.damaged"))
        self._on_damage(Problem("storage.set_aside", path=replaced[0], n=replaced[1]))
        return DatabaseCorrupt("storage.fault", path=self.path, reason=tr("storage.damaged"))

    def _ready(self, is_writing: bool) -> sqlite3.Connection:
        try:
            self._drop_if_replaced()
            if not db_files.exists(self.path):
                if not is_writing:  # where nothing was ever stored, reading makes no file
                    self._empty = self._empty or self._in_memory()
                    return self._empty
                db_files.create(self.path, self._timeout)
            self._file_id = file_id(self.path)
            if db_files.is_cut_to_nothing(self.path):
                raise self._damage()
            return self._connection or self._connect(is_writing)
        except OSError as error:
            raise self._fault(reason(error)) from None

    def _drop_if_replaced(self) -> None:
        """SQLite would go on writing to a deleted or renamed file without complaint."""
        if self._connection:
            has_file = file_id(self.path) == self._file_id
            has_log = file_id(self.path + db_files.LOG) == self._log_id
            if self._log_id and has_log and not has_file:
                db_files.remove_side_files(self.path)
            if not (has_file and has_log):
                self.close()

    def _connect(self, is_writing: bool) -> sqlite3.Connection:
        if os.access(self.path, os.W_OK):
            try:
                return self._open()
            except sqlite3.Error as error:
                # Even to read it, SQLite would need room and the right to write.
                if is_writing or primary_code(error) not in _REASONS:
                    raise
            self.close()
        if is_writing:
            raise self._fault(tr("storage.read_only"))
        return self._open_read_only()

    def _open(self) -> sqlite3.Connection:
        db_files.mend_permissions(self.path)
        if is_on_network(os.path.dirname(self.path)):
            db_files.leave_write_ahead_log(self.path, self._timeout)
        try:
            connection = self._open_as_it_is()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) not in _NO_SHARED_MEMORY:
                raise
            self.close()
            db_files.leave_write_ahead_log(self.path, self._timeout)
            connection = self._open_as_it_is()
        self._log_id = file_id(self.path + db_files.LOG)
        return connection

    def _open_as_it_is(self) -> sqlite3.Connection:
        connection = self._connection = sqlite3.connect(
            self.path, timeout=self._timeout, isolation_level=None
        )
        self._bring_up_to_date(connection)
        # With the log, this survives any crash of ours without waiting for the disk at each move.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA temp_store = MEMORY")  # so that sorting needs no room
        return connection

    def _open_read_only(self) -> sqlite3.Connection:
        connection = self._connection = db_files.open_without_writing(self.path)
        self._is_read_only = True
        if self._version(connection) < len(schema.MIGRATIONS):
            with closing(connection):
                self._connection = self._in_memory(connection)
        return self._connection

    def _in_memory(self, original: sqlite3.Connection | None = None) -> sqlite3.Connection:
        """Empty tables, or a copy of an older file that cannot be brought up to date itself."""
        connection = sqlite3.connect(":memory:", isolation_level=None)
        if original:
            original.backup(connection)
        self._bring_up_to_date(connection)
        return connection

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) < len(schema.MIGRATIONS):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                # Asked again under the lock: another window may have just done the same.
                schema.migrate(connection, self._version(connection), self.on_upgrade)

    def _version(self, connection: sqlite3.Connection) -> int:
        if not schema.is_known(version := schema.version(connection)):
            raise StoreUnavailable("storage.fault", path=self.path, reason=tr("storage.newer"))
        return version
