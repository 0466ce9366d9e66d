"""Which cell to open when none is safe."""

from contextlib import suppress
from typing import NamedTuple

from campo_minado.position.grid import Cell, ones_in
from campo_minado.position.view import COVERED, View
from campo_minado.solver import correction, endgame
from campo_minado.solver.analysis import Analysis, analyze
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.logic import deduce
from campo_minado.solver.network import NETWORK, Network
from campo_minado.solver.odds import Odds
from campo_minado.solver.scoring import LookAhead, Scoring

_MOST_ENDGAME_CELLS = 150
_STEPS_PER_LAYOUT = 100  # a search with fewer than this would rarely finish
_RANKED_LAST = 9  # more neighbours than any cell has


class Advice(NamedTuple):
    cell: Cell
    risk: float
    win_probability: float | None  # with perfect play; None if the search did not finish
    exact: bool  # whether `risk` is


def best_move(view: View, budget: int = DEFAULT_BUDGET) -> Advice | None:
    """The cell to open next, or None if only mines are left. Raises `ImpossiblePosition`."""
    advice = advise(analyze(view, budget), int(budget))
    if advice is None or view.cells.count(COVERED) < view.rows * view.cols:
        return advice
    # The first click is protected: no layout has a mine there, or under "opening" around it.
    if view.first_click == "opening":
        return Advice(opening_cell(view), 0.0, None, exact=True)
    chance = advice.win_probability
    return Advice(advice.cell, 0.0, chance and round(chance / (1 - advice.risk), 12), exact=True)


def opening_cell(view: View) -> Cell:
    """Return the first click to make when it is sure to open an area: near a corner."""
    inset = 3 if view.rows * view.cols > 256 else 2
    return min(inset, (view.rows - 1) // 2), min(inset, (view.cols - 1) // 2)


def advise(analysis: Analysis, budget: int) -> Advice | None:
    """`best_move` for a position that is already analysed."""
    known = analysis.known
    if not known.safe and not known.unknown:
        return None
    analysis = without_proven(analysis, budget)
    solution = solve_endgame(analysis, budget // _STEPS_PER_LAYOUT, Budget(budget))
    if known.safe:
        cell = known.as_bytes(known.safe).find(1)
    elif solution:
        cell = solution.cell
    else:
        cell = best_guess(analysis, budget, Scoring(), searches_endgame=False)  # not again
    chance = solution.wins / solution.layouts if solution else None
    if not known.unknown:
        chance = 1.0
    return Advice(known.grid.cell(cell), analysis.risk(cell), chance, analysis.exact)


def safest_guess(analysis: Analysis) -> int:
    """The safest cell. Among equals, the one whose number is likeliest to prove something."""
    risks = {cell: analysis.risk(cell) for cell in analysis.contenders()}
    lowest = min(risks.values())
    safest = [cell for cell, risk in risks.items() if risk == lowest]
    return min(safest, key=_new_neighbours(analysis, safest).__getitem__)


def _new_neighbours(analysis: Analysis, cells: list[int]) -> dict[int, int]:
    """How many neighbours each cell has beyond a clue that it sees whole.

    The fewer, the likelier they are all safe or all mines. But none means that it tells nothing.
    """
    around = {cell: analysis.around(cell) | {cell} for cell in cells}
    seen = dict.fromkeys(cells, 1)
    for clue, _ in analysis.clues:
        for cell in clue:
            if cell in around and clue <= around[cell]:
                seen[cell] = max(seen[cell], len(clue))
    return {cell: len(around[cell]) - seen[cell] or _RANKED_LAST for cell in cells}


def best_guess(
    analysis: Analysis,
    budget: int,
    scoring: Scoring,
    network: Network | None = NETWORK,
    searches_endgame: bool = True,
) -> int:
    """The guess likeliest to win the game, as far as `budget` can tell.

    `network` corrects the scores of the leading cells. With None, or if that takes too much
    work, the score alone decides.
    """
    analysis = without_proven(analysis, budget)
    odds = analysis.odds
    if odds is None or analysis.known.size > budget:  # on a huge board, even a glance is costly
        return safest_guess(analysis)
    # No cell has the index 0, which is a wall.
    with suppress(OutOfBudget):
        if cell := _solve_isolated_region(analysis, odds, scoring.endgame_layouts, Budget(budget)):
            return cell
    most = scoring.endgame_layouts
    if searches_endgame and (solution := solve_endgame(analysis, most, Budget(budget))):
        return solution.cell
    if network and correction.applies_to(analysis.known.view):
        with suppress(OutOfBudget):
            look_ahead = LookAhead(analysis, odds, scoring, Budget(budget))
            if cell := look_ahead.fifty_fifty() or correction.corrected_leader(look_ahead, network):
                return cell
    with suppress(OutOfBudget):
        look_ahead = LookAhead(analysis, odds, scoring, Budget(budget))
        if cell := look_ahead.fifty_fifty() or next(iter(look_ahead.leaders()), None):
            return cell
    return safest_guess(analysis)


def _solve_isolated_region(analysis: Analysis, odds: Odds, most: int, budget: Budget) -> int | None:
    """A region with a fixed number of mines and no unknown neighbour is a game of its own."""
    for cells, clues, (mines, ways, _) in odds.regions:
        if len(ways) == 1 and ways[0] <= most and all(analysis.around(c) <= cells for c in cells):
            offsets = analysis.known.grid.offsets
            return endgame.solve(sorted(cells), clues, mines, offsets, budget).cell
    return None


def solve_endgame(analysis: Analysis, most: int, budget: Budget) -> endgame.Solution | None:
    """Perfect play, if there are at most `most` layouts and the search finishes."""
    known, odds = analysis.known, analysis.odds
    in_play = known.unknown | known.safe & known.with_neighbours(known.unknown)
    if odds is None or not 0 < in_play.bit_count() <= _MOST_ENDGAME_CELLS or odds.layouts() > most:
        return None
    cells = list(ones_in(known.as_bytes(in_play)))
    clues = [clue for region in odds.regions for clue in region.clues]
    # Safe cells take part for the numbers that they will show.
    clues.append((frozenset(cell for cell in cells if not analysis.unknown[cell]), 0))
    try:
        return endgame.solve(cells, clues, odds.mines, known.grid.offsets, budget)
    except OutOfBudget:
        return None


def without_proven(analysis: Analysis, budget: int) -> Analysis:
    """The same position, with what counting proved taken out of the regions."""
    known, odds = analysis.known, analysis.odds
    if odds is None or len(odds.mined) + odds.interior == known.unknown.bit_count():
        return analysis
    return Analysis(known, deduce(known, budget), budget)
