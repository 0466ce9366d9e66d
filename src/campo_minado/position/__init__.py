"""The grid, and the `View`: all that a player may know."""

from campo_minado.position.grid import MAX_SIDE, Cell, Grid, both, ones_in, selector
from campo_minado.position.view import COVERED, MINE, WALL, View
