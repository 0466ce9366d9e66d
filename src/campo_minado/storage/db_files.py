"""The database as files: making them, mending them, and opening them where the disk is unusual."""

import os
import sqlite3
import stat
import sys
import time
from contextlib import closing, suppress

from campo_minado.storage import schema
from campo_minado.storage.folders import is_on_network
from campo_minado.storage.locks import Lock, file_id

LOG = "-wal"
_SIDE_FILES = (LOG, "-shm", "-journal")
_SMALLEST_PAGE = 512  # bytes


def create(path: str, busy_timeout: float) -> None:
    """The file appears whole or not at all, so an empty one is always a damaged one."""
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    draft, lock = f"{path}.new-{os.urandom(4).hex()}", Lock(f"{path}.lock")
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("BEGIN")
            schema.migrate(db, 0)
            db.execute("COMMIT")
            if not is_on_network(folder):
                db.execute("PRAGMA journal_mode = WAL")
        lock.take(busy_timeout)
        if not os.path.exists(path):  # another window may have been quicker
            remove_side_files(path)
            os.replace(draft, path)
    finally:
        lock.release()
        remove_side_files(draft)
        with suppress(OSError):
            os.remove(draft)


def remove_side_files(path: str) -> None:
    """Those of a database that is gone would be taken for part of the next one of its name."""
    for suffix in _SIDE_FILES:
        with suppress(OSError):
            os.remove(path + suffix)


def is_cut_to_nothing(path: str) -> bool:
    """SQLite would take such a file for a new one, and say nothing."""
    return os.path.isfile(path) and os.path.getsize(path) < _SMALLEST_PAGE


def set_aside(path: str, damaged_id: int | None) -> str | None:
    """The damaged file's new name, if it could be given one."""
    if file_id(path) != damaged_id:
        return None  # another window found the damage first, and this is its new file
    name = f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    while os.path.exists(name):
        name += "+"
    with suppress(OSError):
        for suffix in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                os.rename(path + suffix, name + suffix)
        return name
    return None


def mend_permissions(path: str) -> None:
    """Side files are made with the database's permissions, and keep them when those change."""
    for suffix in _SIDE_FILES:
        with suppress(OSError):
            if not os.access(path + suffix, os.W_OK):
                os.chmod(path + suffix, stat.S_IMODE(os.stat(path).st_mode))


def leave_write_ahead_log(path: str, busy_timeout: float) -> None:
    """Change to a rollback journal, which needs no shared memory. Nor does the change itself."""
    with closing(sqlite3.connect(path, timeout=busy_timeout)) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        if schema.is_known(schema.version(db)):
            db.execute("PRAGMA journal_mode = DELETE")


def open_without_writing(path: str) -> sqlite3.Connection:
    """Even reading makes side files, unless SQLite is told that it has the file to itself."""
    from pathlib import Path

    # An immutable file's log is ignored, and the log may hold the latest games.
    no_locks = "win32-none" if sys.platform == "win32" else "unix-none"
    options = f"mode=ro&vfs={no_locks}" if os.path.exists(path + LOG) else "immutable=1"
    uri = f"{Path(path).absolute().as_uri()}?{options}"
    connection = sqlite3.connect(uri, isolation_level=None, uri=True)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection
