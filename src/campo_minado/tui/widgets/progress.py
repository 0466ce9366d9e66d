"""What the loop shows in place of a screen: the progress of a task, or a plea for more room."""

import time

from campo_minado.i18n import tr
from campo_minado.play.tasks import RunningTask
from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Frame, centred, padded, paragraph

_MIN_WIDTH, _MIN_HEIGHT = 30, 8
_SPINNER = "|/-\\"


def has_room(width: int, height: int) -> bool:
    return width >= _MIN_WIDTH and height >= _MIN_HEIGHT


def too_small_frame(width: int, height: int) -> Frame:
    text = tr("ui.too_small", width=_MIN_WIDTH, height=_MIN_HEIGHT)
    return padded([centred(line, width) for line in paragraph(text, PLAIN, width)], height)


def spinner(task: RunningTask | None) -> str:
    """A sign of a background task, once that has run long enough to be wondered about."""
    beats = int(10 * (time.monotonic() - task.started_at)) if task else 0
    return f"{tr('ui.task_thinking')} {_SPINNER[beats % len(_SPINNER)]}" if beats else ""


def progress_frame(task: RunningTask, theme: Theme, width: int, height: int) -> Frame:
    size = min(width - 2, 40)
    if task.fraction:
        start, length = 0, round(task.fraction * size)
    else:  # a piece goes round, to show that the work goes on
        start, length = int(20 * (time.monotonic() - task.started_at)) % (size - 3), 4
    rest = "─" * (size - start - length)
    bar = (("─" * start, theme.dim), ("━" * length, theme.accent), (rest, theme.dim))
    beat = _SPINNER[int(10 * time.monotonic()) % len(_SPINNER)]  # the bar may stand still for long
    how_to_stop = tr("ui.esc_cancels") if task.can_cancel else ""
    lines: Frame = [
        ((f"{tr(task.label)} {beat}", PLAIN),),
        (),
        bar,
        (),
        ((how_to_stop, theme.dim),),
    ]
    return padded([centred(line, width) for line in lines], height)
