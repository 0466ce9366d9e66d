"""The easiest pattern that a move needed. It builds no proof, so every move can afford it."""

from collections.abc import Iterable, Set

from campo_minado.coach.area import IS_NUMBER, Area, Window
from campo_minado.coach.patterns import Clues, name_pattern, pairs, singles, triples
from campo_minado.coach.proof import DIFFICULTY
from campo_minado.position.grid import Cell, Grid, ones_in
from campo_minado.position.view import COVERED, View

_SIDE = 13


def easiest_pattern(
    grid: Grid, window: Window, cells: list[Cell], known_mines: Set[Cell], as_mines: bool
) -> str | None:
    """Return the easiest pattern that proves all of `cells` safe, or else all of them mines.

    Where several are needed in turn, it is the hardest of them. Returns None if the numbers nearby
    give no proof by named patterns.
    """
    area = Area(grid, cells[0], _SIDE)
    view = area.view(window)

    def indexes(places: Iterable[Cell]) -> set[int]:
        return {
            view.grid.index((row - area.rows.start, col - area.cols.start))
            for row, col in places
            if row in area.rows and col in area.cols
        }

    wanted = indexes(cells)
    mines = indexes(known_mines) - wanted
    if not as_mines and all(_is_evidently_safe(view, cell, mines) for cell in wanted):
        return "b2"
    return _search(view, wanted, mines, as_mines)


def _is_evidently_safe(view: View, cell: int, mines: Set[int]) -> bool:
    """Whether a number beside `cell` has all its mines, each known or shown by one number.

    Most moves are of this kind, and it is far quicker to test than to search.
    """
    cells, offsets = view.cells, view.grid.offsets

    def covered(at: int) -> list[int]:
        return [at + step for step in offsets if cells[at + step] == COVERED]

    def numbers(at: int) -> list[int]:
        return [at + step for step in offsets if IS_NUMBER[cells[at + step]]]

    def is_mine(at: int) -> bool:
        return at in mines or any(cells[n] == len(covered(n)) for n in numbers(at))

    return any(
        cells[number] == sum(is_mine(at) for at in covered(number) if at != cell)
        for number in numbers(cell)
    )


def _search(view: View, wanted: Set[int], mines: set[int], as_mines: bool) -> str | None:
    """Settle cells by the easiest patterns at hand, until the `wanted` ones are among them."""
    offsets = view.grid.offsets
    touching: dict[int, set[int]] = {}
    for cell in ones_in(view.cells, COVERED):
        for step in offsets:
            if IS_NUMBER[view.cells[cell + step]]:
                touching.setdefault(cell + step, set()).add(cell)
    clues = {at: (frozenset(cells), view.cells[at]) for at, cells in sorted(touching.items())}

    needed: dict[int, str] = {}  # by settled cell, the hardest pattern on the way to it
    while not wanted <= needed.keys():
        clues = _reduced(clues, mines | needed.keys(), mines)
        findings = list(singles(clues)) or list(pairs(clues)) or list(triples(clues))
        if not findings:
            return None
        found: dict[int, str] = {}
        named = [name_pattern(finding, clues, view.grid) for finding in findings]
        for finding in sorted(named, key=lambda finding: DIFFICULTY[finding.pattern])[::-1]:
            premises = (cell for number in finding.numbers for cell in touching[number])
            earlier = [needed[cell] for cell in premises if cell in needed]
            pattern = _hardest([finding.pattern, *earlier])
            found |= dict.fromkeys(finding.cells, pattern)
            mines |= finding.mines
        needed |= found
    if any((cell in mines) != as_mines for cell in wanted):
        return None
    return _hardest(needed[cell] for cell in sorted(wanted))


def _reduced(clues: Clues, settled: Set[int], mines: Set[int]) -> Clues:
    """Return `clues` without the `settled` cells, of which some are `mines`."""
    return {
        number: (rest, need - len(cells & mines))
        for number, (cells, need) in clues.items()
        if (rest := cells - settled)
    }


def _hardest(patterns: Iterable[str]) -> str:
    return max(patterns, key=DIFFICULTY.__getitem__)
