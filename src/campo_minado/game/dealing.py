"""The board that a seed stands for. Games, `generate`, the arena and shared IDs all ask here."""

from random import Random

from campo_minado.board import Layout, Rules, deal
from campo_minado.errors import Problem
from campo_minado.game.task import Task, finish, in_thread_if_large
from campo_minado.position.grid import Cell

MOST_NO_GUESS_CELLS = 40_000


def check_can_deal(rules: Rules) -> None:
    """Raise a `Problem` if the board is too large to try without guesses."""
    cells = rules.rows * rules.cols
    if rules.no_guess and cells > MOST_NO_GUESS_CELLS:
        raise Problem("no_guess.too_large", limit=MOST_NO_GUESS_CELLS, cells=cells)


def deal_task(rules: Rules, first: Cell, seed: int) -> Task[Layout]:
    """Return the task that deals the layout of `seed`, for a first click on `first`.

    It raises a `Problem` if the rules ask for no guessing and no such board is found.
    """
    if not rules.no_guess:
        return (yield from in_thread_if_large(rules, lambda: deal(rules, first, Random(seed))))
    from campo_minado.game.no_guess.graded import GradedSearch
    from campo_minado.game.no_guess.ungraded import search_ungraded

    check_can_deal(rules)
    if rules.difficulty:
        return (yield from GradedSearch(rules, first, Random(seed)).run())
    return (yield from search_ungraded(rules, first, Random(seed)))


def layout_for(rules: Rules, first: Cell, seed: int) -> Layout:
    """Return the layout of `seed` at once. See `deal_task`."""
    return finish(deal_task(rules, first, seed))
