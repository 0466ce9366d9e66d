"""A trend as a small bar chart in text."""

import time
from collections.abc import Sequence
from math import floor, log10
from statistics import fmean, median
from typing import NamedTuple

from campo_minado.i18n import number, tr
from campo_minado.storage.statistics import Series
from campo_minado.text.columns import center, display_width, rjust

_BLOCKS = " ▁▂▃▄▅▆▇█"  # by eighths of a line
_ASCII_BLOCKS = " __..:::#"
_ROUND_FACTORS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
_LABEL_WIDTH = 5
_WIDEST_BAR = 4
_FEWEST_PER_MEDIAN = 9  # games
_FEWEST_PER_SHARE = 19
_MOST_PER_BAR = 1000
LINES_AROUND = 3  # the heading, the axis and the dates


class Trend(NamedTuple):
    """A series to be charted, with its title and the way its values are written."""

    title: str
    series: Series
    unit: str  # wins, games, paced_games or losses
    spec: str = ""  # how a value is written; with none, the bars are shares, and not medians

    @property
    def window(self) -> int:
        """How many games in a row make a bar: a fifth of all, and enough to hide chance."""
        fewest = _FEWEST_PER_MEDIAN if self.spec else _FEWEST_PER_SHARE
        return min(max(len(self.series.values) // 5, fewest), _MOST_PER_BAR)

    @property
    def can_be_drawn(self) -> bool:
        return len(self.series.values) > self.window


class Chart(NamedTuple):
    """A drawn chart, in pieces that a screen can colour apart."""

    heading: str
    lines: list[tuple[str, str]]  # the axes and their labels, and the bars that follow them


def format_date(at: float) -> str:
    """Return the local date of a Unix time, as the current language writes it."""
    return time.strftime(tr("stats.date_format"), time.localtime(at))


def chart(trend: Trend, width: int, height: int, has_blocks: bool) -> Chart:
    """Return the series as a moving median or share, in as many bars as fit with gaps between."""
    if not trend.can_be_drawn:
        return Chart(trend.title, [(tr(f"stats.too_few_{trend.unit}"), "")])
    series = trend.series
    margin = _LABEL_WIDTH + 2  # with a space and the axis
    room = width - margin
    count = min(len(series.values) - trend.window + 1, room // 2)
    bars = [(median if trend.spec else fmean)(part) for part in series.windows(trend.window, count)]
    rows = height - LINES_AROUND
    step = _round_up((max(bars) or 1) / rows)

    lines = []
    for row in range(rows, 0, -1):
        # A label stands in the middle of its line, so a bar of that value ends there.
        eighths = [round(8 * (bar / step - row + 0.5)) for bar in bars]
        if row == 1:
            for index, bar in enumerate(bars):
                if bar > 0:  # it must show, however small it is
                    eighths[index] = max(eighths[index], 1)
        label = _axis_label(row * step, step, is_share=not trend.spec)
        lines.append((f"{label:>{_LABEL_WIDTH}} │", _bars_line(eighths, room, has_blocks)))

    caption = tr(f"stats.bar_of_{trend.unit}", n=trend.window)
    lines.append((f"{0:>{_LABEL_WIDTH}} ╰" + center(f" {caption} ", room, "─"), ""))
    first_date = format_date(series.first_at)
    last_date = rjust(format_date(series.last_at), room - display_width(first_date))
    lines.append((" " * margin + first_date + last_date, ""))

    spec = trend.spec or ".0%"
    first, last = number(bars[0], spec), number(bars[-1], spec)
    return Chart(tr("stats.trend", title=trend.title, first=first, last=last), lines)


def _bars_line(eighths: Sequence[int], room: int, has_blocks: bool) -> str:
    """Return one line across all the bars, given how many eighths of it each fills."""
    glyphs = _BLOCKS if has_blocks else _ASCII_BLOCKS
    pitch = room // len(eighths)
    thickness = min(pitch - 1, _WIDEST_BAR)
    pieces = ((glyphs[min(max(fill, 0), 8)] * thickness).center(pitch) for fill in eighths)
    return "".join(pieces).center(room)


def _round_up(value: float) -> float:
    """Return the smallest round number that is at least `value`."""
    power = 10.0 ** floor(log10(value))
    return next(factor * power for factor in _ROUND_FACTORS if factor * power >= value * (1 - 1e-9))


def _axis_label(value: float, step: float, is_share: bool) -> str:
    if is_share:
        return number(100 * value, ".3g") + "%" if round(value, 6) <= 1 else ""
    if value >= 10**_LABEL_WIDTH:
        return number(value // 1000, ".0f") + "k"
    decimals = len(f"{step:.3f}".rstrip("0").partition(".")[2])
    return number(value, f".{decimals}f")
