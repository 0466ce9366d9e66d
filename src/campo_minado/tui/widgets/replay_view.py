"""A replay's board with its timeline, for the replay and the review."""

from collections.abc import Mapping

from campo_minado.i18n import printable, tr
from campo_minado.play.replay import ReplayController
from campo_minado.settings.bindings import Command
from campo_minado.text.game import state
from campo_minado.tui.frame import PLAIN, Frame, Span
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_geometry import Needs
from campo_minado.tui.widgets.board_view import BoardView, Scene
from campo_minado.tui.widgets.timeline import Timeline


class ReplayView:
    def __init__(self, ui: Ui, replay: ReplayController, needs: Needs) -> None:
        self.board_view = BoardView(ui, needs)
        self.is_dragging = False  # along the timeline
        self._ui = ui
        self._replay = replay
        self._timeline_y = 0

    def scene(self) -> Scene:
        """The replay as it is, with nothing of the coach's."""
        replay, board, theme = self._replay, self._replay.board, self._ui.theme
        status: Span = tr("game.paused"), theme.accent
        if board.is_over:
            status = state(board.state), PLAIN
        elif replay.is_playing:
            status = tr("ui.replaying", speed=replay.speed), PLAIN
        message = printable(replay.record.player), theme.dim
        if replay.playback.latest and replay.playback.latest.is_rescued:
            message = tr("ui.replay_rescued"), theme.good
        return Scene(
            board,
            int(replay.ms),
            cursor=None if board.is_over else replay.cursor,
            focus=replay.cursor,
            odds=replay.odds,
            status=(status,),
            face_command=Command.PLAY_PAUSE,
            messages=[message],
        )

    def layout(self, scene: Scene, width: int, height: int, pins: Mapping[int, Span] = {}) -> None:
        """`pins` are the signs on the timeline, which takes the last line."""
        self._timeline_y = height - 1
        self._timeline = Timeline(self._replay.playback, pins, width)
        self.board_view.layout(scene, width, height - 1)

    def draw(self) -> Frame:
        lines = self.board_view.lines[: self._timeline_y]
        blank: Frame = [()] * (self._timeline_y - len(lines))
        return [*lines, *blank, self._timeline.draw(self._ui.theme, self._replay.playback.position)]

    def wants_mouse(self, mouse: Mouse) -> bool:
        """Whether this input is a press on the timeline, or a drag that began with one."""
        if mouse.action != "move" or not mouse.button:
            is_press = (mouse.action, mouse.button) == ("down", "left")
            self.is_dragging = is_press and mouse.y == self._timeline_y
        return self.is_dragging

    def drag_to(self, mouse: Mouse) -> None:
        self._replay.seek(self._timeline.position_at(mouse.x))
