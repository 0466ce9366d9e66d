"""A board that someone else plays: a replay, or an automatic player."""

from campo_minado.game import Work
from campo_minado.play import Task, find_odds
from campo_minado.position import Cell, View
from campo_minado.solver import Analysis
from campo_minado.ui.desk import Desk
from campo_minado.ui.screens.boards import BoardScreen

SLICE = 0.03  # seconds of work between looks at the keyboard


class SpectatorScreen(BoardScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.cursor: Cell = (0, 0)
        self.odds: Analysis | None = None
        self.odds_task: Task[None] | None = None
        self._shows_odds = False
        self._analysed: View | None = None

    def on_odds(self) -> None:
        self._shows_odds = not self._shows_odds

    def fit(self, width: int, height: int) -> None:
        view = self.board.view() if self._shows_odds and not self.board.is_over else None
        if view != self._analysed:
            self._analysed, self.odds = view, None
            self.odds_task = Task("thinking", self._find_odds()) if view else None
        if self.odds_task and self.odds_task.run(SLICE):
            self.odds_task = None
        super().fit(width, height)

    def _find_odds(self) -> Work[None]:
        self.odds = yield from find_odds(self.board)
