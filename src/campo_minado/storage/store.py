"""Saved games and their results."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from sqlite3 import Connection
from typing import TextIO

from campo_minado.board import Measures, Rules
from campo_minado.errors import DatabaseCorrupt, InputError, StoreLocked, StoreUnavailable
from campo_minado.game.ending import Ending, measure_ending
from campo_minado.game.record import Game, Origin, Record
from campo_minado.storage import (
    answers,
    dailies,
    export,
    flag_use,
    game_lists,
    games,
    pattern_times,
    results,
    reviews,
    rushes,
    statistics,
)
from campo_minado.storage.database import BUSY_TIMEOUT, Database, MemoryDatabase
from campo_minado.storage.folders import data_folder
from campo_minado.storage.open_game_lock import OpenGameLock
from campo_minado.storage.pattern_times import PatternTimes
from campo_minado.storage.series import Series
from campo_minado.storage.track_record import TrackRecord, track_record


class Store:
    """Each method does all of its work or none, and raises `StoreUnavailable` if it cannot."""

    def __init__(self, database: Database | MemoryDatabase) -> None:
        self._database = database

    @classmethod
    def on_disk(cls, busy_timeout: float = BUSY_TIMEOUT) -> "Store":
        """The user's own. It waits `busy_timeout` seconds for a locked file."""
        return cls(Database(data_folder(), busy_timeout))

    def copy_in_memory(self) -> "Store":
        """A copy that can be written whatever the disk does. It is empty if this cannot be read."""
        with suppress(StoreUnavailable), self._database.reading() as db:
            return Store(MemoryDatabase(db))
        return Store(MemoryDatabase())

    def wait_longer_for_locks(self) -> None:
        if isinstance(self._database, Database):
            self._database.set_busy_timeout(BUSY_TIMEOUT)

    def close(self) -> None:
        self._database.close()

    # Games

    def save(
        self,
        game: Game,
        bookmark: games.Bookmark | None,
        ms: int,
        ending: Ending | None,
        is_given_up: bool = False,
    ) -> games.Receipt:
        with self._database.writing() as db:
            return games.save(db, bookmark, game, ms, ending, is_given_up)

    def complete(self, bookmark: games.Bookmark, clicks: int, measures: Measures) -> None:
        """Add the 3BV figures to a result that was stored without them."""
        with self._database.writing() as db:
            if games.is_there(db, bookmark):
                results.complete(db, bookmark.number, clicks, measures.bbbv, measures.solved_bbbv)

    def unfinished(self, most: int) -> list[games.Unfinished]:
        """The games that can be continued, the latest first."""
        with self._database.reading() as db:
            return games.unfinished(db, most)

    def has(self, bookmark: games.Bookmark) -> bool:
        with self._database.reading() as db:
            return games.is_there(db, bookmark)

    def has_on_disk(self, bookmark: games.Bookmark) -> bool:
        """Slower than `has`, but it notices a file that was overwritten while it was open."""
        self._database.check()
        with self._database.reading() as db:
            return games.is_on_disk(db, bookmark)

    def is_unchanged(self, bookmark: games.Bookmark) -> bool:
        """Whether no other window has played the game on, or given it up."""
        with self._database.reading() as db:
            return not games.is_overtaken(db, bookmark)

    def resume(self, number: int) -> games.Saved:
        """An unfinished game. Raises `InputError` if it has ended, or is damaged."""
        try:
            with self._database.reading() as db:
                saved = games.load(db, number)
        except InputError:
            with _if_possible(), self._database.writing() as db:
                games.close(db, number)  # it stays, but no longer stands before the older games
            raise
        if not saved.can_continue:
            raise InputError("storage.ended_elsewhere")
        with closing(OpenGameLock(saved.bookmark)) as presence:
            return saved._replace(ms=max(saved.ms, presence.clock_elsewhere()))

    def reveal(self, number: int | None) -> Record:
        """The game with that number, or with None the one played last.

        A record shows the mines, so a game that can still be continued becomes assisted. A lock
        passes, so it is a fault; from a read-only or full disk the game is shown all the same.
        """
        with self._database.reading() as db:
            saved = games.load(db, games.latest_played(db) if number is None else number)
        if saved.can_continue and saved.record.origin is Origin.DEALT:
            with _if_possible(StoreLocked), self._database.writing() as db:
                games.mark_seen(db, saved.bookmark)
        return saved.record

    # Statistics

    def attempts(self, day: str) -> dict[str, dailies.Attempt]:
        """The first attempt at each level's daily board."""
        with self._database.reading() as db:
            return dailies.attempts(db, day)

    def run_of_days(self, day: str) -> int:
        with self._database.reading() as db:
            return dailies.run_of_days(db, day)

    def standing(self, rules: Rules, number: int) -> statistics.Standing:
        """Where the stored, unassisted win with that number stands among those of its kind."""
        with self._database.reading() as db:
            kind = games.kind_number(db, rules)
        self._complete_flag_use(only_wins_of=kind)
        with self._database.reading() as db:
            return statistics.standing(db, rules, number)

    def track_record(self, rules: Rules) -> TrackRecord:
        midnight = time.mktime((*time.localtime()[:3], 0, 0, 0, 0, 0, -1))
        with self._database.reading() as db:
            return track_record(db, rules, midnight)

    def summaries(self) -> list[statistics.Summary]:
        with self._reading_results() as db:
            return statistics.summaries(db)

    def game_numbers(self, game_list: game_lists.GameList, most: int | None = None) -> list[int]:
        with self._database.reading() as db:
            return game_lists.game_numbers(db, game_list, most)

    def finished_games(self, numbers: Sequence[int]) -> list[game_lists.FinishedGame]:
        with self._database.reading() as db:
            return game_lists.finished_games(db, numbers)

    def rank(self, kind: int, number: int) -> int:
        with self._database.reading() as db:
            return game_lists.rank(db, kind, number)

    def export_csv(self, file: TextIO) -> None:
        with self._reading_results() as db:
            export.write_csv(db, file)

    def export_json(
        self, file: TextIO, losses: Mapping[int, Series], skills: Mapping[str, answers.Skill]
    ) -> None:
        with self._reading_results() as db:
            export.write_json(db, file, losses, skills)

    # Reviews and practice

    def unreviewed(self, before: int | None, most: int) -> list[reviews.Unreviewed]:
        with self._database.reading() as db:
            return reviews.unreviewed(db, before, most)

    def record_to_review(self, game: reviews.Unreviewed) -> Record | None:
        with self._database.reading() as db:
            return reviews.record_of(db, game)

    def add_review(self, bookmark: games.Bookmark, findings: reviews.Findings) -> None:
        with self._database.writing() as db:
            reviews.add(db, bookmark, findings)

    def mark_review_slow(self, bookmark: games.Bookmark) -> None:
        with self._database.writing() as db:
            reviews.mark_slow(db, bookmark)

    def add_verdict(self, bookmark: games.Bookmark, clicks: int, loss: reviews.Loss) -> None:
        with self._database.writing() as db:
            reviews.add_verdict(db, bookmark, clicks, loss)

    def add_drill_time(self, pattern: str, ms: int) -> None:
        with self._database.writing() as db:
            pattern_times.add_drill(db, pattern, ms)

    def pattern_times(self, patterns: Iterable[str]) -> dict[str, PatternTimes]:
        with self._database.reading() as db:
            return {pattern: pattern_times.of_pattern(db, pattern) for pattern in patterns}

    def losses(self) -> dict[int, reviews.Losses]:
        with self._database.reading() as db:
            return reviews.losses(db)

    def add_answer(self, answer: answers.AnswerRow) -> None:
        with self._database.writing() as db:
            answers.add(db, answer)

    def mistakes(self, most: int, pattern: str | None) -> list[answers.Mistake]:
        """Up to `most` that were failed as drills, and then as many that were never tried."""
        with self._database.reading() as db:
            return answers.unsolved(db, most, pattern)

    def skills(self, patterns: Iterable[str]) -> dict[str, answers.Skill]:
        with self._database.reading() as db:
            return {pattern: answers.skill(db, pattern) for pattern in patterns}

    def add_rush(self, finished_at: float, score: int) -> None:
        with self._database.writing() as db:
            rushes.add(db, finished_at, score)

    def best_rush(self) -> int:
        with self._database.reading() as db:
            return rushes.best(db)

    def _reading_results(self) -> AbstractContextManager[Connection]:
        """First work out the figures that a window did not live to store, if the disk allows."""
        with self._database.reading() as db:
            incomplete = results.incomplete(db)
        with _if_possible():
            for number, clicks in incomplete:
                with suppress(InputError):  # a damaged game keeps its result
                    self._complete_from_moves(number, clicks)
        self._complete_flag_use()
        return self._database.reading()

    def _complete_flag_use(self, only_wins_of: int | None = None) -> None:
        """Store which games of earlier releases had no flags, if the disk allows."""
        with self._database.reading() as db:
            no_flags = flag_use.work_out(db, only_wins_of)
        if no_flags:
            with _if_possible(), self._database.writing() as db:
                flag_use.add(db, no_flags)

    def _complete_from_moves(self, number: int, clicks: int) -> None:
        with self._database.reading() as db:
            record = games.load(db, number).record
        bbbv, _, solved_bbbv = measure_ending(record, clicks)
        with self._database.writing() as db:
            results.complete(db, number, clicks, bbbv, solved_bbbv)


@contextmanager
def _if_possible(still_raised: type[StoreUnavailable] = DatabaseCorrupt) -> Iterator[None]:
    """Ignore a failing disk, for a write that must not stand in the way of reading."""
    try:
        yield
    except (DatabaseCorrupt, still_raised):
        raise
    except StoreUnavailable:
        pass
