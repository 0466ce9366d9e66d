"""Playing a game back, and reviewing it."""

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from campo_minado.grid import Cell
from campo_minado.i18n import printable, tr
from campo_minado.playback import Playback
from campo_minado.record import Record
from campo_minado.ui.app import App
from campo_minado.ui.frame import PLAIN, Frame, Span
from campo_minado.ui.screens.boards import BoardScreen
from campo_minado.ui.tiles import Face
from campo_minado.words import game as words

if TYPE_CHECKING:
    from campo_minado.coach import Judgement
    from campo_minado.ui.reviewing import GradualReview

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)


class ReplayScreen(BoardScreen):
    mode = "replay"

    def __init__(self, app: App, record: Record) -> None:
        self.playback = Playback(record)
        super().__init__(app, self.playback.board)
        self._speed = _SPEEDS.index(1)
        self._ms = 0.0
        self._is_playing = True
        self._last_tick = time.monotonic()
        self._review: GradualReview | None = None
        self._wants_doubt = False

    def status(self) -> Span:
        if self.board.is_over:
            return self.outcome_status()
        if self._is_playing:
            return tr("ui.replaying", speed=_SPEEDS[self._speed]), PLAIN
        return tr("game.paused"), self.app.theme.accent

    def ms(self) -> int:
        return int(self._ms)

    def messages(self) -> list[Span]:
        playback, dim = self.playback, self.app.theme.dim
        if self._review and not self._review.summary:
            return [(tr("ui.reviewing", moves=len(self._review.moves)), PLAIN)]
        if self._review and not playback.upcoming:
            return [(self._review.summary, PLAIN)]
        place = tr("ui.replay_place", step=playback.position, steps=len(playback.steps))
        if doubt := self._doubt():
            from campo_minado.words.coach import move_verdict

            return [(move_verdict(doubt), PLAIN), (place, dim)]
        about = (place, words.kind(self.board.rules), playback.record.player)
        return [(printable(" · ".join(filter(None, about))), dim)]

    def marks(self) -> Mapping[Cell, Face]:
        doubt = self._doubt()
        return {doubt.safe_cell: "safe"} if doubt and doubt.safe_cell else {}

    def footer(self) -> Sequence[str]:
        if self._review:
            return "next_doubt", "step_back", "step", "odds", "play_pause", "back", "help"
        return "play_pause", "next_doubt", "step", "faster", "slower", "step_back", "back", "help"

    def enter(self) -> None:
        self._last_tick = time.monotonic()

    def timeout(self) -> float | None:
        if self._review and not self._review.summary:
            return 0
        upcoming = self.playback.upcoming
        if not (self._is_playing and upcoming):
            return None
        wait_ms = min(upcoming.ms - self._ms, 1001 - self._ms % 1000)
        return max(wait_ms / 1000 / _SPEEDS[self._speed], 0)

    def render(self, width: int, height: int) -> Frame:
        self._advance()
        return super().render(width, height)

    def settle(self) -> bool:
        review = self._review
        if review is None or review.summary:
            return super().settle()
        review.work()
        if review.summary and self._wants_doubt:
            self._go_to_doubt(review, self.playback.position)
        return bool(review.summary)

    def on_play_pause(self) -> None:
        if not self.playback.upcoming:
            self._go_to(0)
        self._advance()
        self._is_playing = not self._is_playing

    def on_faster(self) -> None:
        self._change_speed(1)

    def on_slower(self) -> None:
        self._change_speed(-1)

    def on_step(self) -> None:
        self._go_to(self.playback.position + 1)

    def on_step_back(self) -> None:
        self._go_to(self.playback.position - 1)

    def on_to_start(self) -> None:
        self._go_to(0)

    def on_to_end(self) -> None:
        self._go_to(len(self.playback.steps))

    def on_review(self) -> None:
        self.on_to_end()
        self._start_review()

    def on_next_doubt(self) -> None:
        if self._review and self._review.summary:
            self._go_to_doubt(self._review, self.playback.position + 1)
        else:
            self._is_playing, self._wants_doubt = False, True
            self._start_review()

    def _start_review(self) -> None:
        from campo_minado.ui.reviewing import GradualReview

        self._review = self._review or GradualReview(self.playback)

    def _go_to_doubt(self, review: "GradualReview", earliest: int) -> None:
        if review.doubts:
            self._go_to(next((at for at in review.doubts if at >= earliest), min(review.doubts)))
        else:
            self.notice = tr("ui.no_doubts")

    def _doubt(self) -> "Judgement | None":
        """The verdict on the next move, if the replay stands still before a doubtful one."""
        if self._review is None or self._is_playing:
            return None
        return self._review.doubts.get(self.playback.position)

    def _go_to(self, position: int) -> None:
        self.playback.seek(position)
        latest = self.playback.latest
        self._is_playing, self._ms = False, latest.ms if latest else 0
        if doubt := self._doubt():
            self.cursor = doubt.cell
        elif latest:
            self.cursor = latest.move.cell

    def _change_speed(self, direction: int) -> None:
        self._advance()
        self._speed = min(max(self._speed + direction, 0), len(_SPEEDS) - 1)
        if not self._is_playing:
            self.notice = tr("ui.replaying", speed=_SPEEDS[self._speed])

    def _advance(self) -> None:
        now, playback = time.monotonic(), self.playback
        passed, self._last_tick = now - self._last_tick, now
        if not self._is_playing:
            return
        self._ms += passed * 1000 * _SPEEDS[self._speed]
        while (step := playback.upcoming) and step.ms <= self._ms:
            playback.seek(playback.position + 1)
            self.cursor = step.move.cell
        if not playback.upcoming:
            self.on_to_end()
