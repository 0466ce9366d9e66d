"""Saving the position on screen as a `.mine` file."""

import os
import time

from campo_minado.board import Board
from campo_minado.storage.files import write_file


def save_position(board: Board) -> str:
    """Write it in the current folder under a new name, and return that. Raises a `Problem`."""
    stem = f"campo-minado-{time.strftime('%Y%m%d-%H%M%S')}"
    name, copies = f"{stem}.mine", 1
    while os.path.lexists(name):
        copies += 1
        name = f"{stem}-{copies}.mine"
    write_file(name, board.view(with_flags=True).to_text().encode())
    return name
