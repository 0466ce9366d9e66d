"""The part of a board that the window shows."""

from collections.abc import Callable

from campo_minado.position import Cell, Grid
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
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.rows, self.cols = Axis(0), Axis(0)

    def fit(self, grid: Grid, tiles: Tiles, focus: Cell, width: int, height: int) -> None:
        """Place the board in the middle of `width`, and scroll it to show `focus`."""
        rows, cols = self.rows, self.cols
        self.tiles, rows.total, cols.total = tiles, grid.rows, grid.cols
        self._is_bordered = is_bordered = tiles.height == 1
        rows.fit(height - RIM_LINES if is_bordered else rows.total, focus[0])
        room = width - RIM_COLUMNS - tiles.overhang
        cols.fit(room // tiles.width if is_bordered else cols.total, focus[1])
        self._above = int(is_bordered or rows.count * tiles.height < height)
        self.width = cols.count * tiles.width + tiles.overhang + RIM_COLUMNS * is_bordered
        self.height = rows.count * tiles.height + self._above + is_bordered
        self._margin = (width - self.width) // 2

    @property
    def scrolls(self) -> bool:
        return self.rows.scrolls or self.cols.scrolls

    def draw(self, faces: Callable[[int, int, int], Faces], cursor: Cell | None) -> Frame:
        """`faces(row, col, count)` says what is on the cells."""
        rows, cols = self.rows, self.cols
        lines: Frame = []
        for row in range(rows.first, rows.first + rows.count):
            at = cursor[1] - cols.first if cursor and row == cursor[0] else None
            lines += self.tiles.row(faces(row, cols.first, cols.count), (row - rows.first) % 2, at)
        if self._is_bordered:
            lines = self._bordered(lines, self.width - RIM_COLUMNS, self.tiles.theme.dim)
        elif self._above:
            lines.insert(0, ())
        return [gap(self._margin) + line for line in lines]

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell at a place in the last drawing."""
        col = (x - self._margin - self._is_bordered) // self.tiles.width
        row = (y - self._above) // self.tiles.height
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
