"""A frame is a list of lines, and a line a tuple of pieces of styled text."""

from collections.abc import Iterable
from typing import NamedTuple

from campo_minado.settings.bindings import Command
from campo_minado.text.columns import display_width, wrap

DEFAULT = -1


class Style(NamedTuple):
    """Colours are numbers of the 256-colour palette, or the terminal's `DEFAULT`."""

    fg: int = DEFAULT
    bg: int = DEFAULT
    bold: bool = False
    reverse: bool = False
    underline: bool = False
    faint: bool = False
    command: Command | None = None  # makes the text a control: a click on it gives this command
    is_under_picture: bool = False
    picture: "Picture | None" = None  # the one whose top line this text is


class Face(NamedTuple):
    """What a tile shows, be it painted in text or as a picture."""

    lead: str  # a small sign before the glyph, or a space
    glyph: str  # or a label of three characters
    style: Style
    is_covered: bool
    is_cursor: bool
    is_dimmed: bool


class Picture(NamedTuple):
    """A tile for the terminal to paint over blank text."""

    face: Face
    columns: int
    lines: int
    is_grey: bool


PLAIN = Style()

Span = tuple[str, Style]
Line = tuple[Span, ...]
Frame = list[Line]


def text_line(text: str, style: Style = PLAIN) -> Line:
    return ((text, style),)


def gap(columns: int) -> Line:
    return text_line(" " * columns)


def length(line: Line) -> int:
    """The columns that `line` takes."""
    return display_width("".join([text for text, _ in line]))


def clipped(line: Line, width: int) -> Line:
    spans = []
    for text, style in line:
        text = text[: max(width, 0)]
        while display_width(text) > width > 0:  # it has wide characters
            text = text[:-1]
        spans.append((text, style))
        width -= display_width(text)
    return tuple(spans)


def centred(line: Line, width: int) -> Line:
    spare = width - length(line)
    return gap(spare // 2) + line if spare >= 0 else clipped(line, width)


def centred_block(lines: Iterable[Line], width: int) -> Frame:
    """The lines as one block in the middle, flush left within it."""
    lines = list(lines)
    margin = gap(max(width - max(map(length, lines), default=0), 0) // 2)
    return [clipped(margin + line, width) for line in lines]


def command_at(frame: Frame, x: int, y: int) -> Command | None:
    """The command of the control at a place, if there is one."""
    for text, style in frame[y] if 0 <= y < len(frame) and x >= 0 else ():
        if (x := x - display_width(text)) < 0:
            return style.command
    return None


def paragraph(text: str, style: Style, width: int) -> Frame:
    """`text` broken into lines of at most `width`."""
    return [text_line(line, style) for line in wrap(text, width)]


def joined(spans: list[Span]) -> Line:
    """The same text in fewer, longer spans, which are quicker to paint."""
    line = spans[:1]
    for text, style in spans[1:]:
        if style == line[-1][1]:
            line[-1] = (line[-1][0] + text, style)
        else:
            line.append((text, style))
    return tuple(line)


def separated(spans: Iterable[Span], style: Style) -> Line:
    """The spans that are not empty, with a dot in `style` between them."""
    line: Line = ()
    for span in spans:
        if span[0]:
            line += ((" · ", style), span) if line else (span,)
    return line


def flowed(spans: Iterable[Span], width: int) -> Frame:
    """Several texts run together, in as few lines as they can take."""
    lines: Frame = [()]
    for text, style in spans:
        space = "  "
        for word in text.split():
            if lines[-1] and length(lines[-1]) + display_width(space + word) > width:
                lines.append(())
            lines[-1] += text_line(space + word if lines[-1] else word, style)
            space = " "
    return lines


def padded(lines: Frame, height: int) -> Frame:
    """Exactly `height` lines, with `lines` in the middle."""
    blank: Frame = [()] * max(height - len(lines), 0)
    return (blank[: len(blank) // 2] + lines + blank)[:height]


class Scroll:
    """`shown` is the part of `range(total)` that is in view."""

    def __init__(self) -> None:
        self.total = 0
        self.shown = range(0)

    @property
    def hides_some(self) -> bool:
        return len(self.shown) < self.total

    def fit(self, total: int, room: int) -> None:
        """Show as many of `total` as there is `room` for, from where it starts now."""
        self.total = total
        self._show(self.shown.start, min(max(room, 0), total))

    def move_by(self, steps: int) -> None:
        self._show(self.shown.start + steps, len(self.shown))

    def reveal(self, index: int) -> None:
        """Bring `index` into view, moving as little as possible."""
        count = len(self.shown)
        self._show(max(min(self.shown.start, index), index - count + 1), count)

    def jump_to(self, index: int) -> None:
        """Bring `index` to the middle, unless it is in view.

        That costs one repaint in many moves, which a slow link can bear.
        """
        if index not in self.shown:
            self._show(index - len(self.shown) // 2, len(self.shown))

    def _show(self, first: int, count: int) -> None:
        first = max(min(first, self.total - count), 0)
        self.shown = range(first, first + count)
