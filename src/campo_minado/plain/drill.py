"""What practice and the rush share in line mode: a drill's board, and typed moves on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.commands import TypedCommand
from campo_minado.plain.console import Console
from campo_minado.play.practice.drill_controller import DrillController
from campo_minado.position.grid import Cell
from campo_minado.settings.commands import Command
from campo_minado.text.board_words import cell_and_neighbours, overview
from campo_minado.text.output import say

_MOVES = (Command.OPEN, Command.FLAG, Command.MARK)


class LineDrill(ABC):
    """Reads commands: a move goes to the controller, and anything else to `commands`."""

    def __init__(self, console: Console, controller: DrillController) -> None:
        self.console = console
        self._controller = controller
        self.commands: dict[Command, Callable[[], None]] = {
            Command.LOOK: self._describe,
            Command.BOARD: self._print_board,
        }

    @abstractmethod
    def title(self) -> str:
        """The line above the board."""

    @abstractmethod
    def after_answer(self) -> None:
        """Print what follows an answer."""

    def ask(self) -> TypedCommand | None:
        self._controller.get_ready()
        self.console.print_messages()
        return self.console.ask_command(self._controller.board.grid)

    def obey(self, typed: TypedCommand) -> None:
        if typed.command is Command.LOOK and typed.cell:
            say(cell_and_neighbours(self._controller.board, typed.cell))
        elif typed.is_on is not None:
            self.console.switch_board(typed.is_on)
        elif typed.command in self.commands:
            self.commands[typed.command]()
        elif typed.command not in _MOVES or not typed.cell:
            say(tr("practice.only_in_games"))
        elif refusal := self._controller.play(typed.command, typed.cell):
            say(refusal)
        elif typed.command is Command.MARK:
            self.show()
        else:
            self.after_answer()

    def show(self, signs: Mapping[Cell, str] = {}) -> None:
        if self.console.prints_board:
            self._print_board(signs)
        else:
            print(f"\n{self.title()}")
            self._describe()

    def _describe(self) -> None:
        say(overview(self._controller.board, self._controller.cursor))

    def _print_board(self, signs: Mapping[Cell, str] = {}) -> None:
        board = self._controller.board
        print(f"\n{self.title()}")
        print(
            board_text(board, None, lambda cell: signs.get(cell) or board.tile(*cell)), flush=True
        )
