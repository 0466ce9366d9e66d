"""What to show a player who asks for help. Flags choose what is shown, but prove nothing."""

from collections.abc import Set
from typing import NamedTuple

from campo_minado.coach.area import IS_NUMBER, Area, distance, nearest, window_of
from campo_minado.coach.proofs import Clues, Proof, easiest_proof
from campo_minado.position import COVERED, MINE, WALL, Cell, View, both, ones_in, selector
from campo_minado.solver import DEFAULT_BUDGET, Analysis, Cells, advise, analyze

_SIDE = 50  # a larger board is first searched only this far around the cursor
_GUESS_BUDGET = DEFAULT_BUDGET // 4
_MOST_PRUNED = 60_000  # numbers × cells of the board, in a proof from the mine total
_IS_COVERED = selector(COVERED)
_IS_NONZERO = selector(*range(1, 256))


class Hint(NamedTuple):
    """`numbers`, `proven` and, if `uses_total`, the mine total together prove the claim."""

    kind: str  # safe, mine, wrong_flag, guess or start
    cell: Cell
    numbers: tuple[Cell, ...] = ()  # of two, the one that needs more mines comes first
    shown: tuple[int, ...] = ()  # what each of `numbers` shows
    proven: Set[Cell] = frozenset()  # flags that it leans on: each was proven to be a mine
    uses_total: bool = False
    mines: int = 0  # that two numbers share, or, with the total, that are not `proven`
    risk: float = 0.0
    exact: bool = True
    is_flagged: bool = False


def hint(view: View, flags: Set[Cell], cursor: Cell) -> Hint:
    """The easiest step near `cursor`, or the best guess. The game must not be over."""
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", cursor, is_flagged=cursor in flags)
    finder = _Finder(view, flags, cursor)
    if max(view.rows, view.cols) > _SIDE and (found := finder.near(finder.unfinished_number())):
        return found

    analysis = analyze(view)
    if cell := finder.news(analysis):
        return finder.near(cell, analysis) or finder.by_total(cell, analysis)
    advice = advise(analysis, _GUESS_BUDGET)
    if advice is None:
        raise ValueError("the game is over")
    is_flagged = advice.cell in flags
    return Hint("guess", advice.cell, risk=advice.risk, exact=advice.exact, is_flagged=is_flagged)


class _Finder:
    def __init__(self, view: View, flags: Set[Cell], cursor: Cell) -> None:
        self.view = view
        self.grid = view.grid
        self.cursor = cursor
        flagged = bytearray(len(view.cells))
        stride, origin = self.grid.stride, self.grid.index((0, 0))
        for row, col in flags:
            flagged[origin + row * stride + col] = 1
        self.flagged = bytes(flagged)

    def unfinished_number(self) -> Cell:
        """The nearest number whose covered neighbours are not simply its flags."""
        cells = self.view.cells
        off = 0
        for marked in (self.flagged, cells.translate(_IS_COVERED)):
            off |= int.from_bytes(self.grid.count_around(marked)) ^ int.from_bytes(cells)
        is_off = off.to_bytes(len(cells)).translate(_IS_NONZERO)
        unfinished = both(is_off, cells.translate(IS_NUMBER))
        return nearest(self.grid, unfinished, self.cursor) or self.cursor

    def news(self, analysis: Analysis) -> Cell | None:
        """The nearest wrong flag, or else safe cell, or else unflagged mine."""
        known = analysis.known
        flags = int.from_bytes(self.flagged, "little")
        cells = known.safe & flags or known.safe or known.mines & ~flags
        return nearest(self.grid, known.as_bytes(cells), self.cursor)

    def near(self, centre: Cell, analysis: Analysis | None = None) -> Hint | None:
        """A hint from the numbers around `centre`, without the mine total."""
        area = Area(self.grid, centre, _SIDE)
        safe, mines = area.deduce(window_of(self.view))
        if analysis:
            safe |= area.members(analysis.known.as_bytes(analysis.known.safe))
            mines |= area.members(analysis.known.as_bytes(analysis.known.mines))
        flags = area.members(self.flagged)
        proven = flags & mines
        clues = self._clues(area, proven)
        unflagged = {
            cell for cells, _ in clues.values() for cell in cells if not self.flagged[cell]
        }

        if flags & safe and (proof := easiest_proof(clues, flags & safe, self._distance)):
            own = {number: clues[number] for number in proof.numbers}
            earlier = easiest_proof(own, mines - flags, self._distance)
            proof = earlier if earlier and len(earlier.numbers) < len(own) else proof
        else:
            proof = easiest_proof(clues, unflagged, self._distance)
        return proof and self._explain(proof, clues, proven)

    def by_total(self, cell: Cell, analysis: Analysis) -> Hint:
        """The last resort: the total, with the numbers that cannot be left out."""
        view, known = self.view, analysis.known
        proven = known.mines & int.from_bytes(self.flagged, "little")
        covered = int.from_bytes(view.cells.translate(_IS_COVERED), "little") ^ proven
        left = view.mines - proven.bit_count()
        leaned_on = Cells(self.grid, known.as_bytes(proven))
        numbers = []
        if 0 < left < covered.bit_count():
            numbers = list(
                ones_in(known.as_bytes(known.numbers() & known.with_neighbours(covered)))
            )
        if 0 < len(numbers) * len(view.cells) <= _MOST_PRUNED:
            numbers = self._needed(numbers, leaned_on, cell)
        proof = Proof(self.grid.index(cell), cell in analysis.mines, tuple(numbers))
        return self._hint(proof)._replace(proven=leaned_on, uses_total=True, mines=left)

    def _needed(self, numbers: list[int], proven: Cells, cell: Cell) -> list[int]:
        """Hide each number in turn, farthest first, and keep it hidden if `cell` stays certain."""
        cells = bytearray(self.view.cells)
        for mine in proven:
            cells[self.grid.index(mine)] = MINE
        for number in sorted(numbers, key=self._distance, reverse=True):
            cells[number] = WALL
            rest = analyze(View(self.grid, self.view.mines, bytes(cells)), _GUESS_BUDGET // 4)
            if cell not in rest.safe and cell not in rest.mines:
                cells[number] = self.view.cells[number]
        return [number for number in numbers if cells[number] != WALL]

    def _clues(self, area: Area, proven: set[int]) -> Clues:
        cells, clues = self.view.cells, {}
        for number in sorted(area.members(cells.translate(IS_NUMBER))):
            covered = self._covered_around(number)
            if undecided := covered - proven:
                clues[number] = undecided, cells[number] - len(covered & proven)
        return clues

    def _explain(self, proof: Proof, clues: Clues, proven: set[int]) -> Hint:
        leans = [self._covered_around(number) & proven for number in proof.numbers]
        shared = clues[proof.numbers[1]][1] + len(leans[0] & leans[1]) if len(leans) == 2 else 0
        leaned_on = {self.grid.cell(cell) for cells in leans for cell in cells}
        return self._hint(proof)._replace(proven=leaned_on, mines=shared)

    def _hint(self, proof: Proof) -> Hint:
        is_flagged = bool(self.flagged[proof.cell])
        return Hint(
            "mine" if proof.is_mine else "wrong_flag" if is_flagged else "safe",
            self.grid.cell(proof.cell),
            tuple(map(self.grid.cell, proof.numbers)),
            tuple(self.view.cells[number] for number in proof.numbers),
            risk=float(proof.is_mine),
            is_flagged=is_flagged,
        )

    def _covered_around(self, number: int) -> frozenset[int]:
        cells = self.view.cells
        return frozenset([number + s for s in self.grid.offsets if cells[number + s] == COVERED])

    def _distance(self, index: int) -> int:
        return distance(self.grid.cell(index), self.cursor)
