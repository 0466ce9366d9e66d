"""Playing a game back."""

import time
from bisect import bisect_right
from collections.abc import Mapping, Sequence

from campo_minado.board import Board
from campo_minado.game.playback import Playback
from campo_minado.game.record import Record
from campo_minado.game.task import Task
from campo_minado.i18n import printable, tr
from campo_minado.play.seek import Winder
from campo_minado.play.tasks import RunningTask
from campo_minado.text.game import state
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.timeline import Timeline
from campo_minado.tui.frame import PLAIN, Frame, Span
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.screens.base import Back, Next, Open
from campo_minado.tui.screens.boards import Scene
from campo_minado.tui.screens.spectating import SpectatorScreen

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)


class ReplayScreen(SpectatorScreen):
    mode = "replay"
    face_command = "play_pause"
    lines_below = 1  # the timeline

    def __init__(self, desk: Desk, record: Record) -> None:
        super().__init__(desk)
        self.record = record
        self.winder = Winder(Playback(Record(record.rules)))
        self.is_loaded, self.is_playing = False, True
        self._speed = _SPEEDS.index(1)
        self._ms = 0.0
        self._last_tick = time.monotonic()
        self._has_just_moved = False
        self._is_dragging = False

    def prepare(self) -> Next:
        return RunningTask("loading", self.load())

    def load(self) -> Task[Next]:
        self.winder = yield from Winder.loading(self.record)
        self.is_loaded = True
        return None

    def give_up_waiting(self) -> Next:
        if not self.is_loaded:
            return Back()
        super().give_up_waiting()
        return RunningTask("loading", self._stop_winding(), can_cancel=False)

    @property
    def playback(self) -> Playback:
        return self.winder.playback

    @property
    def board(self) -> Board:
        return self.playback.board

    # What is shown

    def scene(self) -> Scene:
        status: Span = tr("game.paused"), self.desk.theme.accent
        if self.board.is_over:
            status = state(self.board.state), PLAIN
        elif self.is_playing:
            status = tr("ui.replaying", speed=_SPEEDS[self._speed]), PLAIN
        cursor = None if self.board.is_over else self.cursor
        return Scene(int(self._ms), cursor, (status,), odds=self.coach.odds, focus=self.cursor)

    def messages(self) -> list[Span]:
        if self.playback.latest and self.playback.latest.is_rescued:
            return [(tr("ui.replay_rescued"), self.desk.theme.good)]
        return [(printable(self.record.player), self.desk.theme.dim)]

    def pins(self) -> Mapping[int, Span]:
        """The signs on the timeline."""
        return {}

    def footer(self) -> Sequence[str]:
        return "play_pause", "review", "step", "faster", "slower", "step_back", "back", "help"

    def fit(self, width: int, height: int) -> None:
        self._timeline = Timeline(len(self.playback.steps), self.pins(), width)
        super().fit(width, height)

    def body(self) -> Frame:
        above = (super().body() + [()] * self.height)[: self.height - 2]
        return [*above, self._timeline.draw(self.desk.theme, self.playback.position)]

    # Time

    def enter(self) -> None:
        self._last_tick = time.monotonic()

    def timeout(self) -> float | None:
        if self.odds_task:
            return 0
        upcoming = self.playback.upcoming
        if not (self.is_playing and upcoming):
            return None
        wait_ms = min(upcoming.ms - self._ms, 1001 - self._ms % 1000)
        return max(wait_ms / 1000 / _SPEEDS[self._speed], 0)

    def tick(self) -> Next:
        """After each move it lets the keyboard have a turn, however fast the moves come."""
        shown = self._ms // 1000
        self._run_clock()
        due = bisect_right(self.playback.steps, self._ms, key=lambda step: step.ms)
        has_news = due > self.playback.position or self._ms // 1000 != shown
        self._has_just_moved = self.is_playing and has_news and not self._has_just_moved
        return (
            RunningTask("loading", self._play_to(due)) if self._has_just_moved else super().tick()
        )

    # Input

    def takes(self, mouse: Mouse) -> bool:
        if mouse.action != "move" or not mouse.button:
            is_press = (mouse.action, mouse.button) == ("down", "left")
            self._is_dragging = is_press and mouse.y == self.height - 2
        return self._is_dragging

    def use(self, mouse: Mouse) -> Next:
        return self.seek(self._timeline.position_at(mouse.x))

    def wants_motion(self) -> bool:
        return self._is_dragging or super().wants_motion()

    def on_play_pause(self) -> Next:
        if not self.playback.upcoming:
            return RunningTask("loading", self._play_again())
        self._run_clock()
        if self.is_playing:
            self.stand_still()
        else:
            self.is_playing = True
        return None

    def on_faster(self) -> None:
        self._change_speed(1)

    def on_slower(self) -> None:
        self._change_speed(-1)

    def on_step(self) -> Next:
        return self.seek(self.playback.position + 1)

    def on_step_back(self) -> Next:
        return self.seek(self.playback.position - 1)

    def on_to_start(self) -> Next:
        return self.seek(0)

    def on_to_end(self) -> Next:
        return self.seek(len(self.playback.steps))

    def on_review(self) -> Next:
        return self._open_review("")

    def on_next_doubt(self) -> Next:
        return self._open_review("next_doubt")

    def on_proof(self) -> Next:
        return self._open_review("proof")

    # Moving through the game

    def seek(self, position: int) -> Next:
        return RunningTask("loading", self.go_to(position))

    def go_to(self, position: int) -> Task[None]:
        yield from self.winder.wind(position)
        self.stand_still()

    def stand_still(self) -> None:
        """At the position that the playback has reached."""
        latest = self.playback.latest
        self.is_playing, self._ms = False, latest.ms if latest else 0
        self.cursor = latest.move.cell if latest else self.cursor

    def _stop_winding(self) -> Task[None]:
        yield from self.winder.settle()
        self.stand_still()

    def _play_to(self, position: int) -> Task[None]:
        yield from self.winder.wind(max(position, self.playback.position))
        self.cursor = latest.move.cell if (latest := self.playback.latest) else self.cursor
        if not self.playback.upcoming:
            self.stand_still()

    def _play_again(self) -> Task[None]:
        yield from self.go_to(0)
        self.is_playing, self._last_tick = True, time.monotonic()

    def _open_review(self, command: str) -> Next:
        self.stand_still()
        return Open("review", (self.record, command, self.playback.position))

    def _change_speed(self, direction: int) -> None:
        self._run_clock()
        self._speed = min(max(self._speed + direction, 0), len(_SPEEDS) - 1)
        if not self.is_playing:
            self.notice = tr("ui.replaying", speed=_SPEEDS[self._speed])

    def _run_clock(self) -> None:
        now = time.monotonic()
        if self.is_playing:
            self._ms += (now - self._last_tick) * 1000 * _SPEEDS[self._speed]
        self._last_tick = now
