"""Going back into an earlier game: to see what could be known, or to play on from there."""

from campo_minado import coach
from campo_minado.board import Board
from campo_minado.game import Event, Origin, Playback, Record, Work, aside
from campo_minado.play.session import Session
from campo_minado.position import Cell


def hindsight(board: Board, cell: Cell, missed: "coach.Explanation | None") -> "Work[coach.Hint]":
    """The proof that was `missed`, or else one about a move on `cell`, or else the best guess."""
    near = next(iter(board.targets(board.open_or_chord(cell))), cell)
    return coach.study(board, lambda view, flags: coach.hint_about(view, flags, near, missed))


def branch(playback: Playback) -> Work[Session]:
    """A new, assisted game at the playback's position, where a game must be under way.

    It takes only the moves that stand, so a loss that was undone does not count against it.
    """
    events: list[Event] = []
    for step in playback.steps[: playback.position]:
        if step.is_undo:
            events.pop()
        else:
            events.append(Event(step.ms, step.move))
    record, layout = playback.record, playback.steps[playback.position - 1].layout
    origin = Origin.GIVEN if record.origin is Origin.GIVEN else Origin.SEEN
    copy = Record(record.rules, layout, events, origin=origin, start=record.start)
    return aside(lambda: Session(copy))
