"""A drill's task, and the answer to an answer."""

from campo_minado.coach import Drill
from campo_minado.i18n import tr
from campo_minado.position import Cell


def drill_task(drill: Drill) -> str:
    return f"{tr('drills.task')} {tr('proof.left', left=drill.mines_left)}."


def drill_verdict(drill: Drill, cell: Cell, as_mine: bool) -> str:
    """On flagging `cell`, or else opening it."""
    if drill.accepts(cell, as_mine):
        return tr("drills.right")
    if drill.accepts(cell, not as_mine):
        return tr("drills.was_safe" if as_mine else "drills.was_mine")
    return tr("drills.undecided")
