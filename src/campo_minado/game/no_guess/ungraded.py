"""The search for a no-guess board of whatever difficulty comes."""

from random import Random

from campo_minado.board import Layout, Rules, deal, spared_cells
from campo_minado.game.no_guess.budget import NoBoard, SearchBudget
from campo_minado.game.no_guess.logic import Logic, few_enough_to_list, shuffled_placements
from campo_minado.game.no_guess.repair import Repair, is_worth_redealing
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell

_REDEALS = 1000  # Expert from a corner, the hardest standard case, needs about twenty


def search_ungraded(rules: Rules, first: Cell, rng: Random) -> Task[Layout]:
    """Return the task that finds a layout which logic finishes from `first`.

    It raises `NoBoard` rather than deal any other.
    """
    logic = Logic(rules.grid(), first, SearchBudget(rules.rows * rules.cols))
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

    if is_worth_redealing(rules):
        for _ in range(_REDEALS):
            layout = deal(rules, first, rng)
            if (yield from logic.solves(logic.bits_of(layout))):
                return layout
            yield logic.budget.progress()
    while True:  # until `SearchBudget` gives up
        repair = Repair(logic, logic.bits_of(deal(rules, first, rng)), logic.bits_at(spared), rng)
        mines = yield from repair.run()
        if mines is not None:
            return logic.layout_of(mines)


def _search_all(logic: Logic, places: int, count: int, rng: Random) -> Task[Layout]:
    """Try every layout, in random order. With so few, the logic misses no deduction."""
    for mines in shuffled_placements(places, count, rng):
        if (yield from logic.solves(mines)):
            return logic.layout_of(mines)
    raise NoBoard("no_guess.impossible")
