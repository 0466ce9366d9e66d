"""Where the keys take the cursor. They go by what is on screen, not by the solver or the mines."""

from collections.abc import Iterator

from campo_minado.board import Board
from campo_minado.position.grid import MAX_SIDE, Cell
from campo_minado.settings.bindings import Command
from campo_minado.tui.drawing.cell_masks import CellMasks, widened

_STEPS = {
    Command.UP: (-1, 0),
    Command.DOWN: (1, 0),
    Command.LEFT: (0, -1),
    Command.RIGHT: (0, 1),
    Command.UP_LEFT: (-1, -1),
    Command.UP_RIGHT: (-1, 1),
    Command.DOWN_LEFT: (1, -1),
    Command.DOWN_RIGHT: (1, 1),
    Command.TOP: (-MAX_SIDE, 0),
    Command.BOTTOM: (MAX_SIDE, 0),
    Command.LEFT_EDGE: (0, -MAX_SIDE),
    Command.RIGHT_EDGE: (0, MAX_SIDE),
}
_PAGES = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1}
_JUMPS = {
    Command.JUMP_UP: (-1, 0),
    Command.JUMP_DOWN: (1, 0),
    Command.JUMP_LEFT: (0, -1),
    Command.JUMP_RIGHT: (0, 1),
}
_TOURS = {Command.NEXT_CELL: 1, Command.PREVIOUS_CELL: -1}
MOVES = {*_STEPS, *_PAGES, *_JUMPS, *_TOURS}


class Navigator:
    """Remembers the count being typed, and the round that repeated Tabs make."""

    def __init__(self) -> None:
        self.count = 0
        self._tour: _Tour | None = None

    def take_digit(self, key: str, command: Command | None) -> bool:
        """Whether `key` went to the count. A 0 is a command unless a count has begun."""
        if len(key) != 1 or key not in "0123456789":
            return False
        if not self.count and (command or key == "0"):
            return False
        self.count = min(10 * self.count + int(key), MAX_SIDE)
        return True

    def move(self, board: Board, cell: Cell, command: Command, page: int) -> Cell:
        """Where one of `MOVES` leads. It stops at the edges."""
        times = self.count or 1
        self.count = 0
        if command in _TOURS:
            if not (self._tour and self._tour.is_at(board, cell)):
                self._tour = _Tour(board, cell)
            return self._tour.go(times * _TOURS[command])
        if command in _JUMPS:
            for _ in range(times):
                before = cell
                cell = _jump(board, cell, _JUMPS[command])
                if cell == before:
                    break
            return cell
        down, right = _STEPS.get(command) or (_PAGES[command] * page, 0)
        row, col = cell[0] + times * down, cell[1] + times * right
        return min(max(row, 0), board.grid.rows - 1), min(max(col, 0), board.grid.cols - 1)


class _Tour:
    """The pending cells, by their distance from where the first Tab was pressed."""

    def __init__(self, board: Board, start: Cell) -> None:
        self._board = board
        self._changes = board.changes
        self._places = [start]
        self._more = _pending_around(board, start)
        self._at = 0

    def is_at(self, board: Board, cell: Cell) -> bool:
        return (board, board.changes, cell) == (self._board, self._changes, self._places[self._at])

    def go(self, steps: int) -> Cell:
        wanted = self._at + steps
        while not 0 <= wanted < len(self._places) and (place := next(self._more, None)):
            self._places.append(place)
        self._at = wanted % len(self._places)
        if (
            self._at == 0
            and len(self._places) > 1
            and not _is_pending(self._board, self._places[0])
        ):
            return self.go(1 if steps > 0 else -1)
        return self._places[self._at]


def _is_pending(board: Board, cell: Cell) -> bool:
    masks = _masks_around(board, cell, 0)
    return bool(masks.listed(masks.pending))


def _masks_around(board: Board, centre: Cell, reach: int) -> CellMasks:
    rows, cols = (range(at, at + 1) for at in centre)
    grid = board.grid
    return CellMasks(board, widened(rows, reach, grid.rows), widened(cols, reach, grid.cols))


def _pending_around(board: Board, centre: Cell) -> Iterator[Cell]:
    """The pending cells, the nearest first, and among equals a number that is ready."""
    searched, reach = 0, 8
    while searched < max(board.grid.rows, board.grid.cols):
        masks = _masks_around(board, centre, reach)
        ranked = []
        for kind, cells in enumerate((masks.ready, masks.frontier)):
            for cell in masks.listed(cells):
                down, across = abs(cell[0] - centre[0]), abs(cell[1] - centre[1])
                ranked.append((max(down, across), kind, down + across, cell))
        yield from (cell for distance, _, _, cell in sorted(ranked) if distance > searched)
        searched, reach = reach, 4 * reach


def _jump(board: Board, cell: Cell, way: Cell) -> Cell:
    """The next pending cell along the row or column, or else the nearest on that side."""

    def ahead(place: Cell) -> int:
        return (place[0] - cell[0]) * way[0] + (place[1] - cell[1]) * way[1]

    rows = range(board.grid.rows) if way[0] else range(cell[0], cell[0] + 1)
    cols = range(board.grid.cols) if way[1] else range(cell[1], cell[1] + 1)
    line = CellMasks(board, rows, cols)
    if in_line := [place for place in line.listed(line.pending) if ahead(place) > 0]:
        return min(in_line, key=ahead)
    return next((place for place in _pending_around(board, cell) if ahead(place) > 0), cell)
