"""The one way to the store for games, reviews and answers. A failing disk never stops the play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import TYPE_CHECKING

from campo_minado.errors import DatabaseCorrupt, Problem, StoreUnavailable
from campo_minado.play.messages import Messages

if TYPE_CHECKING:
    from campo_minado.storage.store import Store

QUICK_TIMEOUT = 0.05  # seconds for which a locked file may hold the keyboard

Write = Callable[["Store"], object]
"""Changes the store, or raises `StoreUnavailable` and changes nothing."""


class WriteKind(Enum):
    GAME = auto()
    ANSWER = auto()
    DERIVED = auto()  # reviews and figures, which can be worked out again from the games


class Outbox:
    """Writes that wait, in order, until the disk takes them.

    `fault` is set exactly while a game or an answer is not stored, and the player is told when
    that changes.
    """

    def __init__(self, messages: Messages, busy_timeout: float) -> None:
        self.fault: Problem | None = None
        self.has_lost_play = False  # known once it is closed
        self._messages = messages
        self._busy_timeout = busy_timeout
        self._waiting: dict[Write, WriteKind] = {}
        self._latest_game: Write | None = None
        self._store: Store | None = None
        self._preview: Store | None = None

    @property
    def store(self) -> "Store":
        """The store on disk. SQLite is loaded only when this is first used."""
        if self._store is None:
            from campo_minado.storage.store import Store

            self._store = Store.on_disk(self._busy_timeout)
        return self._store

    @property
    def preview(self) -> "Store":
        """The store to read from: while reviews or answers wait, a copy in memory that has them."""
        return self._preview or self.store

    def put(self, write: Write, kind: WriteKind) -> None:
        """Make a write now, or as soon as possible. One that waits already moves to the end."""
        self._waiting.pop(write, None)
        self._waiting[write] = kind
        if kind is WriteKind.GAME:
            self._latest_game = write
        self._flush()
        if write in self._waiting and kind is not WriteKind.GAME:
            self._preview = self._preview or self.store.copy_in_memory()
            write(self._preview)

    def retry(self) -> None:
        """Try the disk again, if it has failed."""
        if self.fault:
            self._flush()

    @contextmanager
    def ignoring_store_errors(self, warns: bool = True) -> Iterator[None]:
        """For reading: in here a fault of the store only ends the block. Damage is always told."""
        try:
            yield
        except DatabaseCorrupt as damage:
            self._start_new_file(damage)
            self._flush()
        except StoreUnavailable as fault:
            if warns and not self.fault:
                self._messages.warn(fault)

    def close(self) -> None:
        """Try a last time, waiting longer for a lock, and say so if something is lost."""
        if self.fault:
            self.store.wait_longer_for_locks()
        self._flush()
        if self.fault:
            self.has_lost_play = True
            self._messages.warn(Problem("storage.lost", **self.fault.facts))
        self.fault = None
        self._waiting.clear()
        self._drop_preview()
        if self._store:
            self._store.close()

    def _flush(self) -> None:
        try:
            try:
                self._write_all()
            except DatabaseCorrupt as damage:
                self._start_new_file(damage)
                self._write_all()
        except StoreUnavailable as fault:
            self._note_fault(fault)
        else:
            self._drop_preview()
            self._note_recovery()

    def _start_new_file(self, damage: DatabaseCorrupt) -> None:
        """Say that the file was set aside, and have the latest game stored in the next one."""
        self._messages.warn(damage)
        if self._latest_game and self._latest_game not in self._waiting:
            self._waiting = {self._latest_game: WriteKind.GAME} | self._waiting

    def _write_all(self) -> None:
        for write in list(self._waiting):
            write(self.store)
            del self._waiting[write]

    def _note_fault(self, fault: StoreUnavailable) -> None:
        if all(kind is WriteKind.DERIVED for kind in self._waiting.values()):
            self._note_recovery()
            return
        facts = {"reason": fault} | fault.facts
        if not self.fault or str(self.fault.facts["reason"]) != str(facts["reason"]):
            self.fault = Problem("storage.not_saving", **facts)
            self._messages.warn(self.fault)

    def _note_recovery(self) -> None:
        if self.fault:
            self._messages.warn(Problem("storage.saving_again"))
        self.fault = None

    def _drop_preview(self) -> None:
        if self._preview:
            self._preview.close()
        self._preview = None
