"""The coach's work on a board in play. Each looks at the board at once, and reasons aside."""

from typing import TYPE_CHECKING

from campo_minado import coach
from campo_minado.board import Board
from campo_minado.game import Game, Work, aside
from campo_minado.position import MINE, Cell

if TYPE_CHECKING:
    from campo_minado.solver import Analysis


def find_hint(board: Board, near: Cell) -> "Work[coach.Hint]":
    view, flagged = board.view(), board.view(with_flags=True).cells
    return aside(lambda: coach.hint(view, set(view.grid.find(flagged, MINE)), near))


def find_odds(board: Board) -> "Work[Analysis]":
    from campo_minado.solver import analyze

    view = board.view()
    return aside(lambda: analyze(view))


def find_verdict(game: Game) -> "Work[coach.Judgement]":
    """On the move that has just lost the game."""
    board, move = game.board, game.done[-1]
    board.undo()
    view, targets = board.view(), board.targets(move)
    board.apply(move)
    return aside(lambda: coach.judge(view, move.cell, targets))
