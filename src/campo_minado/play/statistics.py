"""The controller of the statistics. They are kept up to date as the stored games are reviewed."""

import time

from campo_minado.errors import Problem
from campo_minado.game.record import Record
from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.tasks import TaskKind
from campo_minado.storage.answers import Skill
from campo_minado.storage.series import Series
from campo_minado.storage.statistics import FinishedGame, Summary

_REFRESH_SECONDS = 1.0
_BLOCK = 100  # games of the history that are read at a time


class StatisticsController:
    """`version` goes up whenever the figures may have changed."""

    def __init__(self, context: Context) -> None:
        self.summaries: list[Summary] = []  # one for each kind of board
        self.skills: dict[str, Skill] = {}
        self.losses: dict[int, Series] = {}
        self.version = 0
        self._context = context
        self._lessons = Lessons(context)
        self._history: dict[tuple[int, int], list[FinishedGame]] = {}  # by kind and block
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
        """Review as many games as that allows, and refresh. A later run carries on."""
        self.start_reviewing()
        self._context.tasks.advance(TaskKind.REVIEWS, seconds)
        self.stop_reviewing()
        self.refresh()

    def refresh(self) -> None:
        """Read again all that reviews and drills change."""
        self.skills = self._lessons.skills()
        self.losses = self._lessons.losses()
        self._history.clear()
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

    def reviewed_losses(self, summary: Summary) -> Series:
        return self.losses.get(summary.kind, Series())

    def history(self, summary: Summary, rows: range) -> list[FinishedGame]:
        """The games in those rows, the latest being 0. Fewer if the file can no longer be read."""
        games = []
        for row in rows:
            block, place = divmod(summary.games - 1 - row, _BLOCK)
            games += self._block(summary.kind, block)[place : place + 1]
        return games

    def record_of(self, game: FinishedGame) -> Record | None:
        """A game to replay, or None after saying why it cannot be read."""
        try:
            return self._context.store.reveal(game.number)
        except Problem as damage:
            self._context.messages.notify(damage.as_sentence())
            return None

    def _block(self, kind: int, block: int) -> list[FinishedGame]:
        if (kind, block) not in self._history:
            outbox, games = self._context.outbox, []
            with outbox.ignoring_store_errors():
                games = outbox.preview.history(kind, range(block * _BLOCK, (block + 1) * _BLOCK))
            self._history[kind, block] = games
        return self._history[kind, block]
