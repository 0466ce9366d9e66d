"""Playing a game back, and reviewing it."""

import time
from collections.abc import Sequence

from campo_minado import coach
from campo_minado.board import Board
from campo_minado.game import Playback, Record, Work, aside
from campo_minado.i18n import printable, tr
from campo_minado.play import Task
from campo_minado.ui import words
from campo_minado.ui.desk import Desk
from campo_minado.ui.drawing import Mark
from campo_minado.ui.frame import PLAIN, Span
from campo_minado.ui.screens.base import REDRAW, Back, Next
from campo_minado.ui.screens.boards import Scene
from campo_minado.ui.screens.spectating import SLICE, SpectatorScreen
from campo_minado.ui.words import move_verdict, review_summary

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)


class ReplayScreen(SpectatorScreen):
    mode = "replay"
    face_command = "play_pause"

    def __init__(self, desk: Desk, record: Record, reviews: bool = False) -> None:
        super().__init__(desk)
        self.playback = Playback(Record(record.rules))
        self._record, self._reviews = record, reviews
        self._speed = _SPEEDS.index(1)
        self._ms = 0.0
        self._is_playing = True
        self._last_tick = time.monotonic()
        self._review: Task[None] | None = None
        self._summary = ""
        self._doubts: dict[int, coach.Judgement] = {}  # by the playback's position before the move

    def prepare(self) -> Next:
        return Task("loading", self._load())

    def give_up_waiting(self) -> Next:
        return Back()

    def _load(self) -> Work[None]:
        self.playback = yield from aside(lambda: Playback(self._record))
        if self._reviews:
            self.on_review()

    @property
    def board(self) -> Board:
        return self.playback.board

    def scene(self) -> Scene:
        status: Span = tr("game.paused"), self.desk.theme.accent
        if self.board.is_over:
            status = words.state(self.board.state), PLAIN
        elif self._is_playing:
            status = tr("ui.replaying", speed=_SPEEDS[self._speed]), PLAIN
        doubt = self._doubt()
        marks = {doubt.safe_cell: Mark("safe")} if doubt and doubt.safe_cell else {}
        cursor = None if self.board.is_over else self.cursor
        return Scene(int(self._ms), cursor, (status,), marks, self.coach.odds, focus=self.cursor)

    def messages(self) -> list[Span]:
        playback, dim = self.playback, self.desk.theme.dim
        if self._review and not self._review.is_done:
            return [(tr("ui.reviewing", fraction=self._review.fraction), PLAIN)]
        if self._review and not playback.upcoming:
            return [(self._summary, PLAIN)]
        place = tr("ui.replay_place", step=playback.position, steps=len(playback.steps))
        if doubt := self._doubt():
            return [(move_verdict(doubt), PLAIN), (place, dim)]
        if playback.latest and playback.latest.is_rescued:
            return [(tr("ui.replay_rescued"), self.desk.theme.good), (place, dim)]
        about = (place, playback.record.player)
        return [(printable(" · ".join(filter(None, about))), dim)]

    def footer(self) -> Sequence[str]:
        if self._review:
            return "next_doubt", "step_back", "step", "odds", "play_pause", "back", "help"
        return "play_pause", "next_doubt", "step", "faster", "slower", "step_back", "back", "help"

    def enter(self) -> None:
        self._last_tick = time.monotonic()

    def timeout(self) -> float | None:
        if self.odds_task or (self._review and not self._review.is_done):
            return 0
        upcoming = self.playback.upcoming
        if not (self._is_playing and upcoming):
            return None
        wait_ms = min(upcoming.ms - self._ms, 1001 - self._ms % 1000)
        return max(wait_ms / 1000 / _SPEEDS[self._speed], 0)

    def fit(self, width: int, height: int) -> None:
        self._advance()
        super().fit(width, height)

    def tick(self) -> Next:
        if self._review and not self._review.is_done and self._review.run(SLICE):
            return REDRAW
        return super().tick()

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
        self._review = self._review or Task("thinking", self._judge(then_seek=False))

    def on_next_doubt(self) -> None:
        self._is_playing = False
        if self._review is None:
            self._review = Task("thinking", self._judge(then_seek=True))
        elif self._review.is_done:
            self._go_to_doubt(self.playback.position + 1)

    def _judge(self, then_seek: bool) -> Work[None]:
        review = yield from coach.review(self.playback.record)
        positions = {step.event: position for position, step in enumerate(self.playback.steps)}
        self._doubts = {positions[m.event]: m for m in review.moves if m.verdict != "safe"}
        self._summary = " ".join(review_summary(review))
        if then_seek:
            self._go_to_doubt(self.playback.position)

    def _go_to_doubt(self, earliest: int) -> None:
        if self._doubts:
            self._go_to(next((at for at in self._doubts if at >= earliest), min(self._doubts)))
        else:
            self.notice = tr("ui.no_doubts")

    def _doubt(self) -> coach.Judgement | None:
        """The verdict on the next move, if the replay stands still before a doubtful one."""
        return None if self._is_playing else self._doubts.get(self.playback.position)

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
