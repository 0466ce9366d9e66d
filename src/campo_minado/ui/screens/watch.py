"""Watching an automatic player."""

import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from threading import Thread

from campo_minado.autoplay import Autoplay, Pick
from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.players import BUILT_IN, Seat, open_player
from campo_minado.session import Session
from campo_minado.ui.app import App
from campo_minado.ui.frame import PLAIN, Span
from campo_minado.ui.screens.boards import BoardScreen
from campo_minado.ui.screens.dealing import Cancelled, DealingScreen
from campo_minado.words import autoplay as words

_SPEEDS = (1, 2, 5, 10, 25, 100, 1000)  # moves a second
_GUESS_BEATS = 6  # a guess is shown for this many moves' time before it is made
_SLICE = 0.03  # seconds of playing between looks at the keyboard


class WatchScreen(BoardScreen):
    mode = "watch"

    def __init__(self, app: App, session: Session, player: str, seat: Seat | None = None) -> None:
        super().__init__(app, session.board)
        self.session = session
        self.player = player
        self.autoplay = Autoplay(seat or open_player(player, session.record.seed or 0), session)
        self._players = BUILT_IN if player in BUILT_IN else (player, *BUILT_IN)
        self._speed = _SPEEDS.index(10)
        self._is_playing = True
        self._wants_step = False
        self._thought: Future[Pick] | None = None
        self._last_move_at = time.monotonic()
        self._fault = ""

    def status(self) -> Span:
        if self.board.is_over:
            return self.outcome_status()
        if self._fault:
            return tr("game.state_lost"), self.app.theme.bad
        speed = tr("watch.speed", speed=_SPEEDS[self._speed])
        if not self._is_playing:
            return f"{tr('game.paused')} · {speed}", self.app.theme.accent
        return speed, PLAIN

    def ms(self) -> int:
        return self.session.clock.ms

    def messages(self) -> list[Span]:
        theme, guesses, pick = self.app.theme, self.autoplay.guesses, self._pick()
        about = (words.luck(self.autoplay, self.player), theme.dim)
        if self._fault:
            return [(self._fault, theme.bad), about]
        if pick and pick.is_guess:
            return [(words.guess(pick), theme.accent), about]
        return [(words.guess(guesses[-1]), PLAIN), about] if guesses else [about]

    def footer(self) -> Sequence[str]:
        if self._is_over():
            return "new", "next_player", "back", "help"
        return "play_pause", "step", "faster", "slower", "new", "next_player", "back", "help"

    def enter(self) -> None:
        if self._is_playing and not self._fault:
            self.session.run_clock()

    def leave(self) -> None:
        self.session.clock.stop()

    def close(self) -> None:
        self.autoplay.seat.close()

    def timeout(self) -> float | None:
        """While the game goes on, `settle` does the waiting for the player."""
        if self._is_over() or (self._pick() and not self._is_playing and not self._wants_step):
            return None
        return min(max(self._due() - time.monotonic(), 0), 0.25)

    def settle(self) -> bool:
        deadline = time.monotonic() + _SLICE
        shown = (len(self.session.record.events), self._pick(), self._fault)
        while not self._is_over() and self._think(deadline) and self._move():
            pass
        if shown != (len(self.session.record.events), self._pick(), self._fault):
            self.app.draw(self)
        return False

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
        self._restart(Session.new(self.board.rules, self.app.store), self.player)

    def on_next_player(self) -> None:
        """On the same board, so that the two can be compared."""
        record, players = self.session.record, self._players
        if record.seed is None:
            session = self.session.again()
        else:
            session = Session.new(record.rules, self.app.store, record.seed)
        self._restart(session, players[(players.index(self.player) + 1) % len(players)])

    def _restart(self, session: Session, player: str) -> None:
        try:
            screen = WatchScreen(self.app, session, player)
        except Problem as problem:  # the bot's file changed since the last game
            self.notice = problem.as_sentence()
        else:
            screen._players, screen._speed = self._players, self._speed
            self.app.replace(screen)

    def _is_over(self) -> bool:
        return self.board.is_over or bool(self._fault)

    def _pick(self) -> Pick | None:
        """The next move, once the player has chosen it."""
        thought = self._thought
        return thought.result() if thought and thought.done() and not thought.exception() else None

    def _due(self) -> float:
        pick = self._pick()
        if pick is None or self._wants_step:
            return 0
        return self._last_move_at + (_GUESS_BEATS if pick.is_guess else 1) / _SPEEDS[self._speed]

    def _think(self, deadline: float) -> bool:
        """Wait for the next move until `deadline`, in a thread so that a slow bot blocks no key."""
        if self._thought is None:
            self._thought = Future()
            Thread(target=self._fill, args=(self._thought,), daemon=True).start()
        if (
            time.monotonic() > deadline
            or wait([self._thought], deadline - time.monotonic()).not_done
        ):
            return False
        try:
            self.cursor = self._thought.result().cell
        except Problem as fault:
            self._stop(fault.as_sentence())
        return not self._fault

    def _fill(self, thought: Future[Pick]) -> None:
        try:
            thought.set_result(self.autoplay.think())
        except Exception as error:
            thought.set_exception(error)

    def _move(self) -> bool:
        pick, now = self._pick(), time.monotonic()
        if not pick or not (self._is_playing or self._wants_step) or now < self._due():
            return False
        try:
            self.autoplay.play(pick, DealingScreen(self.app).report)
        except Cancelled:
            self._stop(tr("game.dealing_cancelled"))
        except Problem as no_board:
            self._stop(no_board.as_sentence())
        self._last_move_at = max(self._due(), now - _SLICE)
        self._thought, self._wants_step = None, False
        if not self._is_playing:
            self.leave()
        return True

    def _stop(self, why: str) -> None:
        self._fault = why
        self.leave()
