"""A small map of a board that scrolls: where the view is, and where cells are left to play."""

from campo_minado.board import Board
from campo_minado.position.grid import Cell
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.drawing.tiles import joined
from campo_minado.tui.frame import Frame, Span


class Minimap:
    """It reads the whole board, which is slow on a huge one, so it is made again only at rest."""

    def __init__(self, board: Board, width: int, height: int) -> None:
        grid = board.grid
        self.source = (board, board.changes, width, height)
        lines = min(height, max(round(width * grid.rows / grid.cols / 2), height // 2))
        self._bands, self._blocks = _cut(grid.rows, lines), _cut(grid.cols, width)
        self._has_pending, self._has_covered = [], []
        for band in self._bands:
            masks = CellMasks(board, band, range(grid.cols))
            self._has_pending.append(self._shrunk(masks.in_rows(masks.pending)))
            self._has_covered.append(self._shrunk(masks.in_rows(masks.unflagged)))

    def draw(self, theme: Theme, rows: range, cols: range) -> Frame:
        """With the view on `rows` and `cols`."""

        def block(y: int, x: int) -> Span:
            style = theme.tiles["#" if self._has_covered[y][x] else "."]
            if _overlap(self._bands[y], rows) and _overlap(self._blocks[x], cols):
                style = theme.selected
            elif self._has_pending[y][x]:
                style = theme.tiles["F"]
            blank = "·" if self._has_covered[y][x] and not theme.is_painted else " "
            return "+" if self._has_pending[y][x] else blank, style

        columns = range(len(self._blocks))
        return [joined([block(y, x) for x in columns]) for y in range(len(self._bands))]

    def cell_at(self, x: int, y: int) -> Cell | None:
        if 0 <= y < len(self._bands) and 0 <= x < len(self._blocks):
            band, block = self._bands[y], self._blocks[x]
            return band[len(band) // 2], block[len(block) // 2]
        return None

    def _shrunk(self, rows: list[bytes]) -> list[bool]:
        """For each place along one line of the map, whether any of its cells is 1."""
        return [any(1 in row[block.start : block.stop] for row in rows) for block in self._blocks]


def _cut(length: int, parts: int) -> list[range]:
    parts = min(parts, length)
    return [range(length * n // parts, length * (n + 1) // parts) for n in range(parts)]


def _overlap(first: range, second: range) -> bool:
    """By enough to hold the middle of one of them."""
    return first[len(first) // 2] in second or second[len(second) // 2] in first
