"""A pyte screen as a picture. It needs Pillow and the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont

CELL = (10, 20)
DARK = ("#d4d4d4", "#16171c")
LIGHT = ("#202020", "#ffffff")

_ANSI = {"brown": "#c4a000", "blue": "#3465a4", "red": "#ef2929", "green": "#4e9a06"}
# Terminals draw these themselves, so that they join up: left, top, right, bottom, in eighths.
_BLOCKS = {"▀": (0, 0, 8, 4), "▌": (0, 0, 4, 8), "▐": (4, 0, 8, 8)} | {
    block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")
}


def photograph(screen, colours=DARK):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{kind}.ttf", 17) for kind in ("", "-Bold")]
    width, height = CELL
    image = Image.new(
        "RGB", ((screen.columns + 2) * width, (screen.lines + 1) * height), colours[1]
    )
    draw = ImageDraw.Draw(image)
    glyphs = []
    for row in range(screen.lines):
        for col in range(screen.columns):
            char = screen.buffer[row][col]
            fg, bg = map(_colour, (char.fg, char.bg), colours)
            fg, bg = (bg, fg) if char.reverse else (fg, bg)
            x, y = (col + 1) * width, row * height + height // 2
            draw.rectangle((x, y, x + width - 1, y + height - 1), bg)
            glyphs.append((x, y, char, fg))
    for x, y, char, fg in glyphs:
        if char.data in _BLOCKS:
            left, top, right, bottom = (n / 8 for n in _BLOCKS[char.data])
            box = (
                x + left * width,
                y + top * height,
                x + right * width - 1,
                y + bottom * height - 1,
            )
            draw.rectangle(box, fg)
        elif char.data.strip():
            draw.text((x, y), char.data, fg, fonts[char.bold])
        if char.underscore:
            draw.line((x, y + height - 2, x + width, y + height - 2), fg)
    return image


def _colour(name, default):
    if name == "default":
        return default
    return _ANSI.get(name, name if name.isalpha() and name.strip("abcdef") else f"#{name}")
