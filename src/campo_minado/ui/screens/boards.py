"""A screen with a board on it: the header above, and messages below."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from campo_minado.board import Board, State
from campo_minado.grid import Cell
from campo_minado.i18n import tr
from campo_minado.ui.app import App
from campo_minado.ui.frame import PLAIN, Frame, Line, Span, centred, gap, length, paragraph, spread
from campo_minado.ui.screens.base import Screen
from campo_minado.ui.tiles import Face, Faces, Tiles
from campo_minado.ui.viewport import RIM_LINES, Viewport
from campo_minado.words import game as words
from campo_minado.words import odds as odds_words

if TYPE_CHECKING:
    from campo_minado.solver import Analysis
    from campo_minado.view import View

_MESSAGE_LINES = 3
_HEADER_WIDTH = 46  # at least, so that a small board's header is not cramped


class BoardScreen(Screen):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.board = board
        self.cursor: Cell = (0, 0)
        self.viewport = Viewport(board.grid)
        self.shows_odds = False
        self._odds: Analysis | None = None
        self._odds_view: View | None = None
        self._board_top = 0

    @abstractmethod
    def status(self) -> Span:
        """The middle of the header."""

    @abstractmethod
    def ms(self) -> int: ...

    @abstractmethod
    def messages(self) -> list[Span]: ...

    def marks(self) -> Mapping[Cell, Face]:
        """Cells to draw with another face than their own."""
        return {}

    def shows_cursor(self) -> bool:
        """At the end it only serves to scroll, and must not hide the mine that went off."""
        scrolls = self.viewport.rows.scrolls or self.viewport.cols.scrolls
        return not self.board.is_over or (scrolls and self.board.tile(*self.cursor) != "X")

    def outcome_status(self) -> Span:
        theme = self.app.theme
        state = self.board.state
        return words.state(state), theme.good if state is State.WON else theme.bad

    def body(self, width: int, height: int) -> Frame:
        """The board keeps its place while messages fit their usual lines, then gives way."""
        messages = self._message_lines(width)
        usual_room = height - 1 - (_MESSAGE_LINES if height >= 15 else 1)
        room = min(usual_room, height - 1 - len(messages))
        tiles, large = self.app.small_tiles, self.app.large_tiles
        # Large tiles usually have a blank line above them, which can be given up.
        if large and self.viewport.holds_whole(large, width, min(usual_room - 1, room)):
            tiles = large
        board = self.board_lines(tiles, width, room) if room > RIM_LINES else []
        top: Frame = [()] * min((usual_room - len(board)) // 2, room - len(board))
        self._board_top = len(top) + 1 if board else height
        remarks = (line for line in self._remarks(tiles) if length(line) <= width)
        below = (centred(line, width) for line in (*messages, *remarks))
        blank: Frame = [()] * height
        return [*top, self._header(width), *board, *below, *blank][:height]

    def board_lines(self, tiles: Tiles, width: int, height: int) -> Frame:
        marks = self.marks()
        odds = self._odds if self._odds_apply() else None

        def faces(row: int, first: int, count: int) -> Faces:
            if not (odds or marks):
                return self.board.tiles(row, first, count)
            row_faces: list[Face] = list(self.board.tiles(row, first, count))
            if odds:
                for at, face in enumerate(row_faces):
                    if face in ("#", "?"):
                        row_faces[at] = odds_words.risk_of(odds, (row, first + at))
            for (mark_row, col), face in marks.items():
                if mark_row == row and first <= col < first + count:
                    row_faces[col - first] = face
            return tuple(row_faces)

        return self.viewport.draw(tiles, faces, self.cursor, self.shows_cursor(), width, height)

    def cell_at(self, x: int, y: int) -> Cell | None:
        return self.viewport.cell_at(x, y - self._board_top)

    def render(self, width: int, height: int) -> Frame:
        if self._odds_apply() and (view := self.board.view()) != self._odds_view:
            from campo_minado.solver import analyze

            self._odds, self._odds_view = analyze(view), view
        return super().render(width, height)

    def on_odds(self) -> None:
        self.shows_odds = not self.shows_odds

    def on_export(self) -> None:
        from campo_minado.snapshot import save_position

        self.notice = save_position(self.board)

    def _odds_apply(self) -> bool:
        return self.shows_odds and not self.board.is_over

    def _header(self, width: int) -> Line:
        dim, bold = self.app.theme.dim, PLAIN._replace(bold=True)
        time = words.exact_time(self.ms()) if self.board.is_over else words.clock(self.ms())
        mines: Line = ((tr("game.mines") + " ", dim), (str(self.board.mines_left), bold))
        clock: Line = ((tr("game.time") + " ", dim), (time, bold))
        status = (self.status(),)
        if length(mines + status + clock) + 2 > width:
            mines, clock = mines[1:], clock[1:]
        header_width = min(max(self.viewport.width, _HEADER_WIDTH), width)
        return centred(spread(mines, status, clock, header_width), width)

    def _message_lines(self, width: int) -> Frame:
        spans = [(self.notice, self.app.theme.accent), *self.messages()]
        if self._odds and self._odds_apply():
            if self.board.tile(*self.cursor) in "#?F":
                spans.append((odds_words.of_cell(self._odds, self.cursor), PLAIN))
            else:
                spans.append((odds_words.quality(self._odds), PLAIN))
        return [line for text, style in spans if text for line in paragraph(text, style, width - 1)]

    def _remarks(self, tiles: Tiles) -> Iterator[Line]:
        """Lines that are shown only where there is room to spare."""
        dim, rows, cols = self.app.theme.dim, self.viewport.rows, self.viewport.cols
        if self._odds_apply() and tiles is self.app.small_tiles:  # large ones show percentages
            legend: Line = ()
            for risk, meaning in odds_words.legend().items():
                legend += (*gap(1), tiles.small(risk), (f" {meaning}", dim))
            yield legend
        if rows.scrolls or cols.scrolls:
            totals = {"row_count": rows.total, "col_count": cols.total}
            yield ((tr("ui.in_view", rows=rows, cols=cols, **totals), dim),)
