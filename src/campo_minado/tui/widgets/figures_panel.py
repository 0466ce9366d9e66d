"""A game's figures: a panel beside the board, or one line below it."""

from collections.abc import Sequence

from campo_minado.text.figures import Figure
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Frame, Line, clipped, gap, length, paragraph
from campo_minado.tui.widgets.board_geometry import Needs

PANEL = Needs(side_widths=range(16, 21), side_lines=13, has_line_instead=True)

_BOLD = PLAIN._replace(bold=True)


def panel(
    titles: Sequence[str], figures: Sequence[Figure], theme: Theme, width: int, height: int
) -> Frame:
    """Where lines are short, the gaps between the groups go first, and then the lesser figures."""
    lines = [line for title in titles for line in paragraph(title, theme.accent, width)][:height]
    shown = _weightiest(figures, height - len(lines))
    spare = height - len(lines) - len(shown)
    group = None
    for figure in shown:
        if figure.group != group and spare > 0:
            lines.append(())
            spare -= 1
        group = figure.group
        label, value = _spans(figure, theme)
        lines.append(clipped((label, *gap(width - length((label, value))), value), width))
    return lines


def figure_line(figures: Sequence[Figure], theme: Theme, width: int) -> Line:
    """As many of the figures as fit on one line, the lesser ones left out first."""
    for count in range(len(figures), 0, -1):
        line: Line = ()
        for figure in _weightiest(figures, count):
            (label, style), value = _spans(figure, theme)
            line += (*gap(3 if line else 0), (label + " ", style), value)
        if length(line) <= width:
            return line
    return ()


def _weightiest(figures: Sequence[Figure], count: int) -> list[Figure]:
    """So many of the figures, in their own order."""
    kept = sorted(figures, key=lambda figure: figure.rank)[: max(count, 0)]
    return [figure for figure in figures if figure in kept]


def _spans(figure: Figure, theme: Theme) -> Line:
    return (figure.label, theme.dim), (figure.value, theme.good if figure.is_best else _BOLD)
