"""A board in sentences, for playing by ear. They tell only what the printed board shows."""

from collections.abc import Iterable
from heapq import nsmallest
from itertools import groupby
from math import dist, isclose
from typing import TYPE_CHECKING

from campo_minado.board import Board, Cover
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell, both, ones_in, selector
from campo_minado.position.view import COVERED, MINE
from campo_minado.text.odds import percent, risk_of

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

OPEN = selector(*range(9))
NUMBERS = selector(*range(1, 9))

_MOST_NUMBERS = 100  # that are read out at once
_MOST_CELLS = 20
_TILE_NAMES = {
    "#": "covered",
    "?": "marked",
    "F": "flag",
    "X": "exploded",
    "*": "mine",
    "!": "wrong_flag",
    ".": "blank",
}


def cell_sentence(board: Board, cell: Cell) -> str:
    """Return the sentence that says what one cell shows."""
    tile = board.tile(*cell)
    return tr(f"words.is_{_TILE_NAMES.get(tile, 'number')}", number=tile, **row_and_col(cell))


def cell_and_neighbours(board: Board, cell: Cell) -> str:
    """Return a line for `cell`, and one for each kind of cell around it."""
    around = {near: board.tile(*near) for near in board.grid.neighbours(cell)}
    lines = [cell_sentence(board, cell)]
    for tile, name in _TILE_NAMES.items():
        if cells := [near for near in around if around[near] == tile]:
            lines.append(tr(f"words.near_{name}", n=len(cells), cells=cell_list(cells)))
    if numbers := [near for near in around if around[near].isdigit()]:
        lines.append(" ".join([tr("words.near_numbers"), *_number_rows(board, numbers)]))
    return "\n".join(lines)


def overview(board: Board, near: Cell) -> str:
    """Return the size, the cells left to play, and the numbers that touch those."""
    grid, cells = board.grid, board.view(with_flags=True).cells
    lines = [tr("words.size", rows=grid.rows, cols=grid.cols)]
    if board.is_over:
        return lines[0]
    covered = cells.translate(selector(COVERED))
    count = covered.count(1)
    if count == grid.rows * grid.cols:
        return f"{lines[0]} {tr('words.all_covered')}"
    if 0 < count <= _MOST_CELLS:
        lines.append(tr("words.covered_at", n=count, cells=cell_list(grid.find(covered, 1))))
    else:
        lines.append(tr("words.covered", n=count))
    if 0 < board.flags <= _MOST_CELLS:
        lines.append(tr("words.flags_at", n=board.flags, cells=cell_list(grid.find(cells, MINE))))
    unfinished = both(cells.translate(OPEN), grid.count_around(covered).translate(NUMBERS))
    if 1 in unfinished:
        lines += [tr("words.unfinished"), number_lines(board, unfinished, near)]
    return "\n".join(lines)


def number_lines(board: Board, marked: bytes, near: Cell) -> str:
    """Return the numbers that a walled array marks, a line for each row; of many, the nearest."""
    cells = _nearest(map(board.grid.cell, ones_in(marked)), near, _MOST_NUMBERS)
    lines = _number_rows(board, cells)
    if more := marked.count(1) - len(cells):
        lines.append(tr("words.more_numbers", n=more))
    return "\n".join(lines)


def safest_cells(board: Board, analysis: "Analysis", near: Cell) -> str:
    """Return the sentences that name the safe cells or, if there are none, the least risky."""
    if analysis.safe:
        cells = _nearest(analysis.safe, near, _MOST_CELLS)
        key = "words.safe" if len(cells) == len(analysis.safe) else "words.safe_nearest"
        text = tr(key, n=len(analysis.safe), cells=cell_list(cells))
    else:
        risks = {
            cell: risk_of(analysis, cell) for cell in map(board.grid.cell, analysis.contenders())
        }
        if not risks:
            return tr("words.only_mines")
        lowest = min(risks.values())
        cells = _nearest((c for c in risks if isclose(risks[c], lowest)), near, _MOST_CELLS)
        text = tr("words.least_risk", risk=percent(lowest, analysis.exact), cells=cell_list(cells))
    if flagged := [cell for cell in cells if board.cover(cell) is Cover.FLAG]:
        text += " " + tr("words.but_flagged", n=len(flagged), cells=cell_list(flagged))
    return text


def cell_list(cells: list[Cell]) -> str:
    """Return cells that are in reading order, as "row 2, columns 1 and 3; row 3, column 1"."""
    return "; ".join(
        _row_of_cells(row, [col for _, col in group])
        for row, group in groupby(cells, key=lambda cell: cell[0])
    )


def _row_of_cells(row: int, cols: list[int]) -> str:
    names = []
    for _, group in groupby(enumerate(cols), key=lambda pair: pair[1] - pair[0]):
        run = [str(col + 1) for _, col in group]
        names += [tr("words.range", first=run[0], last=run[-1])] if len(run) > 2 else run
    *others, last = names
    listed = tr("hint.and", others=", ".join(others), last=last) if others else last
    return tr("words.cells", row=row + 1, n=len(cols), cols=listed)


def _number_rows(board: Board, cells: list[Cell]) -> list[str]:
    """Return a sentence for each row. Cells side by side that show one number are told together."""
    sentences = []
    for row, group in groupby(cells, key=lambda cell: cell[0]):
        runs: list[tuple[int, int, str]] = []  # first column, last column, number
        for _, col in group:
            first, number = col, str(board.number((row, col)))
            if runs and runs[-1][1:] == (col - 1, number):
                first = runs.pop()[0]
            runs.append((first, col, number))
        sentences.append(tr("words.row", row=row + 1, numbers="; ".join(_run(*r) for r in runs)))
    return sentences


def _run(first: int, last: int, number: str) -> str:
    key = {0: "words.run_of_one", 1: "words.run_of_two"}.get(last - first, "words.run")
    return tr(key, first=first + 1, last=last + 1, number=number)


def _nearest(cells: Iterable[Cell], near: Cell, count: int) -> list[Cell]:
    """Return the `count` cells that are nearest to `near`, in reading order."""
    return sorted(nsmallest(count, cells, key=lambda cell: dist(cell, near)))
