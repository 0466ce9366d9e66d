"""What the statistics screen knows, kept up to date as the stored games are reviewed."""

import time

from campo_minado.play.game import GameController
from campo_minado.play.tasks import RunningTask
from campo_minado.storage.database import DatabaseCorrupt
from campo_minado.storage.series import Series
from campo_minado.storage.statistics import FinishedGame, Summary

# In seconds.
_SLICE = 0.02
_BETWEEN_REFRESHES = 1.0

_BLOCK = 100  # games of the history that are read at a time


class Ledger:
    def __init__(self, game: GameController) -> None:
        self._game, self._saver = game, game.saver
        self._lessons = self._saver.store.lessons
        self.summaries: list[Summary] = []
        with self._saver.forgiving():
            self.summaries = self._saver.store.summaries()
        self._reviewing = RunningTask("reviewing", self._lessons.reviewing())
        self.refresh()

    @property
    def is_reviewing(self) -> bool:
        return not self._reviewing.is_done

    def review(self) -> bool:
        """Go on with it for a moment. Returns whether the figures were refreshed."""
        if not self.is_reviewing:
            return False
        is_done = self._reviewing.run(_SLICE)
        if is_due := is_done or time.monotonic() > self.refreshed_at + _BETWEEN_REFRESHES:
            self.refresh()
        if is_done and isinstance(self._lessons.fault, DatabaseCorrupt):
            self._game.tell(self._lessons.fault.as_sentence())
        return is_due

    def refresh(self) -> None:
        self.skills = self._lessons.skills()
        self._losses = self._lessons.losses()
        self._blocks: dict[tuple[int, int], list[FinishedGame]] = {}
        self.refreshed_at = time.monotonic()

    def reviewed_losses(self, summary: Summary) -> Series:
        return self._losses.get(summary.kind, Series())

    def history(self, summary: Summary, rows: range) -> list[FinishedGame]:
        """Row 0 is the latest game. There are fewer if the file can no longer be read."""
        places = (divmod(summary.games - 1 - row, _BLOCK) for row in rows)
        return [game for block, at in places for game in self._block(summary, block)[at : at + 1]]

    def _block(self, summary: Summary, block: int) -> list[FinishedGame]:
        if (key := (summary.kind, block)) not in self._blocks:
            self._blocks[key] = []
            with self._saver.forgiving():
                places = range(block * _BLOCK, (block + 1) * _BLOCK)
                self._blocks[key] = self._saver.store.history(summary.kind, places)
        return self._blocks[key]
