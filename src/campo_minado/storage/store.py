"""Saved games and their results."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from sqlite3 import Connection
from typing import TextIO

from campo_minado.board import Rules
from campo_minado.errors import InputError
from campo_minado.game.record import Game, Record
from campo_minado.storage import dailies, export, games, results, statistics
from campo_minado.storage.database import BUSY_TIMEOUT, Database, DatabaseCorrupt, StoreUnavailable
from campo_minado.storage.folders import data_folder
from campo_minado.storage.lessons import Lessons
from campo_minado.storage.open_game_lock import OpenGameLock


class Store:
    """Each method does all of its work or none, and raises `StoreUnavailable` if it cannot."""

    def __init__(self, busy_timeout: float = BUSY_TIMEOUT) -> None:
        """`busy_timeout` is how many seconds to wait for a locked file."""
        self._database = Database(data_folder(), busy_timeout)
        self.lessons = Lessons(self._database)

    def save(
        self,
        game: Game,
        mark: games.Bookmark | None,
        ms: int,
        ending: results.Ending | None,
        is_given_up: bool = False,
    ) -> games.Receipt:
        with self._database.writing() as db:
            return games.save(db, mark, game, ms, ending, is_given_up)

    def complete(self, mark: games.Bookmark, ending: results.Ending) -> None:
        """Add the 3BV figures to a result that was stored without them, if the disk allows."""
        with _if_possible(), self._database.writing() as db:
            if games.is_there(db, mark):
                results.complete(db, mark.number, ending.clicks, ending.bbbv, ending.solved_bbbv)

    def mark_seen(self, mark: games.Bookmark) -> None:
        with self._database.writing() as db:
            games.mark_seen(db, mark)

    def unfinished(self, most: int) -> list[games.Unfinished]:
        """The games that can be continued, the latest first."""
        with self._database.reading() as db:
            return games.unfinished(db, most)

    def has(self, mark: games.Bookmark) -> bool:
        with self._database.reading() as db:
            return games.is_there(db, mark)

    def is_unchanged(self, mark: games.Bookmark) -> bool:
        """Whether no other window has played the game on, or given it up."""
        with self._database.reading() as db:
            return not games.is_overtaken(db, mark)

    def resume(self, number: int) -> games.Saved:
        """Raises `InputError` if the game has ended, or is damaged."""
        try:
            with self._database.reading() as db:
                saved = games.load(db, number)
        except InputError:
            with self._database.writing() as db:
                games.close(db, number)  # it stays, but no longer stands before the older games
            raise
        if not saved.can_continue:
            raise InputError("storage.ended_elsewhere")
        with closing(OpenGameLock(saved.bookmark)) as presence:
            return saved._replace(ms=max(saved.ms, presence.clock_elsewhere()))

    def reveal(self, number: int | None) -> Record:
        """The game with that number, or with None the one played last.

        A record shows the mines, so a game that can still be continued becomes assisted.
        """
        with self._database.reading() as db:
            saved = games.load(db, games.latest_played(db) if number is None else number)
        if saved.can_continue:
            self.mark_seen(saved.bookmark)
        return saved.record

    def attempts(self, day: str) -> dict[str, dailies.Attempt]:
        """The first at each level's daily board."""
        with self._database.reading() as db:
            return dailies.attempts(db, day)

    def run_of_days(self, day: str) -> int:
        with self._database.reading() as db:
            return dailies.run_of_days(db, day)

    def standing(self, rules: Rules, number: int) -> statistics.Standing:
        """Of the stored, unassisted win with that number."""
        with self._database.reading() as db:
            return statistics.standing(db, rules, number)

    def summaries(self) -> list[statistics.Summary]:
        with self._reading_results() as db:
            return statistics.summaries(db)

    def history(self, kind: int, places: range) -> list[statistics.FinishedGame]:
        with self._database.reading() as db:
            return statistics.history(db, kind, places)

    def export_csv(self, file: TextIO) -> None:
        with self._reading_results() as db:
            export.as_csv(db, file)

    def export_json(self, file: TextIO) -> None:
        losses, skills = self.lessons.losses(), self.lessons.skills()
        with self._reading_results() as db:
            export.as_json(db, file, losses, skills)

    def close(self) -> None:
        self.lessons.flush()
        self._database.close()

    def _reading_results(self) -> AbstractContextManager[Connection]:
        """First work out the figures that a window did not live to store, if the disk allows."""
        with self._database.reading() as db:
            incomplete = results.incomplete(db)
        with _if_possible():
            for number, clicks in incomplete:
                with suppress(InputError):  # a damaged game keeps its result
                    self._complete_from_moves(number, clicks)
        return self._database.reading()

    def _complete_from_moves(self, number: int, clicks: int) -> None:
        with self._database.reading() as db:
            record = games.load(db, number).record
        bbbv, _, solved_bbbv = results.measure_ending(record, clicks)
        with self._database.writing() as db:
            results.complete(db, number, clicks, bbbv, solved_bbbv)


@contextmanager
def _if_possible() -> Iterator[None]:
    """For figures, which can be worked out again from the moves."""
    try:
        yield
    except DatabaseCorrupt:
        raise
    except StoreUnavailable:
        pass
