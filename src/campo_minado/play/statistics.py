"""The controller of the statistics. They are kept up to date as the stored games are reviewed."""

import time

from campo_minado.errors import Problem
from campo_minado.game.record import Record
from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.tasks import TaskKind
from campo_minado.storage.answers import Skill
from campo_minado.storage.game_lists import (
    LATEST_FIRST,
    QUICKEST_FIRST,
    FinishedGame,
    GameList,
    Selection,
)
from campo_minado.storage.pattern_times import PatternTimes
from campo_minado.storage.reviews import Losses
from campo_minado.storage.statistics import Summary

_REFRESH_SECONDS = 1.0
_LONGEST_REVIEW_SECONDS = 3.0  # for which a command waits
_SLICE_SECONDS = 0.02


class StatisticsController:
    """`version` goes up whenever the figures may have changed."""

    def __init__(self, context: Context) -> None:
        self.summaries: list[Summary] = []  # one for each kind of board
        self.skills: dict[str, Skill] = {}
        self.pattern_times: dict[str, PatternTimes] = {}
        self.losses: dict[int, Losses] = {}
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
        self.summaries = self._context.store.summaries()

    def start_reviewing(self) -> None:
        self._context.tasks.start(TaskKind.REVIEWS, self._lessons.review_games())

    def stop_reviewing(self) -> None:
        self._context.tasks.cancel(TaskKind.REVIEWS)

    def review_for(self, seconds: float) -> None:
        """Review as many games as that allows, and refresh. A later run carries on.

        The first game is given longer, or every run would start it again. If even that is too
        short, the game is left to those who can wait.
        """
        tasks, lessons = self._context.tasks, self._lessons
        deadline = time.monotonic() + _LONGEST_REVIEW_SECONDS
        tasks.start(TaskKind.REVIEWS, lessons.review_games(skips_slow=True))
        tasks.advance(TaskKind.REVIEWS, seconds)
        while self.is_reviewing and not lessons.reviewed:
            if time.monotonic() >= deadline:
                lessons.mark_review_slow()
                break
            tasks.advance(TaskKind.REVIEWS, _SLICE_SECONDS)
        self.stop_reviewing()
        self.refresh()

    def refresh(self) -> None:
        """Read again all that reviews and drills change."""
        self.skills = self._lessons.skills()
        self.pattern_times = self._lessons.pattern_times()
        self.losses = self._lessons.losses()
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
        games = self._games_numbered(self._numbers_in(game_list)[rows.start : rows.stop])
        ranks = self._ranks_for(game_list)
        return [game._replace(rank=ranks.get(game.number)) for game in games]

    def best_times(self, kind: int, wins: Selection, most: int) -> list[FinishedGame]:
        """Return the quickest of those wins, without reading the others."""
        numbers = self._read_numbers(GameList(kind, wins, QUICKEST_FIRST), most)
        games = self._games_numbered(numbers)
        return [game._replace(rank=rank) for rank, game in enumerate(games, 1)]

    def recent_games(self, kind: int, most: int) -> list[FinishedGame]:
        """Return the latest games but for quick restarts, without reading the others."""
        history = GameList(kind, Selection.WITHOUT_QUICK_RESTARTS, LATEST_FIRST)
        games = self._games_numbered(self._read_numbers(history, most))
        with self._context.outbox.ignoring_store_errors():
            for place, game in enumerate(games):
                if game.outcome == "won" and not game.assisted:
                    games[place] = game._replace(rank=self._context.store.rank(kind, game.number))
        return games

    def record_of(self, game: FinishedGame) -> Record | None:
        """A game to replay, or None after saying why it cannot be read."""
        try:
            return self._context.store.reveal(game.number)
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
        with self._context.outbox.ignoring_store_errors():
            return self._context.outbox.preview.game_numbers(game_list, most)
        return []

    def _games_numbered(self, numbers: list[int]) -> list[FinishedGame]:
        if unread := [number for number in numbers if number not in self._games]:
            with self._context.outbox.ignoring_store_errors():
                for game in self._context.outbox.preview.finished_games(unread):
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
