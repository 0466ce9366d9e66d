"""The part of a board that the window shows."""

from collections.abc import Callable

from campo_minado.grid import Cell, Grid
from campo_minado.ui.frame import Frame, Line, Style, gap, text_line
from campo_minado.ui.tiles import Faces, Tiles

RIM_COLUMNS = 2
RIM_LINES = 2


class Axis:
    """Which rows, or which columns, are in view."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.first = 0
        self.count = total

    def fit(self, room: int, focus: int) -> None:
        """Show up to `room` cells, `focus` among them."""
        self.count = max(min(room, self.total), 1)
        if not self.first <= focus < self.first + self.count:
            # A jump to the middle costs one repaint in many moves, which a slow link can bear.
            self.first = focus - self.count // 2
        self.first = max(min(self.first, self.total - self.count), 0)

    def __str__(self) -> str:
        return f"{self.first + 1}–{self.first + self.count}"

    @property
    def scrolls(self) -> bool:
        return self.count < self.total

    def thumb(self, track: int) -> range:
        """Where the scroll bar's thumb lies. It touches an end only when the view does."""
        if not self.scrolls:
            return range(0)
        size = max(track * self.count // self.total, 1)
        travel, hidden = track - size, self.total - self.count
        start = (
            travel if self.first == hidden else min(-(-self.first * travel // hidden), travel - 1)
        )
        return range(max(start, 0), max(start, 0) + size)


class Viewport:
    def __init__(self, grid: Grid) -> None:
        self.rows = Axis(grid.rows)
        self.cols = Axis(grid.cols)
        self.width = 0  # of the last drawing
        self._origin = (0, 0)  # the first tile's place in that drawing
        self._tile_size = (1, 1)

    def holds_whole(self, tiles: Tiles, width: int, height: int) -> bool:
        """Whether large `tiles`, which have no border, fit."""
        return self.cols.total * tiles.width <= width and self.rows.total * tiles.height <= height

    def draw(
        self,
        tiles: Tiles,
        faces: Callable[[int, int, int], Faces],
        cursor: Cell,
        shows_cursor: bool,
        width: int,
        height: int,
    ) -> Frame:
        """The board, centred in `width`. `faces(row, col, count)` says what is on its cells."""
        rows, cols = self.rows, self.cols
        is_bordered = tiles.height == 1
        rows.fit(height - RIM_LINES if is_bordered else rows.total, cursor[0])
        room = width - RIM_COLUMNS - tiles.overhang
        cols.fit(room // tiles.width if is_bordered else cols.total, cursor[1])
        lines: Frame = []
        for row in range(rows.first, rows.first + rows.count):
            at = cursor[1] - cols.first if shows_cursor and row == cursor[0] else None
            lines += tiles.row(faces(row, cols.first, cols.count), (row - rows.first) % 2, at)

        inner = cols.count * tiles.width + tiles.overhang
        above = int(is_bordered or len(lines) < height)
        if is_bordered:
            lines = self._bordered(lines, inner, tiles.theme.dim)
        elif above:
            lines.insert(0, ())
        self.width = inner + RIM_COLUMNS * is_bordered
        margin = (width - self.width) // 2
        self._origin = (margin + is_bordered, above)
        self._tile_size = (tiles.width, tiles.height)
        return [gap(margin) + line for line in lines]

    def shows(self, cell: Cell) -> bool:
        return all(
            0 <= at - axis.first < axis.count
            for at, axis in zip(cell, (self.rows, self.cols), strict=True)
        )

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell at a place in the last drawing."""
        col = (x - self._origin[0]) // self._tile_size[0]
        row = (y - self._origin[1]) // self._tile_size[1]
        if 0 <= row < self.rows.count and 0 <= col < self.cols.count:
            return self.rows.first + row, self.cols.first + col
        return None

    def _bordered(self, lines: Frame, inner: int, style: Style) -> Frame:
        """A border whose right and bottom sides are the scroll bars."""
        down, across = self.rows.thumb(len(lines)), self.cols.thumb(inner)
        side, thumb = text_line("│", style), text_line("┃")
        bottom: Line = (
            ("╰" + "─" * across.start, style),
            *text_line("━" * len(across)),
            ("─" * (inner - across.stop) + "╯", style),
        )
        body = [side + line + (thumb if n in down else side) for n, line in enumerate(lines)]
        return [text_line("╭" + "─" * inner + "╮", style), *body, bottom]
