"""An automatic player's game, printed guess by guess."""

from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console, Interrupted
from campo_minado.plain.replay import print_outcome
from campo_minado.play.context import Context
from campo_minado.play.tasks import TaskKind
from campo_minado.play.watch import WatchController
from campo_minado.players.runner import Fault
from campo_minado.text.game import kind
from campo_minado.text.output import say
from campo_minado.text.watch import guess_text, luck_text


def print_watched_game(context: Context, watch: WatchController) -> int:
    """Print the position before each guess, and the end. Returns the exit status."""
    try:
        with Console(context).interruptible():  # so that a signal also ends the bot's process
            _print_game(context, watch)
    except Interrupted as interrupted:
        return interrupted.status
    return 0


def _print_game(context: Context, watch: WatchController) -> None:
    board = watch.board
    print(kind(board.rules))
    context.tasks.finish(TaskKind.AUTOPLAY)
    while move := watch.planned:
        if move.is_guess:
            print(f"\n{board_text(board, move.cell)}\n{guess_text(move)}")
        watch.play_planned_move()
        context.tasks.finish(TaskKind.AUTOPLAY)
    if isinstance(watch.problem, Fault):
        say(f"{tr('game.state_lost')}: {watch.problem}")
    elif watch.problem:
        raise watch.problem
    else:
        print("\n" + board_text(board, watch.cursor))
        print_outcome(board)
    say(luck_text(watch))
