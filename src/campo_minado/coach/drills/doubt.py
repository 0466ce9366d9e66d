"""Why a cell cannot be proven: two ways to place the mines that both fit."""

from itertools import compress, product
from random import Random
from typing import NamedTuple

from campo_minado.position.grid import Cell
from campo_minado.position.view import MINE, View
from campo_minado.solver import redraw

_DRAWS = 8  # layouts of each kind, among which the two most alike are sought


class Doubt(NamedTuple):
    """One layout has mines on `mines` and none on `instead`, and another has the reverse.

    Both fit all the numbers and the mine total. `instead` is empty if no number touches the cell.
    """

    mines: frozenset[Cell]  # the doubtful cell is one of these
    instead: frozenset[Cell]


def find_doubt(view: View, cell: Cell) -> Doubt | None:
    """Return why a covered `cell` is uncertain. None if it is certain, or too hard to count."""
    cells = bytearray(view.cells)
    cells[view.grid.index(cell)] = MINE
    with_mine = _layouts(View(view.grid, view.mines, bytes(cells)), spared=[])
    without_mine = _layouts(view, spared=[cell])
    doubts = (_difference(view, cell, *pair) for pair in product(with_mine, without_mine))
    return min(doubts, key=lambda doubt: len(doubt.mines | doubt.instead), default=None)


def _layouts(view: View, spared: list[Cell]) -> list[frozenset[Cell]]:
    """The mines of a few layouts that fit `view` and have none on `spared`. Always the same."""
    rng = Random(0)
    every_cell = list(product(range(view.rows), range(view.cols)))
    draws = (redraw(view, bytes(len(every_cell)), spared, rng) for _ in range(_DRAWS))
    return [frozenset(compress(every_cell, draw.bitmap)) for draw in draws if draw and draw.exact]


def _difference(view: View, cell: Cell, one: frozenset[Cell], other: frozenset[Cell]) -> Doubt:
    """The cells in which two layouts differ, as far as numbers link them to `cell`."""
    differing = one ^ other
    linked, waiting = {cell}, [cell]
    while waiting:
        for near in view.neighbours(*waiting.pop()):
            if view.number(*near) is not None:
                found = differing.intersection(view.neighbours(*near)) - linked
                linked |= found
                waiting += found
    return Doubt(one & linked, other & linked)
