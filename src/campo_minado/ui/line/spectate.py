"""Replays and automatic players, printed move by move."""

from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.game import Playback, Record, finish
from campo_minado.i18n import tr
from campo_minado.position import Cell
from campo_minado.ui import words
from campo_minado.ui.line.console import Console, Interrupted
from campo_minado.ui.line.picture import picture
from campo_minado.ui.output import say

if TYPE_CHECKING:
    from campo_minado.play import Autoplay


def print_replay(record: Record) -> int:
    playback = Playback(record)
    print(words.kind(record.rules))
    for position, step in enumerate(playback.steps, 1):
        playback.seek(position)
        action = tr("plain.did_undo" if step.is_undo else f"plain.did_{step.move.action}")
        row, col = step.move.cell
        time = words.exact_time(step.ms)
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
    from campo_minado.players import Fault

    board = autoplay.session.board
    cell: Cell = (0, 0)
    print(words.kind(board.rules))
    try:
        while not board.is_over:
            pick = autoplay.think()
            if pick.is_guess:
                print(f"\n{picture(board, pick.cell)}\n{words.guess(pick)}")
            finish(autoplay.play(pick))
            cell = pick.cell
    except Fault as fault:
        say(f"{tr('game.state_lost')}: {fault}")
    else:
        print("\n" + picture(board, cell))
        _print_outcome(board)
    say(words.luck(autoplay, player))


def _print_outcome(board: Board) -> None:
    print(words.state(board.state) if board.is_over else tr("plain.unfinished"))
