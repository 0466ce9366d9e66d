"""Drawing rows of tiles.

A row is a string of the board's tiles, with `DIMMED` numbers among them. Every tile is a solid
block of characters, so a click always lands on the tile that is drawn under it. Two shades take
turns, as on a chessboard, which gives each cell an edge.
"""

from functools import lru_cache
from typing import NamedTuple

from campo_minado.tui.drawing.themes import BARS, DIMMED, INK, MONO, NUMBERS, Theme, theme_for
from campo_minado.tui.frame import Face, Frame, Picture, Span, Style, gap, length

LARGEST = 6  # lines

_OPEN = "." + NUMBERS + DIMMED
_DIGITS = dict(zip(DIMMED, NUMBERS, strict=True))
_SYMBOLS = {"#": " ", "F": "⚑", ".": "·", "*": "✱", "X": "✸", "!": "✗"}
_ROLE_GLYPHS = {"safe": ("✓", "o"), "mine": ("●", "@")}  # with symbols, and in ASCII
_COVER_FILLS = "░▒"  # the two shades of a cover, where a theme paints none
_ROWS_KEPT = 256  # more than a window shows, so that a move draws only the rows that it changes
_ART_LINES = 3  # from which a tile has room for art


class Highlight(NamedTuple):
    """What is pointed out on a cell. It must read without colour too."""

    role: str  # its style among the theme's tiles
    glyph: str = ""  # in place of the role's or the cell's own
    lead: str = " "  # before the glyph
    label: str = ""  # three characters, in place of both where the tile has room


Highlights = tuple[tuple[int, Highlight], ...]
"""Those of one row, each with its column."""

Legend = list[tuple[list[Highlight], str]]
"""Samples of highlights, and what each group of them means."""


class Tiles:
    """Draws tiles of one size: twice as many columns as lines, which is about square."""

    def __init__(self, theme: Theme, ascii: bool, height: int = 1) -> None:
        self.theme = theme
        self.ascii = ascii
        self.width = 2 * height
        self.height = height
        self.has_border = ascii or not theme.is_painted
        self._tints_differ = not self.has_border
        self._tile = lru_cache(maxsize=None)(self._draw_tile)
        self.row = lru_cache(maxsize=_ROWS_KEPT)(self._draw_row)

    def _draw_row(
        self, tiles: str, highlights: Highlights, cursor: int | None, parity: int
    ) -> Frame:
        """The lines of a row, with a span for each tile. `parity` says which shade it starts on."""
        lit = dict(highlights)
        drawn = [
            self._tile(tile, lit.get(column), column == cursor, (column + parity) % 2)
            for column, tile in enumerate(tiles)
        ]
        return list(zip(*drawn, strict=True))

    def legend(self, entries: Legend, width: int) -> Frame:
        lines: Frame = []
        for samples, meaning in entries:
            entry = (*gap(1), *map(self.sample, samples), (f" {meaning}", self.theme.dim))
            if not lines or length(lines[-1] + entry) > width:
                lines.append(())
            lines[-1] += entry
        return lines

    def sample(self, highlight: Highlight) -> Span:
        """A small tile, for a legend."""
        face = self._face("#", highlight)
        return face.lead + face.glyph, face.style

    def sign(self, role: str) -> str:
        """The character of a highlight, for a sentence."""
        return self._face("#", Highlight(role)).glyph

    def _face(self, tile: str, highlight: Highlight | None, is_cursor: bool = False) -> Face:
        lead, glyph, role = self._signs(tile, highlight)
        if is_cursor:
            role = "cursor"
            if glyph in BARS and self.theme.is_painted:  # its figure is given below the board
                lead = glyph = " "
            if self.theme is MONO:  # which has no colour to show it
                lead = "▸"
        is_dimmed = tile in DIMMED and not highlight
        return Face(lead, glyph, self.theme.tiles[role], tile not in _OPEN, is_cursor, is_dimmed)

    def _draw_tile(
        self, tile: str, highlight: Highlight | None, is_cursor: bool, shade: int
    ) -> tuple[Span, ...]:
        """A span for each of the tile's lines."""
        face = self._face(tile, highlight, is_cursor)
        lead, glyph, fill = face.lead, face.glyph, " "
        if highlight and face.is_covered and glyph == " " and not is_cursor:
            # With a tint alone it would pass for open ground.
            glyph = fill = _COVER_FILLS[0]
            lead = fill if lead == " " else lead
        elif is_cursor and tile == "." and glyph == " ":
            glyph = _SYMBOLS["."]
        elif not (is_cursor or highlight or self.ascii or self.theme.is_painted):
            if tile == "#":
                lead = fill = _COVER_FILLS[shade]
            elif tile in "F?*" and self.theme is MONO:
                lead = fill = _COVER_FILLS[0]
        style = self._shaded(face.style, shade)
        if glyph == " ":
            glyph = fill

        if art := self._art(tile, glyph, highlight):
            is_plain_mine = tile == "*" and not (highlight or is_cursor)
            if is_plain_mine and self.theme.is_painted:  # so many white ones would dazzle
                style = style._replace(fg=INK)
            lines = [(line.center(self.width, fill), style) for line in art]
        else:
            text = glyph if len(glyph) > 1 else lead + glyph
            indent = max((self.width - 1) // 2 - len(text) // 2, 0)
            lines = [((fill * indent + text).ljust(self.width, fill), style)]
        blank = (fill * self.width, style)
        above = (self.height - len(lines)) // 2
        lines = [*[blank] * above, *lines, *[blank] * (self.height - len(lines) - above)]
        if self.height > 1 and not (face.is_covered or self.theme.is_painted or self.ascii):
            lines = _with_edges(lines)
        return tuple(lines)

    def _signs(self, tile: str, highlight: Highlight | None) -> tuple[str, str, str]:
        """A cell's lead, its glyph or label, and the role that gives its style."""
        if highlight is None:
            is_bare_floor = tile == "." and not self.has_border
            return " ", " " if is_bare_floor else self._glyph(tile), tile
        role, glyph, lead, label = highlight
        if lead == "*" and self._tints_differ:  # the tint says as much
            lead = " "
        if label and self.width > len(label):
            return lead, label, role
        if glyph in BARS and self.theme.is_painted and not self.ascii:
            return glyph, glyph, glyph
        if not glyph and role in _ROLE_GLYPHS:
            return lead, _ROLE_GLYPHS[role][self.ascii], role
        return lead, self._glyph(glyph or tile), role

    def _glyph(self, tile: str) -> str:
        return _DIGITS.get(tile) or (tile if self.ascii else _SYMBOLS.get(tile, tile))

    def _art(self, tile: str, glyph: str, highlight: Highlight | None) -> tuple[str, ...] | None:
        """A large picture of the glyph, unless a highlight's lead must be seen beside it."""
        if self.height < _ART_LINES or self.ascii:
            return None
        if highlight and highlight.lead not in (" " if self.theme is MONO else " *"):
            return None
        from campo_minado.tui.drawing.tile_art import art_for

        if tile in DIMMED and not highlight:
            return art_for(tile, self.height)
        return art_for("✱" if glyph == "●" else glyph, self.height)

    def _shaded(self, style: Style, shade: int) -> Style:
        if shade and style.bg in self.theme.other_shade:
            return style._replace(bg=self.theme.other_shade[style.bg])
        return style


class PictureTiles(Tiles):
    """Leaves blanks for the terminal to paint pictures on, in full colour whatever its text has."""

    def __init__(self, theme_name: str, height: int = 1) -> None:
        self._is_grey = theme_name == "mono"
        super().__init__(theme_for("classic" if self._is_grey else theme_name, 256), False, height)
        self._tints_differ = not self._is_grey

    def sample(self, highlight: Highlight) -> Span:
        return self._tile("#", highlight, False, 0)[0]

    def _draw_tile(
        self, tile: str, highlight: Highlight | None, is_cursor: bool, shade: int
    ) -> tuple[Span, ...]:
        face = self._face(tile, highlight, is_cursor)
        picture = Picture(face, self.width, self.height, self._is_grey)
        blank, style = " " * self.width, Style(is_under_picture=True)
        return (blank, style._replace(picture=picture)), *[(blank, style)] * (self.height - 1)


def _with_edges(lines: list[Span]) -> list[Span]:
    """A tile with a thin line at its right and below, for a theme that has no two shades."""
    *upper, (text, style) = [(text[:-1] + "▕", style) for text, style in lines]
    return [*upper, (text, style._replace(underline=True))]


def tile_heights(lines: int | None, ascii: bool) -> range:
    """The heights to choose from, the largest first: so many `lines`, or with None any.

    Left to itself, ASCII keeps to one line, since its digits cannot grow.
    """
    if lines:
        return range(lines, lines + 1)
    return range(1 if ascii else LARGEST, 0, -1)
