"""A review's moments: the list beside the board, and what each points out on it."""

from collections.abc import Sequence

from campo_minado.coach.judge import Judgement
from campo_minado.coach.review import Moment
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.text.odds import short_percent
from campo_minado.text.review import moment_label
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.drawing.viewport import Axis
from campo_minado.tui.frame import PLAIN, Frame, Line, Span, clipped, gap, text_line

NARROWEST, WIDEST = 17, 32
_SIGNS = {"pause": "○", "guess": "?", "rescue": "+", "poor_guess": "!", "mistake": "✗"}
KINDS = tuple(_SIGNS)
"""The weightiest last."""


def sign(moment: Moment, theme: Theme) -> Span:
    styles = {"pause": theme.dim, "guess": theme.accent, "rescue": theme.good}
    return _SIGNS[moment.kind], styles.get(moment.kind, theme.bad)


def marks(moment: Moment) -> dict[Cell, Highlight]:
    """The cells that its text speaks of."""
    if moment.move:
        return _move_marks(moment.move)
    proof = moment.proof
    return {proof.cell: Highlight("mine" if proof.is_mine else "safe")} if proof else {}


def _move_marks(move: Judgement) -> dict[Cell, Highlight]:
    marks = {move.safe_cell: Highlight("safe")} if move.safe_cell else {}
    if move.safest_cell:
        marks[move.safest_cell] = Highlight("risk1", "?", label=short_percent(move.lowest_risk))
    return marks | dict.fromkeys(move.wrong_flags, Highlight("!", "F", lead="!"))


class MomentList:
    """A title, a row for each moment, and a last one for the summary."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        self._moments = moments
        self._rows = Axis()
        self._width = 0

    def fit(self, width: int, height: int, focus: int) -> None:
        self._width = width
        self._rows.fit(len(self._moments) + 1, height - 1, focus)

    def draw(self, theme: Theme, chosen: int | None) -> Frame:
        margin = 1 if self._width <= NARROWEST else 2
        room, rows = self._width - margin, self._rows
        arrows = "▲" * (rows.shown.start > 0) + "▼" * (rows.shown.stop < rows.total)
        lines = [text_line(f"{tr('review.moments', n=len(self._moments))} {arrows}", theme.dim)]
        for row in rows.shown:
            line = self._row(row, theme, room)
            if row == chosen:
                line = text_line("".join(text for text, _ in line).ljust(room), theme.selected)
            lines.append(line)
        return [gap(margin) + clipped(line, room) for line in lines]

    def row_at(self, y: int) -> int | None:
        return self._rows.shown[y - 1] if 0 < y <= len(self._rows.shown) else None

    def _row(self, row: int, theme: Theme, room: int) -> Line:
        if row == len(self._moments):
            return text_line(f"  {tr('review.summary')}")
        moment = self._moments[row]
        return sign(moment, theme), (f" {moment_label(moment, room - 2)}", PLAIN)
