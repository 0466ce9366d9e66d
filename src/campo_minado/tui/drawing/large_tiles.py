"""Tiles of several lines: covered cells are keys on a plain floor, with a gap around each."""

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.drawing.tiles import Highlights, Tiles, joined
from campo_minado.tui.frame import Frame, Span, Style

_SIZES = ((12, 6), (10, 5), (8, 4), (6, 3), (4, 2))
_TALL = 4  # lines, from which a glyph takes three
_TALL_GLYPHS = {
    "1": ("╺┓ ", " ┃ ", "╺┻╸"),
    "2": ("╺━┓", "┏━┛", "┗━╸"),
    "3": ("╺━┓", " ━┫", "╺━┛"),
    "4": ("╻ ╻", "┗━┫", "  ╹"),
    "5": ("┏━╸", "┗━┓", "╺━┛"),
    "6": ("┏━╸", "┣━┓", "┗━┛"),
    "7": ("╺━┓", "  ┃", "  ╹"),
    "8": ("┏━┓", "┣━┫", "┗━┛"),
    "⚑": ("▗▄▄", "▐▀▀", "▐  "),
    **dict.fromkeys("✱✸", ("╲│╱", "─●─", "╱│╲")),
}


class LargeTiles(Tiles):
    def _row(self, tiles: str, marks: Highlights, cursor: int | None, parity: int) -> Frame:
        marked, gap = dict(marks), (" ", self.theme.tiles["."])
        lines: list[list[Span]] = [[] for _ in range(self.height)]
        for column, tile in enumerate(tiles):
            key = self._key(*self.look(tile, marked.get(column), is_cursor=False))
            if column == cursor:
                pointed = self._key(*self.look(tile, marked.get(column), is_cursor=True))
                # On the lower tiles it is only a bar, so that a move sends few bytes.
                middle = (self.height - 1) // 2
                key[middle] = pointed[middle]
                key = pointed if self.height >= _TALL else key
            for line, span in zip(lines, key, strict=True):
                line += span, gap
        return list(map(joined, lines))

    def _key(self, lead: str, glyph: str, style: Style) -> list[Span]:
        """A key is painted as background, with the floor drawn over its foot: it has no seam."""
        width, floor = self.width - 1, self.theme.tiles["."].bg
        lines = [(" " * width, style)] * self.height
        if style.bg != floor:
            lines[-1] = (("▃" if self.height % 2 else "▅") * width, Style(floor, style.bg))
        parts = _TALL_GLYPHS.get(glyph, (glyph,)) if self.height >= _TALL else (glyph,)
        middle = (self.height - 1) // 2
        for y, part in enumerate(parts, middle - len(parts) // 2):
            text = part.center(width)
            lines[y] = (lead + text[1:] if y == middle and len(part) < width else text, style)
        return lines


def tile_sizes(theme: Theme, ascii: bool, may_be_large: bool) -> list[Tiles]:
    """The largest first. The last one scrolls where none fits."""
    small = Tiles(theme, ascii)
    if small.has_border or not may_be_large:
        return [small]
    return [*(LargeTiles(theme, ascii, *size) for size in _SIZES), Tiles(theme, ascii, 3), small]
