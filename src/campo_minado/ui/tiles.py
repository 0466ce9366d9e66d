"""Drawing rows of tiles.

A face says what to draw on a cell: a tile (`#`, `3`…), the coach's `safe`, `was_safe`, `mine` or
`look3`, or a mine probability. Tiles follow the character grid, so a click always lands on the
tile under it.
"""

from functools import lru_cache

from campo_minado.position import Grid
from campo_minado.ui.frame import PLAIN, Frame, Line, Span, Style
from campo_minado.ui.themes import Theme
from campo_minado.ui.words import odds

Face = str | float
Faces = str | tuple[Face, ...]

_GLYPHS = {
    "#": "■",
    "F": "⚑",
    ".": "·",
    "*": "✱",
    "X": "✸",
    "!": "✗",
    "safe": "✓",
    "was_safe": "✓",
    "mine": "●",
}
_ASCII_GLYPHS = {"safe": "o", "was_safe": "#", "mine": "@"}


class Tiles:
    """Small tiles: two columns by one row, which is about square."""

    width = 2
    height = 1

    def __init__(self, theme: Theme, ascii: bool) -> None:
        self.theme = theme
        self.glyphs = _ASCII_GLYPHS if ascii else _GLYPHS
        self.relief = None if ascii else theme.relief
        # A move changes two rows; the others come from here.
        self.row = lru_cache(maxsize=256)(self._row)

    @property
    def overhang(self) -> int:
        """Columns after the last tile. Bare glyphs need one, to balance the space before each."""
        return int(self.theme.tiles["#"] == PLAIN)

    def small(self, face: Face) -> Span:
        glyph, style = self._look(face)
        if self.relief and _is_uncertain(face):  # a coloured bar on a covered tile
            style = Style(style.bg, self.relief.edges["#"])
        return " " + glyph, style

    def _row(self, faces: Faces, parity: int, cursor: int | None) -> Frame:
        """The lines of a row whose first tile has `parity` in the chequer."""
        spans: list[Span] = []
        for column, face in enumerate(faces):
            if column == cursor:
                spans.append(("▸" + self._look(face)[0], self.theme.cursor))
            elif face == "#" and self.relief:
                spans.append(("▇▇", self.relief.chequer[(column + parity) % 2]))
            else:
                spans.append(self.small(face))
        spans.append((" " * self.overhang, PLAIN))
        return [_joined(spans)]

    def _look(self, face: Face) -> Span:
        if not isinstance(face, str):
            grade = odds.grade(face)
            return odds.GLYPHS[grade], self.theme.heat[grade]
        if face.startswith("look"):
            return self.glyphs.get(face[-1], face[-1]), self.theme.tiles["look"]
        return self.glyphs.get(face, face), self.theme.tiles[face.removeprefix("was_")]


class LargeTiles(Tiles):
    """Four columns by two rows: a key with a raised edge, and a gap around it."""

    width = 4
    height = 2
    overhang = -1  # the last gap

    def holds(self, grid: Grid, width: int, height: int) -> bool:
        return grid.cols * self.width <= width and grid.rows * self.height <= height

    def _row(self, faces: Faces, parity: int, cursor: int | None) -> Frame:
        tops: list[Span] = []
        edges: list[Span] = []
        for column, face in enumerate(faces):
            glyph, style = self._look(face)
            label = f" {glyph} "
            if _is_uncertain(face):
                label = odds.short_percent(float(face))
            edge = style.bg
            if self.relief and face in self.relief.edges:
                edge = self.relief.edges[face]
            if face == "#":
                label, style = "███", Style(style.bg, style.bg)
            if column == cursor:
                style = self.theme.cursor
                label = "▸" + label[:2] if "%" in label else f"▸{glyph}◂"
            tops += (label, style), (" ", PLAIN)
            edges.append(("▀▀▀ ", Style(edge)))
        return [_joined(tops), _joined(edges)]


def _is_uncertain(face: Face) -> bool:
    return not isinstance(face, str) and 0 < face < 1


def _joined(spans: list[Span]) -> Line:
    joined = spans[:1]
    for text, style in spans[1:]:
        if style == joined[-1][1]:
            joined[-1] = (joined[-1][0] + text, style)
        else:
            joined.append((text, style))
    return tuple(joined)
