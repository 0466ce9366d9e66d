"""The line above a board: the mines left, the face and the clock. The face keeps its place."""

from functools import lru_cache

from campo_minado.tui.frame import Line, Span, Style, gap, length, separated

_FEWEST_LETTERS = 4  # of a tag that is cut short
_CLEARANCE = 2  # columns between the face and a tag


@lru_cache(maxsize=4)
def header(
    counters: tuple[Line, Line],
    face: Span,
    tags: tuple[tuple[Span, ...], tuple[Span, ...]],
    dim: Style,
    board_width: int,
    width: int,
) -> Line:
    """`counters` stand over the board's edges, and `tags` beside the face, the weightiest nearest.

    A counter is its label and then its figure. The board is in the middle of `width`.
    """
    room = (width - len(face[0])) // 2
    mines, left = _side(counters[0], tags[0], dim, room)
    time, right = _side(counters[1], tags[1], dim, room)
    if left:
        left += gap(_CLEARANCE)
    if right:
        right = gap(_CLEARANCE) + right
    needed = max(length(mines + left), length(time + right)) + _CLEARANCE
    half = min(max((board_width - len(face[0])) // 2, needed), room)
    before = mines + gap(half - length(mines + left)) + left
    odd = (width - len(face[0])) % 2  # the column that the two halves leave over
    after = right + gap(half + odd - length(time + right)) + time
    return gap(room - half) + before + (face,) + after


def _side(counter: Line, tags: tuple[Span, ...], dim: Style, room: int) -> tuple[Line, Line]:
    """The counter and the tags that fit. The first tag counts for more than the counter's label."""
    figure = counter[1:]
    for count in range(len(tags), 0, -1):
        line = separated(reversed(tags[:count]), dim)
        for shown in (counter, figure) if count == 1 else (counter,):
            if length(shown + line) + _CLEARANCE < room:
                return shown, line
    letters = room - length(figure) - 2 * _CLEARANCE
    if tags and letters >= _FEWEST_LETTERS:
        text, style = tags[0]
        return figure, ((text[:letters] + "…", style),)
    return counter if length(counter) < room else figure, ()
