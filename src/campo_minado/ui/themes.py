"""Colours. A tile carries its own background, so the board reads well on any terminal's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campo_minado.ui.frame import PLAIN, Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)


class Relief(NamedTuple):
    """How a theme with enough colours makes covered tiles stand out from the floor."""

    chequer: tuple[Style, Style]  # for small tiles
    edges: Mapping[str | float, int]  # for large ones: the colour of a raised tile's front, by face


class Theme(NamedTuple):
    dim: Style
    accent: Style
    good: Style
    bad: Style
    selected: Style
    cursor: Style
    # By tile (`# F ? . 1-8 * X !`), and for what the coach points at: look, safe and mine.
    tiles: Mapping[str, Style]
    heat: Sequence[Style]  # safe, six grades of risk, mine
    relief: Relief | None = None


def _painted(
    *,
    text: tuple[int, int, int, int],
    covered: tuple[int, int, int],
    lid_ink: int,
    floor: int,
    dot: int,
    numbers: Sequence[int],
    flag: tuple[int, int, int],
    mine: tuple[int, int],
    safe: int,
    danger: int,
    look: int,
    heat: Sequence[int],
) -> Theme:
    """A theme for 256 colours.

    `text` is dim, accent, good and bad. `covered` is two shades and an edge. `flag` is glyph,
    background and edge; `mine`, glyph and background.
    """
    dim, accent, good, bad = text
    ink, paper = 16, 231
    tiles = {str(n): Style(colour, floor, bold=True) for n, colour in enumerate(numbers, 1)} | {
        "#": Style(lid_ink, covered[0]),
        "?": Style(ink, covered[0], bold=True),
        ".": Style(dot, floor),
        "F": Style(*flag[:2]),
        "*": Style(*mine),
        "X": Style(paper, danger, bold=True),
        "!": Style(ink, 214, bold=True),
        "look": Style(ink, look, bold=True, underline=True),
        "safe": Style(ink, safe, bold=True),
        "mine": Style(paper, danger, bold=True),
    }
    return Theme(
        dim=Style(dim),
        accent=Style(accent, bold=True),
        good=Style(good, bold=True),
        bad=Style(bad, bold=True),
        selected=Style(ink, 220),
        cursor=Style(ink, 220),
        tiles=tiles,
        heat=[Style(ink, safe), *(Style(ink, bg) for bg in heat), Style(paper, danger)],
        relief=Relief(
            chequer=(Style(covered[0], covered[2]), Style(covered[1], covered[2])),
            edges={"#": covered[2], "?": covered[2], "F": flag[2]},
        ),
    )


_WARM = (151, 187, 223, 216, 209, 203)

DARK = _painted(
    text=(245, 75, 77, 203),
    covered=(67, 74, 24),
    lid_ink=153,
    floor=235,
    dot=239,
    numbers=(75, 114, 203, 177, 215, 80, 231, 248),
    flag=(231, 167, 88),
    mine=(16, 250),
    safe=77,
    danger=160,
    look=183,
    heat=_WARM,
)
LIGHT = _painted(
    text=(242, 26, 28, 160),
    covered=(110, 117, 67),
    lid_ink=24,
    floor=255,
    dot=250,
    numbers=(26, 28, 160, 54, 94, 30, 16, 241),
    flag=(231, 167, 124),
    mine=(231, 238),
    safe=77,
    danger=160,
    look=183,
    heat=_WARM,
)
# Blue against orange, and light against dark: no pair that counts is red against green.
COLORBLIND = _painted(
    text=(245, 74, 74, 214),
    covered=(244, 246, 240),
    lid_ink=254,
    floor=234,
    dot=239,
    numbers=(117, 227, 208, 231, 175, 36, 33, 248),
    flag=(231, 25, 18),
    mine=(16, 253),
    safe=117,
    danger=130,
    look=231,
    heat=(153, 195, 230, 222, 214, 172),
)

_BOLD = Style(bold=True)
_REVERSE = Style(reverse=True)
_POINTED_AT = Style(bold=True, underline=True)
MONO = Theme(
    dim=PLAIN,
    accent=_BOLD,
    good=_BOLD,
    bad=_BOLD,
    selected=_REVERSE,
    cursor=_REVERSE,
    tiles=dict.fromkeys("#?.", PLAIN)
    | dict.fromkeys("12345678F*", _BOLD)
    | dict.fromkeys(("X", "!", "safe", "mine"), _POINTED_AT)
    | {"look": Style(bold=True, reverse=True, underline=True)},
    heat=[_BOLD, *[PLAIN] * 6, _BOLD],
)

_BRIGHT = (CYAN, GREEN, RED, MAGENTA, YELLOW, BLUE, WHITE)
EIGHT_COLOURS = MONO._replace(
    good=Style(GREEN, bold=True),
    bad=Style(RED, bold=True),
    cursor=Style(YELLOW, BLACK, reverse=True),
    tiles={str(n): Style(colour, BLACK, bold=True) for n, colour in enumerate(_BRIGHT, 1)}
    | dict.fromkeys("8.", Style(WHITE, BLACK))
    | {
        "#": Style(WHITE, BLUE),
        "?": Style(YELLOW, BLUE, bold=True),
        "F": Style(RED, WHITE),
        "*": Style(RED, BLACK, bold=True),
        "X": Style(WHITE, RED, bold=True),
        "!": Style(BLACK, YELLOW),
        "look": Style(WHITE, MAGENTA, bold=True, underline=True),
        "safe": Style(BLACK, GREEN),
        "mine": Style(WHITE, RED, bold=True),
    },
    heat=[Style(BLACK, bg) for bg in (GREEN, CYAN, CYAN, WHITE, WHITE, MAGENTA, MAGENTA, RED)],
)

THEMES = {"dark": DARK, "light": LIGHT, "colorblind": COLORBLIND, "mono": MONO}


def theme_for(name: str, colours: int) -> Theme:
    """The nearest to the named theme that a terminal with so many colours can show."""
    if colours >= 256:
        return THEMES[name]
    return EIGHT_COLOURS if colours >= 8 and name in ("dark", "light") else MONO
