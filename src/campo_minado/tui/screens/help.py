"""The screen that scrolls through the help."""

from collections.abc import Sequence

from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame, Scroll, centred_block, padded
from campo_minado.tui.input.events import Click
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.help_text import HelpText

_WIDEST = 78


class HelpScreen(Screen):
    mode = "menu"

    def __init__(self, ui: Ui, mode: str) -> None:
        """`mode` is that of the screen which asked for help."""
        super().__init__(ui)
        self._subject = "playing" if mode == "menu" else mode
        self._lines: Frame = []
        self._scroll = scroll = Scroll()
        self.commands |= {
            Command.UP: lambda: scroll.move_by(-1),
            Command.DOWN: lambda: scroll.move_by(1),
            Command.PAGE_UP: lambda: scroll.move_by(-len(scroll.shown)),
            Command.PAGE_DOWN: lambda: scroll.move_by(len(scroll.shown)),
            Command.TOP: lambda: scroll.move_by(-scroll.total),
            Command.BOTTOM: lambda: scroll.move_by(scroll.total),
            Command.HELP: ui.back,
            Command.CHOOSE: ui.back,
        }

    def layout(self) -> None:
        text = HelpText(self.ui, self._subject, min(self.width, _WIDEST))
        self._lines = centred_block(text.lines(), self.width)
        self._scroll.fit(len(self._lines), self.height - 1)

    def body(self) -> Frame:
        return padded([self._lines[y] for y in self._scroll.shown], self.height - 1)

    def footer(self) -> Sequence[Command]:
        if self._scroll.shown.stop < self._scroll.total:
            return Command.QUIT, Command.PAGE_DOWN, Command.BACK
        return Command.QUIT, Command.BACK

    def on_click(self, click: Click) -> None:
        self.ui.back()
