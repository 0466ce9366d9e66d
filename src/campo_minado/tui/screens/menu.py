"""The first screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from campo_minado.board import LEVELS
from campo_minado.coach.proof import PATTERNS
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.play.game_picker import GamePicker, Today
from campo_minado.play.tasks import RunningTask
from campo_minado.text import game
from campo_minado.text.game import clock, daily_line, kind, size
from campo_minado.text.proofs import pattern_intro, pattern_name
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import Frame, Style
from campo_minado.tui.screens.base import Next, Open, next_choice
from campo_minado.tui.screens.lists import Item, ListScreen
from campo_minado.tui.screens.options import board_items

if TYPE_CHECKING:
    from campo_minado.storage.games import Unfinished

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
    def __init__(self, desk: Desk, way_in: Task[bool] | None = None) -> None:
        """`way_in` leads past the menu, if it can."""
        super().__init__(desk)
        self._lobby, self._way_in = GamePicker(desk.game), way_in
        self._today = Today({}, 0)
        self._daily_level = desk.preferences.current.standard_level
        self._pattern: str | None = None  # to practise
        self._unfinished: list[Unfinished] | None = None

    def prepare(self) -> Next:
        return self._go_in(self._way_in) if self._way_in else None

    def enter(self) -> None:
        self._today = self._lobby.today()
        before, self._unfinished = self._unfinished, self._lobby.unfinished()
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
            Item(tr("menu.custom"), choose=partial(Open, "custom")),
            self._daily_item(),
            *board_items(self.desk),
            Item(),
            self._practice_item(),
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
        return _PLAY if self._lobby.can_go_on() else None

    def _start(self, level: str) -> Next:
        return _PLAY if self._lobby.start(level) else None

    def _continue(self, number: int | None) -> Next:
        return self._go_in(self._lobby.resume(number))

    def _go_in(self, way_in: Task[bool]) -> Next:
        def follow() -> Task[Next]:
            if (yield from way_in):
                return _PLAY
            self.enter()
            return None

        return RunningTask("loading", follow())

    def _daily_item(self) -> Item:
        level, (attempts, run) = self._daily_level, self._today
        attempt = attempts.get(level)
        is_done = attempt is not None and attempt.outcome is not None
        facts = tr("menu.done") * is_done, tr("menu.days", n=run) * bool(run)
        return Item(
            " · ".join(filter(None, (tr("menu.daily"), *facts))),
            tr(f"game.level_{level}"),
            lambda: self._go_in(self._lobby.play_daily(level)),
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
            partial(Open, "practice", (pattern,)),
            self._turn_pattern,
            pattern_intro(pattern) if pattern else tr("menu.about_practice"),
            has_arrows=True,
        )

    def _turn_pattern(self, direction: int) -> None:
        self._pattern = next_choice([None, *PATTERNS], self._pattern, direction)

    def _watch(self) -> Next:
        rules = self.desk.preferences.current.rules()._replace(win="reveal")  # players never flag
        session = self.desk.game.fresh_session(rules)
        return Open("watch", (session, "best")) if session else None
