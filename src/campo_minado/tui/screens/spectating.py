"""A board that someone else plays: a replay, or an automatic player."""

from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.play.coaching import Coaching
from campo_minado.play.snapshot import save_position
from campo_minado.play.tasks import RunningTask
from campo_minado.position.grid import Cell
from campo_minado.tui.desk import Desk
from campo_minado.tui.screens.base import Next
from campo_minado.tui.screens.boards import BoardScreen

SLICE = 0.03  # seconds of work between looks at the keyboard


class SpectatorScreen(BoardScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.cursor: Cell = (0, 0)
        self.coach = Coaching()
        self.odds_task: RunningTask[None] | None = None
        self._analysed: object = None

    def on_odds(self) -> Next:
        self.coach.shows_odds = not self.coach.shows_odds
        return None

    def on_export(self) -> None:
        try:
            self.notice = tr("game.position_saved", name=save_position(self.board))
        except Problem as problem:
            self.notice = problem.as_sentence()

    def fit(self, width: int, height: int) -> None:
        board = self.board
        position = (board, board.changes) if self.coach.shows_odds and not board.is_over else None
        if position != self._analysed:
            self._analysed = position
            self.coach.odds = None
            self.odds_task = (
                RunningTask("thinking", self.coach.find_odds(board)) if position else None
            )
        if self.odds_task and self.odds_task.run(SLICE):
            self.odds_task = None
        super().fit(width, height)
