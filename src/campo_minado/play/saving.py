"""Keeping games in the store, whose faults must never stop the play or lose a game in silence."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from campo_minado.errors import InputError, Problem
from campo_minado.game.record import Origin
from campo_minado.game.task import Task, in_thread
from campo_minado.play.entry import Entry
from campo_minado.play.session import Session
from campo_minado.storage.database import DatabaseCorrupt, StoreUnavailable
from campo_minado.storage.games import Bookmark, Unfinished
from campo_minado.storage.store import Store

_PATIENCE = 0.05  # seconds for which a locked file may hold the keyboard


class Saver:
    """`fault` is set exactly while something is not stored. `warn` is told when that changes."""

    def __init__(self, warn: Callable[[Problem], None]) -> None:
        self.fault: Problem | None = None
        self._warn = warn
        self._store: Store | None = None
        self._current = Entry(None)
        self._backlog: list[Entry] = []  # earlier games of which the store lacks something

    @property
    def store(self) -> "Store":
        self._store = self._store or Store(_PATIENCE)  # SQLite is loaded only if needed
        return self._store

    @property
    def bookmark(self) -> "Bookmark | None":
        return self._current.bookmark

    def follow(self, bookmark: "Bookmark | None") -> None:
        """Turn to another game, which is stored up to `bookmark`."""
        self._backlog.append(self._current)
        self._drop_settled()
        if waiting := bookmark and self._waiting(bookmark.number):
            self._backlog.remove(waiting)
        self._current = waiting or Entry(bookmark)
        self._catch_up()

    def save(self, session: Session) -> None:
        """Store whatever is owed, of earlier games too, and the clock once a second."""
        self._current.session = session
        self._catch_up()

    def save_now(self, session: Session) -> None:
        """The same, with the clock to the millisecond."""
        self._current.session = session
        self._current.doubt()
        self._catch_up()

    def abandon(self, session: Session) -> None:
        """Give the game up for good. One that was under way counts as not won."""
        if not session.board.is_over:
            session.give_up()
            self._current.is_given_up = True
        self.save(session)

    def mark_seen(self, session: Session) -> None:
        """Make the game assisted, unless it is over."""
        if not session.board.is_over and session.record.origin is Origin.DEALT:
            session.record.origin = Origin.SEEN
        self.save(session)

    def unfinished(self, most: int) -> "list[Unfinished]":
        """The stored games that can be continued, less those whose ending waits to be stored."""
        self._catch_up()
        ended = [e.bookmark.number for e in self._entries() if e.bookmark and e.has_ended]
        with self.forgiving():
            found = self.store.unfinished(most + len(ended))
            return [game for game in found if game.number not in ended][:most]
        return []

    def resume(self, number: int) -> "Task[tuple[Session, Bookmark]]":
        """A game, and its bookmark to `follow`. Nothing changes till then. Raises a `Problem`."""
        waiting = self._waiting(number)
        if waiting and waiting.session and waiting.bookmark:
            if waiting.has_ended:
                raise InputError("storage.ended_elsewhere")
            return waiting.session, waiting.bookmark
        return (yield from in_thread(lambda: _load(number)))

    def close(self) -> None:
        """Try a last time, with more patience, and say so if something is lost."""
        if self.fault or any(entry.is_behind for entry in self._entries()):
            self.store.close()
            self._store = Store()
        self._catch_up()
        if self.fault:
            self._warn(Problem("storage.lost", **self.fault.facts))
        for entry in self._entries():
            entry.close()
        self._current, self._backlog, self.fault = Entry(None), [], None
        if self._store:
            self._store.close()

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """For reading: in here a fault of the store only ends the block, with a warning."""
        try:
            yield
        except StoreUnavailable as fault:
            if isinstance(fault, DatabaseCorrupt) or not self.fault:
                self._warn(fault)

    def _entries(self) -> list[Entry]:
        """In the order in which they were played, which streaks depend on."""
        return [*self._backlog, self._current]

    def _waiting(self, number: int) -> Entry | None:
        behind = (entry for entry in self._backlog if entry.is_behind)
        return next((e for e in behind if e.bookmark and e.bookmark.number == number), None)

    def _catch_up(self) -> None:
        try:
            try:
                self._write()
            except DatabaseCorrupt as damage:
                self._warn(damage)
                self._write()
        except StoreUnavailable as fault:
            self._note(fault)
        else:
            if self.fault:
                self._warn(Problem("storage.saving_again"))
            self.fault = None
        self._drop_settled()

    def _write(self) -> None:
        for entry in self._entries():
            entry.write(lambda: self.store, self._warn)

    def _note(self, fault: "StoreUnavailable") -> None:
        facts = {"reason": fault} | fault.facts
        if not self.fault or str(self.fault.facts["reason"]) != str(facts["reason"]):
            self.fault = Problem("storage.not_saving", **facts)
            self._warn(self.fault)

    def _drop_settled(self) -> None:
        for entry in [entry for entry in self._backlog if entry.is_settled]:
            entry.close()
            self._backlog.remove(entry)


def _load(number: int) -> "tuple[Session, Bookmark]":
    with closing(Store()) as store:  # a connection belongs to one thread
        saved = store.resume(number)
    return Session(saved.record, saved.ms), saved.bookmark
