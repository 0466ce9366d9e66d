"""The controller of a replay: a game played back in its own time, or step by step."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable

from campo_minado.board import Board, Measures, measure
from campo_minado.game.playback import Playback
from campo_minado.game.record import Game, Record
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.play.position_file import export_position
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)
_SEEK_SECONDS = 0.02  # after which a seek can be cancelled; on a huge board one move takes longer


class ReplayController:
    """A *position* is how many of the game's moves are on the board.

    `on_stop` is called whenever the replay comes to stand at one.
    """

    def __init__(
        self, context: Context, record: Record, on_stop: Callable[[], None] | None = None
    ) -> None:
        self.record = record
        self.playback = Playback(Record(record.rules))
        self.is_loaded = False
        self.totals: tuple[Game, Measures] | None = None  # at the end, if a cell was opened
        self.is_playing = True
        self.speed: float = 1
        self.ms = 0.0
        self.cursor: Cell = (0, 0)
        self.odds = OddsDisplay(context.tasks)
        self.commands: dict[Command, Callable[[], object]] = {
            Command.PLAY_PAUSE: self.toggle_playing,
            Command.FASTER: lambda: self._change_speed(1),
            Command.SLOWER: lambda: self._change_speed(-1),
            Command.STEP: lambda: self.seek(self.playback.position + 1),
            Command.STEP_BACK: lambda: self.seek(self.playback.position - 1),
            Command.TO_START: lambda: self.seek(0),
            Command.TO_END: lambda: self.seek(len(self.playback.moves)),
            Command.ODDS: lambda: self.odds.toggle(self.board),
            Command.EXPORT: lambda: export_position(self.board, context.messages),
        }
        self._context = context
        self._on_stop = on_stop
        self._last_tick = time.monotonic()

    @property
    def board(self) -> Board:
        return self.playback.board

    def load(self) -> Task[None]:
        self.playback = yield from in_thread(lambda: Playback(self.record))
        self.is_loaded = True

    def load_with_figures(self) -> Task[None]:
        yield from self.load()
        self.totals = yield from in_thread(lambda: _totals(self.record))

    def position_before(self, event: int) -> int:
        """The position in which the player made that one of `Record.actions`."""
        return bisect_left(self.playback.moves, event, key=lambda step: step.event)

    # Time

    def resume(self) -> None:
        """The replay has come into view. The time away does not count."""
        self._last_tick = time.monotonic()
        self.odds.refresh(self.board)

    def tick(self) -> bool:
        """Start on the moves that have come due. Returns whether there is more to show."""
        if not self.is_playing:
            return False
        shown_second = self.ms // 1000
        self._run_clock()
        due = bisect_right(self.playback.moves, self.ms, key=lambda step: step.ms)
        if due > self.playback.position or not self.playback.upcoming:
            self._start(self._play_to(due))
            return True
        return self.ms // 1000 != shown_second

    def seconds_until_change(self) -> float | None:
        upcoming = self.playback.upcoming
        if not (self.is_playing and upcoming):
            return None
        wait_ms = min(upcoming.ms - self.ms, 1001 - self.ms % 1000)
        return max(wait_ms / 1000 / self.speed, 0)

    def toggle_playing(self) -> None:
        self._run_clock()
        if not self.playback.upcoming:
            self._start(self._play_again())
        elif self.is_playing:
            self.stop()
        else:
            self.is_playing = True

    # Moving through the game

    def seek(self, position: int) -> None:
        """Start the task that goes to `position`."""
        self._start(self.go_to(position))

    def go_to(self, position: int) -> Task[None]:
        yield from self._move_board(position)
        self.stop()

    def stop(self) -> None:
        """Stand still at the position that the board has reached."""
        latest = self.playback.latest
        self.is_playing = False
        self.ms = latest.ms if latest else 0
        self._after_moves()
        if self._on_stop:
            self._on_stop()

    def stop_after_cancel(self) -> None:
        """Stand still once the thread of a cancelled seek has let go of the board."""
        self._context.tasks.after_cancelled_call("ui.task_loading", self.stop)

    def _start(self, task: Task[None]) -> None:
        self._context.tasks.start_foreground("ui.task_loading", task)

    def _move_board(self, position: int) -> Task[None]:
        playback, start = self.playback, self.playback.position
        goal = max(0, min(position, len(playback.moves)))

        def move_towards_goal() -> None:
            deadline = time.monotonic() + _SEEK_SECONDS
            while playback.position != goal and time.monotonic() < deadline:
                playback.seek(playback.position + (1 if goal > playback.position else -1))

        while playback.position != goal:
            yield (playback.position - start) / (goal - start)
            yield from in_thread(move_towards_goal)

    def _play_to(self, position: int) -> Task[None]:
        yield from self._move_board(max(position, self.playback.position))
        if self.playback.upcoming:
            self._after_moves()
        else:
            self.stop()

    def _play_again(self) -> Task[None]:
        yield from self.go_to(0)
        self.is_playing = True
        self._last_tick = time.monotonic()

    def _after_moves(self) -> None:
        if latest := self.playback.latest:
            self.cursor = latest.move.cell
        self.odds.refresh(self.board)

    def _change_speed(self, direction: int) -> None:
        self._run_clock()
        place = _SPEEDS.index(self.speed) + direction
        self.speed = _SPEEDS[min(max(place, 0), len(_SPEEDS) - 1)]
        if not self.is_playing:
            self._context.messages.notify(tr("ui.replaying", speed=self.speed))

    def _run_clock(self) -> None:
        now = time.monotonic()
        if self.is_playing:
            self.ms += (now - self._last_tick) * 1000 * self.speed
        self._last_tick = now


def _totals(record: Record) -> tuple[Game, Measures] | None:
    game = Game.replayed(record)
    layout = game.board.layout
    return (game, measure(layout, game.board)) if layout and game.clicks else None
