"""A screen with a board on it: the header above, and messages below."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Board, Lid, State
from campo_minado.i18n import tr
from campo_minado.play import save_position
from campo_minado.position import Cell
from campo_minado.ui import words
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import PLAIN, Frame, Line, Span, across, centred, gap, length, paragraph
from campo_minado.ui.screens.base import Screen
from campo_minado.ui.tiles import Face, Faces
from campo_minado.ui.viewport import RIM_LINES, Viewport

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

_MESSAGE_LINES = 3
_HEADER_WIDTH = 46  # at least, so that a small board's header is not cramped


class Scene(NamedTuple):
    """What is shown with the board."""

    status: Span  # in the header, until the game ends
    ms: int
    cursor: Cell
    marks: Mapping[Cell, Face] = {}  # cells to draw with another face than their own
    odds: "Analysis | None" = None


class BoardScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.viewport = Viewport(desk.small_tiles)

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def messages(self) -> list[Span]: ...

    def fit(self, width: int, height: int) -> None:
        """The board keeps its place while messages fit their usual lines, then gives way."""
        super().fit(width, height)
        self._scene = self.scene()
        self._messages = self._message_lines(self._scene)
        usual_room = height - 2 - (_MESSAGE_LINES if height >= 16 else 1)
        room = min(usual_room, height - 2 - len(self._messages))
        tiles, large, grid = self.desk.small_tiles, self.desk.large_tiles, self.board.grid
        # Large tiles usually have a blank line above them, which can be given up.
        if large and large.holds(grid, width, min(usual_room - 1, room)):
            tiles = large
        self.viewport.fit(grid, tiles, self._scene.cursor, width, room)
        lines = self.viewport.height if room > RIM_LINES else 0
        self._top, self._has_board = max(min((usual_room - lines) // 2, room - lines), 0), lines > 0

    def body(self) -> Frame:
        board = self.board_lines(self._scene) if self._has_board else []
        remarks = (line for line in self._remarks() if length(line) <= self.width)
        below = (centred(line, self.width) for line in (*self._messages, *remarks))
        blank: Frame = [()]
        return [*blank * self._top, self._header(self._scene), *board, *below]

    def board_lines(self, scene: Scene) -> Frame:
        board, marks, odds = self.board, scene.marks, scene.odds

        def faces(row: int, first: int, count: int) -> Faces:
            tiles = board.tiles(row, first, count)
            if not (odds or marks):
                return tiles
            cells = ((row, col) for col in range(first, first + count))
            return tuple(map(face, cells, tiles))

        def face(cell: Cell, tile: str) -> Face:
            own = words.risk_of(odds, cell) if odds and board.can_open(cell) else tile
            return marks.get(cell, own)

        # At the end the cursor only serves to scroll, and must not hide the mine that went off.
        is_shown = not board.is_over or (self.viewport.scrolls and not self._went_off(scene.cursor))
        return self.viewport.draw(faces, scene.cursor if is_shown else None)

    def cell_at(self, x: int, y: int) -> Cell | None:
        return self.viewport.cell_at(x, y - self._top - 1) if self._has_board else None

    def on_export(self) -> None:
        self.notice = save_position(self.board)

    def _went_off(self, cell: Cell) -> bool:
        layout = self.board.layout
        return self.board.lid(cell) is Lid.NONE and layout is not None and layout.is_mine(*cell)

    def _header(self, scene: Scene) -> Line:
        theme, board, bold = self.desk.theme, self.board, PLAIN._replace(bold=True)
        time = words.exact_time(scene.ms) if board.is_over else words.clock(scene.ms)
        mines: Line = ((tr("game.mines") + " ", theme.dim), (str(board.mines_left), bold))
        clock: Line = ((tr("game.time") + " ", theme.dim), (time, bold))
        outcome = words.state(board.state), theme.good if board.state is State.WON else theme.bad
        status = (outcome if board.is_over else scene.status,)
        if length(mines + status + clock) + 2 > self.width:
            mines, clock = mines[1:], clock[1:]
        width = min(max(self.viewport.width, _HEADER_WIDTH), self.width)
        return centred(across(mines, status, clock, width), self.width)

    def _message_lines(self, scene: Scene) -> Frame:
        spans = [(self.notice, self.desk.theme.accent), *self.messages()]
        if scene.odds and self.board.lid(scene.cursor) is Lid.NONE:
            spans.append((words.odds_quality(scene.odds), PLAIN))
        elif scene.odds:
            spans.append((words.odds_of_cell(scene.odds, scene.cursor), PLAIN))
        return [line for span in spans if span[0] for line in paragraph(*span, self.width - 1)]

    def _remarks(self) -> Iterator[Line]:
        """Lines that are shown only where there is room to spare."""
        dim, view = self.desk.theme.dim, self.viewport
        if self._scene.odds and view.tiles is self.desk.small_tiles:  # large ones show percentages
            legend: Line = ()
            for risk, meaning in words.odds_legend().items():
                legend += (*gap(1), view.tiles.small(risk), (f" {meaning}", dim))
            yield legend
        if view.scrolls:
            totals = {"row_count": view.rows.total, "col_count": view.cols.total}
            yield ((tr("ui.in_view", rows=view.rows, cols=view.cols, **totals), dim),)
