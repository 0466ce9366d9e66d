"""Digits and signs for large tiles, in block characters of two pixels by two."""

from campo_minado.tui.drawing.themes import NUMBERS

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by bits: 1 and 2 are the upper pixels, 4 and 8 the lower ones


def _sheet(glyphs: str, picture: str) -> dict[str, tuple[str, ...]]:
    """The pixels of each of `glyphs`, from pictures that stand side by side between bars."""
    lines = [line.strip().strip("|").split("|") for line in picture.strip().splitlines()]
    return dict(zip(glyphs, zip(*lines, strict=True), strict=True))


_PIXELS = _sheet(
    NUMBERS + "?A",
    """
    | ####   |####### |####### |##    ##|########| ###### |########| ###### |####### | ###### |
    |   ##   |      ##|      ##|##    ##|##      |##      |      ##|##    ##|      ##|##    ##|
    |   ##   | ###### |  ##### |########|####### |####### |    ### | ###### |   #### |########|
    |   ##   |##      |      ##|      ##|      ##|##    ##|   ##   |##    ##|        |##    ##|
    | ###### |########|####### |      ##|####### | ###### |   ##   | ###### |   ##   |##    ##|
    """,
) | _sheet(
    "⚑✱✸✓✗=",
    """
    | ####     |  ######  |##  ##  ##|        ##|###    ###|      |
    | ######## |## #######|  ######  |      ### |  ######  |######|
    | #####    |##########|##########|###  ###  |    ##    |      |
    | #        |##########|  ######  | #####    |  ######  |######|
    |####      |  ######  |##  ##  ##|   ##     |###    ###|      |
    """,
)
_PIXELS["●"] = _PIXELS["✱"]


def art_for(glyph: str, columns: int, lines: int) -> list[str] | None:
    """The glyph in the very middle of a tile, if it has a picture.

    The tile has so many whole `lines`, and half a line below them.
    """
    if glyph not in _PIXELS:
        return None
    picture = [row.center(2 * columns) for row in _PIXELS[glyph]]
    margin = [" " * 2 * columns] * ((2 * lines + 1 - len(picture)) // 2)
    pixels = [*margin, *picture, *margin[1:]]
    return [
        "".join(_quadrant(upper[x : x + 2] + lower[x : x + 2]) for x in range(0, len(upper), 2))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _quadrant(pixels: str) -> str:
    return _QUADRANTS[sum(1 << place for place, pixel in enumerate(pixels) if pixel == "#")]
