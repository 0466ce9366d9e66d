"""The first screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from campo_minado.board import LEVELS
from campo_minado.i18n import tr
from campo_minado.ui import words
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import Frame, Style
from campo_minado.ui.screens.base import Next, Open
from campo_minado.ui.screens.lists import Item, ListScreen
from campo_minado.ui.screens.options import setting_item

if TYPE_CHECKING:
    from campo_minado.storage import Unfinished

_PLAY = Open("play", instead_of=1)
_TITLE = "CAMPO MINADO"
_LETTERS = {
    "A": ("▄▀▀▄", "█▄▄█", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
    "D": ("█▀▀▄", "█  █", "▀▀▀ "),
    "I": ("▀█▀", " █ ", "▀▀▀"),
    "M": ("█▄ ▄█", "█ ▀ █", "▀   ▀"),
    "N": ("█▄ █", "█ ▀█", "▀  ▀"),
    "O": ("▄▀▀▄", "█  █", " ▀▀ "),
    "P": ("█▀▀▄", "█▄▄▀", "▀   "),
    " ": ("  ", "  ", "  "),
}
_LOGO_WIDTH = sum(len(_LETTERS[letter][0]) + 1 for letter in _TITLE)


class MenuScreen(ListScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._unfinished: list[Unfinished] | None = None

    def enter(self) -> None:
        before, self._unfinished = self._unfinished, self.desk.game.unfinished()
        if self._unfinished != before:
            level = (*LEVELS, "custom").index(self.desk.preferences.current.level)
            self.selected = 0 if self._unfinished else level

    def heading(self) -> Frame:
        theme = self.desk.theme
        if self.desk.ascii or self.width < _LOGO_WIDTH or self.height < 22:
            return self.title(" ".join(_TITLE))
        styles = [Style(theme.tiles[str(1 + n % 6)].fg) for n in range(len(_TITLE))]
        logo = [
            tuple(
                (_LETTERS[char][y] + " ", style) for char, style in zip(_TITLE, styles, strict=True)
            )
            for y in range(3)
        ]
        return [*logo, ()]

    def items(self) -> Sequence[Item]:
        resume = (
            Item(
                tr("menu.continue"),
                f"{words.name(rules)} · {words.clock(ms)}",
                partial(self._continue, number),
                note="" if words.kind(rules) == words.name(rules) else words.kind(rules),
            )
            for number, rules, ms in self._unfinished or ()
        )
        levels = (
            Item(tr(f"game.level_{name}"), words.size(rules), partial(self._start, name))
            for name, rules in LEVELS.items()
        )
        return [
            *resume,
            *levels,
            Item(tr("menu.custom"), choose=partial(Open, "custom")),
            setting_item(self.desk, "no_guess"),
            Item(),
            Item(tr("menu.statistics"), choose=partial(Open, "statistics")),
            Item(tr("menu.watch"), choose=self._watch),
            Item(tr("menu.options"), choose=partial(Open, "options")),
            Item(tr("menu.help"), choose=self.on_help),
            Item(tr("menu.quit"), choose=self.on_quit),
        ]

    def footer(self) -> Sequence[str]:
        return "move", "choose", "help", "quit"

    def on_back(self) -> Next:
        """Back to the game that was left with Esc. A stray Esc never ends the program."""
        return _PLAY if self.desk.game.can_go_on() else None

    def _start(self, level: str) -> Next:
        return _PLAY if self.desk.game.start(level) else None

    def _continue(self, number: int | None) -> Next:
        if self.desk.game.resume(number):
            return _PLAY
        self.enter()
        return None

    def _watch(self) -> Next:
        rules = self.desk.preferences.current.rules()._replace(win="reveal")  # players never flag
        session = self.desk.game.fresh_session(rules)
        return Open("watch", (session, "best")) if session else None
