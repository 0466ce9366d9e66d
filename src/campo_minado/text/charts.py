"""A trend as a small bar chart in text."""

import time
from collections.abc import Sequence
from math import floor, log10
from typing import NamedTuple

from campo_minado.i18n import number, tr
from campo_minado.storage.series import Series

_BLOCKS = " ▁▂▃▄▅▆▇█"  # by eighths of a line
_ASCII = " __..:::#"
_ROUND = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
_LABEL = 5  # columns
_WIDEST_BAR = 4
_LEAST_IN_A_SHARE = 10  # games
LINES_AROUND = 3  # the heading, the axis and the dates


class Trend(NamedTuple):
    title: str
    series: Series
    unit: str  # wins, games or losses
    spec: str = ""  # how a value is written; with none, the bars are shares, and not medians

    @property
    def most_bars(self) -> int:
        return len(self.series.values) // (1 if self.spec else _LEAST_IN_A_SHARE)

    @property
    def can_be_drawn(self) -> bool:
        return self.most_bars > 1


class Chart(NamedTuple):
    heading: str
    lines: list[tuple[str, str]]  # the axes and their labels, and the bars that follow them


def date(at: float) -> str:
    return time.strftime(tr("stats.date_format"), time.localtime(at))


def chart(trend: Trend, width: int, height: int, has_blocks: bool) -> Chart:
    """The whole series, in as many bars as fit with a gap between them."""
    if not trend.can_be_drawn:
        return Chart(trend.title, [(tr(f"stats.too_few_{trend.unit}"), "")])
    series, room, spec = trend.series, width - _LABEL - 2, trend.spec or ".0%"
    count = min(trend.most_bars, room // 2)
    bars = series.medians(count) if trend.spec else series.means(count)
    rows = height - LINES_AROUND
    step = _round_up((max(bars) or 1) / rows)

    lines = []
    for row in range(rows, 0, -1):
        # A label stands in the middle of its line, so a bar of that value ends there.
        eighths = [round(8 * (bar / step - row + 0.5)) for bar in bars]
        if row == 1:
            eighths = [max(fill, bar > 0) for fill, bar in zip(eighths, bars, strict=True)]
        label = _label(row * step, step, is_share=not trend.spec)
        lines.append((f"{label:>{_LABEL}} │", _slice(eighths, room, has_blocks)))

    size, rest = divmod(len(series.values), count)
    each = "≈" * bool(rest) + tr(f"stats.bar_of_{trend.unit}", n=size + (2 * rest >= count))
    first, last = date(series.first_at), date(series.last_at)
    lines.append((f"{0:>{_LABEL}} ╰" + f" {each} ".center(room, "─"), ""))
    lines.append((" " * (_LABEL + 2) + first + last.rjust(room - len(first)), ""))
    ends = {"first": number(bars[0], spec), "last": number(bars[-1], spec)}
    return Chart(tr("stats.trend", title=trend.title, **ends), lines)


def _slice(eighths: Sequence[int], room: int, has_blocks: bool) -> str:
    """One line of all the bars."""
    glyphs, pitch = _BLOCKS if has_blocks else _ASCII, room // len(eighths)
    thickness = min(pitch - 1, _WIDEST_BAR)
    pieces = ((glyphs[min(max(fill, 0), 8)] * thickness).center(pitch) for fill in eighths)
    return "".join(pieces).center(room)


def _round_up(value: float) -> float:
    power = 10.0 ** floor(log10(value))
    return next(factor * power for factor in _ROUND if factor * power >= value * (1 - 1e-9))


def _label(value: float, step: float, is_share: bool) -> str:
    if is_share:
        return number(100 * value, ".3g") + "%" if round(value, 6) <= 1 else ""
    if value >= 10**_LABEL:
        return number(value // 1000, ".0f") + "k"
    decimals = len(f"{step:.3f}".rstrip("0").partition(".")[2])
    return number(value, f".{decimals}f")
