"""Keeps one game in the store, move by move."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from campo_minado.errors import Problem, StoreUnavailable
from campo_minado.play.context import Context
from campo_minado.play.session import Session
from campo_minado.storage.folders import data_folder

if TYPE_CHECKING:
    from campo_minado.storage.games import Bookmark, Receipt
    from campo_minado.storage.locks import Lock

_CLOCK_MS = 1000  # the most of the clock that a crash may lose


class Autosave:
    """While the game `is_open`, this holds a lock that tells other windows so."""

    def __init__(
        self, context: Context, session: Session, bookmark: "Bookmark | None" = None
    ) -> None:
        """`bookmark` says how much of a resumed game is stored already."""
        self.session = session
        self.bookmark = bookmark
        self.is_open = True
        self._context = context
        self._lock: Lock | None = None
        self._saved_ms = session.clock.ms
        self._files_replaced = context.files_replaced

    @property
    def is_waiting(self) -> bool:
        """Whether a failing disk has yet to take some of the game."""
        return self._write in self._context.outbox.waiting

    def claim(self) -> bool:
        """Tell other windows that the stored game is open here. False if it is open in one."""
        if not (self.bookmark and self.is_open):
            return True
        from campo_minado.storage.locks import Lock

        name = f"open-{self.bookmark.number}-{self.bookmark.started_at:.3f}.lock"
        self._lock = self._lock or Lock(os.path.join(data_folder(), name))
        return self._lock.claim()

    def save(self, is_exact: bool = False) -> "Receipt | None":
        """Store the game if it has changed, and the clock each second or else `is_exact`.

        Returns what happened, or None if nothing was stored.
        """
        session = self.session
        is_late = session.clock.ms - self._saved_ms >= (1 if is_exact else _CLOCK_MS)
        has_new_file = self._files_replaced != self._context.files_replaced
        if session.has_own_moves and (session.is_changed or is_late or has_new_file):
            return self._context.outbox.put(self._write)
        return None

    def store_again_if_gone(self) -> None:
        """For a game whose file was damaged or deleted since its last move."""
        if self.bookmark and not self.is_waiting:
            from campo_minado.storage import games

            with suppress(StoreUnavailable):
                self._context.store.check()
            self.session.is_changed |= not self._context.read(True, games.is_there, self.bookmark)
            self.save()

    @contextmanager
    def saving_the_clock(self) -> Iterator[None]:
        """Store the clock each second, for an interface that can do nothing else while it waits."""
        is_done = Event()

        def keep_saving() -> None:
            from campo_minado.storage import games
            from campo_minado.storage.store import Store

            with closing(Store(self._context.note_damage)) as store:
                while not is_done.wait(_CLOCK_MS / 1000):
                    if self.bookmark and self.session.clock.is_running:
                        with suppress(StoreUnavailable):
                            store.write(games.save_clock, self.bookmark, self.session.clock.ms)

        thread = Thread(target=keep_saving, daemon=True)
        thread.start()
        try:
            yield
        finally:
            is_done.set()
            thread.join()

    def close(self) -> None:
        """Leave the game. The lock is given up once all of the game is stored."""
        was_open, self.is_open = self.is_open, False
        self.save(is_exact=True)
        if was_open:
            self.store_again_if_gone()
        if not self.is_waiting:
            self._release()

    def _write(self) -> "Receipt":
        from campo_minado.storage import games

        session, ms = self.session, self.session.clock.ms
        receipt = self._context.store.write(
            games.save, self.bookmark, session.game, ms, session.ending, session.is_given_up
        )
        if not self.is_open or (self.bookmark and self.bookmark.row != receipt.bookmark.row):
            self._release()
        self.bookmark, self._saved_ms, session.is_changed = receipt.bookmark, ms, False
        self._files_replaced = self._context.files_replaced
        self.claim()  # if that fails, whoever came second has marked the game as seen already
        if receipt.was_missing:
            self._context.messages.warn(Problem("storage.stored_again"))
        return receipt

    def _release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None
