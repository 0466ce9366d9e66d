"""How many clicks a board needs, in the community's units.

An opening is a connected group of zeros. 3BV, the fewest clicks that clear a board without
chording, is the openings plus the numbers that touch no zero.
"""

from typing import NamedTuple

from campo_minado.board.board import Board
from campo_minado.board.field import BLANK, NO_COVER, Field, table
from campo_minado.board.layout import Layout
from campo_minado.position.grid import both, ones_in
from campo_minado.position.view import MINE

_IS_COVERED_ZERO = table(lambda cover, content: cover != NO_COVER and content == 0)
_IS_COVERED_NUMBER = table(lambda cover, content: cover != NO_COVER and 0 < content < MINE)


class Measures(NamedTuple):
    """A layout's 3BV and openings, and how much of the 3BV has been solved."""

    bbbv: int
    openings: int
    solved_bbbv: int


def measure(layout: Layout, board: Board | None = None) -> Measures:
    """The layout's figures, and how much of its 3BV is open on `board`."""
    scratch = Field(layout.grid)
    scratch.fill(layout)
    played = bytes((board.field if board else scratch).cells)

    unsolved_openings = _flood_all(scratch, played.translate(_IS_COVERED_ZERO))
    openings = unsolved_openings + _flood_all(scratch, scratch.cells.translate(_IS_COVERED_ZERO))
    lone_numbers = bytes(scratch.cells.translate(_IS_COVERED_NUMBER))
    unsolved_numbers = both(lone_numbers, played.translate(_IS_COVERED_NUMBER)).count(1)
    bbbv = openings + lone_numbers.count(1)
    return Measures(bbbv, openings, bbbv - unsolved_openings - unsolved_numbers)


def _flood_all(field: Field, zeros: bytes | bytearray) -> int:
    """Open each of `zeros`, and count the floods that it takes."""
    floods = 0
    for index in ones_in(bytes(zeros)):
        if field.cells[index] == BLANK:
            field.flood_by_runs(index)
            floods += 1
    return floods
