"""Draws one of the layouts that fit a view, each as likely as any other.

Every choice is weighted by the layouts that it leaves: how many mines the frontier holds, then each
region, then each box of a region. Which cells of a box, or of the interior, is an even chance.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from math import comb
from operator import mul
from random import Random
from typing import NamedTuple

from campo_minado.position.grid import Cell, Grid
from campo_minado.position.view import COVERED, View
from campo_minado.solver.budget import DEFAULT_BUDGET, Budget, OutOfBudget
from campo_minado.solver.counting import Count, Counted, History, split, sweep
from campo_minado.solver.knowledge import Clue, Contradiction, Knowledge
from campo_minado.solver.logic import deduce, most_clues
from campo_minado.solver.odds import binomials, convolve, mine_range, steps_to_weigh
from campo_minado.solver.rng import pick, scatter

_CELLS_PER_STEP = 5  # merely to read and write a huge board uses up most of the budget
_WINDOW_RADII = (2, 4, 8, 16)
_WINDOW_BUDGET = 40_000


class Draw(NamedTuple):
    bitmap: bytes  # a byte per cell, row by row: 1 for a mine
    exact: bool  # if not, the layout fits, but some that fit were likelier than others


class _Share(NamedTuple):
    """Where some mines go."""

    frontier: list[int]
    inside: int  # how many are left for the interior


def redraw(view: View, mines: bytes, spared: list[Cell], rng: Random) -> Draw | None:
    """A layout that fits `view` and has no mine on `spared`, or None if none is found.

    `mines` is the bitmap of a layout that fits. It matters only if there is too much to count:
    then the frontier stays as it is there, but for a window round `spared`.
    """
    safe = set(map(view.grid.index, spared))
    try:
        return _redraw_all(Knowledge(view), safe, rng)
    except Contradiction:
        return None
    except OutOfBudget:
        return _redraw_window(Knowledge(view), view.grid.with_walls(mines, 0), safe, rng)


def _redraw_all(known: Knowledge, safe: set[int], rng: Random) -> Draw | None:
    known.mark(safe=known.as_lanes(safe), mines=0)
    steps = DEFAULT_BUDGET - known.size // _CELLS_PER_STEP
    clues = deduce(known, steps)
    if known.active_numbers().count(1) > most_clues(steps):
        raise OutOfBudget
    interior = known.interior()
    share = _share_out(known.mines_left(), clues, interior.bit_count(), Budget(steps), rng)
    return share and Draw(_bitmap(known, known.mines, interior, share, rng), exact=True)


def _redraw_window(known: Knowledge, present: bytes, safe: set[int], rng: Random) -> Draw | None:
    """Draw the interior and the frontier near `safe`, widening the window while nothing fits."""
    cells, offsets = known.view.cells, known.grid.offsets
    spared = known.as_lanes(safe)
    interior = known.interior()
    frontier = known.as_bytes(known.unknown ^ interior)
    kept = int.from_bytes(present, "little") & ~interior
    outside = known.view.mines - kept.bit_count()
    interior &= ~spared
    room, budget = interior.bit_count(), Budget(_WINDOW_BUDGET)
    with suppress(OutOfBudget):
        for radius in _WINDOW_RADII:
            window = {cell for cell in _near(known.grid, safe, radius) if frontier[cell]}
            numbers = {at + step for at in window for step in offsets if cells[at + step] < COVERED}
            groups = [
                window.intersection([at + step for step in offsets]) for at in sorted(numbers)
            ]
            clues = [(frozenset(g - safe), sum(present[cell] for cell in g)) for g in groups]
            lifted = [cell for cell in window if present[cell]]
            if share := _share_out(outside + len(lifted), clues, room, budget, rng):
                kept ^= known.as_lanes(lifted)
                return Draw(_bitmap(known, kept, interior, share, rng), exact=False)
    return None


def _near(grid: Grid, cells: set[int], radius: int) -> set[int]:
    return {
        grid.index((r, c))
        for row, col in map(grid.cell, cells)
        for r in range(max(row - radius, 0), min(row + radius + 1, grid.rows))
        for c in range(max(col - radius, 0), min(col + radius + 1, grid.cols))
    }


def _share_out(
    mines: int, clues: list[Clue], interior: int, budget: Budget, rng: Random
) -> _Share | None:
    """Place `mines` mines so that `clues` hold, with `interior` cells to take the rest."""
    regions: list[tuple[Counted, History]] = []
    counts: list[Count] = []
    for group in split(clues):
        swept = sweep(group, frozenset(), budget.left)
        if swept is None:
            raise OutOfBudget
        budget.spend(swept[0].steps)
        if (count := swept[0].unpack()) is None:
            return None
        regions.append(swept)
        counts.append(count)
    budget.spend(steps_to_weigh(counts))

    # From here on, a region's mines are those beyond its fewest: its extra mines.
    most_inside = mines - sum(count.fewest for count in counts)
    fewest_inside = max(most_inside - mine_range(counts), 0)
    if most_inside < 0 or fewest_inside > interior:
        return None
    *before, together = accumulate((count.ways for count in counts), convolve, initial=[1])
    weights = list(map(mul, together, binomials(interior, 0, fewest_inside, most_inside)))
    if not any(weights):
        return None
    extra = pick(weights, rng)
    share = _Share([], most_inside - extra)
    for (counted, history), count in zip(reversed(regions), reversed(counts), strict=True):
        earlier = dict(enumerate(before.pop()))
        own = pick([ways * earlier.get(extra - k, 0) for k, ways in enumerate(count.ways)], rng)
        extra -= own
        share.frontier.extend(_walk_back(counted, history, count.fewest + own, rng))
    return share


def _walk_back(counted: Counted, history: History, mines: int, rng: Random) -> Iterator[int]:
    """The cells of a region's `mines` mines, from the last box, where every clue is met."""
    mask = (1 << counted.width) - 1
    state, place = 0, (mines - counted.fixed_mines) * counted.width  # of a polynomial's coefficient
    for box, shift, moves in reversed(history):
        options = [
            ((ways >> place - put * shift & mask) * comb(len(box), put), before, put)
            for before, ways, put, after in moves
            if after == state and put * shift <= place
        ]
        _, state, put = options[pick([weight for weight, _, _ in options], rng)]
        place -= put * shift
        yield from (
            cell for cell, mine in zip(box, scatter(put, len(box), rng), strict=True) if mine
        )


def _bitmap(known: Knowledge, settled: int, interior: int, share: _Share, rng: Random) -> bytes:
    """The `settled` mines and those of `share`, which are scattered over `interior`."""
    mines = settled | known.as_lanes(share.frontier)
    marked = b"".join(known.grid.split_rows(known.as_bytes(mines | interior << 1)))
    # As a format with a blank for each interior cell, a million of them are filled in one call.
    return marked.replace(b"\2", b"%c") % tuple(scatter(share.inside, interior.bit_count(), rng))
