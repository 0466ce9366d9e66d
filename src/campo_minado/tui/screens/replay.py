"""Playing a game back."""

from collections.abc import Sequence
from functools import partial

from campo_minado.game.record import Record
from campo_minado.play.replay import ReplayController
from campo_minado.settings.bindings import Command
from campo_minado.text.figures import replay_figures
from campo_minado.text.game import tags
from campo_minado.tui.frame import Frame
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets.board_geometry import Needs
from campo_minado.tui.widgets.figures_panel import PANEL, figure_line, panel
from campo_minado.tui.widgets.replay_view import ReplayView


class PlaybackScreen(Screen):
    """What the replay and the review share."""

    def __init__(self, ui: Ui, replay: ReplayController, needs: Needs) -> None:
        super().__init__(ui)
        self._replay, self._view = replay, ReplayView(ui, replay, needs)
        self.board_view = self._view.board_view

    def body(self) -> Frame:
        return self._view.draw()

    def enter(self) -> None:
        self._replay.resume()

    def tick(self) -> bool:
        return self._replay.tick()

    def timeout(self) -> float | None:
        return self._replay.seconds_until_change()

    def wants_motion(self) -> bool:
        return self._view.is_dragging or super().wants_motion()

    def on_cancelled(self) -> None:
        if self._replay.is_loaded:
            super().on_cancelled()
            self._replay.stop_after_cancel()
        else:
            self.ui.back()


class ReplayScreen(PlaybackScreen):
    mode = "replay"

    def __init__(self, ui: Ui, record: Record) -> None:
        self.controller = ReplayController(ui.context, record)
        super().__init__(ui, self.controller, PANEL)
        self.commands |= self.controller.commands | {
            Command.REVIEW: lambda: self._open_review(None),
            Command.NEXT_DOUBT: lambda: self._open_review(Command.NEXT_DOUBT),
            Command.PROOF: lambda: self._open_review(Command.PROOF),
        }
        ui.context.tasks.start_foreground("ui.task_loading", self.controller.load_with_figures())

    def layout(self) -> None:
        scene, totals, theme = self._view.scene(), self.controller.totals, self.ui.theme
        figures = replay_figures(*totals) if totals else []
        scene = scene._replace(
            messages=[(self.notice, theme.accent), *scene.messages],
            side=partial(panel, tags(scene.board.rules)[::-1], figures, theme),
            side_names_kind=True,
            line_instead=partial(figure_line, figures, theme),
        )
        self._view.layout(scene, self.width, self.height - 1)

    def footer(self) -> Sequence[Command]:
        steps = Command.STEP, Command.FASTER, Command.SLOWER, Command.STEP_BACK
        return Command.PLAY_PAUSE, Command.REVIEW, *steps, Command.BACK, Command.HELP

    def wants_mouse(self, mouse: Mouse) -> bool:
        return self._view.wants_mouse(mouse)

    def on_mouse(self, mouse: Mouse) -> None:
        self._view.drag_to(mouse)

    def close_help(self) -> bool:
        return self.controller.odds.close()

    def _open_review(self, command: Command | None) -> None:
        replay = self.controller
        replay.stop()
        self.ui.open(Route("review", replay.record, command, replay.playback.position))
