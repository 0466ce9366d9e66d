"""Digits and signs, drawn to fit a box of any size with strokes of whole pixels."""

from typing import NamedTuple

from campo_minado.tui.terminal.pictures.bitmap import Bitmap, Rgb

# A word is one stroke, through points on a grid from 0,0 at the top left to 8,8.
_STROKES = {
    "0": "2,0-6,0-8,1-8,7-6,8-2,8-0,7-0,1-2,0",
    "1": "1,2-4,0-4,8 0,8-8,8",
    "2": "0,1-2,0-6,0-8,1-8,3-0,7-0,8-8,8",
    "3": "0,0-6,0-8,1-8,3-6,4-3,4 6,4-8,5-8,7-6,8-0,8",
    "4": "1,0-0,5-8,5 7,0-7,8",
    "5": "8,0-0,0-0,4-6,4-8,5-8,7-6,8-0,8",
    "6": "7,0-2,0-0,1-0,7-2,8-6,8-8,7-8,5-6,4-0,4",
    "7": "0,0-8,0-8,1-3,8",
    "8": "2,4-0,3-0,1-2,0-6,0-8,1-8,3-6,4-2,4-0,5-0,7-2,8-6,8-8,7-8,5-6,4",
    "9": "1,8-6,8-8,7-8,1-6,0-2,0-0,1-0,3-2,4-8,4",
    "%": "8,1-0,7 0,1-1,1 7,7-8,7",
    "A": "0,8-0,3-4,0-8,3-8,8 0,5-8,5",
    "B": "0,4-0,0-5,0-7,1-7,3-5,4-0,4-0,8-6,8-8,7-8,5-5,4",
    "+": "0,4-8,4 4,1-4,7",
    "=": "0,2-8,2 0,6-8,6",
    "?": "0,1-2,0-6,0-8,1-8,2-4,4-4,5 4,8-4,8",
    "!": "4,0-4,5 4,8-4,8",
    "·": "4,4-4,4",
    "x": "0,1-8,7 8,1-0,7",
    "✓": "0,5-3,8-8,1",
    "✗": "0,0-8,8 8,0-0,8",
}


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def inner(self, width: float, height: float) -> "Box":
        """The box in the very middle of this one that has those shares of its size."""
        x_margin = round(self.width * (1 - width) / 2)
        y_margin = round(self.height * (1 - height) / 2)
        return Box(
            self.left + x_margin,
            self.top + y_margin,
            self.width - 2 * x_margin,
            self.height - 2 * y_margin,
        )


def draw_character(bitmap: Bitmap, character: str, box: Box, pen: int, ink: Rgb) -> None:
    for stroke in _STROKES[character].split():
        points = [
            (
                box.left + round(int(x) * (box.width - pen) / 8),
                box.top + round(int(y) * (box.height - pen) / 8),
            )
            for x, y in (point.split(",") for point in stroke.split("-"))
        ]
        bitmap.stroke(points, pen, ink)


def draw_flag(bitmap: Bitmap, box: Box, cloth: Rgb, pole: Rgb) -> None:
    thickness = max(round(box.width / 8), 1)
    reach = max(round(box.width * 0.2), 1)  # of the foot, to each side of the pole
    x, bottom = box.left + reach, box.top + box.height
    bitmap.rectangle(x, box.top, thickness, box.height, pole)
    bitmap.rectangle(box.left, bottom - thickness, 2 * reach + thickness, thickness, pole)
    half_height, length = round(box.height * 0.3), box.width - reach
    for y in range(-half_height, half_height + 1):
        width = thickness + round((length - thickness) * (1 - abs(y) / (half_height + 1)))
        bitmap.rectangle(x, box.top + half_height + y, width, 1, cloth)


def draw_mine(bitmap: Bitmap, box: Box, ink: Rgb, glint: Rgb) -> None:
    side = min(box.width, box.height)
    left, top = box.left + (box.width - side) // 2, box.top + (box.height - side) // 2
    pen = max(round(side / 9), 1)
    pen += (side - pen) % 2  # so that the spikes are in the very middle
    spike, corner = round(side * 0.15), round(side * 0.15)
    far, near = side - pen, side - pen - corner
    for x0, y0, x1, y1 in (
        (far // 2, 0, far // 2, far),
        (0, far // 2, far, far // 2),
        (corner, corner, near, near),
        (corner, near, near, corner),
    ):
        bitmap.stroke([(left + x0, top + y0), (left + x1, top + y1)], pen, ink)
    bitmap.disc(left + spike, top + spike, side - 2 * spike, ink)
    offset = round(side * 0.3)
    bitmap.disc(left + offset, top + offset, max(round(side / 6), 1), glint)
