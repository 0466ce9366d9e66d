"""The part of a board that the window shows."""

from collections.abc import Collection, Mapping

from campo_minado.board import Board
from campo_minado.position.grid import Cell, Grid
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.themes import DIMMED, PRESSED
from campo_minado.tui.drawing.tiles import Highlight, Highlights, Tiles
from campo_minado.tui.frame import Frame, Scroll, text_line

_TO_DIMMED = ord(DIMMED[0]) - ord("1")
# In ASCII, a board has a border.
_BORDER_COLUMNS = 3  # its two sides, and a space to balance the one before each glyph
_BORDER_LINES = 2
_WHEEL_LINES = 3


class Viewport:
    """Places are counted from its own top left corner, which is that of any border."""

    def __init__(self) -> None:
        self.rows = Scroll()
        self.cols = Scroll()
        self._read_from: object = None
        self._highlights: dict[int, Highlights] = {}  # by row
        self._scrolled_from: Cell | None = None  # the focus that the wheel has left out of view
        self._sunk: Collection[Cell] = ()

    def fit(
        self, board: Board, tiles: Tiles, focus: Cell, width: int, height: int, dims: bool
    ) -> None:
        """Show as many whole tiles as there is room for, `focus` among them."""
        self.tiles = tiles
        self._state = board.state
        self._border = 1 if tiles.ascii else 0
        border_columns, border_lines = _BORDER_COLUMNS * self._border, _BORDER_LINES * self._border
        self.rows.fit(board.grid.rows, max((height - border_lines) // tiles.height, 1))
        self.cols.fit(board.grid.cols, max((width - border_columns) // tiles.width, 1))
        self._focus = focus
        if focus != self._scrolled_from:
            self._scrolled_from = None
            self.rows.jump_to(focus[0])
            self.cols.jump_to(focus[1])
        self.width = len(self.cols.shown) * tiles.width + border_columns
        self.height = len(self.rows.shown) * tiles.height + border_lines
        self._read(board, dims)

    @property
    def scrolls(self) -> bool:
        return self.rows.hides_some or self.cols.hides_some

    def scroll(self, direction: str) -> None:
        """A turn of the wheel. Where all the rows are in view, any turn goes sideways."""
        is_sideways = direction in ("left", "right") or not self.rows.hides_some
        steps = max(_WHEEL_LINES // self.tiles.height, 1)
        (self.cols if is_sideways else self.rows).move_by(
            -steps if direction in ("up", "left") else steps
        )
        self._scrolled_from = None if self.shows(self._focus) else self._focus

    def nearest_shown(self, cell: Cell) -> Cell:
        rows, cols = self.rows.shown, self.cols.shown
        return min(max(cell[0], rows.start), rows[-1]), min(max(cell[1], cols.start), cols[-1])

    def draw(
        self, highlights: Mapping[Cell, Highlight], cursor: Cell | None, sunk: Collection[Cell]
    ) -> Frame:
        cols = self.cols.shown
        self._sunk = sunk
        self._highlights = {}
        for (row, col), highlight in highlights.items():
            if col in cols:
                earlier = self._highlights.get(row, ())
                self._highlights[row] = (*earlier, (col - cols.start, highlight))
        lines = [line for row in self.rows.shown for line in self.draw_row(row, cursor)]
        if not self._border:
            return lines
        bar, style = "─" * (self.width - 2), self.tiles.theme.dim
        return [text_line(f"╭{bar}╮", style), *lines, text_line(f"╰{bar}╯", style)]

    def draw_row(self, row: int, cursor: Cell | None) -> Frame:
        """The lines of one row of the latest `draw`, with the cursor wherever it is now."""
        cols, text = self.cols.shown, self._rows_of_tiles[row - self.rows.shown.start]
        if self._sunk:
            tiles = zip(cols, text, strict=True)
            text = "".join(PRESSED if (row, col) in self._sunk else tile for col, tile in tiles)
        column = cursor[1] - cols.start if cursor and row == cursor[0] else None
        lines = self.tiles.row(text, self._highlights.get(row, ()), column, self._state)
        if not self._border:
            return lines
        dim = self.tiles.theme.dim
        return [(("│", dim), *line, (" │", dim)) for line in lines]

    def top_of(self, row: int) -> int:
        """The first line of a row that is in view."""
        return self._border + (row - self.rows.shown.start) * self.tiles.height

    def slot_at(self, x: int, y: int) -> Cell:
        """The row and column of tiles at a place, whatever has scrolled there."""
        return (y - self._border) // self.tiles.height, (x - self._border) // self.tiles.width

    def cell_in(self, slot: Cell) -> Cell | None:
        cell = self.rows.shown.start + slot[0], self.cols.shown.start + slot[1]
        return cell if self.shows(cell) else None

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.rows.shown and cell[1] in self.cols.shown

    def _read(self, board: Board, dims: bool) -> None:
        rows, cols = self.rows.shown, self.cols.shown
        source = (board, board.changes, rows, cols, dims)
        if source == self._read_from:
            return
        self._read_from = source
        self.masks = CellMasks(board, rows, cols)
        finished = self.masks.finished if dims and not board.is_over else 0
        self._rows_of_tiles = [
            _dimmed(board.tiles(row, cols.start, len(cols)), mask)
            for row, mask in zip(rows, self.masks.in_rows(finished), strict=True)
        ]


def lines_for(tiles: Tiles, grid: Grid) -> int:
    """How many lines the whole board takes."""
    return grid.rows * tiles.height + (_BORDER_LINES if tiles.ascii else 0)


def columns_for(tiles: Tiles, grid: Grid) -> int:
    return grid.cols * tiles.width + (_BORDER_COLUMNS if tiles.ascii else 0)


def _dimmed(tiles: str, mask: bytes) -> str:
    codes = int.from_bytes(tiles.encode()) + _TO_DIMMED * int.from_bytes(mask)
    return codes.to_bytes(len(tiles)).decode()
