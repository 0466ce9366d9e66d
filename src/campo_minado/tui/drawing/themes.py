"""Colours. The board has its own background, so it reads well on any terminal's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campo_minado.tui.frame import PLAIN, Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
INK, PAPER = 16, 231

SATISFIED = "abcdefgh"
"""The tiles of the numbers 1 to 8 once they have as many flags around them."""

BARS = tuple("▁▂▃▄▅▆")
"""The rising odds. In colour, they fill a lid as a level fills a glass."""


class Theme(NamedTuple):
    dim: Style
    accent: Style
    good: Style
    bad: Style
    selected: Style
    # By tile, and by a `Highlight`'s role. A theme that paints no backgrounds needs glyphs instead.
    tiles: Mapping[str, Style]
    other_lid: int | None = None  # every second small covered tile has this shade

    @property
    def is_painted(self) -> bool:
        return self.other_lid is not None


class Palette(NamedTuple):
    """A theme for 256 colours. Every number has a contrast of 4.5 or more on the floor."""

    text: tuple[int, int, int, int]  # dim, accent, good and bad
    floor: int
    dot: int
    lids: tuple[int, int]
    lid_ink: int
    flag: int
    numbers: Sequence[int]
    satisfied: Sequence[int]
    cursor: int = 220
    safe: int = 77
    danger: int = 160
    tints: tuple[int, int, int] = (117, 216, 183)  # a proof's first number, its second, and both
    heat: Sequence[int] = (151, 187, 223, 216, 209, 203)  # behind a percentage
    bars: Sequence[int] = ()  # of the odds, where the heat would not stand out from a lid

    def theme(self) -> Theme:
        dim, *bright = self.text
        floor, cover = self.floor, self.lids[0]
        tiles = {
            **{str(n): Style(ink, floor, bold=True) for n, ink in enumerate(self.numbers, 1)},
            **{
                tile: Style(ink, floor) for tile, ink in zip(SATISFIED, self.satisfied, strict=True)
            },
            **{f"risk{n}": Style(INK, heat) for n, heat in enumerate(self.heat, 1)},
            **{
                bar: Style(ink, cover)
                for bar, ink in zip(BARS, self.bars or self.heat, strict=True)
            },
            **{role: Style(INK, tint) for role, tint in zip(_TINTS, self.tints, strict=True)},
            ".": Style(self.dot, floor),
            "#": Style(dim, cover),
            "?": Style(self.lid_ink, cover, bold=True),
            "F": Style(self.flag, cover, bold=True),
            "*": Style(self.lid_ink, cover),
            "X": Style(PAPER, self.danger, bold=True),
            "!": Style(INK, 214, bold=True),
            "safe": Style(INK, self.safe),
            "mine": Style(PAPER, self.danger),
            "cursor": Style(INK, self.cursor),
        }
        accent, good, bad = (Style(colour, bold=True) for colour in bright)
        return Theme(Style(dim), accent, good, bad, tiles["cursor"], tiles, self.lids[1])


_TINTS = ("first", "second", "shared")
_DEEP_HEAT = (36, 70, 136, 172, 166, 196)  # for pale lids

PALETTES = {
    "dark": Palette(
        text=(245, 75, 77, 203),
        floor=233,
        dot=236,
        lids=(238, 239),
        lid_ink=254,
        flag=223,
        numbers=(75, 83, 203, 177, 215, 51, 231, 250),
        satisfied=(67, 65, 138, 103, 137, 66, 248, 244),
    ),
    "light": Palette(
        text=(242, 26, 28, 160),
        floor=231,
        dot=252,
        lids=(252, 251),
        lid_ink=INK,
        flag=130,
        numbers=(21, 28, 160, 91, 94, 23, INK, 238),
        satisfied=(61, 243, 131, 96, 95, 243, 241, 243),
        bars=_DEEP_HEAT,
    ),
    "classic": Palette(
        text=(243, 32, 28, 160),
        floor=254,
        dot=250,
        lids=(249, 248),
        lid_ink=INK,
        flag=160,
        numbers=(21, 22, 124, 18, 52, 23, INK, 239),
        satisfied=(60, 241, 241, 60, 241, 241, 240, 241),
        bars=_DEEP_HEAT,
    ),
    # Blue against orange, and light against dark: no pair that counts is red against green.
    "colorblind": Palette(
        text=(245, 74, 74, 214),
        floor=233,
        dot=236,
        lids=(238, 239),
        lid_ink=254,
        flag=PAPER,
        numbers=(117, 227, 208, 231, 175, 43, 33, 250),
        satisfied=(67, 101, 137, 246, 138, 66, 67, 244),
        safe=117,
        danger=130,
        tints=(75, 214, 255),
        heat=(153, 195, 230, 222, 214, 172),
    ),
}

_BOLD, _REVERSE, _FAINT = Style(bold=True), Style(reverse=True), Style(faint=True)
_RISKS = [f"risk{n}" for n in range(1, 7)]
MONO = Theme(
    dim=PLAIN,
    accent=_BOLD,
    good=_BOLD,
    bad=_BOLD,
    selected=_REVERSE,
    tiles=dict.fromkeys("#.", _FAINT)
    | dict.fromkeys(("?", *SATISFIED, *_RISKS), PLAIN)
    | dict.fromkeys("12345678F*", _BOLD)
    | dict.fromkeys(("X", "!", "safe", "mine", *_TINTS), Style(bold=True, underline=True))
    | {"cursor": _REVERSE},
)

_BASIC = (CYAN, GREEN, RED, MAGENTA, YELLOW, CYAN, WHITE, WHITE)
_BASIC_HEAT = (CYAN, CYAN, WHITE, WHITE, MAGENTA, MAGENTA)
EIGHT_COLOURS = MONO._replace(
    good=Style(GREEN, bold=True),
    bad=Style(RED, bold=True),
    tiles={str(n): Style(ink, BLACK, bold=True) for n, ink in enumerate(_BASIC, 1)}
    | {tile: Style(ink, BLACK) for tile, ink in zip(SATISFIED, _BASIC, strict=True)}
    | {role: Style(BLACK, heat) for role, heat in zip(_RISKS, _BASIC_HEAT, strict=True)}
    | dict.fromkeys("#.", Style(WHITE, BLACK, faint=True))
    | dict.fromkeys("?F", Style(YELLOW, BLACK, bold=True))
    | dict.fromkeys(("X", "mine"), Style(WHITE, RED, bold=True))
    | {
        "*": Style(WHITE, BLACK, bold=True),
        "!": Style(BLACK, YELLOW),
        "safe": Style(BLACK, GREEN),
        "first": Style(BLACK, CYAN),
        "second": Style(BLACK, WHITE),
        "shared": Style(BLACK, MAGENTA),
        "cursor": Style(YELLOW, BLACK, reverse=True),
    },
)


def theme_for(name: str, colours: int) -> Theme:
    """The nearest to the named theme that a terminal with so many colours can show."""
    if colours >= 256 and name in PALETTES:
        return PALETTES[name].theme()
    return EIGHT_COLOURS if colours >= 8 and name not in ("mono", "colorblind") else MONO
