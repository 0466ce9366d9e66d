"""The first screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from campo_minado.board import LEVELS
from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.session import Session
from campo_minado.ui.app import App
from campo_minado.ui.frame import Frame, Style
from campo_minado.ui.screens.lists import Item, ListScreen
from campo_minado.ui.screens.options import OptionsScreen, setting_item
from campo_minado.words import game as words

if TYPE_CHECKING:
    from campo_minado.storage.games import Unfinished
    from campo_minado.ui.screens.play import PlayScreen

_MOST_OFFERED = 3  # unfinished games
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
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: list[Unfinished] | None = None

    def enter(self) -> None:
        before, self._unfinished = self._unfinished, self._find_unfinished()
        if self._unfinished != before:
            level = (*LEVELS, "custom").index(self.app.preferences.current.level)
            self.selected = 0 if self._unfinished else level

    def heading(self, width: int) -> Frame:
        theme = self.app.theme
        if self.app.ascii or width < _LOGO_WIDTH or self.app.terminal.size()[1] < 22:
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
        app = self.app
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
            Item(tr(f"game.level_{name}"), words.size(rules), partial(self.start, name))
            for name, rules in LEVELS.items()
        )
        return [
            *resume,
            *levels,
            Item(tr("menu.custom"), choose=self._open_custom),
            setting_item(app, "no_guess"),
            Item(),
            Item(tr("menu.statistics"), choose=self._open_statistics),
            Item(tr("menu.watch"), choose=self._open_watch),
            Item(tr("menu.options"), choose=lambda: app.push(OptionsScreen(app))),
            Item(tr("menu.help"), choose=self.on_help),
            Item(tr("menu.quit"), choose=self.on_quit),
        ]

    def footer(self) -> Sequence[str]:
        return "move", "choose", "help", "quit"

    def start(self, level: str) -> None:
        preferences = self.app.preferences
        if level != preferences.current.level:
            preferences.choose(level=level)
        if session := self._new_session():
            self._play(session)

    def on_back(self) -> None:
        """Back to the game that was left with Esc. A stray Esc never ends the program."""
        if game := self._game_in_memory():
            self.app.replace(game)

    def _game_in_memory(self) -> "PlayScreen | None":
        game = self.app.game
        return game if game and game.session.has_own_moves and not game.board.is_over else None

    def _find_unfinished(self) -> "list[Unfinished]":
        from campo_minado.storage import games

        found = self.app.store.read(lambda db: games.unfinished(db, _MOST_OFFERED)) or []
        if game := self._game_in_memory():
            own = games.Unfinished(game.session.number, game.board.rules, game.session.clock.ms)
            found = [own, *(other for other in found if other.number != own.number)]
        return found[:_MOST_OFFERED]

    def _continue(self, number: int | None) -> None:
        if (game := self._game_in_memory()) and game.session.number == number:
            self.app.replace(game)
        elif session := Session.resumed(self.app.store, number):
            self._play(session)
        else:
            self.enter()

    def _play(self, session: Session) -> None:
        from campo_minado.ui.screens.play import PlayScreen

        self.app.replace(PlayScreen(self.app, session))

    def _open_custom(self) -> None:
        from campo_minado.ui.screens.custom import CustomScreen

        self.app.push(CustomScreen(self.app, partial(self.start, "custom")))

    def _open_statistics(self) -> None:
        from campo_minado.ui.screens.statistics import StatisticsScreen

        self.app.push(StatisticsScreen(self.app))

    def _open_watch(self) -> None:
        from campo_minado.ui.screens.watch import WatchScreen

        if session := self._new_session(win="reveal"):  # players never flag
            self.app.push(WatchScreen(self.app, session, "best"))

    def _new_session(self, **changes: Any) -> Session | None:
        try:
            return Session.new(
                self.app.preferences.current.rules()._replace(**changes), self.app.store
            )
        except Problem as problem:
            self.notice = problem.as_sentence()
            return None
