"""The search for a no-guess board of whatever difficulty comes."""

from random import Random

from campo_minado.board import Layout, Rules, deal, spared_cells
from campo_minado.game.no_guess.drawing import is_easy_to_draw, shuffled_placements
from campo_minado.game.no_guess.effort import Effort, NoBoard
from campo_minado.game.no_guess.logic import Logic, few_enough_to_list
from campo_minado.game.no_guess.repair import Repair
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell

_DRAWS = 1000  # Expert from a corner, the hardest standard case, needs about twenty


def search_ungraded(rules: Rules, first: Cell, rng: Random) -> Task[Layout]:
    logic = Logic(rules.grid(), first, Effort(rules.rows * rules.cols))
    spared = spared_cells(rules, first)
    if few_enough_to_list(rules.rows * rules.cols - len(spared), rules.mines):
        places = logic.board ^ logic.bits_at(spared)
        return (yield from _search_all(logic, places, rules.mines, rng))

    # A first cell that shows a number proves nothing, unless it touches every mine there is.
    rules = rules._replace(first_click="opening")
    spared = spared_cells(rules, first)
    if spared == [first]:
        places = logic.bits_at(logic.grid.neighbours(first))
        return (yield from _search_all(logic, places, rules.mines, rng))

    for _ in range(_DRAWS if is_easy_to_draw(rules) else 0):
        layout = deal(rules, first, rng)
        if (yield from logic.solves(logic.bits_of(layout))):
            return layout
        yield logic.effort.progress()
    while True:  # until `Effort` gives up
        repair = Repair(logic, logic.bits_of(deal(rules, first, rng)), logic.bits_at(spared), rng)
        if (mines := (yield from repair.run())) is not None:
            return logic.layout_of(mines)


def _search_all(logic: Logic, places: int, count: int, rng: Random) -> Task[Layout]:
    """Try every layout, in random order. With so few, the logic misses no deduction."""
    for mines in shuffled_placements(places, count, rng):
        if (yield from logic.solves(mines)):
            return logic.layout_of(mines)
    raise NoBoard("no_guess.impossible")
