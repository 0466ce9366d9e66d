"""Minesweeper for the terminal. `docs/interface.md` names what is public."""

from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.position.view import View

__version__ = "1.2.0"
__all__ = ["Board", "View", "make_player"]

if TYPE_CHECKING:
    from campo_minado.players.specs import make_player
else:

    def __getattr__(name):
        """Import the players only when they are asked for, which keeps the game's start quick."""
        if name != "make_player":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from campo_minado.players.specs import make_player

        return make_player
