"""Records and recent games, one kind of board at a time."""

from collections.abc import Sequence
from functools import partial

from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.storage import FinishedGame, Summary
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import PLAIN, Frame, paragraph
from campo_minado.ui.inputs import Click
from campo_minado.ui.screens.base import Next, Open
from campo_minado.ui.screens.lists import Item, ListScreen
from campo_minado.ui.words import statistics as words
from campo_minado.ui.words.game import kind


class StatisticsScreen(ListScreen):
    item_width = 76

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._summaries: list[Summary] = []
        with desk.game.saver.forgiving():
            self._summaries = desk.game.saver.store.summaries()
        self._kind = 0
        self.on_top()

    def heading(self) -> Frame:
        theme, width = self.desk.theme, self.width
        if not self._summaries:
            return [*self.title(tr("menu.statistics")), *paragraph(tr("stats.empty"), PLAIN, width)]
        summary = self._summaries[self._kind]
        title = kind(summary.rules)
        if len(self._summaries) > 1:
            title = f"‹ {title} ›  {self._kind + 1}/{len(self._summaries)}"
        chart = (
            (bar, theme.bad if bar == words.LOSS else theme.good) for bar in words.form(summary)
        )
        return [
            *self.title(title),
            *paragraph(words.totals(summary), PLAIN, width),
            ((tr("stats.form") + " ", theme.dim), *chart),
            (),
        ]

    def items(self) -> Sequence[Item]:
        if not self._summaries:
            return []
        summary = self._summaries[self._kind]
        best = [Item(tr("stats.best_times")), *map(self._game, summary.best_times), Item()]
        recent = [Item(tr("stats.recent")), *map(self._game, summary.recent)]
        return best + recent if summary.best_times else recent

    def click(self, click: Click) -> Next:
        if self.item_at(click) is None:
            self._turn(1 if click.button == "left" else -1)
        return super().click(click)

    def on_left(self) -> None:
        self._turn(-1)

    def on_right(self) -> None:
        self._turn(1)

    def _turn(self, direction: int) -> None:
        if len(self._summaries) > 1:
            self._kind = (self._kind + direction) % len(self._summaries)
            self.on_top()

    def _game(self, game: FinishedGame) -> Item:
        replay = partial(self._replay, game.number)
        return Item(words.game_line(game), choose=replay, note=tr("stats.choose_to_replay"))

    def _replay(self, number: int) -> Next:
        try:
            return Open("replay", (self.desk.game.saver.store.reveal(number),))
        except Problem as damage:
            self.notice = damage.as_sentence()
            return None
