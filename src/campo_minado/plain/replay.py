"""Games that are printed as they unfold: a replay, or an automatic player's."""

from campo_minado.board import Action, Board, Move
from campo_minado.game.record import Record
from campo_minado.game.task import finish
from campo_minado.i18n import row_and_col, tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console
from campo_minado.play.context import Context
from campo_minado.play.replay import ReplayController
from campo_minado.play.tasks import TaskKind
from campo_minado.play.watch import WatchController
from campo_minado.players.runner import Fault
from campo_minado.text.board_words import move_effect, undo_effect
from campo_minado.text.game import exact_time, kind, state
from campo_minado.text.output import say
from campo_minado.text.result import guess_text, luck_text


def print_replay(context: Context, record: Record) -> None:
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


def print_outcome(board: Board) -> None:
    print(state(board.state) if board.is_over else tr("plain.unfinished"))


def print_watched_game(context: Context, watch: WatchController) -> None:
    """Print each guess with its position and its effect, and the end. Raises `Interrupted`."""
    with Console(context).interruptible():  # so that a signal also ends the bot's process
        _print_game(context, watch)


def _print_game(context: Context, watch: WatchController) -> None:
    board, prints_board = watch.board, context.preferences.current.print_board
    print(kind(board.rules))
    context.tasks.finish(TaskKind.AUTOPLAY)
    while move := watch.planned:
        before = board.view(with_flags=True) if move.is_guess else None
        if move.is_guess:
            if prints_board:
                print("\n" + board_text(board, move.cell))
            print(guess_text(move))
        watch.play_planned_move()
        context.tasks.finish(TaskKind.AUTOPLAY)
        if before is not None and not board.can_open(move.cell):
            say(move_effect(before, board, Move(Action.OPEN, move.cell)))
    if isinstance(watch.problem, Fault):
        say(f"{tr('game.state_lost')}: {watch.problem}")
    elif watch.problem:
        raise watch.problem
    else:
        if prints_board:
            print("\n" + board_text(board, watch.cursor))
        print_outcome(board)
    say(luck_text(watch))
