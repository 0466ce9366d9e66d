"""A review's moments, as a list beside the board and as signs on the timeline."""

from collections.abc import Sequence

from campo_minado.coach.review import Moment
from campo_minado.i18n import tr
from campo_minado.text.review import moment_label
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Frame, Line, Scroll, Span, clipped, text_line

WIDTHS = range(16, 31)
LINES = 12

# By kind of moment, the weightiest last.
_SIGNS = {"pause": "○", "guess": "?", "rescue": "+", "poor_guess": "!", "mistake": "✗"}


def timeline_pins(
    moments: Sequence[Moment], positions: Sequence[int], theme: Theme
) -> dict[int, Span]:
    """The sign at each position, the weightiest last."""
    pairs = zip(positions, moments, strict=False)
    by_weight = sorted(pairs, key=lambda pair: list(_SIGNS).index(pair[1].kind))
    return {position: _sign(moment, theme) for position, moment in by_weight}


class MomentList:
    """A title, a row for each moment, any for the time, and a last one for the summary."""

    def __init__(self) -> None:
        self._moments: Sequence[Moment] = ()
        self._scroll = Scroll()
        self._width = 0

    def layout(
        self, moments: Sequence[Moment], rows: int, width: int, height: int, focus: int
    ) -> None:
        self._moments = moments
        self._width = width
        self._scroll.fit(rows, height - 1)
        self._scroll.jump_to(focus)

    def draw(self, theme: Theme, chosen: int | None) -> Frame:
        room, shown = self._width, self._scroll.shown
        above = "▲" if shown.start > 0 else ""
        below = "▼" if shown.stop < self._scroll.total else ""
        count = tr("review.moments", n=len(self._moments)) if self._moments else ""
        title = f"{count} {above}{below}"
        lines = [text_line(title, theme.dim)]
        for row in shown:
            line = self._row(row, theme, room)
            if row == chosen:
                line = text_line("".join(text for text, _ in line).ljust(room), theme.selected)
            lines.append(line)
        return [clipped(line, room) for line in lines]

    def row_at(self, y: int) -> int | None:
        shown = self._scroll.shown
        return shown[y - 1] if 0 < y <= len(shown) else None

    def _row(self, row: int, theme: Theme, room: int) -> Line:
        if row == self._scroll.total - 1:
            return text_line(f"  {tr('review.summary')}")
        if row == len(self._moments):
            return text_line(f"  {tr('review.time')}")
        moment = self._moments[row]
        return _sign(moment, theme), (f" {moment_label(moment, room - 2)}", PLAIN)


def _sign(moment: Moment, theme: Theme) -> Span:
    styles = {"pause": theme.dim, "guess": theme.accent, "rescue": theme.good}
    return _SIGNS[moment.kind], styles.get(moment.kind, theme.bad)
