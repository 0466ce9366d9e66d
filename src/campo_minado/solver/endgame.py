"""Perfect play, by trying every move against every layout that is still possible.

The layouts are numbered, and a set of them is an integer with one bit for each. Opening a cell
loses the layouts with a mine there, and splits the others by the number that the cell shows.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from campo_minado.solver.budget import Budget
from campo_minado.solver.knowledge import Clue


class Solution(NamedTuple):
    cell: int
    wins: int  # how many of the layouts perfect play wins
    layouts: int


class _Move(NamedTuple):
    cell: int
    survives: int  # the layouts with no mine on the cell
    outcomes: list[int]  # those, split by the number shown


def solve(
    cells: Sequence[int], clues: list[Clue], mines: int, offsets: Sequence[int], budget: Budget
) -> Solution:
    """The best of `cells` to open, when they hold `mines` mines and obey `clues`."""
    bit = {cell: 1 << place for place, cell in enumerate(cells)}
    layouts = _list_layouts(bit, clues, mines, budget)
    budget.spend(len(layouts) * len(cells) // 20)
    everything = (1 << len(layouts)) - 1

    # Turn the table round: for each cell, the set of layouts with a mine on it.
    table = "".join([format(layout, f"0{len(cells)}b") for layout in layouts])
    mined = {cell: int(table[place :: len(cells)], 2) for place, cell in enumerate(cells[::-1])}
    moves = []
    for cell in cells:
        if survives := everything ^ mined[cell]:
            around = [mined[cell + step] for step in offsets if cell + step in mined]
            moves.append(_Move(cell, survives, _split_by_number(survives, around)))

    wins, best = _Search(budget, len(layouts)).best(everything, moves, 0)
    if best is None:  # nothing can be learnt, so one layout is as good a bet as another
        best = max(moves, key=lambda move: move.survives.bit_count()).cell
    return Solution(best, wins, len(layouts))


class _Search:
    """A count of wins is exact if it is above `to_beat`. Otherwise it is only a ceiling."""

    def __init__(self, budget: Budget, layouts: int) -> None:
        self._budget = budget
        self._slowness = 1 + layouts // 4000  # of an operation on a set of layouts
        self._ceilings: dict[int, int] = {}  # the most that a set of layouts can win
        self._exact: set[int] = set()  # the sets that reach their ceiling

    def best(self, layouts: int, moves: list[_Move], to_beat: int) -> tuple[int, int | None]:
        """How many of `layouts` can be won, and by opening which cell."""
        self._budget.spend(5 + len(moves) * self._slowness)
        risky: list[_Move] = []
        for place, move in enumerate(moves):
            survives = move.survives & layouts
            if survives == layouts:
                parts = [part for outcome in move.outcomes if (part := outcome & layouts)]
                if len(parts) > 1:  # a safe cell that tells something is never wrong
                    return self._sum_wins(parts, risky + moves[place + 1 :], to_beat), move.cell
            elif survives:
                risky.append(move)
        return self._best_guess(layouts, risky, to_beat)

    def _best_guess(self, layouts: int, moves: list[_Move], to_beat: int) -> tuple[int, int | None]:
        options = []
        for move in moves:
            parts = [part for outcome in move.outcomes if (part := outcome & layouts)]
            if len(parts) > 1:  # else it can show only one number, and tells nothing
                options.append(((move.survives & layouts).bit_count(), len(parts), move, parts))
        options.sort(reverse=True)
        useful = [move for _, _, move, _ in options]
        most, best = max(to_beat, 1), None
        tried: list[int] = []
        for survivors, _, move, parts in options:
            if survivors <= most:
                break
            # A cell is no better than one that is safe whenever it is, and could be opened first.
            survives = move.survives & layouts
            if any(survives & other == survives for other in tried):
                continue
            tried.append(survives)
            if (wins := self._sum_wins(parts, useful, most)) > most:
                most, best = wins, move.cell
        return most, best

    def _sum_wins(self, parts: list[int], moves: list[_Move], to_beat: int) -> int:
        """Start from the ceilings of all the parts, and lower each to what it really wins."""
        ceilings = [self._ceilings.get(part) or part.bit_count() for part in parts]
        wins = sum(ceilings)
        for part, ceiling in zip(parts, ceilings, strict=True):
            if wins <= to_beat:
                break
            if ceiling > 1 and part not in self._exact:
                others = wins - ceiling
                self._ceilings[part] = own = self.best(part, moves, to_beat - others)[0]
                wins = others + own
                if wins > to_beat:
                    self._exact.add(part)
        return wins


def _split_by_number(layouts: int, neighbours: Iterable[int]) -> list[int]:
    by_number = [layouts]
    for mined in neighbours:
        without = [part & ~mined for part in by_number]
        with_one_more = [part & mined for part in by_number]
        by_number = [a | b for a, b in zip([*without, 0], [0, *with_one_more], strict=True)]
    return [part for part in by_number if part]


def _list_layouts(bit: dict[int, int], clues: list[Clue], mines: int, budget: Budget) -> list[int]:
    """Every way to place the mines, each as the sum of its cells' bits."""
    waiting = [(sum(map(bit.__getitem__, cells)), need) for cells, need in clues]
    layouts, filled = [0], 0
    while filled.bit_count() < len(bit) or waiting:
        # The total is the last clue; before it, take the one with the fewest cells to fill.
        clue = min(waiting, key=lambda clue: (clue[0] & ~filled).bit_count(), default=None)
        cells, need = clue or (sum(bit.values()), mines)
        if clue:
            waiting.remove(clue)
        fresh = [one for one in bit.values() if one & cells & ~filled]
        filled |= cells
        room = len(bit) - filled.bit_count()
        lacking = [need - (layout & cells).bit_count() for layout in layouts]
        fillings = {n: list(map(sum, combinations(fresh, n))) for n in set(lacking) if n >= 0}
        layouts = [
            layout | filling
            for layout, n in zip(layouts, lacking, strict=True)
            if n >= 0 and 0 <= mines - layout.bit_count() - n <= room
            for filling in fillings[n]
        ]
        budget.spend(len(waiting) + len(layouts) // 2)
    return layouts
