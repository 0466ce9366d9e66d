"""Fair mode: a forced guess that would hit a mine gets the mines drawn again."""

from random import Random

from campo_minado.board import Board, Layout, Move
from campo_minado.coach.judge import Verdict, judge
from campo_minado.errors import Problem
from campo_minado.game.record import MinesPlaced
from campo_minado.solver import redraw


def rescue(board: Board, move: Move, seed: str | None) -> MinesPlaced | None:
    """New mines that spare `move`, unless it is a mistake. With no `seed` the draw is fresh.

    The verdict is the review's own, so that the two agree. Raises a `Problem` if no layout fits.
    """
    assert board.layout
    view, targets = board.view(), board.targets(move)
    if judge(view, move.cell, targets).verdict != Verdict.FORCED_GUESS:
        return None
    draw = redraw(view, board.layout.bitmap, targets, Random(seed))
    if draw is None:
        raise Problem("game.rescue_failed")
    return MinesPlaced(Layout(view.rows, view.cols, draw.bitmap), draw.exact)
