"""A pyte screen as a picture. It needs Pillow and the DejaVu Sans Mono font."""

import unicodedata
from functools import cache

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

CELL = (10, 20)
DARK = ("#d4d4d4", "#000000")
LIGHT = ("#202020", "#ffffff")

# pyte drops faint text, so it is taken for italics, which the game never uses.
pyte.graphics.TEXT[2] = "+italics"

_ANSI = {"brown": "#c4a000", "blue": "#3465a4", "red": "#ef2929", "green": "#4e9a06"}
# Terminals draw these themselves, so that they join up: left, top, right, bottom, in eighths.
_BLOCKS = {
    **{block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")},
    "▀": (0, 0, 8, 4),
    "▌": (0, 0, 4, 8),
    "▐": (4, 0, 8, 8),
    "▔": (0, 0, 8, 1),
    "▕": (7, 0, 8, 8),
    "▖": (0, 4, 4, 8),
    "▗": (4, 4, 8, 8),
    "▘": (0, 0, 4, 4),
    "▝": (4, 0, 8, 4),
}
_COMPOSED = {"▚": "▘▗", "▞": "▝▖", "▙": "▘▄", "▟": "▝▄", "▛": "▀▖", "▜": "▀▗"}
# Likewise the box-drawing lines, by the words in their Unicode names.
_ARMS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_UNASSIGNED = "\U000e0000"


def photograph(screen, colours=DARK, pictures=None):
    """`pictures` are those of a `PictureTerminal`."""
    width, height = CELL
    size = (screen.columns + 2) * width, (screen.lines + 1) * height
    image = Image.new("RGB", size, colours[1])
    draw = ImageDraw.Draw(image)
    cells = [
        ((col + 1) * width, row * height + height // 2, screen.buffer[row][col])
        for row in range(screen.lines)
        for col in range(screen.columns)
    ]
    for x, y, char in cells:  # all of them first, since a glyph may overhang its cell
        _fill(draw, x, y, _BLOCKS["█"], _inks(char, colours)[1])
    for x, y, char in cells:
        ink, _ = _inks(char, colours)
        if char.data in _BLOCKS or char.data in _COMPOSED:
            for block in _COMPOSED.get(char.data, char.data):
                _fill(draw, x, y, _BLOCKS[block], ink)
        elif "─" <= char.data <= "╿":
            _stroke(draw, x, y, unicodedata.name(char.data), ink)
        elif char.data.strip():
            draw.text((x, y), char.data, ink, _font_for(char.data, char.bold))
        if char.underscore:
            draw.line((x, y + height - 2, x + width, y + height - 2), ink)
    for (col, row), (pixels, *part) in (pictures or {}).items():
        if part == [0, 0]:
            tile = Image.new("RGB", (len(pixels[0]), len(pixels)))
            tile.putdata([pixel for line in pixels for pixel in line])
            image.paste(tile, ((col + 1) * width, row * height + height // 2))
    return image


def screen_of(frame):
    """What a terminal would hold after drawing these lines, in a theme of 256 colours."""
    screen = pyte.Screen(max(sum(len(text) for text, _ in line) for line in frame), len(frame))
    for row, line in enumerate(frame, 1):
        screen.cursor_position(row, 1)
        for text, style in line:
            screen.select_graphic_rendition(0)
            screen.select_graphic_rendition(*[1] * style.bold, *[7] * style.reverse)
            screen.select_graphic_rendition(38, 5, style.fg, 48, 5, style.bg)
            screen.draw(text)
    return screen


def _fill(draw, x, y, eighths, colour):
    left, top, right, bottom = (
        round(n * side / 8) for n, side in zip(eighths, CELL * 2, strict=True)
    )
    draw.rectangle((x + left, y + top, x + right - 1, y + bottom - 1), colour)


def _stroke(draw, x, y, name, colour):
    words = name.replace("HORIZONTAL", "LEFT RIGHT").replace("VERTICAL", "UP DOWN").split()
    half_width, half_height = CELL[0] // 2, CELL[1] // 2
    x, y, spread = x + half_width, y + half_height, 2 if "HEAVY" in words else 1
    for right, down in (_ARMS[word] for word in words if word in _ARMS):
        end_x, end_y = x + right * half_width, y + down * half_height
        corner = min(x - spread, end_x), min(y - spread, end_y)
        draw.rectangle((*corner, max(x + spread, end_x) - 1, max(y + spread, end_y) - 1), colour)


def _inks(char, colours):
    ink, paper = map(_colour, (char.fg, char.bg), colours)
    if char.italics:
        ink = tuple((2 * one + other) // 3 for one, other in zip(ink, paper, strict=True))
    return (paper, ink) if char.reverse else (ink, paper)


def _colour(name, default):
    if name == "default":
        return ImageColor.getrgb(default)
    is_word = name.isalpha() and name.strip("abcdef")
    return ImageColor.getrgb(_ANSI.get(name, name if is_word else f"#{name}"))


@cache
def _font_for(glyph, is_bold):
    """The bold font lacks some symbols, which a terminal then takes from the plain one."""
    for kind in ("-Bold", "") if is_bold else ("",):
        font = ImageFont.truetype(f"DejaVuSansMono{kind}.ttf", 17)
        if bytes(font.getmask(glyph)) != bytes(font.getmask(_UNASSIGNED)):
            return font
    raise ValueError(f"the font has no {glyph}")
