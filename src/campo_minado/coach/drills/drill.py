"""A drill. All of it follows from its view, so the view's text is all that need be stored."""

from itertools import compress, product
from random import Random
from typing import NamedTuple

from campo_minado.coach.area import IS_NUMBER, distance
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.explain import explain
from campo_minado.coach.patterns import Clues
from campo_minado.coach.proof import Number, Proof
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.position.grid import Cell, Grid, ones_in
from campo_minado.position.view import COVERED, MINE, WALL, View
from campo_minado.solver import analyze, redraw

ORIENTATIONS = 8
# The patterns that are known by the numbers that show.
_SHAPES = ("b1", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "corner")
_DRAWS = 8  # layouts of each kind, among which the two most alike are sought


class Drill(NamedTuple):
    """A small position to practise on, with every right answer and a proof of the easiest."""

    view: View  # its flags are given as mines
    safe: frozenset[Cell]  # all that can be proven
    mines: frozenset[Cell]
    proof: Proof  # of the easiest answer

    @property
    def pattern(self) -> str:
        return self.proof.pattern

    @property
    def mines_left(self) -> int:
        return self.view.mines - self.view.cells.count(MINE)

    @property
    def disguised(self) -> Number | None:
        """A number whose flags hide the pattern's usual look, if there is one."""
        numbers = (n for step in self.proof.steps for n in step.numbers if n.flags)
        return next(numbers, None) if self.pattern in _SHAPES else None

    def accepts(self, cell: Cell, as_mine: bool) -> bool:
        """Whether to flag `cell`, or else to open it, is a right answer."""
        return cell in (self.mines if as_mine else self.safe)

    def proof_for(self, cell: Cell) -> Proof:
        """What to show after an answer: about that cell if it is certain, else the easiest."""
        return explain(self.view, cell) or self.proof

    def settled_by_pattern(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """Return the safe cells and the mines that the proof settles.

        For a 1-2-1 or a 1-2-2-1, these are all the certain cells beside its numbers.
        """
        proof = self.proof
        cells = {proof.cell}
        for step in proof.steps:
            if not step.depth:
                cells |= step.safe | step.mines
        if self.pattern in ("1-2-1", "1-2-2-1"):
            for number in proof.numbers:
                cells.update(self.view.neighbours(*number))
        return self.safe & cells, self.mines & cells

    def repeats(self, other: "Drill") -> bool:
        """Whether it has the same proof as `other`, or is that position turned or mirrored."""
        turned = (turn(other.view, orientation) for orientation in range(ORIENTATIONS))
        return self.proof == other.proof or self.view in turned

    def without_flags(self) -> "Drill | None":
        """Return this drill with its flags covered, if its pattern still finds a cell to open."""
        view = self.view
        bare = View(view.grid, view.mines, view.cells.replace(bytes([MINE]), bytes([COVERED])))
        safe, mines = self.settled_by_pattern()
        for cell in sorted(mines if self.pattern == "b1" else safe):
            if (proof := explain(bare, cell)) and proof.pattern == self.pattern:
                analysis = analyze(bare)
                return Drill(bare, frozenset(analysis.safe), frozenset(analysis.mines), proof)
        return None

    def turned(self, orientation: int) -> "Drill":
        """Return this drill in one of the `ORIENTATIONS`; 0 leaves it as it is."""
        drill = drill_of(turn(self.view, orientation))
        assert drill
        return drill


def drill_of(view: View) -> Drill | None:
    """Return `view` as a drill, or None if nothing can be proven. Raises `ImpossiblePosition`."""
    analysis = analyze(view)
    grid = view.grid
    safe = frozenset(analysis.safe)
    mines = frozenset(analysis.mines)
    if not safe | mines:
        return None
    centre = view.rows // 2, view.cols // 2
    covered = set(ones_in(view.cells, COVERED))
    easiest = easiest_proof(clues_of(view), covered, lambda at: distance(grid.cell(at), centre))
    proof = explain(view, grid.cell(easiest.cell) if easiest else min(safe or mines))
    if proof is None:
        return None
    return Drill(view, safe, mines, proof)


def clues_of(view: View) -> Clues:
    """Return the clues of all the numbers in `view` that touch a covered cell."""
    return Deductions(view).clues(ones_in(view.cells.translate(IS_NUMBER)))


def turn(view: View, orientation: int) -> View:
    """Return `view` mirrored and transposed, as the three bits of `orientation` say."""
    rows = view.grid.split_rows(view.cells)
    if orientation & 1:
        rows = [row[::-1] for row in rows]
    if orientation & 2:
        rows.reverse()
    if orientation & 4:
        rows = list(map(bytes, zip(*rows, strict=True)))
    grid = Grid(len(rows), len(rows[0]))
    return View(grid, view.mines, grid.with_walls(b"".join(rows), WALL))


class Ambiguity(NamedTuple):
    """One layout has mines on `mines` and none on `instead`, and another has the reverse.

    Both fit all the numbers and the mine total. `instead` is empty if no number touches the cell.
    """

    mines: frozenset[Cell]  # the doubtful cell is one of these
    instead: frozenset[Cell]


def find_ambiguity(view: View, cell: Cell) -> Ambiguity | None:
    """Return why a covered `cell` is uncertain. None if it is certain, or too hard to count."""
    cells = bytearray(view.cells)
    cells[view.grid.index(cell)] = MINE
    with_mine = _layouts(View(view.grid, view.mines, bytes(cells)), spared=[])
    without_mine = _layouts(view, spared=[cell])
    ambiguities = (_difference(view, cell, *pair) for pair in product(with_mine, without_mine))
    return min(ambiguities, key=lambda each: len(each.mines | each.instead), default=None)


def _layouts(view: View, spared: list[Cell]) -> list[frozenset[Cell]]:
    """The mines of a few layouts that fit `view` and have none on `spared`. Always the same."""
    rng = Random(0)
    every_cell = list(product(range(view.rows), range(view.cols)))
    draws = (redraw(view, bytes(len(every_cell)), spared, rng) for _ in range(_DRAWS))
    return [frozenset(compress(every_cell, draw.bitmap)) for draw in draws if draw and draw.exact]


def _difference(view: View, cell: Cell, one: frozenset[Cell], other: frozenset[Cell]) -> Ambiguity:
    """The cells in which two layouts differ, as far as numbers link them to `cell`."""
    differing = one ^ other
    linked, waiting = {cell}, [cell]
    while waiting:
        for near in view.neighbours(*waiting.pop()):
            if view.number(*near) is not None:
                found = differing.intersection(view.neighbours(*near)) - linked
                linked |= found
                waiting += found
    return Ambiguity(one & linked, other & linked)
