"""One game on its way to the store: what is there already, and what is still owed."""

from collections.abc import Callable

from campo_minado.errors import Problem
from campo_minado.game.record import Origin
from campo_minado.play.ending import End
from campo_minado.play.session import Session
from campo_minado.storage.games import Bookmark
from campo_minado.storage.open_game_lock import OpenGameLock
from campo_minado.storage.results import Ending
from campo_minado.storage.store import Store


class Entry:
    """Until it is closed, other windows can tell that this one has the game open."""

    def __init__(self, bookmark: "Bookmark | None") -> None:
        self.bookmark = bookmark
        self.session: Session | None = None
        self.is_given_up = False
        self._presence = bookmark and OpenGameLock(bookmark)
        self._is_shared = bool(self._presence and not self._presence.claim())
        self._written: tuple[object, ...] | None = None
        self._written_ms = 0
        self._is_doubted = False
        self._lacks_figures = False

    @property
    def has_ended(self) -> bool:
        return self.is_given_up or bool(self.session and self.session.board.is_over)

    @property
    def is_behind(self) -> bool:
        """Whether the store lacks a move, an ending, a second of the clock or a mark as seen."""
        if self.session is None:
            return self._is_shared
        return self.session.has_own_moves and self._written != self._state(self.session)

    @property
    def is_settled(self) -> bool:
        return not (self.is_behind or self._is_doubted or self._lacks_figures)

    def doubt(self) -> None:
        """Have the next `write` store the exact clock, and see that the game is still there."""
        if self.session and not self.has_ended:
            self._is_doubted = True
            if self.session.clock.ms != self._written_ms:
                self._written = None

    def write(self, store: Callable[[], "Store"], warn: Callable[[Problem], None]) -> None:
        """Store what is owed. Raises `StoreUnavailable`, and then it is still owed."""
        session, mark = self.session, self.bookmark
        if session and self._is_shared:
            _mark_seen(session, warn)
        if mark and self._is_doubted and not self.is_behind and not store().has(mark):
            self._written = None
        if session and self.is_behind:
            self._write_game(store(), session, warn)
        elif mark and self._is_shared:
            store().mark_seen(mark)
        self._is_shared = self._is_doubted = False
        if self._lacks_figures and session and session.end and self.bookmark:
            session.end.measurement.start()
            if (ending := _ending(session.end)).bbbv:
                store().complete(self.bookmark, ending)
                self._lacks_figures = False

    def close(self) -> None:
        if self._presence:
            self._presence.close()

    def _write_game(
        self, store: "Store", session: Session, warn: Callable[[Problem], None]
    ) -> None:
        ending, ms = session.end and _ending(session.end), session.clock.ms
        if self._presence:
            self._presence.note_clock(ms, session.clock.is_running)
        receipt = store.save(session.game, self.bookmark, ms, ending, self.is_given_up)
        self._turn_to(receipt.bookmark, session)
        if receipt.was_missing:
            warn(Problem("storage.stored_again"))
        if receipt.is_seen:
            _mark_seen(session, warn)
        session.clock.catch_up(receipt.ms)
        self._lacks_figures = bool(ending and not ending.bbbv)
        self._written, self._written_ms = self._state(session), receipt.ms

    def _turn_to(self, bookmark: "Bookmark", session: Session) -> None:
        if not (self._presence and self.bookmark and self.bookmark.row == bookmark.row):
            self.close()
            self._presence = OpenGameLock(bookmark)
        self.bookmark = bookmark
        self._presence.claim()  # if that fails, whoever came second has marked the game already
        self._presence.note_clock(session.clock.ms, session.clock.is_running)

    def _state(self, session: Session) -> tuple[object, ...]:
        record, clock = session.record, session.clock
        seconds = clock.ms // 1000
        endings = session.end is not None, self.is_given_up
        return len(record.events), record.origin, seconds, clock.is_running, endings


def _mark_seen(session: Session, warn: Callable[[Problem], None]) -> None:
    if session.record.origin is Origin.DEALT:
        session.record.origin = Origin.SEEN
        warn(Problem("storage.seen_elsewhere"))


def _ending(end: End) -> "Ending":
    bbbv, _, solved = end.measurement.at_once() or (0, 0, 0)
    return Ending(end.at, end.outcome, end.ms, bbbv, solved, end.clicks)
