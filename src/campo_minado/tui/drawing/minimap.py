"""A small map of a board that scrolls: where the view is, and where cells are left to play."""

from campo_minado.board import Board
from campo_minado.position.grid import Cell
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import Frame, Span, joined


class Minimap:
    """Reading the whole board is slow on a huge one, so it is `renew`ed only at rest."""

    def __init__(self) -> None:
        self._wanted: tuple[Board, int, int, int] | None = None
        self._drawn_from: tuple[Board, int, int, int] | None = None
        self._bands: list[range] = []
        self._blocks: list[range] = []
        self._has_pending: list[list[bool]] = []
        self._has_covered: list[list[bool]] = []

    @property
    def is_stale(self) -> bool:
        return self._wanted != self._drawn_from

    def request(self, board: Board, width: int, height: int) -> None:
        """Say what the map is to show. Of another board or size, it is blank until renewed."""
        self._wanted = (board, width, height, board.changes)
        if self._drawn_from and self._drawn_from[:3] == self._wanted[:3]:
            return
        grid = board.grid
        lines = min(height, max(round(width * grid.rows / grid.cols / 2), height // 2))
        self._drawn_from = (board, width, height, -1)
        self._bands, self._blocks = _cut(grid.rows, lines), _cut(grid.cols, width)
        self._has_pending = [[False] * len(self._blocks) for _ in self._bands]
        self._has_covered = [[True] * len(self._blocks) for _ in self._bands]

    def clear(self) -> None:
        """No map is shown."""
        self._wanted = self._drawn_from = None

    def renew(self) -> None:
        if self._wanted is None:
            return
        board = self._wanted[0]
        self._drawn_from = self._wanted
        for y, band in enumerate(self._bands):
            masks = CellMasks(board, band, range(board.grid.cols))
            self._has_pending[y] = self._shrunk(masks.in_rows(masks.pending))
            self._has_covered[y] = self._shrunk(masks.in_rows(masks.unflagged))

    def draw(self, theme: Theme, rows: range, cols: range) -> Frame:
        """The map, with the view on `rows` and `cols`."""

        def block(y: int, x: int) -> Span:
            style = theme.tiles["#" if self._has_covered[y][x] else "."]
            if _overlap(self._bands[y], rows) and _overlap(self._blocks[x], cols):
                style = theme.selected
            elif self._has_pending[y][x]:
                style = theme.tiles["?"]
            blank = "·" if self._has_covered[y][x] and not theme.has_all_colours else " "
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
