"""Watching an automatic player."""

from collections.abc import Sequence

from campo_minado.i18n import tr
from campo_minado.play.watch import WatchController
from campo_minado.settings.bindings import Command
from campo_minado.text.game import state
from campo_minado.text.result import guess_text, luck_text
from campo_minado.tui.frame import PLAIN, Frame, Span
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_view import BoardView, Scene


class WatchScreen(Screen):
    mode = "watch"

    def __init__(self, ui: Ui, controller: WatchController) -> None:
        super().__init__(ui)
        self.controller = controller
        self.commands |= self.controller.commands
        self._view = self.board_view = BoardView(ui)

    def layout(self) -> None:
        watch, theme = self.controller, self.ui.theme
        scene = Scene(
            watch.board,
            watch.session.clock.ms,
            cursor=None if watch.board.is_over else watch.cursor,
            focus=watch.cursor,
            odds=watch.odds,
            status=(self._status(),),
            face_command=Command.NEW,
            messages=[(self.notice, theme.accent), self._news(), (luck_text(watch), theme.dim)],
        )
        self._view.layout(scene, self.width, self.height - 1)

    def body(self) -> Frame:
        return self._view.lines

    def footer(self) -> Sequence[Command]:
        always = Command.NEW, Command.NEXT_PLAYER, Command.BACK, Command.HELP
        if self.controller.is_over:
            return always
        return Command.PLAY_PAUSE, Command.STEP, Command.FASTER, Command.SLOWER, *always

    def enter(self) -> None:
        self.controller.resume()

    def leave(self) -> None:
        self.controller.suspend()

    def close(self) -> None:
        self.controller.close()

    def tick(self) -> bool:
        return self.controller.tick()

    def timeout(self) -> float | None:
        return self.controller.seconds_until_change()

    def close_help(self) -> bool:
        return self.controller.odds.close()

    def _status(self) -> Span:
        watch = self.controller
        speed = tr("watch.speed", speed=watch.speed)
        if watch.is_over:
            return state(watch.board.state), PLAIN
        if watch.is_playing:
            return speed, PLAIN
        return f"{tr('game.paused')} · {speed}", self.ui.theme.accent

    def _news(self) -> Span:
        """The player's fault, or else the guess that it is about to make, or else its last."""
        watch, theme = self.controller, self.ui.theme
        if watch.problem:
            return watch.problem.as_sentence(), theme.bad
        if watch.planned and watch.planned.is_guess:
            return guess_text(watch.planned), theme.accent
        return guess_text(watch.guesses[-1]) if watch.guesses else "", PLAIN
