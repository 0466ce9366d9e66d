"""The pure board: mines, counts, flood fill and the safe first click.

Nothing here touches a terminal, a file, a clock or global randomness.
"""

from campo_minado.board.layout import Layout, deal
from campo_minado.board.play import Action, Board, Move, State
from campo_minado.board.rules import LEVELS, Rules

__all__ = ["LEVELS", "Action", "Board", "Layout", "Move", "Rules", "State", "deal"]
