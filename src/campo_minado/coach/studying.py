"""Reasoning about a board without holding it up."""

from collections.abc import Callable
from typing import TypeVar

from campo_minado.board import Board
from campo_minado.game import Work, aside
from campo_minado.position import MINE, Cell, View

T = TypeVar("T")


def study(board: Board, reason: Callable[[View, set[Cell]], T]) -> Work[T]:
    """`reason` gets the position and the flags as they are now, and runs aside."""
    view, flagged = board.view(), board.view(with_flags=True).cells
    return aside(lambda: reason(view, set(view.grid.find(flagged, MINE))))
