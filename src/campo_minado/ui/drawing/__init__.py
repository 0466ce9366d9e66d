"""Drawing a board: its colours, its tiles, and the part of it that the window shows."""

from campo_minado.ui.drawing.header import header
from campo_minado.ui.drawing.large_tiles import tile_sizes
from campo_minado.ui.drawing.marks import hint_marks, odds_legend, odds_marks, proof_marks
from campo_minado.ui.drawing.themes import Theme, theme_for
from campo_minado.ui.drawing.tiles import Mark, Tiles
from campo_minado.ui.drawing.viewport import Axis, Viewport, columns_for, largest_tiles, lines_for
