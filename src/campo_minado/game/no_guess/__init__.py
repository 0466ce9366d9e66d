"""Boards that logic alone can finish.

A shared seed must give the same board for ever. So this package has its own fixed rules of
deduction and never asks the solver, which is free to improve. Any change to the rules, the
constants or the order in which random numbers are drawn changes the boards; tests pin them.
"""

from random import Random

from campo_minado.board import Layout, Rules
from campo_minado.game.no_guess.effort import NoBoard
from campo_minado.game.no_guess.graded import GradedSearch
from campo_minado.game.no_guess.ungraded import search_ungraded
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell

__all__ = ["NoBoard", "search"]


def search(rules: Rules, first: Cell, rng: Random) -> Task[Layout]:
    """A layout that logic finishes from `first`. Raises `NoBoard` rather than deal any other."""
    if rules.difficulty:
        return GradedSearch(rules, first, rng).run()
    return search_ungraded(rules, first, rng)
