"""Colours. The board has its own background, and the text around it follows the terminal's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campo_minado.board import State
from campo_minado.tui.frame import DEFAULT, PLAIN, Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
INK, PAPER = 16, 231

NUMBERS = "12345678"
DIMMED = "abcdefgh"
"""The tiles of the numbers 1 to 8 once they have nothing left to open."""

BARS = tuple("▁▂▃▄▅▆")
"""The rising odds, where no colours show them."""

PRESSED = "_"
"""The tile of a covered cell under a held button."""

_TINTS = ("first", "second", "shared", "supposed")
_RISKS = tuple(f"risk{grade}" for grade in range(1, 7))

Colours = tuple[int, int]
"""Those of a sign, and of its tile."""


class Theme(NamedTuple):
    dim: Style
    accent: Style
    good: Style
    bad: Style
    selected: Style
    tiles: Mapping[str, Style]  # by tile, and by a `Highlight`'s role
    endings: Mapping[State, Mapping[str, Style]] = {}  # the tiles that change when a game ends
    gap: int = DEFAULT  # the colour between the tiles

    @property
    def has_all_colours(self) -> bool:
        """Whether colours alone tell the tiles apart. If not, characters must."""
        return self.gap >= INK


class Palette(NamedTuple):
    """A board in 256 colours. Every number has a contrast of 4.5 or more on its tile."""

    gap: int
    cover: Colours  # the signs of a cover and a blank are drawn only in ASCII
    blank: Colours
    pressed: int
    flag: Colours
    floor: int  # under a number
    numbers: Sequence[int]
    dimmed: Sequence[int]
    # After a loss these are quiet, so that the eye goes to what went wrong.
    mine: Colours
    lost_cover: int
    lost_flag: Colours
    lost_safe: Colours
    safe: Colours = (INK, 78)
    danger: int = 160
    fatal: Colours = (PAPER, 196)  # the mine that went off
    wrong_flag: Colours = (INK, 172)
    # A proof's first number, its second, both, and what is only supposed.
    tints: tuple[int, int, int, int] = (159, 216, 183, 187)
    heat: Sequence[int] = (194, 225, 219, 213, 207, 165)  # the odds, unlike a flag or the cursor

    def tiles(self) -> dict[str, Style]:
        tiles = {
            ".": Style(*self.blank),
            "#": Style(*self.cover),
            PRESSED: Style(self.blank[0], self.pressed),
            "?": Style(INK, self.cover[1], bold=True),
            "F": Style(*self.flag, bold=True),
            "*": Style(*self.mine, bold=True),
            "X": Style(*self.fatal, bold=True),
            "!": Style(*self.wrong_flag, bold=True),
            "safe": Style(*self.safe, bold=True),
            "mine": Style(PAPER, self.danger),
            "cursor": _CURSOR._replace(bold=True),
        }
        for tile, ink in zip(NUMBERS, self.numbers, strict=True):
            tiles[tile] = Style(ink, self.floor, bold=True)
        for tile, ink in zip(DIMMED, self.dimmed, strict=True):
            tiles[tile] = Style(ink, self.floor)
        for role, tint in zip(_RISKS + _TINTS, (*self.heat, *self.tints), strict=True):
            tiles[role] = Style(INK, tint)
        return tiles

    def endings(self) -> dict[State, dict[str, Style]]:
        lost = {
            "#": Style(self.cover[0], self.lost_cover),
            "?": Style(self.mine[0], self.lost_cover),
            "F": Style(*self.lost_flag),
            "safe": Style(*self.lost_safe, bold=True),
        }
        return {State.LOST: lost, State.WON: {"F": Style(*self.safe, bold=True)}}


_CURSOR = Style(INK, 220)

_DARK = Palette(
    gap=234,
    cover=(110, 68),
    blank=(241, 235),
    pressed=24,
    flag=(PAPER, 167),
    floor=237,
    numbers=(117, 120, 210, 183, 221, 87, PAPER, 252),
    dimmed=(74, 114, 210, 146, 179, 80, 250, 248),
    mine=(INK, 244),
    lost_cover=60,
    lost_flag=(253, 95),
    lost_safe=(120, 23),
)
_LIGHT = Palette(
    gap=PAPER,
    cover=(153, 111),
    blank=(250, 255),
    pressed=189,
    flag=(PAPER, 167),
    floor=254,
    numbers=(20, 22, 124, 90, 88, 23, INK, 239),
    dimmed=(25, 22, 124, 90, 88, 23, 240, 241),
    mine=(INK, 248),
    lost_cover=146,
    lost_flag=(88, 181),
    lost_safe=(22, 151),
    tints=(123, 216, 183, 229),
)
PALETTES = {
    "dark": _DARK,
    "light": _LIGHT,
    "classic": _LIGHT._replace(
        gap=243,
        cover=(244, 249),
        blank=(250, 255),
        pressed=253,
        flag=(160, 224),
        floor=PAPER,
        numbers=(21, 28, 160, 18, 88, 23, INK, 239),
        dimmed=(61, 28, 160, 60, 95, 23, 240, 242),
        mine=(INK, 246),
        lost_cover=249,
    ),
    # Blue against orange, and light against dark: no pair that counts is red against green.
    "colorblind": _DARK._replace(
        flag=(PAPER, 130),
        numbers=(117, 227, 208, PAPER, 218, 43, 75, 252),
        dimmed=(74, 143, 208, 248, 218, 43, 75, 248),
        lost_safe=(159, 24),
        safe=(INK, 159),
        danger=88,
        fatal=(INK, 226),
        wrong_flag=(INK, 172),
        tints=(117, 214, 255, 181),
        heat=(153, 195, 230, 222, 214, 172),
    ),
}

# Dim, accent, good and bad, by whether the terminal is light. Where it has not said, they are
# middle tones, which have a contrast of 4.5 on both black and white.
_TEXT = {False: (246, 75, 77, 203), True: (242, 26, 28, 160), None: (243, 63, 29, 131)}
_COLOURBLIND_TEXT = {False: (246, 75, 75, 214), True: (242, 26, 26, 130), None: (243, 63, 63, 130)}

_BOLD, _REVERSE, _FAINT = Style(bold=True), Style(reverse=True), Style(faint=True)
MONO = Theme(
    dim=PLAIN,
    accent=_BOLD,
    good=_BOLD,
    bad=_BOLD,
    selected=_REVERSE,
    tiles=dict.fromkeys(("#", ".", PRESSED), _FAINT)
    | dict.fromkeys((*"?*", *DIMMED, *_RISKS), PLAIN)
    | dict.fromkeys(("F", *NUMBERS), _BOLD)
    | dict.fromkeys(("!", "safe", "mine", *_TINTS), Style(bold=True, underline=True))
    | dict.fromkeys(("X", "cursor"), _REVERSE),
)

_BASIC = (CYAN, GREEN, RED, MAGENTA, YELLOW, CYAN, WHITE, WHITE)
_BASIC_HEAT = (CYAN, CYAN, YELLOW, YELLOW, MAGENTA, MAGENTA)
EIGHT_COLOURS = MONO._replace(
    bad=Style(RED, bold=True),
    tiles={tile: Style(ink, BLACK, bold=True) for tile, ink in zip(NUMBERS, _BASIC, strict=True)}
    # Plain red is too dark to read on black.
    | {tile: Style(ink, BLACK, bold=ink == RED) for tile, ink in zip(DIMMED, _BASIC, strict=True)}
    | {role: Style(BLACK, heat) for role, heat in zip(_RISKS, _BASIC_HEAT, strict=True)}
    | dict.fromkeys("?*", Style(WHITE, BLUE, bold=True))
    | dict.fromkeys(("F", "X", "mine"), Style(WHITE, RED, bold=True))
    | dict.fromkeys((".", PRESSED), Style(WHITE, BLACK, faint=True))
    | {
        "#": Style(CYAN, BLUE),
        "!": Style(BLACK, MAGENTA),
        "safe": Style(BLACK, GREEN),
        "first": Style(BLACK, CYAN),
        "second": Style(BLACK, YELLOW),
        "shared": Style(BLACK, MAGENTA),
        "supposed": Style(WHITE, MAGENTA, bold=True),
        "cursor": Style(BLACK, WHITE),
    },
    endings={
        State.LOST: {"F": Style(YELLOW, BLUE, bold=True), "safe": Style(GREEN, BLUE, bold=True)},
        State.WON: {"F": Style(BLACK, GREEN)},
    },
    gap=BLACK,
)


def theme_for(name: str, colours: int, is_light: bool | None = None) -> Theme:
    """The nearest to the named theme that a terminal with so many colours can show."""
    if colours < 256 or name not in PALETTES:
        return EIGHT_COLOURS if colours >= 8 and name not in ("mono", "colorblind") else MONO
    palette = PALETTES[name]
    dim, *bright = (_COLOURBLIND_TEXT if name == "colorblind" else _TEXT)[is_light]
    accent, good, bad = (Style(colour, bold=True) for colour in bright)
    tiles, endings = palette.tiles(), palette.endings()
    return Theme(Style(dim), accent, good, bad, _CURSOR, tiles, endings, palette.gap)
