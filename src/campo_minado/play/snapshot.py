"""Saving the position on screen as a `.mine` file."""

import os
import time

from campo_minado import storage
from campo_minado.board import Board
from campo_minado.errors import Problem
from campo_minado.i18n import tr


def save_position(board: Board) -> str:
    """Write it in the current folder under a new name. Returns what to tell the player."""
    stem = f"campo-minado-{time.strftime('%Y%m%d-%H%M%S')}"
    name, copies = f"{stem}.mine", 1
    while os.path.lexists(name):
        copies += 1
        name = f"{stem}-{copies}.mine"
    try:
        storage.write_file(name, board.view(with_flags=True).to_text().encode())
    except Problem as problem:
        return problem.as_sentence()
    return tr("game.position_saved", name=name)
