"""Symbols with two meanings. The reading that fits is taken, and a text that fits both is refused.

Each function gets the position as read both ways.
"""

from campo_minado.errors import InputError
from campo_minado.position.view import COVERED, MINE, View

_NUMBERS = range(1, 9)


def choose_letter_o(as_zero: View, as_flag: View, line: int) -> View:
    """Return the reading that some layout fits: people type O for 0, JSMinesweeper for a flag."""
    if not is_possible(as_zero):
        return as_flag
    if is_possible(as_flag):
        raise InputError("formats.letter_o", line=line)
    return as_zero


def choose_dash(as_zero: View, as_covered: View) -> View:
    """Return the reading of `-` and `?` that play leads to.

    In Tatham's Mines they are a zero and a covered cell. Elsewhere they are a covered cell and a
    question mark. The solver cannot choose, since a layout that fits the first fits the second.
    """
    # In `as_zero`, each `-` is a 0 and each `?` is COVERED.
    cells = as_zero.cells
    hidden_around = _count_around(as_zero, COVERED, MINE)
    if any(cell in _NUMBERS and cell > n for cell, n in zip(cells, hidden_around, strict=True)):
        return as_covered

    def around_question_marks(*values: int) -> list[int]:
        counts = _count_around(as_zero, *values)
        return [count for cell, count in zip(cells, counts, strict=True) if cell == COVERED]

    fits_as_zero = not any(around_question_marks(0))  # a zero opens all its neighbours
    fits_as_covered = all(around_question_marks(*_NUMBERS))  # a player marks beside a number
    if fits_as_zero == fits_as_covered:
        raise InputError("formats.dash")
    return as_zero if fits_as_zero else as_covered


def is_possible(view: View) -> bool:
    """Return whether some layout of the mines fits the position."""
    from campo_minado import solver

    try:
        solver.analyze(view)
    except solver.ImpossiblePosition:
        return False
    return True


def _count_around(view: View, *values: int) -> bytes:
    """Return, for each cell, how many of its neighbours hold one of `values`."""
    table = bytes(value in values for value in range(256))
    return view.grid.count_around(view.cells.translate(table))
