"""A table of any length, with a selected row and a scroll bar. Only the rows in view are made."""

from collections.abc import Sequence

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import Frame, Span
from campo_minado.tui.input.events import Click, Mouse


class Table:
    def __init__(self) -> None:
        self.selected = 0
        self.total = 0
        self.shown = range(0)
        self._columns = self._lines = range(0)  # where the rows are drawn

    def fit(self, total: int, columns: range, lines: range) -> None:
        """`lines` is the room for the rows, and the heading stands on the line before."""
        count = min(len(lines), total)
        self.total, self._columns, self._lines = total, columns, lines[:count]
        self.select(self.selected)
        first = min(self.shown.start, self.selected, total - count)
        first = max(first, self.selected - count + 1) if count else 0
        self.shown = range(first, first + count)

    @property
    def scrolls(self) -> bool:
        return len(self.shown) < self.total

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.total - 1), 0)

    def turn_page(self, direction: int) -> None:
        rows = direction * len(self.shown)
        self.select(self.selected + rows)
        first = max(self.shown.start + rows, 0)
        self.shown = range(first, first + len(self.shown))

    def row_at(self, place: Click | Mouse) -> int | None:
        is_inside = place.x in self._columns and place.y in self._lines
        return self.shown[place.y - self._lines.start] if is_inside else None

    def is_on_bar(self, place: Mouse) -> bool:
        return self.scrolls and place.x >= self._columns.stop - 2 and place.y in self._lines

    def jump(self, place: Mouse) -> None:
        """To the part of the table that a place on the bar stands for."""
        share = (place.y - self._lines.start) / max(len(self._lines) - 1, 1)
        self.select(round(share * (self.total - 1)))

    def render(self, heading: str, rows: Sequence[Span], theme: Theme) -> Frame:
        """`rows` are those that are `shown`."""
        room = len(self._columns) - 1

        def padded(text: str) -> str:
            """Half a number would be a wrong one, so it is cut between words."""
            return f"{text} "[: room + 1].rpartition(" ")[0].ljust(room)

        thumb = round(self.selected / max(self.total - 1, 1) * (len(self.shown) - 1))
        lines: Frame = [((padded(f"  {heading}"), theme.dim),)]
        for line, (text, style) in enumerate(rows):
            is_selected = self.shown[line] == self.selected
            row = (
                (padded(f"▸ {text}"), theme.selected)
                if is_selected
                else (padded(f"  {text}"), style)
            )
            bar = ("█", theme.accent) if line == thumb else ("│", theme.dim)
            lines.append((row, bar) if self.scrolls else (row,))
        return lines
