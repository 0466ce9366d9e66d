"""A game from its start to its end, as a bar to click on."""

from collections.abc import Mapping

from campo_minado.game.playback import Playback
from campo_minado.i18n import tr
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Line, Span, gap, joined

_WIDEST = 120
_ROOM_FOR_A_CAPTION = 50  # columns


class Timeline:
    """`pins` are signs by position. Where several fall together, the last given is shown."""

    def __init__(self, playback: Playback, pins: Mapping[int, Span], width: int) -> None:
        steps = len(playback.moves)
        self._steps, self._pins, self._number = steps, pins, playback.move_number
        self._caption = len(self._place(steps)) + 2 if width >= _ROOM_FOR_A_CAPTION else 0
        whole = min(width - 2, _WIDEST)
        self._left, self._length = (width - whole) // 2, whole - self._caption
        self._pinned = {self._column(position): position for position in pins}

    def draw(self, theme: Theme, position: int) -> Line:
        here = self._column(position)
        bar = [("━", theme.accent)] * here + [("─", theme.dim)] * (self._length - here)
        for column, pinned in self._pinned.items():
            bar[column] = self._pins[pinned]
        sign, _ = self._pins.get(position, (" ", PLAIN))
        bar[here] = sign, theme.selected
        caption = self._place(position).rjust(self._caption) if self._caption else ""
        return (*gap(self._left), *joined(bar), (caption, theme.dim))

    def position_at(self, x: int) -> int:
        """A pin draws in a click that only just misses it."""
        column = min(max(x - self._left, 0), self._length - 1)
        is_end = column in (0, self._length - 1)
        for near in (column,) if is_end else (column, column - 1, column + 1):
            if near in self._pinned:
                return self._pinned[near]
        return round(column * self._steps / (self._length - 1))

    def _column(self, position: int) -> int:
        return round(position * (self._length - 1) / max(self._steps, 1))

    def _place(self, position: int) -> str:
        return tr("ui.replay_place", move=self._number(position), moves=self._number(self._steps))
