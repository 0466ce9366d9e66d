"""Going back into an earlier game: to see what could be known, or to play on from there."""

from campo_minado.board import Board
from campo_minado.coach.hints import Hint, hint_about
from campo_minado.coach.proof import Proof
from campo_minado.coach.studying import study
from campo_minado.game.playback import Playback
from campo_minado.game.record import Event, Origin, Record
from campo_minado.game.task import Task, in_thread
from campo_minado.play.session import Session
from campo_minado.position.grid import Cell


def hindsight(board: Board, cell: Cell, missed: "Proof | None") -> "Task[Hint]":
    """The proof that was `missed`, or else one about a move on `cell`, or else the best guess."""
    near = next(iter(board.targets(board.open_or_chord(cell))), cell)
    return study(board, lambda view, flags: hint_about(view, flags, near, missed))


def branch(playback: Playback) -> Task[Session]:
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
    return in_thread(lambda: Session(copy))
