"""Reasoning about a board without holding it up."""

from collections.abc import Callable
from typing import TypeVar

from campo_minado.board import Board
from campo_minado.game.task import Task, in_thread
from campo_minado.position.grid import Cell
from campo_minado.position.view import MINE, View

T = TypeVar("T")


def study(board: Board, reason: Callable[[View, set[Cell]], T]) -> Task[T]:
    """`reason` gets the position and the flags as they are now, and runs aside."""
    view, flagged = board.view(), board.view(with_flags=True).cells
    return in_thread(lambda: reason(view, set(view.grid.find(flagged, MINE))))
