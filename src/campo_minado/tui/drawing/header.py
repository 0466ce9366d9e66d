"""The line above a board. The face keeps its place, so that a double click lands on it twice."""

from functools import lru_cache

from campo_minado.i18n import tr
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Line, Span, Style, centred, gap, length, separated

_FEWEST_LETTERS = 4  # of a tag that is cut short
_BOLD = PLAIN._replace(bold=True)


def header(
    theme: Theme,
    counters: tuple[str, str],
    face: Span,
    tags: tuple[tuple[Span, ...], tuple[Span, ...]],
    board_width: int,
    width: int,
) -> Line:
    """The mines and the time, with the `tags` left and right of the face, the weightiest first."""
    labels = tr("game.mines"), tr("game.time")
    return _header(theme.dim, labels, counters, face, tags, board_width, width)


@lru_cache(maxsize=4)
def _header(
    dim: Style,
    labels: tuple[str, str],
    counters: tuple[str, str],
    face: Span,
    tags: tuple[tuple[Span, ...], tuple[Span, ...]],
    board_width: int,
    width: int,
) -> Line:
    room = (width - len(face[0])) // 2
    (mines, left), (time, right) = (
        _side(((f"{label} ", dim), (counter, _BOLD)), side, dim, room)
        for label, counter, side in zip(labels, counters, tags, strict=True)
    )
    needed = max(length(mines + left), length(time + right)) + 4
    half = min(max((board_width - len(face[0])) // 2, needed), room)
    before = gap(half - length(mines + left) - 2 * bool(left)) + left + gap(2 * bool(left))
    after = gap(2 * bool(right)) + right + gap(half - length(time + right) - 2 * bool(right))
    return centred((*mines, *before, face, *after, *time), width)


def _side(counter: Line, tags: tuple[Span, ...], dim: Style, room: int) -> tuple[Line, Line]:
    """The counter and the tags that fit. The first tag counts for more than the counter's label."""
    for count in range(len(tags), 0, -1):
        line = separated(reversed(tags[:count]), dim)
        for shown in (counter, counter[1:]) if count == 1 else (counter,):
            if length(shown + line) + 3 <= room:
                return shown, line
    bare, letters = counter[1:], room - length(counter[1:]) - 4
    if tags and letters >= _FEWEST_LETTERS:
        return bare, ((tags[0][0][:letters] + "…", tags[0][1]),)
    return counter if length(counter) < room else bare, ()
