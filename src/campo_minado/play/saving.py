"""Keeping the game being played in the store, whose faults must never stop it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from campo_minado import storage
from campo_minado.errors import Problem
from campo_minado.game import Origin
from campo_minado.play.session import Session


class Saver:
    """`warn` is told, once, whatever the player must know about the saving."""

    def __init__(self, warn: Callable[[Problem], None]) -> None:
        self.fault: Problem | None = None
        self.bookmark: storage.Bookmark | None = None
        self._warn = warn
        self._store: storage.Store | None = None
        self._last_try = (0, 0)

    @property
    def store(self) -> "storage.Store":
        self._store = self._store or storage.Store()  # SQLite is not loaded before it is needed
        return self._store

    def follow(self, bookmark: "storage.Bookmark | None") -> None:
        """Turn to another game, which is stored up to `bookmark`."""
        self.bookmark, self._last_try = bookmark, (-1, 0)

    def save(self, session: Session) -> None:
        """Store the new events, or the clock once a second. Call it as often as you like."""
        if self._last_try != (len(session.record.events), session.clock.ms // 1000):
            self.save_now(session)

    def save_now(self, session: Session) -> None:
        mark, ms, events = self.bookmark, session.clock.ms, len(session.record.events)
        self._last_try = (events, ms // 1000)
        if session.has_own_moves and events > (mark.events if mark else 0):
            ending = _ending(session, session.game.outcome) if session.board.is_over else None
            with self.forgiving():
                try:
                    self.bookmark = self.store.save(session.game, mark, ms, ending)
                except storage.SetAside as damage:
                    self._warn(damage)
                    self.bookmark = self.store.save(session.game, mark, ms, ending)
                if self.bookmark.is_seen and session.record.origin is Origin.DEALT:
                    session.record.origin = Origin.SEEN
                    self._warn(Problem("storage.seen_elsewhere"))
        elif mark and not session.board.is_over:
            with self.forgiving():
                self.store.save_clock(mark, ms)

    def abandon(self, session: Session) -> None:
        """Give the game up for good. One that was under way counts as not won."""
        self.save_now(session)
        if self.bookmark and not session.board.is_over:
            ending = _ending(session, "abandoned") if session.is_under_way else None
            with self.forgiving():
                self.store.abandon(self.bookmark, ending)

    def close(self) -> None:
        if self._store:
            self._store.close()

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """In here a fault of the store only ends the block, with a warning."""
        try:
            yield
        except storage.SetAside as damage:
            self._warn(damage)
        except storage.Unavailable as fault:
            if self.fault is None:
                self._warn(Problem("storage.not_saving", **fault.facts))
            self.fault = fault


def _ending(session: Session, outcome: str) -> "storage.Ending":
    bbbv, _, solved = session.measures
    return storage.Ending(outcome, session.clock.ms, bbbv, solved, session.game.clicks)
