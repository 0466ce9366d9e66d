"""A board, and what a move does to it, in words for those who cannot see it."""

from collections.abc import Iterable
from heapq import nsmallest
from itertools import groupby
from math import dist, isclose
from typing import TYPE_CHECKING

from campo_minado.board import Action, Board, Cover, Move, State
from campo_minado.i18n import join_with_and, row_and_col, tr
from campo_minado.position.grid import Cell, both, ones_in, selector
from campo_minado.position.view import COVERED, MINE, View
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
_NOT_OPEN = selector(COVERED, MINE)
_FLAGGED = selector(MINE)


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
    return tr("words.cells", row=row + 1, n=len(cols), cols=join_with_and(names))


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


def move_effect(before: View, board: Board, move: Move, *, with_numbers: bool = False) -> str:
    """Return what `move` changed; `with_numbers`, also each number that it uncovered."""
    if move.action is Action.FLAG:
        return _flag_effect(before, board, move.cell)
    if move.action is Action.MARK:
        return cell_sentence(board, move.cell)
    if board.state is State.LOST:
        return explosion(board, move.cell)

    after = board.view().cells
    opened = both(before.cells.translate(_NOT_OPEN), after.translate(OPEN))
    count = opened.count(1)
    if move.action is Action.OPEN and count == 1:
        return cell_sentence(board, move.cell)
    key = "words.chord" if move.action is Action.CHORD else "words.flood"
    text = tr(key, n=count, **row_and_col(move.cell))
    if not with_numbers or board.is_over:
        return text
    numbers = both(opened, after.translate(NUMBERS))
    if 1 not in numbers:
        return f"{text} {tr('words.no_numbers')}"
    return f"{text}\n{number_lines(board, numbers, move.cell)}"


def explosion(board: Board, cell: Cell) -> str:
    """Return which mines the losing move on `cell` set off. A chord can hit several."""
    mines = [near for near in (cell, *board.grid.neighbours(cell)) if board.tile(*near) == "X"]
    return tr("words.exploded", n=len(mines), cells=cell_list(mines))


def undo_effect(before: View, board: Board, move: Move) -> str:
    """Return what changed as `move` was taken back."""
    if move.action in (Action.FLAG, Action.MARK):
        return move_effect(before, board, move)
    covered = both(before.cells.translate(OPEN), board.view().cells.translate(_NOT_OPEN))
    count = covered.count(1)
    return tr("words.covered_again", n=count) if count else tr("words.game_goes_on")


def why_no_chord(board: Board, cell: Cell) -> str:
    """Return why opening an open `cell` opened nothing around it."""
    around = board.grid.neighbours(cell)
    if not any(map(board.can_open, around)):
        return tr("words.nothing_around", **row_and_col(cell))
    flags = [board.tile(*near) for near in around].count("F")
    key = "words.flags_differ" if flags else "words.no_flags"
    return tr(key, number=board.number(cell), flags=flags, **row_and_col(cell))


def why_no_flags(board: Board, cell: Cell) -> str:
    """Return why flagging an open `cell` put no flags around it."""
    around = board.grid.neighbours(cell)
    if not any(map(board.can_open, around)):
        return tr("words.nothing_to_flag", **row_and_col(cell))
    covered = sum(board.cover(near) is not Cover.NONE for near in around)
    return tr("words.too_many_covered", number=board.number(cell), n=covered, **row_and_col(cell))


def _flag_effect(before: View, board: Board, cell: Cell) -> str:
    """One command on a number can put several flags around it."""
    after = board.view(with_flags=True).cells
    added = both(before.cells.translate(selector(COVERED)), after.translate(_FLAGGED))
    if cells := board.grid.find(added, 1):
        text = tr("words.flagged", n=len(cells), cells=cell_list(cells))
    else:
        text = tr("words.unflagged", **row_and_col(cell))
    return f"{text} {tr('words.flag_count', flags=board.flags, mines=board.rules.mines)}"
