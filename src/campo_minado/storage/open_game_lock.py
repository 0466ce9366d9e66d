"""How a window tells the others that it has a game open. It never keeps them from playing it."""

import os
import sqlite3
import time
from contextlib import suppress

from campo_minado.storage.folders import data_folder
from campo_minado.storage.games import Bookmark
from campo_minado.storage.locks import Lock, primary_code


class OpenGameLock:
    """A lock, and beside it a note of when the clock read zero, for as long as the clock runs.

    The note is for a window in line mode, which stores nothing while it waits for a line.
    """

    def __init__(self, bookmark: Bookmark) -> None:
        stem = os.path.join(data_folder(), f"open-{bookmark.number}-{bookmark.started_at:.3f}")
        self._lock = Lock(f"{stem}.lock")
        self._note = f"{stem}.clock"
        self._is_noted = False

    def claim(self) -> bool:
        """False if another window has the game open."""
        if not self._lock.is_held:
            try:
                self._lock.take()
            except sqlite3.Error as error:
                return primary_code(error) != sqlite3.SQLITE_BUSY
            self._remove_note()  # of a window that was killed
        return True

    def note_clock(self, ms: int, is_running: bool) -> None:
        if is_running == self._is_noted or not self._lock.is_held:
            return
        if not is_running:
            self._remove_note()
            return
        with suppress(OSError), open(self._note, "w", encoding="ascii") as file:
            file.write(str(round(time.time() * 1000) - ms))
        self._is_noted = True

    def clock_elsewhere(self) -> int:
        """What the clock reads in another window where it is running, or else 0."""
        with suppress(OSError, ValueError):
            if not self.claim():
                with open(self._note, encoding="ascii") as file:
                    return round(time.time() * 1000) - int(file.read())
        return 0

    def close(self) -> None:
        if self._lock.is_held:
            self._remove_note()
        self._lock.release()

    def _remove_note(self) -> None:
        self._is_noted = False
        with suppress(OSError):
            os.remove(self._note)
