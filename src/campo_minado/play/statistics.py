"""The controller of the statistics. They are kept up to date as the stored games are reviewed."""

import time
from collections.abc import Callable
from contextlib import suppress

from campo_minado.errors import Problem
from campo_minado.game.record import Outcome, Record
from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.tasks import TaskKind
from campo_minado.storage import game_lists, games, results, reviews
from campo_minado.storage.answers import Skill
from campo_minado.storage.game_lists import (
    LATEST_FIRST,
    QUICKEST_FIRST,
    FinishedGame,
    GameList,
    Selection,
)
from campo_minado.storage.pattern_times import PatternTimes, of_pattern
from campo_minado.storage.reviews import Losses
from campo_minado.storage.statistics import Summary, summaries

_REFRESH_SECONDS = 1.0
_LONGEST_WAIT_SECONDS = 120.0  # for reviews, in a command
_SLICE_SECONDS = 0.1


class StatisticsController:
    """`version` goes up whenever the figures may have changed."""

    def __init__(self, context: Context) -> None:
        self.summaries: list[Summary] = []  # one for each kind of board
        self.skills: dict[str, Skill] = {}
        self.pattern_times: dict[str, PatternTimes] = {}
        self.losses: dict[int, Losses] = {}
        self.unreviewed = 0  # games, which those three leave out
        self.version = 0
        self._context = context
        self._lessons = Lessons(context)
        self._list: GameList | None = None  # the latest that was asked for
        self._numbers: list[int] = []  # of its games
        self._ranks: dict[GameList, dict[int, int]] = {}  # by list of wins, and game number
        self._games: dict[int, FinishedGame] = {}  # by number
        self._refresh_at: float | None = None  # None once the figures are final

    @property
    def is_reviewing(self) -> bool:
        return self._context.tasks.get(TaskKind.REVIEWS) is not None

    def load_summaries(self) -> None:
        """Raises `StoreUnavailable`."""
        self.complete_results()
        self.summaries = self._context.store.read(summaries)

    def complete_results(self) -> None:
        """Store the figures that a window did not live to work out. Raises `StoreUnavailable`."""
        for missing in self._context.store.read(results.missing_figures):
            self._context.write_if_possible(results.complete, *missing)

    def start_reviewing(self) -> None:
        self._context.tasks.start(TaskKind.REVIEWS, self._lessons.review_games())

    def stop_reviewing(self) -> None:
        self._context.tasks.cancel(TaskKind.REVIEWS)

    def review_all(self, on_progress: Callable[[float], object]) -> None:
        """Review what is outstanding, until Ctrl-C or until the wait has been too long."""
        outstanding = self._context.read(0, reviews.count_unreviewed)
        tasks, started_at = self._context.tasks, time.monotonic()
        self.start_reviewing()
        with suppress(KeyboardInterrupt):
            while not tasks.advance(TaskKind.REVIEWS, _SLICE_SECONDS):
                done = self._lessons.reviewed / max(outstanding, 1)
                on_progress(min(done, 1))
                waited = time.monotonic() - started_at
                if waited > max(done, 0.05) * _LONGEST_WAIT_SECONDS:
                    break  # at this pace it would not end in time
        self.stop_reviewing()
        self.refresh()

    def refresh(self) -> None:
        """Read again all that reviews and drills change."""
        self.skills = self._lessons.skills()
        read = self._context.read
        self.pattern_times = {name: read(PatternTimes(), of_pattern, name) for name in self.skills}
        self.losses = read({}, reviews.losses)
        self.unreviewed = read(0, reviews.count_unreviewed)
        self._games.clear()
        self.version += 1
        self._refresh_at = time.monotonic() + _REFRESH_SECONDS if self.is_reviewing else None

    def tick(self) -> bool:
        """Refresh now and then while games are reviewed. Returns whether it did."""
        if self._refresh_at is None:
            return False
        if self.is_reviewing and time.monotonic() < self._refresh_at:
            return False
        self.refresh()
        return True

    def reviewed_losses(self, summary: Summary) -> Losses:
        return self.losses.get(summary.kind, Losses())

    def count(self, game_list: GameList) -> int:
        """Return how many games a list has."""
        return len(self._numbers_in(game_list))

    def games(self, game_list: GameList, rows: range) -> list[FinishedGame]:
        """Return the games in those rows of a list. Fewer if the file can no longer be read."""
        listed = self._games_numbered(self._numbers_in(game_list)[rows.start : rows.stop])
        ranks = self._ranks_for(game_list)
        return [game._replace(rank=ranks.get(game.number)) for game in listed]

    def best_times(self, kind: int, wins: Selection, most: int) -> list[FinishedGame]:
        """Return the quickest of those wins, without reading the others."""
        numbers = self._read_numbers(GameList(kind, wins, QUICKEST_FIRST), most)
        listed = self._games_numbered(numbers)
        return [game._replace(rank=rank) for rank, game in enumerate(listed, 1)]

    def recent_games(self, kind: int, most: int) -> list[FinishedGame]:
        """Return the latest games but for quick restarts, without reading the others."""
        history = GameList(kind, Selection.WITHOUT_QUICK_RESTARTS, LATEST_FIRST)
        return [
            game._replace(rank=self._context.read(None, game_lists.rank, kind, game.number))
            if game.outcome == Outcome.WON and not (game.assisted or game.imported)
            else game
            for game in self._games_numbered(self._read_numbers(history, most))
        ]

    def record_of(self, game: FinishedGame) -> Record | None:
        """A game to replay, or None after saying why it cannot be read."""
        try:
            return self._context.store.read(games.load, game.number).record
        except Problem as damage:
            self._context.messages.notify(damage.as_sentence())
            return None

    def _numbers_in(self, game_list: GameList) -> list[int]:
        """Return the numbers of a list's games. They are kept, so that scrolling sorts nothing."""
        if game_list != self._list:
            self._list = game_list
            self._numbers = self._read_numbers(game_list)
        return self._numbers

    def _read_numbers(self, game_list: GameList, most: int | None = None) -> list[int]:
        return self._context.read([], game_lists.game_numbers, game_list, most)

    def _games_numbered(self, numbers: list[int]) -> list[FinishedGame]:
        if unread := [number for number in numbers if number not in self._games]:
            for game in self._context.read((), game_lists.finished_games, unread):
                self._games[game.number] = game
        return [self._games[number] for number in numbers if number in self._games]

    def _ranks_for(self, game_list: GameList) -> dict[int, int]:
        """Return each win's rank by time. In a list of wins without flags it is among those."""
        wins = game_list._replace(order=QUICKEST_FIRST)
        if wins.selection is not Selection.WINS_WITHOUT_FLAGS:
            wins = wins._replace(selection=Selection.WINS)
        if wins not in self._ranks:
            numbers = self._read_numbers(wins)
            self._ranks[wins] = {number: rank for rank, number in enumerate(numbers, 1)}
        return self._ranks[wins]
