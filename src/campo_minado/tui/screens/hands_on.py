"""A board that the player works on: the same keys and mouse in a game and in a drill."""

from abc import abstractmethod

from campo_minado.board import Cover
from campo_minado.position.grid import Cell
from campo_minado.tui.desk import Desk
from campo_minado.tui.input.board_mouse import BoardMouse
from campo_minado.tui.input.events import Mouse
from campo_minado.tui.input.navigation import MOVES, Navigator
from campo_minado.tui.screens.base import Next
from campo_minado.tui.screens.boards import BoardScreen


class HandsOnScreen(BoardScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hand = BoardMouse(desk.acts_on_press)
        self.navigator = Navigator()

    @abstractmethod
    def is_open_to(self, mouse: Mouse) -> bool:
        """Whether the board takes moves just now."""

    @abstractmethod
    def point_at(self, cell: Cell) -> None: ...

    @abstractmethod
    def act(self, command: str, cell: Cell, mouse: Mouse) -> Next: ...

    def steer(self, cursor: Cell, command: str | None) -> None:
        """Move the cursor if the command is a movement. Any command uses up the count."""
        if command in MOVES:
            page = len(self.viewport.rows.shown)
            self.point_at(self.navigator.move(self.board, cursor, command, page))
            self.hand.yield_to_keys()
        self.navigator.count = 0

    def sunk(self) -> list[Cell]:
        """The lids that the held buttons press down."""
        slot, reach = self.hand.at, self.hand.reach
        if slot is None or reach is None or (cell := self.viewport.cell_in(slot)) is None:
            return []
        is_chord = reach or self.board.cover(cell) is Cover.NONE
        cells = [cell, *self.board.grid.neighbours(cell)] if is_chord else [cell]
        return list(filter(self.board.can_open, cells))

    def leave(self) -> None:
        self.hand.let_go()

    def wants_motion(self) -> bool:
        """A button whose release was lost is known to be up only from a bare motion."""
        return super().wants_motion() or not self.hand.is_idle

    def takes(self, mouse: Mouse) -> bool:
        if not self.is_open_to(mouse):
            self.hand.let_go()
            return False
        is_on_board = self.cell_at(mouse.x, mouse.y) is not None
        return is_on_board or mouse.action == "move" or not self.hand.is_idle

    def use(self, mouse: Mouse) -> Next:
        cell = self.cell_at(mouse.x, mouse.y)
        leads = self.hand.point(mouse, self.slot_at(mouse.x, mouse.y))
        command = self.hand.command(mouse)
        if cell and leads and (mouse.button or self.desk.preferences.current.hover):
            self.point_at(cell)
        # The right button on a number may begin a chord, so it neither flags nor wastes a click.
        if not (cell and command) or (command == "flag" and self.board.cover(cell) is Cover.NONE):
            return None
        return self.act(command, cell, mouse)
