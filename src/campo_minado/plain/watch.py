"""An automatic player's game, printed guess by guess."""

from campo_minado.board import Action, Move
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console, Interrupted
from campo_minado.plain.replay import print_outcome
from campo_minado.play.context import Context
from campo_minado.play.tasks import TaskKind
from campo_minado.play.watch import WatchController
from campo_minado.players.runner import Fault
from campo_minado.text.game import kind
from campo_minado.text.move_effects import move_effect
from campo_minado.text.output import say
from campo_minado.text.watch import guess_text, luck_text


def print_watched_game(context: Context, watch: WatchController) -> int:
    """Print each guess with its position and its effect, and the end. Returns the exit status."""
    try:
        with Console(context).interruptible():  # so that a signal also ends the bot's process
            _print_game(context, watch)
    except Interrupted as interrupted:
        return interrupted.status
    return 0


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
