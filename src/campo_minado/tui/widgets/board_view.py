"""A board on the screen, with the header above it and messages below."""

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Board, Cover, State
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.settings.commands import Command
from campo_minado.text.game import clock, exact_time, tags
from campo_minado.text.odds import odds_summary
from campo_minado.tui.drawing.header import header
from campo_minado.tui.drawing.odds_highlights import odds_highlights, odds_legend
from campo_minado.tui.drawing.tiles import Highlight, Tiles
from campo_minado.tui.drawing.viewport import Viewport, largest_tiles, lines_for
from campo_minado.tui.frame import (
    PLAIN,
    Frame,
    Line,
    Span,
    centred,
    flowed,
    gap,
    length,
    padded,
    paragraph,
    text_line,
)
from campo_minado.tui.ui import Ui

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

_FACES = {State.WON: "B-)", State.LOST: "X-("}


class Scene(NamedTuple):
    """A board, and all that is shown with it."""

    board: Board
    ms: int
    cursor: Cell | None
    focus: Cell | None = None  # what must be in view, if not the cursor
    highlights: Mapping[Cell, Highlight] = {}
    odds: "Analysis | None" = None
    sunk: Collection[Cell] = ()  # under a held button
    hidden_by: str = ""  # a text in place of the board
    kind: tuple[str, ...] = ()  # in the header, if not the rules' own tags
    status: tuple[Span, ...] = ()  # in the header, the weightiest first
    face_command: Command | None = None
    title: Line = ()  # in place of the whole header
    messages: Sequence[Span] = ()
    optional_messages: Sequence[Span] = ()  # dropped where they would take a row from the board


class BoardView:
    """Lays out a scene, draws it, and says which cell lies at a place in the window."""

    def __init__(self, ui: Ui) -> None:
        self.viewport = Viewport()
        self._ui = ui

    def layout(self, scene: Scene, width: int, height: int, columns_beside: int = 0) -> None:
        """The board keeps its place while messages fit their usual lines, and then gives way.

        `columns_beside` are kept free to the right of the board.
        """
        self._scene, self._width = scene, width
        board, viewport = scene.board, self.viewport
        board_width = width - columns_beside
        free = height - 1  # below the header
        usual = free - _usual_message_lines(board_width, height)
        tiles = largest_tiles(self._ui.tile_sizes, board.grid, board_width, usual)
        message_room = max(free - lines_for(tiles, board.grid), free - usual)
        messages = self._message_lines(tiles, message_room)
        room = min(usual, free - len(messages))
        focus = scene.focus or scene.cursor or (0, 0)
        viewport.fit(board, tiles, focus, board_width, usual, max(room, 1))

        self._has_board = room > 2 * tiles.has_border
        top = max(min((usual - viewport.height) // 2, room - viewport.height), 0)
        blank: Frame = [()]
        self._above = [*blank * top, scene.title or self._header(board_width)]
        self._below = [centred(line, width) for line in (*messages, *self._part_in_view())]
        board_height = viewport.height if self._has_board else 0
        if height - len(self._above) - board_height - len(self._below) > 2:
            self._below.insert(0, ())
        self._highlights = scene.highlights
        if scene.odds:
            self._highlights = {**odds_highlights(scene.odds, viewport.masks), **scene.highlights}

    def move_cursor(self, cell: Cell) -> bool:
        """Move the cursor, if that needs no new layout. Returns whether it did."""
        scene = self._scene
        if scene.odds or scene.cursor is None or not self.viewport.shows(cell):
            return False
        self._scene = scene._replace(cursor=cell)
        return True

    def draw(self, beside: Frame | None = None) -> Frame:
        """The lines of the scene. Those of `beside` go to the right of the board."""
        scene, viewport = self._scene, self.viewport
        if not self._has_board:
            lines = []
        elif scene.hidden_by:
            lines = padded([centred(text_line(scene.hidden_by), self._width)], viewport.height)
        else:
            lines = viewport.draw(self._highlights, scene.cursor, scene.sunk)
        if beside and lines:
            edge = max(map(length, lines))
            pairs = zip_longest(lines, beside[: len(lines)], fillvalue=())
            lines = [left + gap(edge - length(left)) + right for left, right in pairs]
        return [*self._above, *lines, *self._below]

    def line_at(self, y: int) -> int:
        """A line of the window, counted from the top of the board."""
        return y - len(self._above)

    def slot_at(self, x: int, y: int) -> Cell:
        """The row and column of tiles under a place in the window, be it on the board or not."""
        return self.viewport.slot_at(x, self.line_at(y))

    def cell_at(self, x: int, y: int) -> Cell | None:
        is_drawn = self._has_board and self.line_at(y) < self.viewport.height
        return self.viewport.cell_in(self.slot_at(x, y)) if is_drawn else None

    def map_cell_at(self, x: int, y: int) -> Cell | None:
        return self.viewport.map_cell_at(x, self.line_at(y))

    def _header(self, width: int) -> Line:
        theme, scene = self._ui.theme, self._scene
        board = scene.board
        time = exact_time(scene.ms) if board.is_over else clock(scene.ms)
        face = _FACES.get(board.state) or (":-o" if scene.sunk else ":-)")
        face = f" {face} " if theme.is_painted else f"[{face}]"
        style = theme.tiles["F"]._replace(command=scene.face_command)
        kind = tuple((tag, theme.dim) for tag in scene.kind or tags(board.rules))
        counters = str(board.mines_left), time
        sides = kind, scene.status
        return header(theme, counters, (face, style), sides, self.viewport.width, width)

    def _message_lines(self, tiles: Tiles, room: int) -> Frame:
        """Where they would take a row from the board, they close up, and then optional ones go."""
        scene = self._scene
        spans, optional = list(scene.messages), list(scene.optional_messages)
        legend: Frame = []
        if scene.odds:
            is_covered = scene.cursor and scene.board.cover(scene.cursor) is not Cover.NONE
            spans.append((odds_summary(scene.odds, scene.cursor if is_covered else None), PLAIN))
            if tiles.width == 2:  # wider ones show percentages
                legend = odds_legend(tiles, self._width)
        width = self._width - 1
        lines = [line for span in spans + optional if span[0] for line in paragraph(*span, width)]
        for count in range(len(optional), -1, -1):
            if len(lines) + len(legend) > room:
                lines = min(lines, flowed(spans + optional[:count], width), key=len)
        return lines + legend

    def _part_in_view(self) -> Frame:
        """For a board that scrolls, a line that says which rows and columns are shown."""
        if not self.viewport.scrolls:
            return []
        rows, cols = self.viewport.rows, self.viewport.cols
        text = tr(
            "ui.in_view",
            rows=f"{rows.shown.start + 1}–{rows.shown.stop}",
            cols=f"{cols.shown.start + 1}–{cols.shown.stop}",
            row_count=rows.total,
            col_count=cols.total,
        )
        return [text_line(text, self._ui.theme.dim)] if len(text) <= self._width else []


def _usual_message_lines(width: int, height: int) -> int:
    if height < 15:
        return 1
    return 3 if width < 100 else 2
