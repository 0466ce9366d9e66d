"""A small picture in a few colours, and the shapes that can be drawn on it."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt

Rgb = tuple[int, int, int]
Point = tuple[int, int]


class Bitmap:
    """Each byte of `rows` is an index into `palette`. What is drawn past an edge is left out."""

    def __init__(self, width: int, height: int, background: Rgb) -> None:
        self.width = width
        self.height = height
        self.palette = [background]
        self.rows = [bytearray(width) for _ in range(height)]

    def rectangle(self, left: int, top: int, width: int, height: int, colour: Rgb) -> None:
        if colour not in self.palette:
            self.palette.append(colour)
        start, stop = max(left, 0), max(min(left + width, self.width), 0)
        pixels = bytes([self.palette.index(colour)]) * (stop - start)
        for row in self.rows[max(top, 0) : max(top + height, 0)]:
            row[start:stop] = pixels

    def disc(self, left: int, top: int, diameter: int, colour: Rgb) -> None:
        for y, inset in enumerate(_insets(diameter)):
            self.rectangle(left + inset, top + y, diameter - 2 * inset, 1, colour)

    def stroke(self, points: Sequence[Point], pen: int, colour: Rgb) -> None:
        """Join `points` with a round pen. Each is the top left corner of the pen's square."""
        insets = _insets(pen)
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            # The first and last place of the pen on each row.
            reach: dict[int, tuple[int, int]] = {}
            for step in range(steps + 1):
                x = x0 + round((x1 - x0) * step / steps)
                y = y0 + round((y1 - y0) * step / steps)
                first, last = reach.get(y, (x, x))
                reach[y] = min(first, x), max(last, x)
            for row in range(min(y0, y1), max(y0, y1) + pen):
                under_pen = [
                    (reach[row - down][0] + inset, reach[row - down][1] + pen - inset)
                    for down, inset in enumerate(insets)
                    if row - down in reach
                ]
                start, stop = min(under_pen)[0], max(stop for _, stop in under_pen)
                self.rectangle(start, row, stop - start, 1, colour)


def _insets(diameter: int) -> list[int]:
    """How far each row of a disc stays from the side of its square."""
    radius = diameter / 2
    halves = (sqrt(radius**2 - (y + 0.5 - radius) ** 2) for y in range(diameter))
    return [ceil(radius - half - 0.35) for half in halves]
