"""Cutting a drill out of a larger position.

The piece becomes a board of its own, with its numbers counted afresh. Whatever easier step it then
offers is played, or, if it bears on the pattern's own cells, blocked by a flag in place of a
number.
"""

from collections.abc import Iterable, Iterator, Set

from campo_minado.board import Layout
from campo_minado.coach.drills.drill import Drill, clues_of, drill_of
from campo_minado.coach.patterns import Finding, name_pattern, pairs, singles, triples
from campo_minado.coach.proof import DIFFICULTY, Proof
from campo_minado.coach.review import Review
from campo_minado.game.record import Game, MinesPlaced, Record
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell, Grid
from campo_minado.position.view import COVERED, MINE, WALL, View

MOST_SIDE = 12  # so that it fits 80×24 with room for text, whichever way it is turned
_MARGIN = 2


def drills_from(record: Record, review: Review) -> Task[dict[int, Drill]]:
    """A drill for each mistake or pause that gives one, by its place in `Record.actions`."""
    missed = review.missed_proofs
    game = Game(record)
    drills = {}
    action_index = -1
    for number, event in enumerate(record.events):
        if not missed:
            break
        yield number / len(record.events)
        if not isinstance(event.act, MinesPlaced):
            action_index += 1
        board = game.board
        proof = missed.pop(action_index, None)
        if proof and board.layout and (drill := cut_drill(board.view(), board.layout, proof)):
            drills[action_index] = drill
        game.apply(event)
    return drills


def cut_drill(view: View, layout: Layout, proof: Proof) -> Drill | None:
    """A drill on the hardest stage of `proof`, or None if that does not fit a small board."""
    hardest_stage = proof.hardest_stage
    before = [
        step for stage in proof.stages[: proof.stages.index(hardest_stage)] for step in stage.steps
    ]
    settled = set(proof.known)
    for step in before:
        if not step.depth:
            settled |= step.safe | step.mines
    if hardest_stage.pattern == "count":
        if view.cells.count(COVERED) - len(settled) > MOST_SIDE**2:
            return None
        return cut(view, layout, "count", [c for c in view.covered() if c not in settled], settled)
    return cut(view, layout, hardest_stage.pattern, hardest_stage.numbers, settled)


def cut(
    view: View,
    layout: Layout,
    pattern: str,
    core: Iterable[Cell],
    settled: Set[Cell],
    most_added_flags: int = MOST_SIDE**2,
) -> Drill | None:
    """Return a drill on `pattern` cut out around `core`, or None if that gives none.

    `core` holds the pattern's numbers, or a count's cells. The `settled` cells are played first.
    """
    core = list(core)
    rows = _span([row for row, _ in core], view.rows)
    cols = _span([col for _, col in core], view.cols)
    if not rows or not cols:
        return None
    piece = _Piece(view, layout, rows, cols, settled)
    kept = {piece.grid.index((row - rows.start, col - cols.start)) for row, col in core}
    own = {at + step for at in kept for step in piece.grid.offsets}

    while easier := list(_easier_steps(piece.view(), pattern)):
        if harmless := {cell for finding in easier for cell in finding.cells - own}:
            piece.covered -= harmless
            continue
        spare = sorted(set(easier[0].numbers) - kept)
        if not spare or not most_added_flags:
            return None
        most_added_flags -= 1
        piece.mines.add(spare[0])
    drill = drill_of(piece.view())
    return drill if drill and drill.pattern == pattern else None


class _Piece:
    """Part of a board, as indexes into its own grid. A mine that is not covered is a flag."""

    def __init__(
        self, view: View, layout: Layout, rows: range, cols: range, settled: Set[Cell]
    ) -> None:
        self.grid = Grid(len(rows), len(cols))
        places = {
            self.grid.index((row - rows.start, col - cols.start)): (row, col)
            for row in rows
            for col in cols
        }
        self._inside = list(places)
        self.mines = {at for at, cell in places.items() if layout.is_mine(*cell)}
        self.covered = {
            at for at, cell in places.items() if view.number(*cell) is None and cell not in settled
        }

    def view(self) -> View:
        grid = self.grid
        mines = self.mines
        counts = grid.count_around(grid.with_walls(bytes(at in mines for at in self._inside), 0))
        cells = bytearray()
        for at in self._inside:
            if at in self.covered:
                cells.append(COVERED)
            elif at in mines:
                cells.append(MINE)
            else:
                cells.append(counts[at])
        return View(grid, len(mines), grid.with_walls(bytes(cells), WALL))


def _easier_steps(view: View, pattern: str) -> Iterator[Finding]:
    """The easiest findings of another pattern that is no harder. A real 0 opens by itself."""
    clues = clues_of(view)
    for rule in (singles, pairs, triples)[: DIFFICULTY[pattern] + 1]:
        findings = (name_pattern(finding, clues, view.grid) for finding in rule(clues))
        if others := [f for f in findings if f.pattern != pattern or not view.cells[f.numbers[0]]]:
            yield from others
            return


def _span(places: list[int], length: int) -> range | None:
    """Return the range that holds `places` with the widest margin that fits, if any does."""
    for margin in range(_MARGIN, 0, -1):
        span = range(max(min(places) - margin, 0), min(max(places) + margin + 1, length))
        if len(span) <= MOST_SIDE:
            return span
    return None
