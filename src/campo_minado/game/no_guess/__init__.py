"""Boards that logic alone can finish.

A shared seed must give the same board for ever. So this package has its own fixed rules of
deduction and never asks the solver, which is free to improve. Any change to the rules, the
constants or the order in which random numbers are drawn changes the boards; a test pins them.
"""

from random import Random

from campo_minado.board import LEVELS, Layout, Rules, deal, spared_cells
from campo_minado.game.no_guess.effort import NoBoard
from campo_minado.game.no_guess.logic import Logic, few_enough_to_list, placements
from campo_minado.game.no_guess.repair import Repair
from campo_minado.game.work import Work
from campo_minado.position import Cell

_DRAWS = 1000  # Expert from a corner, the hardest standard case, needs about twenty


def search(rules: Rules, first: Cell, rng: Random) -> Work[Layout]:
    """A layout that logic finishes from `first`. Raises `NoBoard` rather than deal any other."""
    logic = Logic(rules.grid(), first)
    spared = spared_cells(rules, first)
    if few_enough_to_list(rules.rows * rules.cols - len(spared), rules.mines):
        return _search_all(logic, logic.board ^ logic.bits_at(spared), rules.mines, rng)

    # A first cell that shows a number proves nothing, unless it touches every mine there is.
    rules = rules._replace(first_click="opening")
    spared = spared_cells(rules, first)
    if spared == [first]:
        return _search_all(logic, logic.bits_at(logic.grid.neighbours(first)), rules.mines, rng)

    for _ in range(_DRAWS if _is_easy_to_draw(rules) else 0):
        layout = deal(rules, first, rng)
        if logic.solves(logic.bits_of(layout)):
            return layout
        yield logic.effort.progress()
    while True:  # until `Effort` gives up
        repair = Repair(logic, logic.bits_of(deal(rules, first, rng)), logic.bits_at(spared), rng)
        if (mines := (yield from repair.run())) is not None:
            return logic.layout_of(mines)


def _is_easy_to_draw(rules: Rules) -> bool:
    """No larger and no denser than Expert."""
    expert = LEVELS["expert"]
    cells, expert_cells = rules.rows * rules.cols, expert.rows * expert.cols
    return cells <= expert_cells and rules.mines * expert_cells <= expert.mines * cells


def _search_all(logic: Logic, places: int, count: int, rng: Random) -> Layout:
    """Try every layout, in random order. With so few, the logic misses no deduction."""
    layouts = placements(places, count)
    while layouts:
        mines = layouts.pop(int(rng.random() * len(layouts)))
        if logic.solves(mines):
            return logic.layout_of(mines)
    raise NoBoard("no_guess.impossible")
