"""The first screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from campo_minado.board import LEVELS
from campo_minado.coach.proof import PATTERNS
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.play.game import new_session
from campo_minado.settings.commands import Command
from campo_minado.storage.dailies import DailyProgress
from campo_minado.text import game
from campo_minado.text.game import clock, daily_line, kind, size
from campo_minado.text.proofs import pattern_intro, pattern_name
from campo_minado.tui import routes
from campo_minado.tui.frame import Frame, Style
from campo_minado.tui.screens.list_screen import Item, ListScreen, next_choice
from campo_minado.tui.screens.options import board_items
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.footer import MOVE, FooterItem

if TYPE_CHECKING:
    from campo_minado.storage.games import Unfinished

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
    def __init__(self, ui: Ui, loading: Task[bool] | None) -> None:
        """`loading` leads past the menu into a game, if it can."""
        super().__init__(ui)
        self.commands[Command.BACK] = self._back_to_game
        self._picker = ui.picker
        self._daily = DailyProgress({}, 0)
        self._daily_level = ui.preferences.current.standard_level
        self._pattern: str | None = None  # to practise
        self._unfinished: list[Unfinished] | None = None
        if loading:
            self._load_game(loading)

    def enter(self) -> None:
        self._daily = self._picker.daily_progress()
        unfinished = self._picker.unfinished()
        if unfinished != self._unfinished:
            self._unfinished = unfinished
            level = (*LEVELS, "custom").index(self.ui.preferences.current.level)
            self.selected = 0 if unfinished else level

    def heading(self) -> Frame:
        theme = self.ui.theme
        if self.ui.ascii or self.width < _LOGO_WIDTH or self.height < 22:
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
                f"{game.name(rules)} · {clock(ms)}",
                partial(self._continue, number),
                note="" if kind(rules) == game.name(rules) else kind(rules),
            )
            for number, rules, ms in self._unfinished or ()
        )
        levels = (
            Item(tr(f"game.level_{name}"), size(rules), partial(self._start, name))
            for name, rules in LEVELS.items()
        )
        return [
            *resume,
            *levels,
            Item(tr("menu.custom"), choose=partial(self.ui.open, routes.CustomSize())),
            self._daily_item(),
            *board_items(self.ui),
            Item(),
            self._practice_item(),
            Item(tr("menu.statistics"), choose=partial(self.ui.open, routes.Statistics())),
            Item(tr("menu.watch"), choose=self._watch),
            Item(tr("menu.options"), choose=partial(self.ui.open, routes.Options())),
            Item(tr("menu.help"), choose=self.commands[Command.HELP]),
            Item(tr("menu.quit"), choose=self.ui.quit),
        ]

    def footer(self) -> Sequence[Command | FooterItem]:
        return MOVE, Command.CHOOSE, Command.HELP, Command.QUIT

    def _back_to_game(self) -> None:
        """Go back to the game that was left with Esc. A stray Esc never ends the program."""
        if self._picker.can_go_on():
            self.ui.open_game(instead_of=1)

    def _start(self, level: str) -> None:
        if self._picker.start(level):
            self.ui.open_game(instead_of=1)

    def _continue(self, number: int | None) -> None:
        self._load_game(self._picker.resume(number))

    def _load_game(self, loading: Task[bool]) -> None:
        def load_and_open() -> Task[None]:
            if (yield from loading):
                self.ui.open_game(instead_of=1)
            else:
                self.enter()

        self.ui.context.tasks.start_foreground("ui.task_loading", load_and_open())

    def _daily_item(self) -> Item:
        level, (attempts, run) = self._daily_level, self._daily
        attempt = attempts.get(level)
        is_done = attempt is not None and attempt.outcome is not None
        facts = tr("menu.done") if is_done else "", tr("menu.days", n=run) if run else ""
        return Item(
            " · ".join(filter(None, (tr("menu.daily"), *facts))),
            tr(f"game.level_{level}"),
            lambda: self._load_game(self._picker.play_daily(level)),
            self._turn_daily,
            daily_line(attempt, run) if attempt and is_done else tr("menu.about_daily"),
            has_arrows=True,
        )

    def _turn_daily(self, direction: int) -> None:
        self._daily_level = next_choice(list(LEVELS), self._daily_level, direction)

    def _practice_item(self) -> Item:
        pattern = self._pattern
        return Item(
            tr("menu.practice"),
            pattern_name(pattern) if pattern else tr("menu.every_pattern"),
            partial(self.ui.open, routes.Practice(pattern)),
            self._turn_pattern,
            pattern_intro(pattern) if pattern else tr("menu.about_practice"),
            has_arrows=True,
        )

    def _turn_pattern(self, direction: int) -> None:
        self._pattern = next_choice([None, *PATTERNS], self._pattern, direction)

    def _watch(self) -> None:
        rules = self.ui.preferences.current.rules()._replace(win="reveal")  # players never flag
        if session := new_session(self.ui.context, rules):
            from campo_minado.play.watch import WatchController

            self.ui.open(routes.Watch(WatchController(self.ui.context, session, "best")))
