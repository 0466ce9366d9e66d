"""The one reader of boards and positions that are written as rows of symbols."""

from campo_minado.formats.text_grid.blanks import rows_with_blanks
from campo_minado.formats.text_grid.headers import split_header
from campo_minado.formats.text_grid.lines import (
    check_one_board,
    check_shape,
    parse_lines,
)
from campo_minado.formats.text_grid.matrix import with_mines_as_stars
from campo_minado.formats.text_grid.symbols import (
    KNOWN_SYMBOLS,
    check_symbols,
    content_of,
)
from campo_minado.game.record import Puzzle
from campo_minado.position.view import View


def read_grid(text: str, mines: int | None = None) -> Puzzle | View:
    """Return the board or position in a grid. `mines` is the total of one that states none."""
    header, lines = split_header(with_mines_as_stars(parse_lines(text)))
    rows = [line for line in lines if line.cells]
    check_symbols(rows, KNOWN_SYMBOLS)
    widths = {len(row.cells) for row in rows}
    fills_stated_size = header.size == (len(rows), *widths)
    if not fills_stated_size:
        rows = rows_with_blanks(lines, mines) or rows
    if header.size is None:
        check_one_board(rows)
    check_shape(rows, header.size)
    return content_of(rows, header, mines)
