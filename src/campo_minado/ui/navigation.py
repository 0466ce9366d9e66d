"""Where the cursor goes."""

from campo_minado.board import Board
from campo_minado.position import COVERED, MAX_SIDE, Cell, Grid, both, selector

MOVES = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "top": (-MAX_SIDE, 0),
    "bottom": (MAX_SIDE, 0),
    "left_edge": (0, -MAX_SIDE),
    "right_edge": (0, MAX_SIDE),
}


def moved(grid: Grid, cell: Cell, command: str) -> Cell:
    """Where one of `MOVES` leads. It stops at the edges."""
    down, right = MOVES[command]
    return min(max(cell[0] + down, 0), grid.rows - 1), min(max(cell[1] + right, 0), grid.cols - 1)


def along_frontier(board: Board, cell: Cell, forwards: bool) -> Cell:
    """The next or previous covered, unflagged cell that touches a number, going round the board."""
    grid, cells = board.grid, board.view(with_flags=True).cells
    numbers_around = grid.count_around(cells.translate(selector(*range(9))))
    frontier = both(
        numbers_around.translate(selector(*range(1, 9))), cells.translate(selector(COVERED))
    )
    if 1 not in frontier:
        return cell
    here = grid.index(cell)
    found = frontier.find(1, here + 1) if forwards else frontier.rfind(1, 0, here)
    if found < 0:
        found = frontier.find(1) if forwards else frontier.rfind(1)
    return grid.cell(found)
