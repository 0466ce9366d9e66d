"""A row of tabs, of which one is current."""

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import Line, Span, length


class Tabs:
    def __init__(self, labels: dict[str, str]) -> None:
        """`labels` are by the tabs' names."""
        self.current = next(iter(labels))
        self._labels = labels
        self._columns: dict[str, range] = {}

    def layout(self, theme: Theme, columns: range) -> Line:
        """The tabs, to go at the right end of `columns`. If not all fit, only the current one."""
        spans = {name: self._span(name, theme) for name in self._labels}
        if length(tuple(spans.values())) > len(columns):
            spans = {self.current: spans[self.current]}
        self._columns = {}
        x = columns.stop - length(tuple(spans.values()))
        for name, (text, _) in spans.items():
            self._columns[name] = range(x, x + len(text))
            x += len(text)
        return tuple(spans.values())

    def name_at(self, x: int) -> str | None:
        return next((name for name, columns in self._columns.items() if x in columns), None)

    def neighbour(self, direction: int) -> str:
        """The name of the tab after the current one, or before it, going round."""
        names = list(self._labels)
        return names[(names.index(self.current) + direction) % len(names)]

    def _span(self, name: str, theme: Theme) -> Span:
        label = self._labels[name]
        return (f"[{label}]", theme.accent) if name == self.current else (f" {label} ", theme.dim)
