"""Colours. The board has its own background, and the text around it follows the terminal's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campo_minado.tui.frame import PLAIN, Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
INK, PAPER = 16, 231

NUMBERS = "12345678"
DIMMED = "abcdefgh"
"""The tiles of the numbers 1 to 8 once they have nothing left to open."""

BARS = tuple("▁▂▃▄▅▆")
"""The rising odds. In colour, they fill a tile as a level fills a glass."""

_TINTS = ("first", "second", "shared", "supposed")
_RISKS = tuple(f"risk{grade}" for grade in range(1, 7))


class Theme(NamedTuple):
    dim: Style
    accent: Style
    good: Style
    bad: Style
    selected: Style
    counter: Style  # of the mines and the time
    tiles: Mapping[str, Style]  # by tile, and by a `Highlight`'s role
    other_shade: Mapping[int, int] = {}  # the background that every second tile has instead

    @property
    def is_painted(self) -> bool:
        """Whether backgrounds alone tell the tiles apart. If not, characters must."""
        return bool(self.other_shade)


class Palette(NamedTuple):
    """A board in 256 colours. Every number has a contrast of 4.5 or more on both floors."""

    floors: tuple[int, int]  # the two shades of open cells
    covers: tuple[int, int]  # and of covered ones
    faint: tuple[int, int]  # the ASCII signs of a floor and a cover
    ink: int  # of mines and question marks
    flag: int
    numbers: Sequence[int]
    dimmed: Sequence[int]
    safe: int = 77
    danger: int = 160
    # A proof's first number, its second, both, and what is only supposed.
    tints: tuple[int, int, int, int] = (117, 216, 183, 187)
    heat: Sequence[int] = (151, 187, 223, 216, 209, 203)  # behind a percentage
    bars: Sequence[int] = ()  # of the odds, where the heat would not stand out from a cover

    def tiles(self) -> dict[str, Style]:
        floor, cover = self.floors[0], self.covers[0]
        tiles = {
            ".": Style(self.faint[0], floor),
            "#": Style(self.faint[1], cover),
            "?": Style(self.ink, cover, bold=True),
            "F": Style(self.flag, cover, bold=True),
            "*": Style(self.ink, cover, bold=True),
            "X": Style(PAPER, self.danger, bold=True),
            "!": Style(INK, 214, bold=True),
            "safe": Style(INK, self.safe, bold=True),
            "mine": Style(PAPER, self.danger),
            "cursor": _CURSOR._replace(bold=True),
        }
        for tile, ink in zip(NUMBERS, self.numbers, strict=True):
            tiles[tile] = Style(ink, floor, bold=True)
        for tile, ink in zip(DIMMED, self.dimmed, strict=True):
            tiles[tile] = Style(ink, floor)
        for role, tint in zip(_RISKS + _TINTS, (*self.heat, *self.tints), strict=True):
            tiles[role] = Style(INK, tint)
        for bar, ink in zip(BARS, self.bars or self.heat, strict=True):
            tiles[bar] = Style(ink, cover)
        return tiles


_CURSOR = Style(INK, 220)
_COUNTER = Style(203, 234, bold=True)
# So that cells with one highlight keep their edges too.
_HIGHLIGHT_SHADES = {
    77: 71,
    160: 124,
    117: 111,
    216: 217,
    183: 182,
    187: 186,
    229: 228,
    75: 69,
    130: 94,
}
_DEEP_HEAT = (29, 64, 136, 166, 160, 124)  # for pale covers

PALETTES = {
    "dark": Palette(
        floors=(234, 232),
        covers=(238, 240),
        faint=(238, 245),
        ink=PAPER,
        flag=210,
        numbers=(75, 83, 203, 177, 215, 51, 231, 250),
        dimmed=(67, 71, 167, 139, 137, 73, 248, 245),
    ),
    "light": Palette(
        floors=(255, 231),
        covers=(153, 117),
        faint=(250, 68),
        ink=INK,
        flag=160,
        numbers=(20, 22, 160, 90, 88, 23, INK, 239),
        dimmed=(61, 22, 160, 96, 95, 23, 240, 242),
        tints=(229, 216, 183, 250),
        bars=_DEEP_HEAT,
    ),
    "classic": Palette(
        floors=(255, 231),
        covers=(250, 248),
        faint=(250, 243),
        ink=INK,
        flag=124,
        numbers=(21, 22, 160, 18, 88, 23, INK, 239),
        dimmed=(61, 22, 160, 60, 95, 23, 240, 242),
        bars=_DEEP_HEAT,
    ),
    # Blue against orange, and light against dark: no pair that counts is red against green.
    "colorblind": Palette(
        floors=(234, 232),
        covers=(239, 241),
        faint=(238, 245),
        ink=PAPER,
        flag=214,
        numbers=(117, 227, 208, 231, 175, 43, 33, 250),
        dimmed=(74, 143, 172, 248, 139, 36, 67, 245),
        safe=117,
        danger=130,
        tints=(75, 214, 255, 181),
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
    counter=_BOLD,
    tiles=dict.fromkeys("#.", _FAINT)
    | dict.fromkeys((*"?F*", *DIMMED, *_RISKS), PLAIN)
    | dict.fromkeys(NUMBERS, _BOLD)
    | dict.fromkeys(("!", "safe", "mine", *_TINTS), Style(bold=True, underline=True))
    | dict.fromkeys(("X", "cursor"), _REVERSE),
)

_BASIC = (CYAN, GREEN, RED, MAGENTA, YELLOW, CYAN, WHITE, WHITE)
_BASIC_HEAT = (CYAN, CYAN, WHITE, WHITE, MAGENTA, MAGENTA)
EIGHT_COLOURS = MONO._replace(
    bad=Style(RED, bold=True),
    tiles={tile: Style(ink, BLACK, bold=True) for tile, ink in zip(NUMBERS, _BASIC, strict=True)}
    # Plain red is too dark to read on black.
    | {tile: Style(ink, BLACK, bold=ink == RED) for tile, ink in zip(DIMMED, _BASIC, strict=True)}
    | {role: Style(BLACK, heat) for role, heat in zip(_RISKS, _BASIC_HEAT, strict=True)}
    | dict.fromkeys("?F", Style(YELLOW, BLUE, bold=True))
    | dict.fromkeys(("X", "mine"), Style(WHITE, RED, bold=True))
    | {
        ".": Style(WHITE, BLACK, faint=True),
        "#": Style(CYAN, BLUE),
        "*": Style(WHITE, BLUE, bold=True),
        "!": Style(BLACK, MAGENTA),
        "safe": Style(BLACK, GREEN),
        "first": Style(BLACK, CYAN),
        "second": Style(BLACK, WHITE),
        "shared": Style(BLACK, MAGENTA),
        "supposed": Style(WHITE, MAGENTA, bold=True),
        "cursor": Style(BLACK, YELLOW),
    },
)


def theme_for(name: str, colours: int, is_light: bool | None = None) -> Theme:
    """The nearest to the named theme that a terminal with so many colours can show."""
    if colours < 256 or name not in PALETTES:
        return EIGHT_COLOURS if colours >= 8 and name not in ("mono", "colorblind") else MONO
    palette = PALETTES[name]
    dim, *bright = (_COLOURBLIND_TEXT if name == "colorblind" else _TEXT)[is_light]
    accent, good, bad = (Style(colour, bold=True) for colour in bright)
    other_shade = _HIGHLIGHT_SHADES | dict((palette.floors, palette.covers))
    return Theme(Style(dim), accent, good, bad, _CURSOR, _COUNTER, palette.tiles(), other_shade)
