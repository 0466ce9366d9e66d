"""Playing on a board: the same keys and mouse in a game and in a drill."""

from typing import NamedTuple, Protocol

from campo_minado.board import Board, Cover
from campo_minado.i18n import tr
from campo_minado.play.game import mines_to_flag
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Span
from campo_minado.tui.input.board_mouse import BoardMouse
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.input.navigation import MOVES, Navigator
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_view import BoardView

_AT_THE_CURSOR = (Command.OPEN, Command.FLAG, Command.MARK, Command.HINT, Command.ODDS)


class Gesture(NamedTuple):
    """What one input from the mouse asks for."""

    cursor: Cell | None  # where the cursor goes, if anywhere
    move: tuple[Command, Cell] | None  # open, flag or chord
    is_hover: bool  # whether it changes nothing but the cursor


class HasFlagMode(Protocol):
    is_flag_mode: bool  # in which the left button flags


class BoardInput:
    def __init__(self, ui: Ui, view: BoardView, controller: HasFlagMode) -> None:
        self.mouse = BoardMouse(ui.acts_on_press)
        self.navigator = Navigator()
        self._controller = controller
        self._hides_cursor = False
        self._ui = ui
        self._view = view

    @property
    def shows_cursor(self) -> bool:
        """It must not hide a sunken cell, nor distract someone who plays by the pointer alone."""
        return self.mouse.reach is None and not self._hides_cursor

    def cursor_after(self, board: Board, cursor: Cell, command: Command | None) -> Cell | None:
        """Where a movement takes the cursor; None for other commands. Each uses up the count."""
        if command in _AT_THE_CURSOR or command in MOVES:
            self._hides_cursor = False
        if command not in MOVES:
            self.navigator.count = 0
            return None
        self.mouse.yield_to_keys()
        page = len(self._view.viewport.rows.shown)
        return self.navigator.move(board, cursor, command, page)

    def scroll(self, cursor: Cell, direction: str) -> Cell:
        """Scroll the view, and return the cursor's cell, which must never be one out of sight."""
        viewport = self._view.viewport
        viewport.scroll(direction)
        return viewport.nearest_shown(cursor)

    def toggle_flag_mode(self) -> None:
        self._controller.is_flag_mode = not self._controller.is_flag_mode

    def reminder(self) -> Span:
        """The message that says that flag mode is on, if it is."""
        key = self._ui.keys_label("playing", Command.FLAG_MODE)
        text = tr("ui.flag_mode", key=key) if key else tr("ui.flag_mode_without_key")
        return text if self._controller.is_flag_mode else "", self._ui.theme.selected

    def sunk_cells(self, board: Board) -> list[Cell]:
        """The covered cells that the held buttons press down."""
        slot, reach = self.mouse.at, self.mouse.reach
        if slot is None or reach is None:
            return []
        cell = self._view.viewport.cell_in(slot)
        if cell is None or cell not in board.grid:  # a smaller board may have just come
            return []
        is_chord = reach or board.cover(cell) is Cover.NONE
        if is_chord:
            return list(filter(board.can_open, [cell, *board.grid.neighbours(cell)]))
        return [cell] if board.can_open(cell) and not self._controller.is_flag_mode else []

    def wants_motion(self) -> bool:
        """A button whose release was lost is known to be up only from a bare motion."""
        return self._ui.preferences.current.hover or not self.mouse.is_idle

    def wants(self, mouse: Mouse, takes_moves: bool) -> bool:
        """Whether this input is for the board, given whether that `takes_moves` just now."""
        if not takes_moves:
            self.mouse.let_go()
            return False
        if mouse.action == "move" or not self.mouse.is_idle:
            return True
        return self._view.cell_at(mouse.x, mouse.y) is not None

    def gesture(self, board: Board, mouse: Mouse) -> Gesture:
        is_hover = self.mouse.is_idle and not mouse.button
        cell = self._view.cell_at(mouse.x, mouse.y)
        leads = self.mouse.point(mouse, self._view.slot_at(mouse.x, mouse.y))
        follows = leads and (mouse.button or self._ui.preferences.current.hover)
        if cell and mouse.button:
            self._hides_cursor = not self._ui.preferences.current.hover
        command = self.mouse.command(mouse)
        is_open = cell is not None and board.cover(cell) is Cover.NONE
        if command is Command.CHORD and not is_open and mouse.button != "middle":
            self.mouse.doubt_held_button()
        elif command is Command.FLAG and is_open:
            command = None  # it may begin a chord, so it neither flags nor wastes a click
        elif command is Command.OPEN and self._controller.is_flag_mode and cell:
            command = Command.FLAG if not is_open or mines_to_flag(board, cell) else Command.OPEN
        move = (command, cell) if command and cell else None
        return Gesture(cell if follows else None, move, is_hover)
