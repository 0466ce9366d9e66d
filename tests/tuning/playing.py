"""Plays games as `bench` does, but notes each guess, and can start from any position."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from campo_minado.board import LEVELS, Board, deal
from campo_minado.position.view import View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, Knowledge, analyze_if_stuck

RULES = LEVELS["expert"]._replace(first_click="safe")
CORNER = (0, 0)

Guesser = Callable[[Analysis], int]


class Guess(NamedTuple):
    analysis: Analysis
    cell: int
    survived: bool


class Minefield:
    """The hidden side of a game. Cells are indexes and sets are lanes, as in the solver."""

    def __init__(self, view: View, bitmap: bytes) -> None:
        self.bitmap = bitmap
        self._mines = view.grid.with_walls(bitmap, 0)
        self._numbers = view.grid.sum_around(int.from_bytes(self._mines, "little"))

    def guesses(self, view: View, guesser: Guesser) -> Iterator[Guess]:
        """Play to the end. The game is won if every guess is survived."""
        while True:
            known = Knowledge(view)
            analysis = analyze_if_stuck(known, DEFAULT_BUDGET)
            if not known.unknown:
                return
            if analysis is None:
                view = self._open(view, known.safe)
                continue
            cell = guesser(analysis)
            yield Guess(analysis, cell, self.is_safe(cell))
            if not self.is_safe(cell):
                return
            view = self.after(view, cell)

    def is_safe(self, cell: int) -> bool:
        return not self._mines[cell]

    def after(self, view: View, cell: int) -> View:
        return self._open(view, 1 << 8 * cell)

    def _open(self, view: View, lanes: int) -> View:
        """No zero floods: the solver opens its neighbours next."""
        opened = lanes * 0xFF
        cells = int.from_bytes(view.cells, "little") & ~opened | self._numbers & opened
        return View(view.grid, view.mines, cells.to_bytes(len(view.cells), "little"))


def new_game(seed: int) -> tuple[View, Minefield]:
    """The board that `bench` deals from `seed`, after the first click."""
    view = Board(RULES).view()
    field = Minefield(view, deal(RULES, CORNER, Random(seed)).bitmap)
    return field.after(view, view.grid.index(CORNER)), field
