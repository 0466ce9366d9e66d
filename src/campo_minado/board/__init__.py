"""The pure board: mines, counts, flood fill and the safe first click.

Nothing here touches a terminal, a file or a clock. Chance comes only from a seed.
"""

from campo_minado.board.board import Action, Board, Move, State, board_showing, random_seed
from campo_minado.board.field import Cover
from campo_minado.board.layout import Layout, deal, spared_cells
from campo_minado.board.measures import Measures, measure
from campo_minado.board.rules import DIFFICULTIES, FIRST_CLICKS, LEVELS, MAX_SEED, WINS, Rules

__all__ = ["LEVELS", "Action", "Board", "Layout", "Move", "Rules", "State", "deal"]
