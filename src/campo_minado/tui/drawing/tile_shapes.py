"""A tile's face as lines of text, with its edges.

A tile has twice as many columns as lines, which is about square. Its edges lie within those
characters, so a click always lands on the tile whose colour is under it.
"""

from campo_minado.tui.drawing.themes import MONO, Theme
from campo_minado.tui.drawing.tile_art import art_for
from campo_minado.tui.frame import Face, Frame, Style, text_line

_ART_LINES = 4  # from which a tile has room for large signs


def ascii_tile(face: Face, theme: Theme, height: int) -> Frame:
    """From two lines up, it has a rule at its right and below."""
    if height == 1:
        return [text_line(face.lead + face.glyph, face.style)]
    width, ink = 2 * height - 1, theme.tiles["#" if face.is_covered else "."].fg
    rule = face.style._replace(fg=ink, bold=False, underline=False)
    lines = [((text, face.style), ("|", rule)) for text in _inside(face, width, height - 1)]
    return [*lines, text_line("_" * width + "|", rule)]


def small_tile(face: Face, theme: Theme) -> Frame:
    """One line has no room for a gap, so an eighth block and an underline stand for it."""
    if theme is MONO:
        return [text_line(face.lead + ("■" if _is_bare_cover(face) else face.glyph), face.style)]
    if face.lead != " ":
        return [text_line(face.glyph + face.lead, face.style)]
    rule = Style(theme.gap, face.style.bg)
    if face.glyph == " ":
        return [text_line(" ▕", rule._replace(underline=True))]
    return [((face.glyph, face.style), ("▕", rule))]


def large_tile(face: Face, theme: Theme, height: int) -> Frame:
    """It has a gap of one column at its right, and of half a line below."""
    width, gap = 2 * height - 1, (" ", Style(theme.gap, theme.gap))
    inside, style = _inside(face, width, height - 1), face.style._replace(underline=False)
    if height >= _ART_LINES and (art := art_for(face.glyph, width, height - 1)):
        inside = [face.lead + art[0][1:], *art[1:]]
    if style.bg == theme.gap and not style.reverse:
        return _tile_without_colour(face, theme, inside, style)
    # Only lower blocks are used, since xterm leaves a hairline above an upper one.
    edge = Style(theme.gap, style.bg, reverse=style.reverse)
    if height == 3:  # a quarter of a line above and below puts the sign in the very middle
        above = "▆" * width, edge._replace(reverse=not edge.reverse)
        return [(above, gap), ((inside[1], style), gap), (("▂" * width, edge), gap)]
    return [*(((text, style), gap) for text in inside), (("▄" * width, edge), gap)]


def _tile_without_colour(face: Face, theme: Theme, inside: list[str], style: Style) -> Frame:
    """A cover is a faint block, and any other tile stands on a rule: a thick one if covered."""
    width, faint = len(inside[0]), theme.tiles["."]
    if _is_bare_cover(face):
        inside = [("█" if style == faint else "░") * width] * len(inside)  # or a proof's tint
    lines = [((text, style), (" ", faint)) for text in inside]
    return [*lines, text_line(("▀" if face.is_covered else "▔") * width + " ", faint)]


def _inside(face: Face, width: int, lines: int) -> list[str]:
    """So many lines, with the sign in the middle one, or else in the one below the middle."""
    text = face.glyph if len(face.glyph) > 1 else face.lead + face.glyph + " "
    return [(text if y == lines // 2 else "").center(width) for y in range(lines)]


def _is_bare_cover(face: Face) -> bool:
    return face.is_covered and face.glyph == " " and face.lead == " " and not face.is_cursor
