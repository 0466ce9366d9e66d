"""A screen with a board on it: the header above, and messages below."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Board, Cover, State
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.text import game
from campo_minado.text.game import clock, exact_time
from campo_minado.text.odds import odds_summary
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.header import header
from campo_minado.tui.drawing.highlights import odds_highlights, odds_legend
from campo_minado.tui.drawing.tiles import Highlight, Tiles
from campo_minado.tui.drawing.viewport import Viewport, largest_tiles, lines_for
from campo_minado.tui.frame import PLAIN, Frame, Line, Span, centred, flowed, length, paragraph
from campo_minado.tui.screens.base import Screen

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

_FACES = {State.WON: "B-)", State.LOST: "X-("}


class Scene(NamedTuple):
    """What is shown with the board."""

    ms: int
    cursor: Cell | None
    status: tuple[Span, ...] = ()  # in the header, the weightiest first
    marks: Mapping[Cell, Highlight] = {}
    odds: "Analysis | None" = None
    sunk: Collection[Cell] = ()
    focus: Cell | None = None  # what must be in view, if not the cursor


class BoardScreen(Screen):
    face_command = ""  # what a click on the face does
    lines_below = 0  # that the screen keeps for itself, under the messages
    columns_beside = 0  # and to the right of the board

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.viewport = Viewport()

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def messages(self) -> list[Span]: ...

    def afterthoughts(self) -> list[Span]:
        """Messages that can be done without."""
        return []

    def kind(self) -> tuple[str, ...]:
        """What kind of game this is, for the header."""
        return game.tags(self.board.rules)

    def fit(self, width: int, height: int) -> None:
        """The board keeps its place while messages fit their usual lines, then gives way."""
        super().fit(width, height)
        scene = self._scene = self.scene()
        width -= self.columns_beside
        free = height - 2 - self.lines_below
        usual = free - (1 if height < 16 else 3 if width < 100 else 2)
        tiles = largest_tiles(self.desk.tile_sizes, self.board.grid, width, usual)
        self._messages = self._message_lines(
            scene, tiles, max(free - lines_for(tiles, self.board.grid), free - usual)
        )
        room = min(usual, free - len(self._messages))
        view, focus = self.viewport, scene.focus or scene.cursor or (0, 0)
        view.fit(self.board, tiles, focus, width, usual, max(room, 1))
        self._has_board = room > 2 * tiles.has_border
        self._top = max(min((usual - view.height) // 2, room - view.height), 0)

    def body(self) -> Frame:
        board = self.board_lines(self._scene) if self._has_board else []
        below = [centred(line, self.width) for line in (*self._messages, *self._remarks())]
        blank: Frame = [()]
        spare = self.height - 2 - self.lines_below - self._top - len(board) - len(below)
        return [*blank * self._top, self._header(), *board, *blank * (spare > 2), *below]

    def board_lines(self, scene: Scene) -> Frame:
        marks = scene.marks
        if scene.odds:
            marks = {**odds_highlights(scene.odds, self.viewport.masks), **marks}
        return self.viewport.draw(marks, scene.cursor, scene.sunk)

    def slot_at(self, x: int, y: int) -> Cell:
        """The row and column of tiles under a place in the window, be it on the board or not."""
        return self.viewport.slot_at(x, y - self._top - 1)

    def cell_at(self, x: int, y: int) -> Cell | None:
        is_drawn = self._has_board and y - self._top <= self.viewport.height
        return self.viewport.cell_in(self.slot_at(x, y)) if is_drawn else None

    def map_cell_at(self, x: int, y: int) -> Cell | None:
        return self.viewport.map_cell_at(x, y - self._top - 1)

    def rest(self) -> None:
        if self.viewport.is_map_stale:
            self.viewport.renew_map()

    def wants_rest(self) -> bool:
        return self.viewport.is_map_stale

    def _header(self) -> Line:
        theme, board, scene = self.desk.theme, self.board, self._scene
        time = exact_time(scene.ms) if board.is_over else clock(scene.ms)
        face = _FACES.get(board.state) or (":-o" if scene.sunk else ":-)")
        face = f" {face} " if theme.is_painted else f"[{face}]"
        style = theme.tiles["F"]._replace(command=self.face_command)
        tags = tuple((tag, theme.dim) for tag in self.kind()), scene.status
        counters = str(board.mines_left), time
        width = self.width - self.columns_beside
        return header(theme, counters, (face, style), tags, self.viewport.width, width)

    def _message_lines(self, scene: Scene, tiles: Tiles, room: int) -> Frame:
        """Where they would take a row from the board, they close up, and then afterthoughts go."""
        spans = [(self.notice, self.desk.theme.accent), *self.messages()]
        legend: Frame = []
        if odds := scene.odds:
            is_covered = scene.cursor and self.board.cover(scene.cursor) is not Cover.NONE
            spans.append((odds_summary(odds, scene.cursor if is_covered else None), PLAIN))
            if tiles.width == 2:  # wider ones show percentages
                legend = odds_legend(tiles, self.width)
        width, extra, room = self.width - 1, self.afterthoughts(), room - len(legend)
        lines = [line for span in spans + extra if span[0] for line in paragraph(*span, width)]
        for count in range(len(extra), -1, -1):
            if len(lines) > room:
                lines = min(lines, flowed(spans + extra[:count], width), key=len)
        return lines + legend

    def _remarks(self) -> Iterator[Line]:
        """Lines that are shown only where there is room to spare."""
        if (view := self.viewport).scrolls:
            totals = {"row_count": view.rows.total, "col_count": view.cols.total}
            line = (
                (tr("ui.in_view", rows=view.rows, cols=view.cols, **totals), self.desk.theme.dim),
            )
            if length(line) <= self.width:
                yield line
