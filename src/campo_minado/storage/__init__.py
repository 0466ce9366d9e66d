"""Saved games and results. SQLite is loaded on first use, so that it does not delay the start."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from campo_minado.errors import InputError, Problem
from campo_minado.folders import data_folder
from campo_minado.record import Record

if TYPE_CHECKING:
    from sqlite3 import Connection

    from campo_minado.storage.database import Database

T = TypeVar("T")


class Store:
    """The database for a game in progress, which a fault must never stop.

    `read` and `write` give None on a fault, and leave a notice about it, once.
    """

    def __init__(self) -> None:
        self.notices: list[Problem] = []
        self._database: Database | None = None
        self._has_failed = False

    @property
    def database(self) -> "Database":
        if self._database is None:
            from campo_minado.storage.database import Database

            self._database = Database(data_folder(), self._note_damage)
        return self._database

    def read(self, work: Callable[["Connection"], T]) -> T | None:
        return self._attempt(lambda: self.database.read(work))

    def write(self, work: Callable[["Connection"], T]) -> T | None:
        return self._attempt(lambda: self.database.write(work))

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return [notice.as_sentence() for notice in notices]

    def close(self) -> None:
        if self._database:
            self._database.close()

    def _attempt(self, work: Callable[[], T]) -> T | None:
        from campo_minado.storage.database import Unavailable

        try:
            return work()
        except Unavailable as fault:
            if not self._has_failed:
                self.notices.append(Problem("storage.not_saving", **fault.facts))
            self._has_failed = True
            return None

    def _note_damage(self, new_name: str) -> None:
        self.notices.append(Problem("storage.set_aside", path=new_name))


def query(work: Callable[["Connection"], T]) -> T | None:
    """Read once, for a command that is of no use without the answer: a fault is raised."""
    with closing(Store()) as store:
        answer = store.database.read(work)
    if store.notices:
        raise store.notices[0]
    return answer


def stored_record(number: int | None) -> Record:
    """The game with that number, or with None the one played last.

    A record shows the mines, so a game that can still be continued becomes assisted.
    """
    from campo_minado.storage import games

    if number is None and (number := query(games.latest_played)) is None:
        raise InputError("storage.no_games")
    wanted = min(number, 2**63 - 1)  # SQLite refuses anything larger
    saved = query(lambda db: games.load(db, wanted))
    if saved is None:
        raise InputError("storage.no_such_game", number=number)
    with closing(Store()) as store:
        store.write(lambda db: games.mark_seen(db, wanted))
    return saved.record
