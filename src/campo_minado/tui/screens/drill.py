"""What the screens of practice and of the rush share: a drill's board, and the moves on it."""

from abc import abstractmethod
from collections.abc import Sequence

from campo_minado.i18n import tr
from campo_minado.play.practice.drill_controller import DrillController
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame, Line, Span, centred, length, separated
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_geometry import Needs
from campo_minado.tui.widgets.board_input import BoardInput
from campo_minado.tui.widgets.board_view import BoardView, Scene

_ANSWERS = (Command.OPEN, Command.FLAG, Command.MARK)
_TEXT_LINES = 5
_ROOMY = 20  # lines


class DrillScreen(Screen):
    """While its controller asks, keys and the mouse play on the board."""

    mode = "playing"

    def __init__(self, ui: Ui, controller: DrillController) -> None:
        super().__init__(ui)
        self._controller = controller
        self.commands[Command.HELP] = self._show_help
        self._view = self.board_view = BoardView(ui, Needs(message_lines=_TEXT_LINES))
        self._input = BoardInput(ui, self._view, controller)
        self.commands[Command.FLAG_MODE] = self._input.toggle_flag_mode
        self.remark = ""  # help, or why a key did nothing; shown in place of the text

    @abstractmethod
    def scene(self) -> Scene:
        """The board with its title, highlights and text."""

    @abstractmethod
    def help_text(self) -> str: ...

    # Output

    @property
    def is_roomy(self) -> bool:
        return self.height >= _ROOMY

    def layout(self) -> None:
        controller, scene, accent = self._controller, self.scene(), self.ui.theme.accent
        text = [(self.remark, accent)] if self.remark else scene.messages
        if self.notice and not self.is_roomy:
            text = []
        scene = scene._replace(messages=[(self.notice, accent), self._input.reminder(), *text])
        if controller.is_asking:
            scene = scene._replace(
                cursor=controller.cursor if self._input.shows_cursor else None,
                focus=controller.cursor,
                sunk=self._input.sunk_cells(controller.board),
            )
        self._view.layout(scene, self.width, self.height - 1)

    def body(self) -> Frame:
        return self._view.lines

    def title(self, *choices: Sequence[Span]) -> Line:
        """The header, from the first of `choices` that fits. It says so if saving fails."""
        theme = self.ui.theme
        fault = (tr("game.not_saved") if self.ui.context.outbox.fault else "", theme.bad)
        for spans in choices:
            line = separated((*spans, fault), theme.dim)
            if length(line) <= self.width:
                break
        return centred(line, self.width)

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        controller = self._controller
        self.expire_notice()
        self.remark = ""
        if not controller.is_asking:
            super().on_key(key, command)
        elif self._input.navigator.take_digit(key, command):
            return
        elif cell := self._input.cursor_after(controller.board, controller.cursor, command):
            controller.cursor = cell
        elif command in _ANSWERS:
            self.remark = controller.play(command, controller.cursor)
        else:
            super().on_key(key, command)

    def on_wheel(self, direction: str) -> None:
        self._controller.cursor = self._input.scroll(self._controller.cursor, direction)

    def wants_motion(self) -> bool:
        return self._input.wants_motion()

    def wants_mouse(self, mouse: Mouse) -> bool:
        return self._input.wants(mouse, takes_moves=self._controller.is_asking)

    def on_mouse(self, mouse: Mouse) -> None:
        controller = self._controller
        cursor, move, _ = self._input.gesture(controller.board, mouse)
        controller.cursor = cursor or controller.cursor
        if move:
            self.expire_notice()
            self.remark = controller.play(*move)
            self.ui.clicks.ignore_repeat(mouse)  # which would answer the next drill

    def enter(self) -> None:
        self._controller.resume()

    def leave(self) -> None:
        self._input.mouse.let_go()
        self._controller.pause()

    def close(self) -> None:
        self._controller.close()

    def _show_help(self) -> None:
        self.remark = self.help_text()
