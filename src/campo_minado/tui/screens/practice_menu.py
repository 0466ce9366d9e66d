"""The menu's second page: drills, the rush, and watching the computer."""

from collections.abc import Sequence
from functools import partial

from campo_minado.coach.proof import PATTERNS
from campo_minado.i18n import tr
from campo_minado.play.game import new_session
from campo_minado.play.practice.tutor import PracticeController
from campo_minado.play.watch import WatchController
from campo_minado.text.proofs import pattern_intro, pattern_name
from campo_minado.tui.frame import Frame
from campo_minado.tui.screens.list_screen import ListScreen, next_choice
from campo_minado.tui.ui import Route
from campo_minado.tui.widgets.list_items import Item


class PracticeMenuScreen(ListScreen):
    _pattern: str | None = None

    def heading(self) -> Frame:
        return self.title(tr("menu.practice"))

    def items(self) -> Sequence[Item]:
        pattern, rush = self._pattern, partial(self.ui.open, Route("rush"))
        return [
            Item(
                tr("menu.drills"),
                pattern_name(pattern) if pattern else tr("menu.every_pattern"),
                lambda: self.ui.open(
                    Route("practice", PracticeController(self.ui.context, pattern))
                ),
                self._turn_pattern,
                pattern_intro(pattern) if pattern else tr("menu.about_practice"),
                has_arrows=True,
            ),
            Item(tr("rush.title"), choose=rush, note=tr("menu.about_rush")),
            Item(tr("menu.watch"), choose=self._watch, note=tr("menu.about_watch")),
            Item(),
            Item(tr("menu.back"), choose=self.ui.back),
        ]

    def _turn_pattern(self, direction: int) -> None:
        self._pattern = next_choice([None, *PATTERNS], self._pattern, direction)

    def _watch(self) -> None:
        rules = self.ui.preferences.current.rules()._replace(win="reveal")  # players never flag
        if session := new_session(self.ui.context, rules):
            self.ui.open(Route("watch", WatchController(self.ui.context, session, "best")))
