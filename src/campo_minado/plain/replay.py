"""A replay, printed move by move."""

from campo_minado.board import Board
from campo_minado.game.record import Record
from campo_minado.game.task import finish
from campo_minado.i18n import row_and_col, tr
from campo_minado.plain.board_text import board_text
from campo_minado.play.context import Context
from campo_minado.play.replay import ReplayController
from campo_minado.text.game import exact_time, kind, state
from campo_minado.text.move_effects import move_effect, undo_effect
from campo_minado.text.output import say


def print_replay(context: Context, record: Record) -> int:
    """Returns the exit status."""
    replay = ReplayController(context, record)
    finish(replay.load())
    print(kind(record.rules))
    board, prints_board = replay.board, context.preferences.current.print_board
    for position, step in enumerate(replay.playback.moves, 1):
        before = board.view(with_flags=True)
        finish(replay.go_to(position))
        action = tr("plain.did_undo" if step.is_undo else f"plain.did_{step.move.action}")
        time, cell = exact_time(step.ms), step.move.cell
        print("\n" + tr("plain.step", time=time, action=action, **row_and_col(cell)))
        if step.is_rescued:
            say(tr("ui.replay_rescued"))
        if step.is_undo:
            say(undo_effect(before, board, step.move))
        else:
            say(move_effect(before, board, step.move, with_numbers=not prints_board))
        if prints_board:
            print(board_text(board, cell))
    print_outcome(board)
    return 0


def print_outcome(board: Board) -> None:
    print(state(board.state) if board.is_over else tr("plain.unfinished"))
