"""A hint on screen: first where to look, then the answer."""

from campo_minado.board import Board
from campo_minado.coach import Hint
from campo_minado.grid import Cell
from campo_minado.ui.tiles import Face
from campo_minado.words.coach import hint_nudge, hint_reason

_ANSWER_FACES = {"mine": "mine", "guess": "look?", "wrong_flag": "!"}


class ShownHint:
    def __init__(self, hint: Hint) -> None:
        self.hint = hint
        self.is_explained = not hint.numbers  # with nothing to look at, there is one step

    def text(self) -> str:
        return hint_reason(self.hint) if self.is_explained else hint_nudge(self.hint)

    def place(self) -> Cell:
        """The cell that must be in view."""
        return self.hint.cell if self.is_explained else self.hint.numbers[0]

    def marks(self, board: Board) -> dict[Cell, Face]:
        marks: dict[Cell, Face] = {cell: "look" + board.tile(*cell) for cell in self.hint.numbers}
        if self.is_explained:
            marks[self.hint.cell] = _ANSWER_FACES.get(self.hint.kind, "safe")
        return marks
