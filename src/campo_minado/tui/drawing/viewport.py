"""The part of a board that the window shows."""

from collections.abc import Collection, Mapping, Sequence

from campo_minado.board import Board
from campo_minado.position.grid import Cell, Grid
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.minimap import Minimap
from campo_minado.tui.drawing.themes import SATISFIED
from campo_minado.tui.drawing.tiles import Highlight, Highlights, Tiles
from campo_minado.tui.frame import Frame, Line, gap, text_line
from campo_minado.tui.scroll import Scroll

_TO_SATISFIED = ord(SATISFIED[0]) - ord("1")
_ROOM_FOR_A_MAP = 60  # columns


class Viewport:
    def __init__(self) -> None:
        self.rows, self.cols = Scroll(), Scroll()
        self.minimap: Minimap | None = None
        self._map_source: tuple[Board, int, int, int] | None = None
        self._surveyed: object = None

    def fit(
        self, board: Board, tiles: Tiles, focus: Cell, width: int, usual: int, room: int
    ) -> None:
        """Show as much as fits in `room` lines. A board that needs over `usual` gets a map."""
        grid, self.tiles = board.grid, tiles
        map_width = 0 if _holds(tiles, grid, width, usual) else _map_width(tiles, grid, width)
        inside = width - 3 * tiles.has_border - (map_width and map_width + 1)
        lines = room - 2 * tiles.has_border + _spare_line(tiles)
        self.rows.fit(grid.rows, max(lines // tiles.height, 1))
        self.rows.jump_to(focus[0])
        self.cols.fit(grid.cols, max(inside // tiles.width, 1))
        self.cols.jump_to(focus[1])

        tiles_width = len(self.cols.shown) * tiles.width
        tiles_height = len(self.rows.shown) * tiles.height
        is_large = tiles.height > 1
        self._left = int(tiles.has_border or (is_large and tiles_width < width))
        self._above = int(tiles.has_border or tiles_height < room)
        self.width = tiles_width + self._left + 2 * tiles.has_border
        self.height = min(tiles_height + self._above + tiles.has_border, room)
        self._margin = (width - self.width - (map_width and map_width + 1)) // 2
        self._map_source = (board, board.changes, map_width, self.height) if map_width else None
        if not (
            self.minimap and self._map_source and self.minimap.source[::2] == (board, map_width)
        ):
            self.minimap = None
        self._read(board)

    @property
    def scrolls(self) -> bool:
        return self.rows.hides_some or self.cols.hides_some

    @property
    def is_map_stale(self) -> bool:
        return self._map_source != (self.minimap and self.minimap.source)

    def renew_map(self) -> None:
        if self._map_source:
            board, _, width, height = self._map_source
            self.minimap = Minimap(board, width, height)

    def draw(
        self, marks: Mapping[Cell, Highlight], cursor: Cell | None, sunk: Collection[Cell]
    ) -> Frame:
        tiles, cols = self.tiles, self.cols.shown
        by_row: dict[int, Highlights] = {}
        for (row, col), mark in marks.items():
            if col in cols:
                by_row[row] = (*by_row.get(row, ()), (col - cols.start, mark))
        lines: Frame = []
        for row, text in zip(self.rows.shown, self._rows_of_tiles, strict=True):
            if sunk:
                text = "".join("." if (row, col) in sunk else text[col - cols[0]] for col in cols)
            at = cursor[1] - cols.start if cursor and row == cursor[0] else None
            lines += tiles.row(text, by_row.get(row, ()), at, (row + cols.start) % 2)
        lines = self._framed(lines)[: self.height]
        if self.minimap:
            for y, line in enumerate(
                self.minimap.draw(tiles.theme, self.rows.shown, cols)[: len(lines)]
            ):
                lines[y] += gap(1) + line
        margin = gap(self._margin)
        return [margin + line for line in lines]

    def slot_at(self, x: int, y: int) -> Cell:
        """The row and column of tiles at a place in the drawing, whatever has scrolled there."""
        return (y - self._above) // self.tiles.height, (
            x - self._margin - self._left
        ) // self.tiles.width

    def cell_in(self, slot: Cell) -> Cell | None:
        cell = self.rows.shown.start + slot[0], self.cols.shown.start + slot[1]
        return cell if self.shows(cell) else None

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.rows.shown and cell[1] in self.cols.shown

    def map_cell_at(self, x: int, y: int) -> Cell | None:
        return self.minimap.cell_at(x - self._margin - self.width - 1, y) if self.minimap else None

    def _read(self, board: Board) -> None:
        rows, cols = self.rows.shown, self.cols.shown
        if self._surveyed == (board, board.changes, rows, cols):
            return
        self._surveyed = (board, board.changes, rows, cols)
        self.masks = CellMasks(board, rows, cols)
        satisfied = self.masks.in_rows(0 if board.is_over else self.masks.satisfied)
        self._rows_of_tiles = [
            _dimmed(board.tiles(row, cols.start, len(cols)), marked)
            for row, marked in zip(rows, satisfied, strict=True)
        ]

    def _framed(self, lines: Frame) -> Frame:
        theme = self.tiles.theme
        if self.tiles.has_border:
            side, bar = text_line("│", theme.dim), "─" * (self.width - 2)
            top, bottom = text_line(f"╭{bar}╮", theme.dim), text_line(f"╰{bar}╯", theme.dim)
            return [top, *(side + line + side for line in lines), bottom]
        floor = theme.tiles["."]
        left: Line = ((" ", floor),) * self._left
        top = text_line(" " * self.width, floor) if self.tiles.height > 1 else ()
        return [top] * self._above + ([left + line for line in lines] if left else lines)


def largest_tiles(sizes: Sequence[Tiles], grid: Grid, width: int, height: int) -> Tiles:
    """That show the board whole, or else the smallest."""
    return next((tiles for tiles in sizes if _holds(tiles, grid, width, height)), sizes[-1])


def lines_for(tiles: Tiles, grid: Grid) -> int:
    """The fewest that show the whole board."""
    return grid.rows * tiles.height + 2 * tiles.has_border - _spare_line(tiles)


def columns_for(tiles: Tiles, grid: Grid) -> int:
    return grid.cols * tiles.width + 3 * tiles.has_border


def _map_width(tiles: Tiles, grid: Grid, width: int) -> int:
    """The map never pushes out a column that would have fitted."""
    spare = width - columns_for(tiles, grid) - 1
    if spare < -1:
        return width // 8 if width >= _ROOM_FOR_A_MAP else 0
    return min(width // 8, spare) if spare >= 3 else 0


def _spare_line(tiles: Tiles) -> int:
    """The last line of an even tile is mostly gap, and the last row can do without it."""
    return int(tiles.height % 2 == 0)


def _holds(tiles: Tiles, grid: Grid, width: int, height: int) -> bool:
    return lines_for(tiles, grid) <= height and columns_for(tiles, grid) <= width


def _dimmed(tiles: str, satisfied: bytes) -> str:
    codes = int.from_bytes(tiles.encode()) + _TO_SATISFIED * int.from_bytes(satisfied)
    return codes.to_bytes(len(tiles)).decode()
