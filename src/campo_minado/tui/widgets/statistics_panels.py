"""The parts of the statistics screen: its tabs and its panels."""

from itertools import zip_longest

from campo_minado.storage.reviews import Losses
from campo_minado.storage.statistics import Series, Summary
from campo_minado.text import statistics
from campo_minado.text.charts import LINES_AROUND, Trend, chart
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import (
    PLAIN,
    Frame,
    Line,
    Span,
    clipped,
    gap,
    length,
    paragraph,
    text_line,
)
from campo_minado.tui.ui import Ui

_TALLEST_CHART = LINES_AROUND + 10
_NARROWEST_CHART = 34
_LOWEST_CHART = LINES_AROUND + 3
_BETWEEN_CHARTS = 4


def records(summaries: list[Summary], ui: Ui) -> Frame:
    return _figure_table(statistics.records_table(summaries), ui)


def history_figures(summary: Summary, reviewed: Losses, ui: Ui, width: int) -> Frame:
    """The totals and the causes of the losses, which stand above the history."""
    totals = paragraph(statistics.totals(summary), PLAIN, width)
    return [*totals, *_figure_table(statistics.loss_table(summary, reviewed), ui)]


def win_figures(summary: Summary, ui: Ui) -> Frame:
    """The bests and medians, which stand above the best times."""
    return _figure_table(statistics.win_table(summary), ui)


def trends(summary: Summary, reviewed: Series, ui: Ui, width: int, height: int) -> Frame:
    """As many of the charts as fit."""
    if width < _NARROWEST_CHART or height < _LOWEST_CHART:
        return []
    has_two_across = width >= 2 * _NARROWEST_CHART + _BETWEEN_CHARTS
    if has_two_across:
        width = (width - _BETWEEN_CHARTS) // 2
    down = 2 if height > 2 * _LOWEST_CHART else 1
    height = min((height + 1) // down - 1, _TALLEST_CHART)
    speed, seconds, wins, mistakes = (
        _drawn(trend, ui, width, height) for trend in statistics.trends(summary, reviewed)
    )
    if has_two_across:
        speed = _side_by_side(speed, seconds, width + _BETWEEN_CHARTS)
        wins = _side_by_side(wins, mistakes, width + _BETWEEN_CHARTS)
    return [*speed, (), *wins] if down == 2 else speed


def _figure_table(lines: list[str], ui: Ui) -> Frame:
    heading, *rows = lines
    return [text_line(heading, ui.theme.dim), *map(text_line, rows)]


def _drawn(trend: Trend, ui: Ui, width: int, height: int) -> Frame:
    theme = ui.theme
    heading, lines = chart(trend, width, height, has_blocks=not ui.ascii)
    ink = theme.accent._replace(bold=False)
    frame = [text_line(heading, PLAIN), *(((axis, theme.dim), (bars, ink)) for axis, bars in lines)]
    return [clipped(line, width) for line in frame] + [()] * (height - len(frame))


def _side_by_side(left: Frame, right: Frame, column: int) -> Frame:
    return [
        clipped(first, column) + gap(column - length(first)) + second
        for first, second in zip_longest(left, right, fillvalue=())
    ]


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
