"""A lock between processes that dies with its holder.

It is SQLite's own lock on an empty file, so it works on every system and disk that the database
works on.
"""

import os
import sqlite3
from contextlib import suppress


def file_id(path: str) -> int | None:
    """What tells this file from another that takes its name. None if there is none."""
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def primary_code(error: sqlite3.Error) -> int:
    """SQLite's result code, without the extended bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Lock:
    def __init__(self, path: str) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None

    @property
    def is_held(self) -> bool:
        """A lock on a file that has been deleted keeps nobody out."""
        return self._connection is not None and file_id(self._path) == self._file_id

    def take(self, busy_timeout: float = 0) -> None:
        """Raises `sqlite3.Error`, with `SQLITE_BUSY` if someone else holds it."""
        self.close()
        connection = sqlite3.connect(self._path, timeout=busy_timeout, isolation_level=None)
        try:
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            connection.close()
            raise
        self._connection, self._file_id = connection, file_id(self._path)

    def claim(self) -> bool:
        """Take it without waiting. False if someone else holds it."""
        try:
            if not self.is_held:
                self.take()
        except sqlite3.Error as error:
            return primary_code(error) != sqlite3.SQLITE_BUSY
        return True

    def close(self) -> None:
        was_held = self.is_held
        if self._connection:
            self._connection.close()
            self._connection = None
        if was_held:
            with suppress(OSError):
                os.remove(self._path)
