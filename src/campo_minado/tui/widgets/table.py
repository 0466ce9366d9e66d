"""A table of any length, with a selected row and a scroll bar. Only the rows in view are made."""

from collections.abc import Sequence

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import Frame, Line, Scroll, Span
from campo_minado.tui.input.events import Click, Mouse

_MARGIN = 2  # columns before a row's text, for the mark of the selected one


class Table:
    def __init__(self) -> None:
        self.selected = 0
        self.scroll = Scroll()
        self._columns = range(0)  # where the rows are drawn
        self._lines = range(0)

    @property
    def text_width(self) -> int:
        """The columns between the margin and the scroll bar."""
        return len(self._columns) - _MARGIN - 1

    def layout(self, total: int, columns: range, lines: range) -> None:
        """`lines` is the room for the rows, and the heading stands on the line before."""
        self.scroll.fit(total, len(lines))
        self.select(self.selected)
        self.scroll.reveal(self.selected)
        self._columns = columns
        self._lines = lines[: len(self.scroll.shown)]

    def draw(self, heading: str, rows: Sequence[Span], theme: Theme, stressed: str = "") -> Frame:
        """`rows` are those that are in view. The `stressed` part of the heading stands out."""
        shown = self.scroll.shown
        thumb = round(self.selected / max(self.scroll.total - 1, 1) * (len(shown) - 1))
        lines = [self._heading_line(heading, stressed, theme)]
        room = len(self._columns) - 1
        for y, (text, style) in enumerate(rows):
            line: Line = ((_fitted(f"  {text}", room), style),)
            if shown[y] == self.selected:
                line = ((_fitted(f"▸ {text}", room), theme.selected),)
            if self.scroll.hides_some:
                line += (("█", theme.accent) if y == thumb else ("│", theme.dim),)
            lines.append(line)
        return lines

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.scroll.total - 1), 0)

    def turn_page(self, direction: int) -> None:
        rows = direction * len(self.scroll.shown)
        self.select(self.selected + rows)
        self.scroll.move_by(rows)

    def row_at(self, place: Click | Mouse) -> int | None:
        is_inside = place.x in self._columns and place.y in self._lines
        return self.scroll.shown[place.y - self._lines.start] if is_inside else None

    def place_in_heading(self, click: Click) -> int | None:
        """Return which character of the heading was clicked, or None for a click elsewhere."""
        if self._lines and click.y == self._lines.start - 1:
            return click.x - self._columns.start - _MARGIN
        return None

    def is_on_bar(self, place: Mouse) -> bool:
        is_there = place.x >= self._columns.stop - 2 and place.y in self._lines
        return is_there and self.scroll.hides_some

    def drag_bar(self, place: Mouse) -> None:
        """Go to the part of the table that a place on the bar stands for."""
        share = (place.y - self._lines.start) / max(len(self._lines) - 1, 1)
        self.select(round(share * (self.scroll.total - 1)))

    def _heading_line(self, heading: str, stressed: str, theme: Theme) -> Line:
        text = _fitted(f"  {heading}", len(self._columns))
        if not stressed:
            return ((text, theme.dim),)
        before, found, after = text.partition(stressed)
        return (before, theme.dim), (found, theme.accent), (after, theme.dim)


def _fitted(text: str, room: int) -> str:
    """`text` at that width. Half a number would be a wrong one, so words stay whole."""
    return f"{text} "[: room + 1].rpartition(" ")[0].ljust(room)
