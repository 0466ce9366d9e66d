"""The one reader of boards and positions that are written as rows of symbols.

`lines` drops what parts the cells, `headers` takes off what stands above them, `blanks` finds the
cells that are written as nothing, and `symbols` says what each cell means.
"""

from campo_minado.formats.text_grid.blanks import with_blanks
from campo_minado.formats.text_grid.headers import split_header
from campo_minado.formats.text_grid.lines import (
    check_one_board,
    check_shape,
    lines_of,
)
from campo_minado.formats.text_grid.symbols import (
    KNOWN,
    check_signs,
    content_of,
)
from campo_minado.game.record import Puzzle
from campo_minado.position.view import View


def read(text: str, mines: int | None = None) -> Puzzle | View:
    """`mines` is the total of a position that states none."""
    header, lines = split_header(lines_of(text))
    rows = [line for line in lines if line.cells]
    check_signs(rows, KNOWN)
    if header.size != (len(rows), *{len(row.cells) for row in rows}):
        rows = with_blanks(lines, mines) or rows
    if header.size is None:
        check_one_board(rows)
    check_shape(rows, header.size)
    return content_of(rows, header, mines)
