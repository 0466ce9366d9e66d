"""A board on the screen, with its header above, a column beside it and messages below."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from campo_minado.board import Board, Cover, State
from campo_minado.i18n import tr
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.text.game import clock, exact_time, tags
from campo_minado.text.odds import odds_summary
from campo_minado.tui.drawing.header import header
from campo_minado.tui.drawing.minimap import Minimap
from campo_minado.tui.drawing.tiles import Highlight, odds_highlights, odds_legend
from campo_minado.tui.drawing.viewport import Viewport
from campo_minado.tui.frame import (
    PLAIN,
    Frame,
    Line,
    Span,
    Style,
    clipped,
    flowed,
    gap,
    length,
    padded,
    paragraph,
    text_line,
)
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_geometry import Needs, place_board

_FACES = {State.WON: "B-)", State.LOST: "X-("}
_FEWEST_SIDE_LINES = 4  # that messages leave to the side column
_NARROWEST_MESSAGE, _WIDEST_MESSAGE = 24, 110  # columns


class Scene(NamedTuple):
    """A board, and all that is shown with it."""

    board: Board
    ms: int
    cursor: Cell | None
    focus: Cell | None = None  # what must be in view, if not the cursor
    highlights: Mapping[Cell, Highlight] = {}
    odds: OddsDisplay | None = None
    sunk: Collection[Cell] = ()  # under a held button
    hidden_by: str = ""  # a text in place of the board and its side column
    kind: tuple[str, ...] = ()  # in the header, if not the rules' own tags
    status: tuple[Span, ...] = ()  # in the header, the weightiest first
    face_command: Command | None = None
    counter_command: Command | None = None
    is_flag_mode: bool = False
    title: Line = ()  # in place of the whole header
    messages: Sequence[Span] = ()
    optional_messages: Sequence[Span] = ()  # dropped where they would hide a row of the board
    side: Callable[[int, int], Frame] | None = None  # draws the column at a width and height
    side_names_kind: bool = False  # so that the header need not
    hides_map: bool = False  # to give `side` the whole column
    line_instead: Callable[[int], Line] | None = None  # for a width, where `side` has no room


class BoardView:
    """Lays out a scene, draws it, and says which cell lies at a place in the window."""

    def __init__(self, ui: Ui, needs: Needs | None = None) -> None:
        self.viewport = Viewport()
        self.minimap = Minimap()
        self.lines: Frame = []
        self._ui = ui
        self._needs = needs or Needs()
        self._side: Frame = []
        self._map_lines = 0

    def layout(self, scene: Scene, width: int, height: int) -> None:
        """Draw `lines`. Messages that outgrow their place hide the last rows, and move nothing."""
        self._scene = scene
        self._cursor = scene.cursor
        board, viewport = scene.board, self.viewport
        self._place = place = place_board(
            self._ui.tile_sizes, board.grid, self._needs, width, height
        )
        self._has_side = scene.side is not None and place.side_width in self._needs.side_widths
        below, beside = self._messages(width, height - place.below_y)
        room = min(place.side_height, height - place.top - len(below))
        focus = scene.focus or scene.cursor or (0, 0)
        dims = self._ui.preferences.current.dim
        viewport.fit(board, place.tiles, focus, place.width, min(place.height, room), dims)
        self._has_board = viewport.height <= room and viewport.width <= width
        self._side = self._side_lines(room - len(beside)) + beside

        self.lines = [()] * place.top
        self.lines[place.header_y] = scene.title or self._header(width)
        self._close_gaps()
        if scene.hidden_by:
            text = paragraph(scene.hidden_by, PLAIN, width - 2)
            self.lines += padded([self._under_board(line, width) for line in text], max(room, 0))
        else:
            board_lines = self._board_lines() if self._has_board else []
            for y in range(room):
                line = board_lines[y] if y < len(board_lines) else ()
                self.lines.append(self._with_sides(y, line))
        below += self._part_in_view(width)
        if height - len(self.lines) > len(below) and not place.tiles.ascii:
            self.lines.append(())
        self.lines += [self._under_board(line, width) for line in below]

    def move_cursor(self, cell: Cell) -> bool:
        """Draw the cursor elsewhere, if that needs no new layout. Returns whether it did."""
        old, viewport, odds = self._cursor, self.viewport, self._scene.odds
        if old is None or self._scene.hidden_by or not self._has_board or (odds and odds.is_on):
            return False
        if not (viewport.shows(cell) and viewport.shows(old)):
            return False
        self._cursor = cell
        for row in {old[0], cell[0]}:
            for y, line in enumerate(viewport.draw_row(row, cell), viewport.top_of(row)):
                self.lines[self._place.top + y] = self._with_sides(y, line)
        return True

    # Places in the window

    def slot_at(self, x: int, y: int) -> Cell:
        """The row and column of tiles under a place, be it on the board or not."""
        return self.viewport.slot_at(x - self._place.left, y - self._place.top)

    def cell_at(self, x: int, y: int) -> Cell | None:
        return self.viewport.cell_in(self.slot_at(x, y)) if self._has_board else None

    def map_cell_at(self, x: int, y: int) -> Cell | None:
        x, y = x - self._place.side_x, y - self._place.top
        return self.minimap.cell_at(x, y) if y < self._map_lines else None

    def side_line_at(self, x: int, y: int) -> int | None:
        """Which line of the scene's `side` is at a place, if that is in its column."""
        place = self._place
        is_in_column = self._has_side and 0 <= x - place.side_x < place.side_width
        return y - place.top - self._map_lines if is_in_column else None

    # The parts

    def _board_lines(self) -> Frame:
        scene, viewport = self._scene, self.viewport
        highlights = scene.highlights
        if scene.odds and scene.odds.analysis:
            highlights = {**odds_highlights(scene.odds.analysis, viewport.masks), **highlights}
        return viewport.draw(highlights, scene.cursor, scene.sunk)

    def _with_sides(self, y: int, line: Line) -> Line:
        """A line of the board with its margin, and with what stands beside it."""
        place, rim = self._place, self._rim if line else ()
        end = place.left + (self.viewport.width if line else 0)
        line = gap(place.left - len(rim)) + rim + line
        if y >= len(self._side) or not self._side[y]:
            return line
        return line + gap(place.side_x - end) + self._side[y]

    def _close_gaps(self) -> None:
        """Give the gaps' colour to a rim at the left of the board and, if there is room, above."""
        place, colour = self._place, self._ui.theme.gap
        is_shown = self._has_board and not self._scene.hidden_by
        has_rim = is_shown and place.tiles.has_rim and place.left > 0
        self._rim = text_line(" ", Style(colour, colour)) if has_rim else ()
        if has_rim and place.top - place.header_y > 1:
            top = text_line("▄" * (self.viewport.width + 1), Style(colour))
            self.lines[place.top - 1] = gap(place.left - 1) + top

    def _side_lines(self, height: int) -> Frame:
        """The map of a board that scrolls, and below it the scene's own column."""
        scene, viewport, width = self._scene, self.viewport, self._place.side_width
        is_whole = viewport.cols.total * viewport.rows.total == (
            len(viewport.cols.shown) * self._place.height // viewport.tiles.height
        )
        lines: Frame = []
        has_map = width and viewport.scrolls and not (is_whole or scene.hidden_by)
        if has_map and not (self._has_side and scene.hides_map):
            map_height = self._place.side_height // 2 if self._has_side else self._place.side_height
            self.minimap.request(scene.board, width, map_height)
            lines = self.minimap.draw(self._ui.theme, viewport.rows.shown, viewport.cols.shown)
            lines.append(())
        else:
            self.minimap.clear()
        self._map_lines = len(lines)
        if scene.side and self._has_side:
            lines += scene.side(width, height - len(lines))
        return lines

    def _header(self, width: int) -> Line:
        theme, scene, place = self._ui.theme, self._scene, self._place
        board = scene.board
        face = _FACES.get(board.state) or (":-o" if scene.sunk else ":-)")
        if theme.has_all_colours:
            button = f" {face} ", theme.selected._replace(bold=True, command=scene.face_command)
        else:
            button = f"[{face}]", theme.accent._replace(command=scene.face_command)
        is_named = self._has_side and scene.side_names_kind and not scene.hidden_by
        kind = (
            () if is_named else tuple((tag, theme.dim) for tag in scene.kind or tags(board.rules))
        )
        # The header is as wide as it can be while its middle is the board's.
        middle_twice = 2 * place.left + place.width
        indent = max(middle_twice - width, 0)
        line = header(
            self._counters(),
            button,
            (kind, scene.status),
            theme.dim,
            place.width,
            min(middle_twice - 2 * indent, width),
        )
        return clipped(gap(indent) + line, width)

    def _counters(self) -> tuple[Line, Line]:
        """The mines left and the time, each as a label and a figure."""
        theme, scene, board = self._ui.theme, self._scene, self._scene.board
        time = exact_time(scene.ms) if board.is_over else clock(scene.ms)
        if theme.has_all_colours and not self._ui.ascii:
            digits = theme.tiles["8"]  # which has no hue
            mines = (" ⚑ ", theme.tiles["F"]), (f" {board.mines_left:2} ", digits)
            timer = ("", digits), (f" {time:>5} ", digits)
        else:
            bold = PLAIN._replace(bold=True)
            mines = (f"{tr('menu.field_mines')} ", theme.dim), (str(board.mines_left), bold)
            timer = (f"{tr('figures.name_time')} ", theme.dim), (time, bold)
        lit = theme.selected._replace(bold=True) if scene.is_flag_mode else None
        command = scene.counter_command
        control = tuple((text, (lit or style)._replace(command=command)) for text, style in mines)
        return control, timer

    def _messages(self, width: int, room: int) -> tuple[Frame, Frame]:
        """The messages below the board or, if they would hide some of it, those beside it."""
        below, place = self._below(width, room), self._place
        side_room = place.side_height - _FEWEST_SIDE_LINES
        side_width = width - place.side_x
        if len(below) > room and self._has_side and side_width >= _NARROWEST_MESSAGE:
            beside = self._below(side_width, side_room)
            if len(beside) < side_room and not self._scene.hidden_by:
                return [], [(), *beside]
        return below, []

    def _below(self, width: int, room: int) -> Frame:
        """The messages. Where they outgrow `room` they close up, and then optional ones go."""
        scene, tiles = self._scene, self._place.tiles
        spans, optional = list(scene.messages), list(scene.optional_messages)
        legend: Frame = []
        if scene.odds and scene.odds.analysis:
            is_covered = scene.cursor and scene.board.cover(scene.cursor) is not Cover.NONE
            cell = scene.cursor if is_covered else None
            spans.append((odds_summary(scene.odds.analysis, cell), PLAIN))
            if tiles.height == 1:  # larger ones show percentages
                legend = self._ui.small_tiles.legend(odds_legend(), width)
        measure = min(width - 1, _WIDEST_MESSAGE)
        lines = [line for span in spans + optional if span[0] for line in paragraph(*span, measure)]
        for count in range(len(optional), -1, -1):
            if len(lines) + len(legend) > room:
                lines = min(lines, flowed(spans + optional[:count], width - 1), key=len)
        lines += legend
        if any(highlight.lead == "!" for highlight in scene.highlights.values()):
            from campo_minado.tui.drawing.proof_highlights import proof_legend

            tints = self._ui.small_tiles.legend(proof_legend(scene.highlights, scene.cursor), width)
            lines += tints[: max(room - len(lines), 0)]
        if scene.line_instead and not self._has_side and len(lines) < room:
            lines.insert(0, scene.line_instead(width))
        return lines

    def _under_board(self, line: Line, width: int) -> Line:
        """`line` under the middle of the board, as far as the window allows."""
        spare = width - length(line)
        indent = (2 * self._place.left + self._place.width - length(line)) // 2
        return clipped(gap(min(max(indent, 1), spare)) + line, width)

    def _part_in_view(self, width: int) -> Frame:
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
        return [text_line(text, self._ui.theme.dim)] if len(text) <= width else []
