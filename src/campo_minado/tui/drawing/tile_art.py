"""Digits and signs for tiles of three lines and more.

A tile of three lines has room only for box-drawing strokes. Larger ones have pixels: a character is
two square ones, one above the other.
"""

from campo_minado.tui.drawing.themes import DIMMED, NUMBERS

Art = tuple[str, ...]
"""Its lines, to be put in the middle of a tile."""

_SIGNS = "⚑✱✓✗✸"  # a flag, a mine, a safe cell, a wrong flag, and the mine that went off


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
    NUMBERS,
    """
    |╺┓  |╺━━┓|╺━━┓|╻  ╻|┏━━╸|┏━━╸|╺━━┓|┏━━┓|
    | ┃  |┏━━┛| ━━┫|┗━━┫|┗━━┓|┣━━┓|   ┃|┣━━┫|
    |╺┻━ |┗━━╸|╺━━┛|   ╹|╺━━┛|┗━━┛|   ╹|┗━━┛|
    """,
) | _sheet(
    _SIGNS,
    """
    |▗▅▃▁|▗▄▄▖|    ▄|▄  ▄|▚▄▄▞|
    |▐█▀▔|████|▄ ▄▀ | ██ |████|
    |▐   |▝▀▀▘| ▀   |▀  ▀|▞▀▀▚|
    """,
)
_SMALL_PIXELS = _sheet(
    NUMBERS,
    """
    |      |      |      |      |      |      |      |      |
    |  ##  | ###  | ###  | #  # | #### |  ##  | #### |  ##  |
    | ###  |    # |    # | #  # | #    | #    |    # | #  # |
    |  ##  |    # |  ##  | #  # | ###  | ###  |   #  |  ##  |
    |  ##  |  ##  |    # | #### |    # | #  # |   #  | #  # |
    |  ##  | #    |    # |    # |    # | #  # |  #   | #  # |
    | #### | #### | ###  |    # | ###  |  ##  |  #   |  ##  |
    |      |      |      |      |      |      |      |      |
    """,
) | _sheet(
    _SIGNS,
    """
    |      |      |      |      |      |
    |###   | #### |     #|##  ##|# ## #|
    |######|# ####|    ##|######| #### |
    |######|######|#  ###| #### |######|
    |###   |######|##### | #### |######|
    |#     |######| ###  |######| #### |
    |#     | #### |  #   |##  ##|# ## #|
    |      |      |      |      |      |
    """,
)
_LARGE_PIXELS = _sheet(
    NUMBERS,
    """
    |        |        |        |        |        |        |        |        |
    |   ##   |  ####  | #####  | ##  ## | ###### |  ####  | ###### |  ####  |
    |  ###   | ##  ## |     ## | ##  ## | ##     | ##     |     ## | ##  ## |
    | ####   |     ## |     ## | ##  ## | ##     | ##     |     ## | ##  ## |
    |   ##   |    ##  |  ####  | ###### | #####  | #####  |    ##  |  ####  |
    |   ##   |   ##   |     ## |     ## |     ## | ##  ## |    ##  | ##  ## |
    |   ##   |  ##    |     ## |     ## |     ## | ##  ## |   ##   | ##  ## |
    |   ##   | ##     |     ## |     ## |     ## | ##  ## |   ##   | ##  ## |
    | ###### | ###### | #####  |     ## | #####  |  ####  |   ##   |  ####  |
    |        |        |        |        |        |        |        |        |
    """,
) | _sheet(
    _SIGNS,
    """
    |        |        |        |        |        |
    | ##     |   ##   |        |##    ##|#  ##  #|
    | ####   | ###### |      ##|###  ###| ###### |
    | #######| #  ### |     ###| ###### | ###### |
    | #######|##  ####|##  ### |  ####  |########|
    | ####   |########|######  |  ####  |########|
    | #      | ###### | ####   | ###### | ###### |
    | #      | ###### |  ##    |###  ###| ###### |
    | #      |   ##   |        |##    ##|#  ##  #|
    |        |        |        |        |        |
    """,
)
_HALF_BLOCKS = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}  # by the upper and the lower pixel


def art_for(glyph: str, lines: int) -> Art | None:
    """The art of a number, a dimmed number or a sign in a tile of so many lines, if it has any."""
    if glyph in DIMMED:  # with less weight than the others of its size
        return _THIN[glyph] if lines == 3 else _STROKES[NUMBERS[DIMMED.index(glyph)]]
    if glyph not in _STROKES:
        return None
    if lines == 3:
        return _STROKES[glyph]
    pixels = (_SMALL_PIXELS if lines == 4 else _LARGE_PIXELS)[glyph]
    if lines == 6:  # half a line above and below puts it in the middle
        blank = " " * len(pixels[0])
        pixels = (blank, *pixels, blank)
    return tuple(
        "".join(_HALF_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )
