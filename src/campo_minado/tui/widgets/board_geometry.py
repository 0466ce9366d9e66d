"""Where a board, its header, its side column and its messages go.

It depends on the window and the board's size alone, so nothing moves while a game goes on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from campo_minado.position.grid import Grid
from campo_minado.tui.drawing.tiles import Tiles
from campo_minado.tui.drawing.viewport import columns_for, lines_for

_NARROWEST_MAP = 3
_ROOM_FOR_MESSAGES = 44  # columns beside the board, from which messages can stand there
_ROOM_TO_SHARE = 60  # columns, from which a board that scrolls sideways gives up some


class Needs(NamedTuple):
    """What a screen wants around its board."""

    side_widths: range = range(0)  # that the column beside the board can do with
    side_lines: int = 0  # that it would like
    has_line_instead: bool = False  # whether one line below the board stands in for that column
    message_lines: int = 0  # if more than the usual


class Geometry(NamedTuple):
    tiles: Tiles
    header_y: int
    left: int  # of the board
    top: int
    width: int  # the room for the board
    height: int
    side_x: int
    side_width: int  # 0 if there is no column
    side_height: int
    below_y: int  # where the messages start


def place_board(
    sizes: Sequence[Tiles], grid: Grid, needs: Needs, width: int, height: int
) -> Geometry:
    """Lay out a window of `width` × `height`, with the largest tiles that show the whole board."""

    def room_for(tiles: Tiles) -> int:
        """The lines for the board: all but the header and what is below."""
        has_side = _side_width(tiles, grid, needs, width, scrolls=False) in needs.side_widths
        figure_lines = 1 if needs.has_line_instead and not has_side and height > 12 else 0
        room = max(height - 1 - _message_lines(needs, width, height) - figure_lines, 1)
        # Rather than scroll, or shrink its tiles, the board takes the lines of the messages.
        needed = lines_for(tiles, grid)
        if not room <= needed < height:
            return room
        if has_side and width - columns_for(tiles, grid) >= _ROOM_FOR_MESSAGES:
            return min(needed + 1, height - 1)  # with a line below the header
        return needed if tiles is sizes[-1] else room

    def holds(tiles: Tiles) -> bool:
        return columns_for(tiles, grid) <= width and lines_for(tiles, grid) <= room_for(tiles)

    tiles = next(filter(holds, sizes), sizes[-1])
    room = room_for(tiles)
    side_width = _side_width(tiles, grid, needs, width, scrolls=not holds(tiles))
    free_width = width - side_width - 1 if side_width else width
    board_width = _whole_tiles(columns_for(tiles, grid), free_width, tiles.width)
    board_height = _whole_tiles(lines_for(tiles, grid), room, tiles.height)
    side_height = min(max(board_height, needs.side_lines if side_width else 0), room)

    spare_lines = max(room - side_height, 0)
    header_gap = 1 if spare_lines and not tiles.ascii else 0
    header_y = (spare_lines - header_gap) // 2
    top = header_y + 1 + header_gap
    side_gap = min(free_width - board_width + 1, 2) if side_width else 0
    spare_columns = max(width - board_width - side_gap - side_width, 0)
    # The board stays in the middle of the window for as long as its side column lets it.
    left = max(min((width - board_width) // 2, spare_columns * 3 // 4), 0)
    return Geometry(
        tiles,
        header_y,
        left,
        top,
        board_width,
        board_height,
        side_x=left + board_width + side_gap,
        side_width=side_width,
        side_height=side_height,
        below_y=top + side_height,
    )


def _message_lines(needs: Needs, width: int, height: int) -> int:
    if height < 15:
        return 1
    return max(3 if width < 100 else 2, needs.message_lines if height >= 19 else 0)


def _side_width(tiles: Tiles, grid: Grid, needs: Needs, width: int, scrolls: bool) -> int:
    """The side column never pushes out a column of tiles that would have fitted."""
    spare = width - columns_for(tiles, grid) - 1
    widths = needs.side_widths
    if spare < -1:
        return (widths.start or width // 8) if scrolls and width >= _ROOM_TO_SHARE else 0
    if widths and spare >= widths.start:
        return min(max(spare - 3, widths.start), widths[-1])
    return min(spare, width // 8) if scrolls and spare >= _NARROWEST_MAP else 0


def _whole_tiles(needed: int, room: int, tile: int) -> int:
    """The most of `needed` that fits in `room`, with no tile cut short."""
    missing_tiles = -(-max(needed - room, 0) // tile)
    return needed - missing_tiles * tile
