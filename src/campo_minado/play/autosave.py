"""Keeps one game in the store, move by move."""

from typing import TYPE_CHECKING

from campo_minado.board import Measures
from campo_minado.errors import Problem
from campo_minado.play.context import Context
from campo_minado.play.outbox import WriteKind
from campo_minado.play.session import Session

if TYPE_CHECKING:
    from campo_minado.storage.games import Bookmark
    from campo_minado.storage.open_game_lock import OpenGameLock
    from campo_minado.storage.store import Store


class Autosave:
    """Sends a game's changes to the outbox. It reads the game, and never changes it.

    While it `is_open`, it holds a lock that tells other windows so. What it learns of them is in
    `is_seen_elsewhere` and `ms_elsewhere`, for the controller to act on.
    """

    def __init__(
        self, context: Context, session: Session, bookmark: "Bookmark | None" = None
    ) -> None:
        """`bookmark` says how much of a resumed game is stored already."""
        self.session = session
        self.bookmark = bookmark
        self.is_open = True
        self.is_seen_elsewhere = False
        self.ms_elsewhere = 0
        self._context = context
        self._lock: OpenGameLock | None = None
        self._written_state: tuple[object, ...] | None = None
        self._written_ms = 0
        if bookmark:
            self.is_seen_elsewhere = not self._lock_for(bookmark).claim()

    @property
    def is_behind(self) -> bool:
        """Whether the store lacks a move, an ending, a second of the clock or a mark as seen."""
        return self._written_state != self._state() and self.session.has_own_moves

    def save(self) -> None:
        """Store what is new."""
        if self.is_behind:
            self._context.outbox.put(self._write, WriteKind.GAME)

    def save_exactly(self) -> None:
        """Store the clock to the millisecond, and the whole game again if its file has gone."""
        if self.session.has_ended or not self.session.has_own_moves:
            self.save()
            return
        if self.session.clock.ms != self._written_ms:
            self._written_state = None
        self._context.outbox.put(self._write, WriteKind.GAME)

    def add_figures(self, clicks: int, measures: Measures) -> None:
        """Complete the result of a large board, which was stored before its 3BV was known."""

        def write(store: "Store") -> None:
            if self.bookmark:
                store.complete(self.bookmark, clicks, measures)

        self._context.outbox.put(write, WriteKind.DERIVED)

    def close(self) -> None:
        """Leave the game. The lock is given up once all of the game is stored."""
        was_open, self.is_open = self.is_open, False
        self.save()
        if was_open and not self.is_behind:
            self._store_again_if_gone()
        if self._lock and not self.is_behind:
            self._lock.close()

    def _store_again_if_gone(self) -> None:
        """The last chance for a game whose file was damaged or deleted since its last move."""
        outbox = self._context.outbox
        with outbox.ignoring_store_errors(warns=False):
            if self.bookmark and not outbox.store.has_on_disk(self.bookmark):
                self._written_state = None
        self.save()

    def _write(self, store: "Store") -> None:
        if self.is_behind or not (self.bookmark and store.has(self.bookmark)):
            self._write_changes(store)
        if self._lock and not self.is_open:
            self._lock.close()

    def _write_changes(self, store: "Store") -> None:
        session, clock = self.session, self.session.clock
        state, ms = self._state(), clock.ms
        if self._lock:
            self._lock.note_clock(ms, clock.is_running)
        receipt = store.save(session.game, self.bookmark, ms, session.ending, session.is_given_up)
        lock = self._lock_for(receipt.bookmark)
        lock.claim()  # if that fails, whoever came second has marked the game as seen already
        lock.note_clock(receipt.ms, clock.is_running)
        self.bookmark = receipt.bookmark
        self._written_state, self._written_ms = state, receipt.ms
        self.is_seen_elsewhere |= receipt.is_seen
        if receipt.ms > ms:
            self.ms_elsewhere = receipt.ms
        if receipt.was_missing:
            self._context.messages.warn(Problem("storage.stored_again"))

    def _lock_for(self, bookmark: "Bookmark") -> "OpenGameLock":
        """The lock of that row. A game moves to another when it is copied or stored again."""
        if self._lock and self.bookmark and self.bookmark.row == bookmark.row:
            return self._lock
        from campo_minado.storage.open_game_lock import OpenGameLock

        if self._lock:
            self._lock.close()
        self._lock = OpenGameLock(bookmark)
        return self._lock

    def _state(self) -> tuple[object, ...]:
        """A value that changes whenever there is something to store."""
        session, clock = self.session, self.session.clock
        return (
            len(session.record.events),
            session.record.origin,
            session.is_given_up,
            clock.ms // 1000,
            clock.is_running,
        )
