"""The first screen."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING

from campo_minado.board import LEVELS, Rules
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.settings.bindings import Command
from campo_minado.settings.values import BOARD_KINDS, board_kind
from campo_minado.storage.dailies import DailyProgress
from campo_minado.text import game
from campo_minado.text.game import clock, daily_line, exact_time, size
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Frame, length
from campo_minado.tui.screens.list_screen import ListScreen, next_choice
from campo_minado.tui.screens.options import setting_item
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets.footer import MOVE, FooterItem
from campo_minado.tui.widgets.list_items import Item, shortened

if TYPE_CHECKING:
    from campo_minado.storage.games import Unfinished

_TITLE = "C A M P O   M I N A D O"
_HEIGHT_FOR_LOGO = 24
_GAME_COLUMNS = 34  # for the name of an unfinished game
_LETTERS = {
    "A": ("▄▀▀▄", "█▄▄█", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
    "D": ("█▀▀▄", "█  █", "▀▀▀ "),
    "I": ("▀█▀", " █ ", "▀▀▀"),
    "M": ("█▄ ▄█", "█ ▀ █", "▀   ▀"),
    "N": ("█▄ █", "█ ▀█", "▀  ▀"),
    "O": ("▄▀▀▄", "█  █", " ▀▀ "),
    "P": ("█▀▀▄", "█▄▄▀", "▀   "),
    " ": (" ", " ", " "),
}
_LOGO_LINES = 3


class MenuScreen(ListScreen):
    """Unfinished games, new games, and the way to the other screens."""

    list_width = 66

    def __init__(self, ui: Ui, loading: Task[bool] | None = None) -> None:
        """`loading` leads past the menu into a game, if it can."""
        super().__init__(ui)
        self._picker = ui.picker
        self._daily = DailyProgress({}, 0)
        self._daily_level = ui.preferences.current.standard_level
        self._unfinished: list[Unfinished] | None = None
        self._best_times: dict[str, int] = {}
        self._rules_of_best_times: Rules | None = None
        if loading:
            self._load_game(loading)

    def enter(self) -> None:
        self._daily = self._picker.daily_progress()
        self._rules_of_best_times = None
        before = self._unfinished
        self._unfinished = self._picker.unfinished()
        if before is None or len(before) != len(self._unfinished):
            self.selected = self._likeliest_choice()

    def layout(self) -> None:
        rules = self.ui.preferences.current.rules()
        if rules != self._rules_of_best_times:
            self._best_times = self._picker.best_times()
            self._rules_of_best_times = rules
        super().layout()

    def heading(self) -> Frame:
        large = _logo(self.ui.theme)
        if self.ui.ascii or self.width < length(large[0]) or self.height < _HEIGHT_FOR_LOGO:
            return self.title(_TITLE)
        return [*large, ()]

    def items(self) -> Sequence[Item]:
        return [*self._unfinished_items(), *self._new_game_items(), *self._other_items()]

    def lines_to_spare(self) -> int:
        """One for the difficulty, so that choosing a kind of board moves nothing above it."""
        return 0 if self.ui.preferences.current.rules().no_guess else 1

    def footer(self) -> Sequence[Command | FooterItem]:
        return MOVE, Command.CHOOSE, Command.HELP, Command.QUIT

    def _likeliest_choice(self) -> int:
        """The index of the latest unfinished game, or else of the level that was played last."""
        if self._unfinished:
            return 1
        return 1 + (*LEVELS, "custom").index(self.ui.preferences.current.level)

    # The sections, each of which starts with its heading

    def _new_game_items(self) -> list[Item]:
        is_graded = self.ui.preferences.current.rules().no_guess
        return [
            Item(tr("menu.new_game"), tr("menu.best_time") if self._best_times else ""),
            *map(self._level_item, LEVELS),
            Item(tr("menu.custom"), choose=partial(self.ui.open, Route("custom"))),
            self._daily_item(),
            self._board_kind_item(),
            *[setting_item(self.ui, "difficulty")] * is_graded,
        ]

    def _unfinished_items(self) -> list[Item]:
        if not self._unfinished:
            return []
        return [Item(tr("menu.continue")), *map(self._unfinished_item, self._unfinished)]

    def _other_items(self) -> list[Item]:
        buttons: dict[str, Callable[[], object]] = {
            "menu.practice": partial(self.ui.open, Route("practice_menu")),
            "menu.statistics": partial(self.ui.open, Route("statistics")),
            "menu.options": partial(self.ui.open, Route("options")),
            "menu.help": self.commands[Command.HELP],
            "menu.quit": self.ui.quit,
        }
        items = (Item(tr(key), choose=choose, is_button=True) for key, choose in buttons.items())
        return [Item(tr("menu.more")), *items]

    # The items, and what they do

    def _level_item(self, level: str) -> Item:
        best_ms = self._best_times.get(level)
        return Item(
            tr(f"game.level_{level}"),
            "" if best_ms is None else exact_time(best_ms),
            partial(self._start, level),
            detail=size(LEVELS[level]),
        )

    def _board_kind_item(self) -> Item:
        preferences = self.ui.preferences
        kind = board_kind(preferences.current.rules())

        def turn(direction: int) -> None:
            preferences.choose(**BOARD_KINDS[next_choice(list(BOARD_KINDS), kind, direction)])

        name, note = tr(f"menu.kind_{kind}"), tr(f"menu.about_{kind}")
        return Item(tr("menu.kind_of_board"), name, adjust=turn, note=note, has_arrows=True)

    def _unfinished_item(self, unfinished: "Unfinished") -> Item:
        rules, when = unfinished.rules, _when(unfinished.played_at)
        name = description = game.kind(rules)
        if unfinished.daily:
            name = f"{tr('menu.daily')}: {game.name(rules)}"
            description = tr("menu.daily_of", day=unfinished.daily, level=game.name(rules))
        return Item(
            shortened(name, _GAME_COLUMNS).ljust(_GAME_COLUMNS),
            clock(unfinished.ms),
            lambda: self._load_game(self._picker.resume(unfinished.number)),
            note=tr("menu.about_unfinished", game=description, when=when),
            detail=when,
        )

    def go_back(self) -> None:
        """Go back to the game that was left with Esc. A stray Esc never ends the program."""
        if self._picker.can_go_on():
            self.ui.open_game(instead_of=1)

    def _start(self, level: str) -> None:
        if self._picker.start(level):
            self.ui.open_game(instead_of=1)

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
            tr("menu.daily"),
            tr(f"game.level_{level}"),
            lambda: self._load_game(self._picker.play_daily(level)),
            self._turn_daily,
            daily_line(attempt, run) if attempt and is_done else tr("menu.about_daily"),
            detail=" · ".join(filter(None, facts)) or tr("menu.brief_daily"),
            has_arrows=True,
        )

    def _turn_daily(self, direction: int) -> None:
        self._daily_level = next_choice(list(LEVELS), self._daily_level, direction)


def _when(timestamp: float) -> str:
    """A past moment in words: its hour if it was today or yesterday, or else its date."""
    moment = datetime.fromtimestamp(timestamp)
    days_ago = (date.today() - moment.date()).days
    if days_ago == 0:
        return tr("menu.today_at", time=f"{moment:%H:%M}")
    if days_ago == 1:
        return tr("menu.yesterday_at", time=f"{moment:%H:%M}")
    return moment.date().isoformat()


def _logo(theme: Theme) -> Frame:
    """The name in the styles of text, which are readable on any background."""
    return [
        ((_slice("CAMPO  ", y), PLAIN), (_slice("MINADO", y), theme.accent))
        for y in range(_LOGO_LINES)
    ]


def _slice(word: str, y: int) -> str:
    """One line of a word's large letters."""
    return " ".join(_LETTERS[letter][y] for letter in word)
