"""The coach beside a board in play. Its work looks at the board at once, and reasons aside."""

from operator import sub
from typing import TYPE_CHECKING

from campo_minado.board import Action, Board, Cover, Move
from campo_minado.coach.hints import Hint, find_hint
from campo_minado.coach.judge import Judgement
from campo_minado.coach.lessons import explain_move
from campo_minado.coach.studying import study
from campo_minado.game.record import Game
from campo_minado.game.task import Task, in_thread
from campo_minado.position.grid import Cell

if TYPE_CHECKING:
    from campo_minado.solver import Analysis

_NEAR = 2  # cells


class Coaching:
    """What the coach is showing."""

    def __init__(self) -> None:
        self.shows_odds = False
        self.odds: Analysis | None = None  # None while they are being worked out
        self.hint: Hint | None = None
        self.step: int | None = None  # of its proof; at first a hint only says where to look
        self.hides_cursor = False  # from a step about a mine, until the player moves it

    @property
    def has_more(self) -> bool:
        """Whether the hint has a further step to show."""
        proof = self.hint and self.hint.proof
        return bool(proof and (self.step is None or self.step < len(proof.steps) - 1))

    @property
    def shows_proof(self) -> bool:
        return bool(self.hint and self.hint.proof and self.step is not None)

    @property
    def focus(self) -> Cell | None:
        """What must be in view: a number of the step that is shown, or else the hint's cell."""
        if self.hint is None:
            return None
        proof = self.hint.proof
        numbers = proof.steps[self.step or 0].numbers if proof else ()
        return numbers[0].cell if numbers else self.hint.cell

    def shown_mine(self) -> Cell | None:
        is_shown = self.hint and self.hint.kind == "mine" and self.step is not None
        return self.hint.cell if self.hint and is_shown else None

    def place(self, board: Board, cursor: Cell) -> Cell:
        """Where the cursor goes: to the cell to open, and never onto a mine.

        For a mine it waits on a number, unseen, since it would cover that number's tint.
        """
        self.hides_cursor = self.shown_mine() is not None
        if self.hint is None:
            return cursor
        if self.step is None:  # far from the numbers to look at, they might be out of view
            is_near = max(map(abs, map(sub, cursor, self.hint.numbers[0]))) <= _NEAR
            return cursor if is_near else _resting_place(board, self.hint.numbers[0], self.hint)
        if not self.hides_cursor:
            return self.hint.cell
        if self.focus and self.focus != self.hint.cell:
            return _resting_place(board, self.focus, self.hint)
        return cursor

    def forget(self) -> None:
        """The board has changed."""
        self.odds = self.hint = None
        self.hides_cursor = False

    def find_hint(self, board: Board, near: Cell) -> Task[None]:
        hint = yield from study(board, lambda view, flags: find_hint(view, flags, near))
        self.hint, self.step = hint, None if hint.numbers else 0

    def find_odds(self, board: Board) -> Task[None]:
        from campo_minado.solver import analyze

        view = board.view()
        self.odds = yield from in_thread(lambda: analyze(view))


def find_verdict(game: Game) -> "Task[Judgement]":
    """On the move that has just lost the game."""
    board, move = game.board, game.done[-1]
    board.undo()
    targets, layout = board.targets(move), board.layout
    judging = study(
        board, lambda view, flags: explain_move(view, move.cell, targets, flags, layout)
    )
    board.apply(move)
    return judging


def _resting_place(board: Board, number: Cell, hint: "Hint") -> Cell:
    """The number, or else one of its flags, if Space there would chord without a proof."""
    proven = hint.proof.steps[-1].safe if hint.proof else frozenset()
    if proven.issuperset(board.targets(Move(Action.CHORD, number))):
        return number
    return next((c for c in board.grid.neighbours(number) if board.cover(c) is Cover.FLAG), number)
