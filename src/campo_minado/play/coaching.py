"""The coach beside a board in play. Its work looks at the board at once, and reasons aside."""

from typing import TYPE_CHECKING

from campo_minado import coach
from campo_minado.board import Board
from campo_minado.game import Game, Work, aside
from campo_minado.position import MINE, Cell

if TYPE_CHECKING:
    from campo_minado.solver import Analysis


class Coaching:
    """What the coach is showing."""

    def __init__(self) -> None:
        self.shows_odds = False
        self.odds: Analysis | None = None  # None while they are being worked out
        self.hint: coach.Hint | None = None
        self.is_explained = False  # at first a hint only says where to look

    def forget(self) -> None:
        """The board has changed."""
        self.odds = self.hint = None

    def find_hint(self, board: Board, near: Cell) -> Work[None]:
        view, flagged = board.view(), board.view(with_flags=True).cells
        hint = yield from aside(lambda: coach.hint(view, set(view.grid.find(flagged, MINE)), near))
        self.hint, self.is_explained = hint, not hint.numbers

    def find_odds(self, board: Board) -> Work[None]:
        from campo_minado.solver import analyze

        view = board.view()
        self.odds = yield from aside(lambda: analyze(view))


def find_verdict(game: Game) -> "Work[coach.Judgement]":
    """On the move that has just lost the game."""
    board, move = game.board, game.done[-1]
    board.undo()
    view, targets = board.view(), board.targets(move)
    board.apply(move)
    return aside(lambda: coach.judge(view, move.cell, targets))
