"""The database as files: making them, mending them, and opening them where the disk is unusual."""

import os
import sqlite3
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from campo_minado.errors import InputError
from campo_minado.storage import schema
from campo_minado.storage.folders import is_on_network
from campo_minado.storage.locks import Lock, file_id

LOG = "-wal"
_SIDE_FILES = (LOG, "-shm", "-journal")
_SMALLEST_PAGE = 512  # bytes


def exists(path: str) -> bool:
    """Raises `OSError` if that cannot be told, as in a folder that cannot be entered."""
    with suppress(FileNotFoundError, NotADirectoryError):
        return bool(os.stat(path))
    return False


def create(path: str, busy_timeout: float) -> None:
    """The file appears whole or not at all, so an empty one is always a damaged one."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with _draft(path) as draft, closing(Lock(f"{path}.lock")) as lock:
        lock.take(busy_timeout)
        if not os.path.exists(path):  # another window may have been quicker
            remove_side_files(path)
            os.replace(draft, path)


def replace_damaged(
    path: str, damaged_id: int | None, merge: Callable[..., tuple[int, ...]]
) -> tuple[str, int] | None:
    """Set the file aside, for a new one with the games that `merge` can still read in it.

    Returns its new name and how many those are. None if there is no room or no right to do it, or
    if another window found the damage first.
    """
    name = f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    while os.path.exists(name):
        name += "+"
    with suppress(OSError, sqlite3.Error), _draft(path) as draft:
        games = 0
        with closing(sqlite3.connect(draft)) as db, db, suppress(InputError):
            games = merge(db, path)[0]
        if file_id(path) == damaged_id:
            for suffix in (*_SIDE_FILES, ""):
                with suppress(FileNotFoundError):
                    os.rename(path + suffix, name + suffix)
            os.replace(draft, path)
            return name, games
    return None


@contextmanager
def _draft(path: str) -> Iterator[str]:
    """The name of an empty database beside `path`, which is removed unless it is renamed."""
    draft = f"{path}.new-{os.urandom(4).hex()}"
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("BEGIN")
            schema.migrate(db, 0)
            db.execute("COMMIT")
            if not is_on_network(os.path.dirname(path)):
                db.execute("PRAGMA journal_mode = WAL")
        yield draft
    finally:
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
    # An immutable file's log is ignored, and the log may hold the latest games.
    no_locks = "win32-none" if sys.platform == "win32" else "unix-none"
    options = f"mode=ro&vfs={no_locks}" if os.path.exists(path + LOG) else "immutable=1"
    uri = f"{Path(path).absolute().as_uri()}?{options}"
    connection = sqlite3.connect(uri, isolation_level=None, uri=True)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection
