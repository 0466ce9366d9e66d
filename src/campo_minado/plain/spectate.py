"""Replays and automatic players, printed move by move."""

from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.game.playback import Playback
from campo_minado.game.record import Record
from campo_minado.game.task import finish
from campo_minado.i18n import tr
from campo_minado.plain.board_text import picture
from campo_minado.plain.console import Console, Interrupted
from campo_minado.position.grid import Cell
from campo_minado.text.game import exact_time, kind, state
from campo_minado.text.output import say
from campo_minado.text.watch import guess, luck

if TYPE_CHECKING:
    from campo_minado.play.autoplay import Autoplay


def print_replay(record: Record) -> int:
    playback = Playback(record)
    print(kind(record.rules))
    for position, step in enumerate(playback.steps, 1):
        playback.seek(position)
        action = tr("plain.did_undo" if step.is_undo else f"plain.did_{step.move.action}")
        row, col = step.move.cell
        time = exact_time(step.ms)
        print("\n" + tr("plain.step", time=time, action=action, row=row + 1, col=col + 1))
        if step.is_rescued:
            say(tr("ui.replay_rescued"))
        print(picture(playback.board, step.move.cell))
    _print_outcome(playback.board)
    return 0


def print_autoplay(autoplay: "Autoplay", player: str) -> int:
    """The position before each guess, and the end. Returns the exit status."""
    try:
        with Console().interruptible():  # so that a signal also ends the bot's process
            _print_guesses(autoplay, player)
    except Interrupted as interrupted:
        return interrupted.status
    return 0


def _print_guesses(autoplay: "Autoplay", player: str) -> None:
    from campo_minado.players.runner import Fault

    board = autoplay.session.board
    cell: Cell = (0, 0)
    print(kind(board.rules))
    try:
        while not board.is_over:
            pick = autoplay.think()
            if pick.is_guess:
                print(f"\n{picture(board, pick.cell)}\n{guess(pick)}")
            finish(autoplay.play(pick))
            cell = pick.cell
    except Fault as fault:
        say(f"{tr('game.state_lost')}: {fault}")
    else:
        print("\n" + picture(board, cell))
        _print_outcome(board)
    say(luck(autoplay, player))


def _print_outcome(board: Board) -> None:
    print(state(board.state) if board.is_over else tr("plain.unfinished"))
