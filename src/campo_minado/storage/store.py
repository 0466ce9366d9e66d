"""Saved games and their results."""

from typing import TextIO

from campo_minado.board import Rules
from campo_minado.errors import InputError
from campo_minado.game import Game, Record
from campo_minado.storage import games, statistics
from campo_minado.storage.database import Database
from campo_minado.storage.folders import data_folder


class Store:
    """Each method does all of its work or none, and raises `Unavailable` if it cannot."""

    def __init__(self) -> None:
        self._database = Database(data_folder())

    def save(
        self, game: Game, mark: games.Bookmark | None, ms: int, ending: games.Ending | None
    ) -> games.Bookmark:
        with self._database.writing() as db:
            return games.save(db, mark, game, ms, ending)

    def save_clock(self, mark: games.Bookmark, ms: int) -> None:
        with self._database.writing() as db:
            games.save_clock(db, mark, ms)

    def abandon(self, mark: games.Bookmark, ending: games.Ending | None) -> None:
        with self._database.writing() as db:
            games.abandon(db, mark, ending)

    def unfinished(self, most: int) -> list[games.Unfinished]:
        """The games that can be continued, the latest first."""
        with self._database.reading() as db:
            return games.unfinished(db, most)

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
        return saved

    def reveal(self, number: int | None) -> Record:
        """The game with that number, or with None the one played last.

        A record shows the mines, so a game that can still be continued becomes assisted.
        """
        with self._database.reading() as db:
            saved = games.load(db, games.latest_played(db) if number is None else number)
        if saved.can_continue:
            with self._database.writing() as db:
                games.mark_seen(db, saved.bookmark.number)
        return saved.record

    def best_time(self, rules: Rules, besides: int) -> int | None:
        with self._database.reading() as db:
            return statistics.best_time(db, rules, besides)

    def standing(self, rules: Rules, number: int) -> statistics.Standing:
        """Of the stored, unassisted win with that number."""
        with self._database.reading() as db:
            return statistics.standing(db, rules, number)

    def summaries(self) -> list[statistics.Summary]:
        with self._database.reading() as db:
            return statistics.summaries(db)

    def export_csv(self, file: TextIO) -> None:
        with self._database.reading() as db:
            statistics.export_csv(db, file)

    def export_json(self, file: TextIO) -> None:
        with self._database.reading() as db:
            statistics.export_json(db, file)

    def close(self) -> None:
        self._database.close()
