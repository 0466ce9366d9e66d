"""Watching an automatic player."""

import time
from collections.abc import Sequence

from campo_minado.board import Board
from campo_minado.errors import Problem
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import tr
from campo_minado.play.autoplay import Autoplay, Pick
from campo_minado.play.session import Session
from campo_minado.play.tasks import RunningTask
from campo_minado.players.runner import PlayerRunner
from campo_minado.players.specs import BUILT_IN, open_player
from campo_minado.text.game import state
from campo_minado.text.watch import guess, luck
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import PLAIN, Span
from campo_minado.tui.screens.base import Next, next_choice
from campo_minado.tui.screens.boards import Scene
from campo_minado.tui.screens.spectating import SLICE, SpectatorScreen

_SPEEDS = (1, 2, 5, 10, 25, 100, 1000)  # moves a second
_GUESS_BEATS = 6  # a guess is shown for this many moves' time before it is made


class WatchScreen(SpectatorScreen):
    mode = "watch"
    face_command = "new"

    def __init__(
        self, desk: Desk, session: Session, player: str, runner: PlayerRunner | None = None
    ) -> None:
        super().__init__(desk)
        self._players = BUILT_IN if player in BUILT_IN else (player, *BUILT_IN)
        self._speed = _SPEEDS.index(10)
        self._is_playing, self._fault = True, ""
        self._begin(session, player, runner or open_player(player, session.record.seed or 0))

    @property
    def board(self) -> Board:
        return self.session.board

    def scene(self) -> Scene:
        theme, speed = self.desk.theme, tr("watch.speed", speed=_SPEEDS[self._speed])
        status: Span = speed, PLAIN
        if self._fault or self.board.is_over:
            status = state(self.board.state), PLAIN
        elif not self._is_playing:
            status = f"{tr('game.paused')} · {speed}", theme.accent
        cursor = None if self.board.is_over else self.cursor
        return Scene(
            self.session.clock.ms, cursor, (status,), odds=self.coach.odds, focus=self.cursor
        )

    def messages(self) -> list[Span]:
        theme, guesses, pick = self.desk.theme, self.autoplay.guesses, self._pick
        about = (luck(self.autoplay, self.player), theme.dim)
        if self._fault:
            return [(self._fault, theme.bad), about]
        if pick and pick.is_guess:
            return [(guess(pick), theme.accent), about]
        return [(guess(guesses[-1]), PLAIN), about] if guesses else [about]

    def footer(self) -> Sequence[str]:
        if self._playing.is_done:
            return "new", "next_player", "back", "help"
        return "play_pause", "step", "faster", "slower", "new", "next_player", "back", "help"

    def enter(self) -> None:
        if self._is_playing and not self._fault:
            self.session.run_clock()

    def leave(self) -> None:
        self.session.clock.stop()

    def close(self) -> None:
        self.autoplay.runner.close()

    def timeout(self) -> float | None:
        if self._is_stale or self.odds_task:
            return 0
        if self._playing.is_done or (self._pick and not self._is_playing and not self._wants_step):
            return None
        return min(max(self._due() - time.monotonic(), 0), 0.25)

    def tick(self) -> Next:
        before = (self.session.game.clicks, self._pick, self._fault)
        deadline = time.monotonic() + SLICE
        while not self._playing.is_done and not self._must_wait() and time.monotonic() < deadline:
            self._playing.run(0)
        self._is_stale = before != (self.session.game.clicks, self._pick, self._fault)
        return None

    def on_play_pause(self) -> None:
        self._is_playing = not self._is_playing
        self.leave()
        self.enter()

    def on_step(self) -> None:
        self._is_playing, self._wants_step = False, True

    def on_faster(self) -> None:
        self._speed = min(self._speed + 1, len(_SPEEDS) - 1)

    def on_slower(self) -> None:
        self._speed = max(self._speed - 1, 0)

    def on_new(self) -> None:
        self._restart(Session.new(self.board.rules), self.player)

    def on_next_player(self) -> None:
        """On the same board from the same first cell, so that the two can be compared."""
        player = next_choice(self._players, self.player)
        self._restart(self.session.again(opened=True), player)

    def _restart(self, session: Session, player: str) -> None:
        try:
            runner = open_player(player, session.record.seed or 0)
        except Problem as problem:  # the bot's file changed since the last game
            self.notice = problem.as_sentence()
        else:
            self.close()
            self._begin(session, player, runner)
            self.enter()

    def _begin(self, session: Session, player: str, runner: PlayerRunner) -> None:
        self.session, self.player, self.autoplay = session, player, Autoplay(runner, session)
        self._playing = RunningTask("thinking", self._play())
        self._pick: Pick | None = None  # the next move, once the player has chosen it
        self._is_playing, self._wants_step, self._is_stale = True, False, False
        self._last_move_at = time.monotonic()
        self._fault = ""

    def _play(self) -> Task[None]:
        try:
            while not self.board.is_over:
                self._pick = pick = yield from in_thread(self.autoplay.think)
                self.cursor = pick.cell
                yield 0.0  # `tick` goes on from here when the move is due
                self._last_move_at = max(self._due(), time.monotonic() - SLICE)
                self._pick, self._wants_step = None, False
                yield from self.autoplay.play(pick)
                if not self._is_playing:
                    self.leave()
        except Problem as fault:
            self._fault = fault.as_sentence()
            self.leave()

    def _must_wait(self) -> bool:
        is_due = self._wants_step or (self._is_playing and time.monotonic() >= self._due())
        return self._pick is not None and not is_due

    def _due(self) -> float:
        if self._pick is None or self._wants_step:
            return 0
        beats = _GUESS_BEATS if self._pick.is_guess else 1
        return self._last_move_at + beats / _SPEEDS[self._speed]
