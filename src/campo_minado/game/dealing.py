"""The board that a seed stands for. Games, `generate`, the arena and shared IDs all ask here."""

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


def deal_in_steps(rules: Rules, first: Cell, seed: int) -> Task[Layout]:
    """Raises a `Problem` where the rules ask for no guessing and no such board is found."""
    from random import Random

    if not rules.no_guess:
        return (yield from in_thread_if_large(rules, lambda: deal(rules, first, Random(seed))))
    from campo_minado.game.no_guess import search

    check_can_deal(rules)
    return (yield from search(rules, first, Random(seed)))


def layout_for(rules: Rules, first: Cell, seed: int) -> Layout:
    return finish(deal_in_steps(rules, first, seed))
