"""Where the keys take the cursor. They go by what is on screen, not by the solver or the mines."""

from collections.abc import Iterator

from campo_minado.board import Board
from campo_minado.position.grid import MAX_SIDE, Cell
from campo_minado.tui.drawing.cell_masks import CellMasks, widened

_WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_STEPS = _WAYS | {
    "up_left": (-1, -1),
    "up_right": (-1, 1),
    "down_left": (1, -1),
    "down_right": (1, 1),
    "top": (-MAX_SIDE, 0),
    "bottom": (MAX_SIDE, 0),
    "left_edge": (0, -MAX_SIDE),
    "right_edge": (0, MAX_SIDE),
}
_PAGES = {"page_up": -1, "page_down": 1}
_JUMPS = {f"jump_{name}": way for name, way in _WAYS.items()}
_TOURS = {"next_cell": 1, "previous_cell": -1}
MOVES = {*_STEPS, *_PAGES, *_JUMPS, *_TOURS}


class Navigator:
    """Remembers the count being typed, and the round that repeated Tabs make."""

    def __init__(self) -> None:
        self.count = 0
        self._tour: _Tour | None = None

    def take_digit(self, key: str, command: str | None) -> bool:
        """Whether `key` went to the count. A 0 is a command unless a count has begun."""
        if not (key in tuple("0123456789") and (self.count or (command is None and key != "0"))):
            return False
        self.count = min(10 * self.count + int(key), MAX_SIDE)
        return True

    def move(self, board: Board, cell: Cell, command: str, page: int) -> Cell:
        """Where one of `MOVES` leads. It stops at the edges."""
        times, self.count = self.count or 1, 0
        if command in _TOURS:
            if not (self._tour and self._tour.is_at(board, cell)):
                self._tour = _Tour(board, cell)
            return self._tour.go(times * _TOURS[command])
        if command in _JUMPS:
            for _ in range(times):
                cell, before = _jump(board, cell, _JUMPS[command]), cell
                if cell == before:
                    break
            return cell
        down, right = _STEPS.get(command) or (_PAGES[command] * page, 0)
        row, col = cell[0] + times * down, cell[1] + times * right
        return min(max(row, 0), board.grid.rows - 1), min(max(col, 0), board.grid.cols - 1)


class _Tour:
    """The places with work left, by their distance from where the first Tab was pressed."""

    def __init__(self, board: Board, start: Cell) -> None:
        self._board, self._changes = board, board.changes
        self._places, self._more, self._at = [start], _work_around(board, start), 0

    def is_at(self, board: Board, cell: Cell) -> bool:
        return (board, board.changes, cell) == (self._board, self._changes, self._places[self._at])

    def go(self, steps: int) -> Cell:
        wanted = self._at + steps
        while not 0 <= wanted < len(self._places) and (place := next(self._more, None)):
            self._places.append(place)
        self._at = wanted % len(self._places)
        if self._at == 0 and len(self._places) > 1 and not _has_work(self._board, self._places[0]):
            return self.go(1 if steps > 0 else -1)
        return self._places[self._at]


def _has_work(board: Board, cell: Cell) -> bool:
    masks = _survey(board, cell, 0)
    return bool(masks.listed(masks.work))


def _survey(board: Board, centre: Cell, reach: int) -> CellMasks:
    rows, cols = (range(at, at + 1) for at in centre)
    grid = board.grid
    return CellMasks(board, widened(rows, reach, grid.rows), widened(cols, reach, grid.cols))


def _work_around(board: Board, centre: Cell) -> Iterator[Cell]:
    """The nearest first, and among equals a number that is ready. It looks only as far as asked."""
    searched, reach = 0, 8
    while searched < max(board.grid.rows, board.grid.cols):
        masks = _survey(board, centre, reach)
        ranked = sorted(
            (max(away := [abs(row - centre[0]), abs(col - centre[1])]), kind, sum(away), row, col)
            for kind, cells in enumerate((masks.ready, masks.frontier))
            for row, col in masks.listed(cells)
        )
        yield from ((row, col) for distance, _, _, row, col in ranked if distance > searched)
        searched, reach = reach, 4 * reach


def _jump(board: Board, cell: Cell, way: Cell) -> Cell:
    """The next place with work along the row or column, or else the nearest on that side."""

    def ahead(place: Cell) -> int:
        return (place[0] - cell[0]) * way[0] + (place[1] - cell[1]) * way[1]

    rows = range(board.grid.rows) if way[0] else range(cell[0], cell[0] + 1)
    cols = range(board.grid.cols) if way[1] else range(cell[1], cell[1] + 1)
    line = CellMasks(board, rows, cols)
    if in_line := [place for place in line.listed(line.work) if ahead(place) > 0]:
        return min(in_line, key=ahead)
    return next((place for place in _work_around(board, cell) if ahead(place) > 0), cell)
