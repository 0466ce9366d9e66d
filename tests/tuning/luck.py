"""Takes luck out of a result, so that fewer games give the same interval.

Each kind of luck is something that happened, less its exact chance, times a rough figure for what
it is worth. That averages 0 whatever the figure, so a poor one widens the interval but moves no
mean. The figures come from a regression on 16,000 games.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import perm
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.position.grid import Cell
from campo_minado.solver import Analysis

_FIFTY_FIFTY_WORTH = -0.16
_OPEN_CORNER_WORTHS = (0.15, 0.08, 0.05, 0.03)  # in the order in which the corners are tried

# Two arrangements that nothing tells apart if the cells of the third list are mines.
_PAIR = [(0, 0)], [(0, 1)], list(product((-1, 0, 1), (-1, 2)))
_UPRIGHT_PAIR = [(0, 0)], [(1, 0)], list(product((-1, 2), (-1, 0, 1)))
_SQUARE = [(0, 0), (1, 1)], [(0, 1), (1, 0)], list(product((-1, 2), (-1, 2)))

_BLOCK = list(product((-1, 0, 1), (-1, 0, 1)))
_TO_DIGITS = b"01".ljust(256)


class _Pattern(NamedTuple):
    """Its cells are bits, in reading order."""

    mined: int
    cells: int  # those, and the ones that must be clear
    worth: float


def of_guess(analysis: Analysis, cell: int, survived: bool) -> float:
    return worth_of_surviving(analysis) * (survived - (1 - analysis.risk(cell)))


def worth_of_surviving(analysis: Analysis) -> float:
    """Roughly the chance of winning after a guess, which grows as the board empties."""
    undecided = analysis.known.unknown.bit_count()
    return 0.6 - undecided / 3000 + 0.88 / undecided


def of_deal(rules: Rules, bitmap: bytes) -> float:
    """A board is lucky if it has few 50/50s and empty corners. Its first cell is never a mine."""
    patterns, usual = _patterns(rules)
    mines = int(bitmap.translate(_TO_DIGITS)[::-1], 2)
    return sum([worth for mined, cells, worth in patterns if mines & cells == mined]) - usual


@cache
def _patterns(rules: Rules) -> tuple[list[_Pattern], float]:
    """The patterns that a board can hold, and what they are worth on average."""
    patterns = [p for p in (*_fifty_fifties(rules), *_open_corners(rules)) if not p.mined & 1]
    places, usual = rules.rows * rules.cols - 1, 0.0
    for mined, cells, worth in patterns:
        mines, clear = mined.bit_count(), ((cells ^ mined) >> 1).bit_count()
        ways = perm(rules.mines, mines) * perm(places - rules.mines, clear)
        usual += worth * ways / perm(places, mines + clear)
    return patterns, usual


def _fifty_fifties(rules: Rules) -> Iterator[_Pattern]:
    for at in product(range(rules.rows), range(rules.cols)):
        for shape in (_PAIR, _UPRIGHT_PAIR, _SQUARE):
            first, second, witnesses = (_bits(rules, at, steps) for steps in shape)
            if first.bit_count() == second.bit_count() == len(shape[0]):
                for mined in (first, second):
                    yield _Pattern(
                        mined | witnesses, first | second | witnesses, _FIFTY_FIFTY_WORTH
                    )


def _open_corners(rules: Rules) -> Iterator[_Pattern]:
    corners = product((0, rules.rows - 1), (0, rules.cols - 1))
    for corner, worth in zip(corners, _OPEN_CORNER_WORTHS, strict=True):
        yield _Pattern(0, _bits(rules, corner, _BLOCK), worth)


def _bits(rules: Rules, at: Cell, steps: list[Cell]) -> int:
    """The cells that lie `steps` away from `at`, and on the board."""
    cells = ((at[0] + down, at[1] + across) for down, across in steps)
    return sum(1 << row * rules.cols + col for row, col in cells if (row, col) in rules.grid())
