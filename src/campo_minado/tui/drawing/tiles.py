"""Drawing rows of tiles.

A row is a string of the board's tiles, with `SATISFIED` numbers among them. Every tile is a whole
block of characters, so a click always lands on the tile that is drawn under it.
"""

from functools import lru_cache
from typing import NamedTuple

from campo_minado.tui.drawing.themes import BARS, SATISFIED, Theme
from campo_minado.tui.frame import PLAIN, Frame, Line, Span, Style

_DIGITS = dict(zip(SATISFIED, "12345678", strict=True))
_GLYPHS = {"#": "▪", "F": "⚑", ".": "·", "*": "✱", "X": "✸", "!": "✗"}
_ROLE_GLYPHS = {"safe": ("✓", "o"), "mine": ("●", "@")}  # with symbols, and in ASCII


class Highlight(NamedTuple):
    """What is pointed out on a cell. It must read without colour too."""

    role: str  # its style among the theme's tiles
    glyph: str = ""  # in place of the role's or the cell's own
    lead: str = " "  # before the glyph
    label: str = ""  # three characters, in place of both where the tile has room


Highlights = tuple[tuple[int, Highlight], ...]
"""Those of one row, each with its column."""


class Tiles:
    """Tiles of one line, two or three characters wide."""

    def __init__(self, theme: Theme, ascii: bool, width: int = 2, height: int = 1) -> None:
        self.theme = theme
        self.ascii = ascii
        self.width, self.height = width, height
        self.has_border = ascii or not theme.is_painted
        self.glyphs = {} if ascii else _GLYPHS | ({"#": " "} if theme.is_painted else {})
        # A move changes two rows; the others come from here.
        self.row = lru_cache(maxsize=256)(self._row)

    def sample(self, mark: Highlight) -> Span:
        """A small tile, for a legend."""
        lead, glyph, style = self.look("#", mark, is_cursor=False)
        return lead + glyph, style

    def look(self, tile: str, mark: Highlight | None, is_cursor: bool) -> tuple[str, str, Style]:
        """A cell's lead, its glyph or label, and its style."""
        lead, glyph, role = " ", _DIGITS.get(tile) or self.glyphs.get(tile, tile), tile
        if mark:
            lead, role = mark.lead, mark.role
            if lead == "*" and not self.has_border:  # the tint says as much
                lead = " "
            if mark.label and self.width > 2:
                glyph = mark.label
            elif mark.glyph or role in _ROLE_GLYPHS:
                glyph = self.glyphs.get(mark.glyph, mark.glyph) or _ROLE_GLYPHS[role][self.ascii]
        if is_cursor:
            lead, role = "▸", "cursor"
        if glyph in BARS and self.theme.is_painted:
            # In the cursor's ink a bar would be a black block, and its figure is given below.
            lead, glyph, role = (lead, " ", role) if is_cursor else (glyph, glyph, glyph)
        return lead, glyph, self.theme.tiles[role]

    def _row(self, tiles: str, marks: Highlights, cursor: int | None, parity: int) -> Frame:
        """The lines of a row. `parity` says which shade its first lid has."""
        marked, other_lid, spans = dict(marks), self.theme.other_lid, []
        floor = self.theme.tiles["."]
        for column, tile in enumerate(tiles):
            lead, glyph, style = self.look(tile, marked.get(column), column == cursor)
            if style == self.theme.tiles["F"]:  # without its lid, a flag is one block less to see
                style = style._replace(bg=floor.bg)
            elif other_lid and (column + parity) % 2 and style.bg == self.theme.tiles["#"].bg:
                style = style._replace(bg=other_lid)
            spans.append((glyph if len(glyph) > 1 else (lead + glyph).ljust(self.width), style))
        if self.has_border:  # to balance the space before each glyph
            spans.append((" ", PLAIN._replace(bg=floor.bg)))
        return [joined(spans)]


def joined(spans: list[Span]) -> Line:
    """Fewer, longer spans are quicker to paint."""
    line = spans[:1]
    for text, style in spans[1:]:
        if style == line[-1][1]:
            line[-1] = (line[-1][0] + text, style)
        else:
            line.append((text, style))
    return tuple(line)
