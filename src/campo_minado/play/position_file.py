"""Saving the position on screen as a `.mine` file."""

import os
import time

from campo_minado.board import Board
from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.play.context import Messages
from campo_minado.storage.files import write_file


def export_position(board: Board, messages: Messages) -> bool:
    """Write it in the current folder under a new name, and say how that went. True if it did."""
    stem = f"campo-minado-{time.strftime('%Y%m%d-%H%M%S')}"
    name, copies = f"{stem}.mine", 1
    while os.path.lexists(name):
        copies += 1
        name = f"{stem}-{copies}.mine"
    try:
        write_file(name, board.view(with_flags=True).to_text().encode())
    except Problem as problem:
        messages.notify(problem.as_sentence())
        return False
    messages.notify(tr("game.position_saved", name=name))
    return True
