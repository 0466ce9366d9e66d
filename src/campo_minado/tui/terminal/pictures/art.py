"""The picture of a tile: a bevelled cover or a ruled floor, and what stands on it."""

from campo_minado.tui.drawing.themes import BARS
from campo_minado.tui.frame import Picture
from campo_minado.tui.terminal.pictures.bitmap import Bitmap, Rgb
from campo_minado.tui.terminal.pictures.glyphs import Box, draw_character, draw_flag, draw_mine

_BLACK, _WHITE, _GREY = (0, 0, 0), (255, 255, 255), (128, 128, 128)
_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of the 256-colour palette
_MINES = "✱✸●"


def draw_tile(picture: Picture, width: int, height: int) -> Bitmap:
    """`picture` at a size in pixels."""
    face = picture.face
    ink, ground = rgb(face.style.fg), rgb(face.style.bg)
    if picture.is_grey:
        ink, ground = _grey(ink), _grey(ground)
    bitmap = Bitmap(width, height, ground)
    edge = max(round(min(width, height) / 12), 1)
    if face.glyph in BARS:
        level = round((height - 2 * edge) * (BARS.index(face.glyph) + 1) / (len(BARS) + 1))
        bitmap.rectangle(0, height - edge - level, width, level, ink)
    elif face.glyph != " " or face.lead != " ":
        _draw_face(bitmap, picture, ink, ground)

    if face.is_covered:
        light = _mixed(ground, _WHITE, 0.85 if luminance(ground) > 0.3 else 0.28)
        _draw_bevel(bitmap, edge, light, _mixed(ground, _BLACK, 0.45))
    else:
        line, thickness = _mixed(ground, _GREY, 0.45), (edge + 2) // 3
        bitmap.rectangle(0, 0, width, thickness, line)
        bitmap.rectangle(0, 0, thickness, height, line)
    if face.is_cursor and picture.is_grey:  # which has no colour to show it
        _draw_bevel(bitmap, edge, ink, ink)
    return bitmap


def _draw_bevel(bitmap: Bitmap, edge: int, light: Rgb, shadow: Rgb) -> None:
    width, height = bitmap.width, bitmap.height
    for depth in range(edge):
        across, down = width - 2 * depth, height - 2 * depth
        bitmap.rectangle(depth, depth, across, 1, light)
        bitmap.rectangle(depth, depth, 1, down, light)
        bitmap.rectangle(depth, height - 1 - depth, across, 1, shadow)
        bitmap.rectangle(width - 1 - depth, depth, 1, down, shadow)


def _draw_face(bitmap: Bitmap, picture: Picture, ink: Rgb, ground: Rgb) -> None:
    """A label of several characters, or a glyph with any lead to its left."""
    face, box = picture.face, Box(0, 0, bitmap.width, bitmap.height)
    if len(face.glyph) > 1:
        label, room = face.glyph.strip(), box.inner(0.76, 0.4)
        pitch = room.width // 3
        pen = max(round(pitch / 5), 1)
        left = (box.width - len(label) * pitch + pen) // 2
        for place, character in enumerate(label):
            slot = room._replace(left=left + place * pitch, width=pitch - pen)
            draw_character(bitmap, character, slot, pen, ink)
        return
    if face.lead == "*":  # a number that is pointed out without colour
        thickness = max(box.height // 10, 1)
        bitmap.rectangle(0, box.height - thickness, box.width, thickness, ink)
    elif face.lead != " ":
        room = box.inner(0.8, 0.8)
        lead = room._replace(width=round(room.width * 0.36))
        draw_character(bitmap, face.lead, lead.inner(0.8, 0.7), max(box.width // 11, 1), ink)
        box = room._replace(left=room.left + lead.width, width=room.width - lead.width + 1)

    if face.glyph == "⚑":
        pole = _BLACK if luminance(ground) > 0.2 else _mixed(ground, _WHITE, 0.85)
        draw_flag(bitmap, box.inner(0.62, 0.66), ink, pole)
    elif face.glyph in _MINES:
        if face.glyph == "✱" and ink == _WHITE:  # so many white ones would dazzle
            ink = _mixed(ink, ground, 0.3)
        glint = _WHITE if ink == _BLACK else ground
        draw_mine(bitmap, box.inner(0.76, 0.76), ink, glint)
    elif face.glyph != " ":
        pen = round(min(box.width * 1.2, box.height) * 0.112 + 0.2)
        if face.is_dimmed:
            pen = max(round(pen * 0.6), 1)
        draw_character(bitmap, face.glyph, box.inner(0.52, 0.66), pen, ink)


def rgb(colour: int) -> Rgb:
    """A colour of the 256-colour palette, from 16 up."""
    if colour >= 232:
        level = 8 + 10 * (colour - 232)
        return level, level, level
    red, rest = divmod(colour - 16, 36)
    return _CUBE[red], _CUBE[rest // 6], _CUBE[rest % 6]


def luminance(colour: Rgb) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _grey(colour: Rgb) -> Rgb:
    """The grey that is as bright, and so has the same contrast."""
    level = round(255 * luminance(colour) ** (1 / 2.2))
    return level, level, level


def _mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
