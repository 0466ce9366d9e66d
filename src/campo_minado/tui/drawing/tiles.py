"""Drawing rows of tiles: which sign and colour each cell gets.

A row is a string of the board's tiles, with `DIMMED` numbers and `PRESSED` covers among them.
"""

from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import State
from campo_minado.position.grid import Cell
from campo_minado.text import odds
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.drawing.themes import BARS, DIMMED, MONO, NUMBERS, PRESSED, Theme, theme_for
from campo_minado.tui.drawing.tile_shapes import ascii_tile, large_tile, small_tile
from campo_minado.tui.frame import (
    Face,
    Frame,
    Line,
    Picture,
    Style,
    gap,
    length,
    paragraph,
    text_line,
)

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

LARGEST = 6  # lines

_OPEN = "." + PRESSED + NUMBERS + DIMMED
_IN_ASCII = dict(zip(DIMMED, NUMBERS, strict=True)) | {PRESSED: "."}
_SYMBOLS = _IN_ASCII | {"#": " ", "F": "⚑", ".": "·", PRESSED: "·", "*": "✱", "X": "✸", "!": "✗"}
_ROLE_GLYPHS = {"safe": ("✓", "o"), "mine": ("●", "@")}  # with symbols, and in ASCII
_ROWS_KEPT = 256  # more than a window shows, so that a move draws only the rows that it changes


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
    """Draws tiles of one size."""

    def __init__(self, theme: Theme, ascii: bool, height: int = 1) -> None:
        self.theme = theme
        self.ascii = ascii
        self.width = 2 * height
        self.height = height
        # Whether the gaps need closing above the board and at its left.
        self.has_rim = height > 1 and not ascii and theme is not MONO
        self._colours = theme  # of the tiles themselves
        self._tints_differ = theme.has_all_colours and not ascii
        self._tile = lru_cache(maxsize=None)(self._draw_tile)
        self.row = lru_cache(maxsize=_ROWS_KEPT)(self._draw_row)

    def _draw_row(
        self,
        tiles: str,
        highlights: Highlights = (),
        cursor: int | None = None,
        state: State = State.PLAYING,
    ) -> Frame:
        lit = dict(highlights)
        drawn = [
            self._tile(tile, lit.get(column), column == cursor, state)
            for column, tile in enumerate(tiles)
        ]
        return [tuple(chain(*parts)) for parts in zip(*drawn, strict=True)]

    def legend(self, entries: Legend, width: int) -> Frame:
        lines: Frame = []
        for samples, meaning in entries:
            signs = (*gap(1), *chain(*map(self.sample, samples)), *gap(1))
            first, *rest = paragraph(meaning, self.theme.dim, width - length(signs))
            if not lines or length(lines[-1] + signs + first) > width:
                lines.append(())
            lines[-1] += signs + first
            if rest:
                lines += [*(gap(length(signs)) + line for line in rest), ()]
        return [line for line in lines if line]

    def sample(self, highlight: Highlight) -> Line:
        """The top line of a highlighted tile: all of a small one, for a legend."""
        return self.row("#", ((0, highlight),))[0]

    def sign(self, role: str) -> str:
        """The character of a highlight, for a sentence."""
        return self._signs("#", Highlight(role))[1]

    def _draw_tile(
        self, tile: str, highlight: Highlight | None, is_cursor: bool, state: State
    ) -> Frame:
        lead, glyph, role = self._signs(tile, highlight)
        if is_cursor:
            role = "cursor"
            if self._colours is MONO:  # which has no colour to show it
                lead = "▸"
        elif glyph == "·" and not highlight and self._colours.has_all_colours:
            glyph = " "
        colours = self._colours
        style = colours.endings.get(state, {}).get(role) or colours.tiles[role]
        is_dimmed = tile in DIMMED and not highlight
        return self._shape(Face(lead, glyph, style, tile not in _OPEN, is_cursor, is_dimmed))

    def _shape(self, face: Face) -> Frame:
        if self.ascii:
            return ascii_tile(face, self.theme, self.height)
        if self.height == 1:
            return small_tile(face, self.theme)
        return large_tile(face, self.theme, self.height)

    def _signs(self, tile: str, highlight: Highlight | None) -> tuple[str, str, str]:
        """A cell's lead, its glyph or label, and the role that gives its style."""
        glyphs = _IN_ASCII if self.ascii else _SYMBOLS
        role, glyph, lead, label = highlight or Highlight(tile)
        if lead == "*" and self._tints_differ:  # the tint says as much
            lead = " "
        if label and self.width > len(label):
            return lead, label, role
        if glyph in BARS and self._tints_differ:
            return lead, " ", role
        if not glyph and role in _ROLE_GLYPHS:
            return lead, _ROLE_GLYPHS[role][self.ascii], role
        return lead, glyphs.get(glyph or tile, glyph or tile), role


class PictureTiles(Tiles):
    """Leaves blanks for the terminal to paint pictures on, in full colour whatever its text has."""

    def __init__(self, theme: Theme, look: str, height: int = 1) -> None:
        """`theme` is that of the text, and `look` names that of the pictures."""
        super().__init__(theme, False, height)
        self.has_rim = False
        self._is_grey = look == "mono"
        self._colours = theme_for("classic" if self._is_grey else look, 256)
        self._tints_differ = not self._is_grey

    def _shape(self, face: Face) -> Frame:
        picture = Picture(face, self.width, self.height, self._is_grey)
        blank, style = " " * self.width, Style(is_under_picture=True)
        top = text_line(blank, style._replace(picture=picture))
        return [top, *[text_line(blank, style)] * (self.height - 1)]


def tile_heights(lines: int | str, ascii: bool) -> range:
    """The heights to choose from, the largest first: so many `lines`, or with "auto" any.

    Left to itself, ASCII keeps to one line, since its digits cannot grow.
    """
    if isinstance(lines, int):
        return range(lines, lines + 1)
    return range(1 if ascii else LARGEST, 0, -1)


def odds_highlights(analysis: "Analysis", masks: CellMasks) -> dict[Cell, Highlight]:
    """The frontier's odds. The other cells share one figure, shown only if it is certain."""
    is_certain = odds.untouched_risk(analysis) in (0, 1)
    cells = masks.listed(masks.unflagged if is_certain else masks.frontier)
    return {cell: _risk_highlight(odds.risk_of(analysis, cell)) for cell in cells}


def odds_legend() -> Legend:
    return [([_risk_highlight(risk)], meaning) for risk, meaning in odds.odds_legend().items()]


def _risk_highlight(risk: float) -> Highlight:
    if risk in (0, 1):
        return Highlight("mine" if risk else "safe")
    grade = odds.grade(risk)
    return Highlight(f"risk{grade}", odds.GLYPHS[grade], label=odds.short_percent(risk))
