"""Digits, flags and mines for tiles of three lines and more.

A tile of three lines has room only for box-drawing strokes. Larger ones have pixels: a character is
two square ones, one above the other.
"""

from campo_minado.tui.drawing.themes import DIMMED, NUMBERS

Art = tuple[str, ...]
"""Its lines, to be put in the middle of a tile."""


def _sheet(tiles: str, picture: str) -> dict[str, Art]:
    """The art of each of `tiles`, from pictures that stand side by side between bars."""
    lines = [line.strip().strip("|").split("|") for line in picture.strip().splitlines()]
    return dict(zip(tiles, zip(*lines, strict=True), strict=True))


_THIN = _sheet(
    DIMMED,
    """
    |╶┐  |╶──┐|╶──┐|╷  ╷|┌──╴|┌──╴|╶──┐|┌──┐|
    | │  |┌──┘| ──┤|└──┤|└──┐|├──┐|   │|├──┤|
    |╶┴─ |└──╴|╶──┘|   ╵|╶──┘|└──┘|   ╵|└──┘|
    """,
)
_STROKES = _sheet(
    NUMBERS + "F*",
    """
    |╺┓  |╺━━┓|╺━━┓|╻  ╻|┏━━╸|┏━━╸|╺━━┓|┏━━┓|▗▅▃▁|▗▄▄▖|
    | ┃  |┏━━┛| ━━┫|┗━━┫|┗━━┓|┣━━┓|   ┃|┣━━┫|▐█▀▔|████|
    |╺┻━ |┗━━╸|╺━━┛|   ╹|╺━━┛|┗━━┛|   ╹|┗━━┛|▐   |▝▀▀▘|
    """,
)
_SMALL_PIXELS = _sheet(
    NUMBERS + "F*",
    """
    |      |      |      |      |      |      |      |      |      |      |
    |  ##  | ###  | ###  | #  # | #### |  ##  | #### |  ##  |###   | #### |
    | ###  |    # |    # | #  # | #    | #    |    # | #  # |######|# ####|
    |  ##  |    # |  ##  | #  # | ###  | ###  |   #  |  ##  |######|######|
    |  ##  |  ##  |    # | #### |    # | #  # |   #  | #  # |###   |######|
    |  ##  | #    |    # |    # |    # | #  # |  #   | #  # |#     |######|
    | #### | #### | ###  |    # | ###  |  ##  |  #   |  ##  |#     | #### |
    |      |      |      |      |      |      |      |      |      |      |
    """,
)
_LARGE_PIXELS = _sheet(
    NUMBERS + "F*",
    """
    |        |        |        |        |        |        |        |        |        |        |
    |   ##   |  ####  | #####  | ##  ## | ###### |  ####  | ###### |  ####  | ##     |   ##   |
    |  ###   | ##  ## |     ## | ##  ## | ##     | ##     |     ## | ##  ## | ####   | ###### |
    | ####   |     ## |     ## | ##  ## | ##     | ##     |     ## | ##  ## | #######| #  ### |
    |   ##   |    ##  |  ####  | ###### | #####  | #####  |    ##  |  ####  | #######|##  ####|
    |   ##   |   ##   |     ## |     ## |     ## | ##  ## |    ##  | ##  ## | ####   |########|
    |   ##   |  ##    |     ## |     ## |     ## | ##  ## |   ##   | ##  ## | #      | ###### |
    |   ##   | ##     |     ## |     ## |     ## | ##  ## |   ##   | ##  ## | #      | ###### |
    | ###### | ###### | #####  |     ## | #####  |  ####  |   ##   |  ####  | #      |   ##   |
    |        |        |        |        |        |        |        |        |        |        |
    """,
)
_HALF_BLOCKS = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}  # by the upper and the lower pixel


def art_for(tile: str, lines: int) -> Art | None:
    """The art of a tile that is so many lines high, if it has any."""
    if tile in DIMMED:  # with less weight than the others of its size
        return _THIN[tile] if lines == 3 else _STROKES[NUMBERS[DIMMED.index(tile)]]
    if tile not in _STROKES:
        return None
    if lines == 3:
        return _STROKES[tile]
    pixels = (_SMALL_PIXELS if lines == 4 else _LARGE_PIXELS)[tile]
    if lines == 6:  # half a line above and below puts it in the middle
        blank = " " * len(pixels[0])
        pixels = (blank, *pixels, blank)
    return tuple(
        "".join(_HALF_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )
