"""Painting frames with curses."""

import curses
from contextlib import suppress
from operator import ne

from campo_minado.i18n.charset import to_ascii
from campo_minado.tui.frame import DEFAULT, Frame, Line, Style, length

# By name, since PDCurses swaps the numbers of red and blue.
_BASIC_COLOURS = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_MAX_PAIRS = 256  # all that fit in an attribute
_FEW_LINES = 12


class Canvas:
    """The output half of a terminal."""

    last_bold_colour = 255

    def __init__(self) -> None:
        self.window = curses.initscr()
        curses.noecho()
        curses.cbreak()
        self.window.leaveok(True)
        with suppress(curses.error):  # vt100 cannot hide its cursor
            curses.curs_set(0)
        self.colours = 0
        self._defaults = (DEFAULT, DEFAULT)
        if curses.has_colors():
            curses.start_color()
            # A direct-colour terminal takes numbers above 7 for RGB, not for the palette.
            self.colours = 8 if curses.COLORS > 1024 else curses.COLORS
            try:
                curses.use_default_colors()
            except curses.error:
                self._defaults = (curses.COLOR_WHITE, curses.COLOR_BLACK)
        self._attributes: dict[Style, int] = {}
        self._pairs = {(DEFAULT, DEFAULT): 0}
        self._shown: Frame = []
        self._ascii = False
        self.may_scroll = True  # whether curses may move lines, and any pictures with them

    def size(self) -> tuple[int, int]:
        lines, columns = self.window.getmaxyx()
        return columns, lines

    def draw(self, frame: Frame, ascii: bool) -> None:
        if self.colours and len(self._pairs) > min(curses.COLOR_PAIRS, _MAX_PAIRS) * 3 // 4:
            # Trying out themes uses pairs up. No one frame needs a quarter of them.
            self._attributes, self._pairs, self._shown = {}, {(DEFAULT, DEFAULT): 0}, []
        shown = self._shown if ascii == self._ascii else []
        changed = [y for y, line in enumerate(frame) if y >= len(shown) or line != shown[y]]
        halfway = changed[len(changed) // 2 - 1] if changed else None
        # curses also raises after writing in the last cell, which is harmless. If the terminal is
        # gone, reading will tell.
        for y in changed:
            with suppress(curses.error):
                self._write(y, frame[y], shown[y] if y < len(shown) else (), ascii)
            # Shown both rows of a cursor move at once, ncurses scrolls the board where its rows
            # look alike, and then has to mend it.
            is_halfway = len(changed) <= _FEW_LINES and y == halfway
            if y == changed[-1] or is_halfway or not self.may_scroll:
                with suppress(curses.error):
                    self.window.refresh()
        self._shown, self._ascii = frame, ascii

    def repaint(self) -> None:
        """Make the next `draw` start from a blank screen."""
        self._shown = []
        self.window.clear()

    def restore_line(self, y: int) -> None:
        """Paint again a line that was written on behind curses' back."""
        with suppress(curses.error):
            self.window.redrawln(y, 1)
            self.window.refresh()

    def close(self) -> None:
        if curses.isendwin():
            return
        with suppress(curses.error):
            self.window.erase()  # a terminal with one screen would keep the game on it
            self.window.refresh()
        with suppress(curses.error):
            curses.endwin()

    def _write(self, y: int, line: Line, old: Line, ascii: bool) -> None:
        """Turn line `y` from `old` into `line`, leaving alone the spans at either end that stay."""
        start, stop = _changed_spans(line, old)
        self.window.move(y, length(line[:start]))
        if stop is None:
            self.window.clrtoeol()
        for text, style in line[start:stop]:
            self.window.addstr(to_ascii(text) if ascii else text, self._attribute(style))

    def _attribute(self, style: Style) -> int:
        attribute = self._attributes.get(style)
        if attribute is None:
            is_bold = style.bold and style.fg <= self.last_bold_colour
            attribute = self._attributes[style] = (
                self._pair(style.fg, style.bg)
                | curses.A_BOLD * is_bold
                | curses.A_REVERSE * style.reverse
                | curses.A_UNDERLINE * style.underline
                | curses.A_DIM * style.faint
                # Unlike any other blank, so that curses clears all of a picture or none of it.
                | curses.A_INVIS * style.is_under_picture
            )
        return attribute

    def _pair(self, fg: int, bg: int) -> int:
        if (fg, bg) not in self._pairs:
            number = len(self._pairs)
            curses.init_pair(number, *map(_curses_colour, (fg, bg), self._defaults))
            self._pairs[fg, bg] = curses.color_pair(number)
        return self._pairs[fg, bg]


def _changed_spans(line: Line, old: Line) -> tuple[int, int | None]:
    """The slice of `line` that differs from `old`. It has no end if what follows has moved."""
    differs = list(map(ne, line, old))
    if True not in differs:
        return len(differs), None
    start, stop = differs.index(True), len(differs) - differs[::-1].index(True)
    stays_in_place = len(line) == len(old) and length(line[start:stop]) == length(old[start:stop])
    return start, stop if stays_in_place else None


def _curses_colour(colour: int, default: int) -> int:
    if colour == DEFAULT:
        return default
    return int(getattr(curses, "COLOR_" + _BASIC_COLOURS[colour])) if colour < 8 else colour
