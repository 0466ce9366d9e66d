"""A proof or a hint as it is shown: its current step, and where it puts the cursor."""

from typing import TYPE_CHECKING

from campo_minado.board import Action, Board, Cover, Move
from campo_minado.position.grid import Cell

if TYPE_CHECKING:
    from campo_minado.coach.hints import Hint
    from campo_minado.coach.proof import Proof

_NEAR = 2  # cells


class ProofPager:
    """Which `step` of a proof is shown. It is None while only the numbers to look at are."""

    def __init__(self, proof: "Proof | None" = None, starts_with_nudge: bool = False) -> None:
        self.proof = proof
        self.step_count = len(proof.steps) if proof else 0
        self.step = None if starts_with_nudge and proof and proof.numbers else 0

    @property
    def has_next(self) -> bool:
        return self.step is None or self.step < self.step_count - 1

    @property
    def has_previous(self) -> bool:
        return bool(self.step)

    @property
    def focus(self) -> Cell | None:
        """What must be in view: a number of the step that is shown, or else the proof's cell."""
        if self.proof is None:
            return None
        numbers = self.proof.steps[self.step or 0].numbers
        return numbers[0].cell if numbers else self.proof.cell

    def next(self) -> None:
        if self.has_next:
            self.step = 0 if self.step is None else self.step + 1

    def previous(self) -> None:
        if self.step:
            self.step -= 1


class HintDisplay:
    """At first it only says where to look. Its `pager` then goes through the proof."""

    def __init__(self, hint: "Hint") -> None:
        self.hint = hint
        self.pager = ProofPager(hint.proof, starts_with_nudge=True)
        self.hides_cursor = False  # from a step about a mine, until the player moves it

    @property
    def shows_proof(self) -> bool:
        return self.hint.proof is not None and self.pager.step is not None

    @property
    def shown_mine(self) -> Cell | None:
        """The mine whose proof is shown, if one is."""
        return self.hint.cell if self.hint.kind == "mine" and self.shows_proof else None

    def place_cursor(self, board: Board, cursor: Cell) -> Cell:
        """Return where the cursor goes: to the cell to open, and never onto a mine.

        For a mine it waits on a number, unseen, since it would cover that number's tint.
        """
        self.hides_cursor = self.shown_mine is not None
        if self.pager.step is None:  # far from the numbers to look at, they might be out of view
            if not self.hint.numbers:  # it points at the mine counter
                return cursor
            number = self.hint.numbers[0].cell
            distance = max(abs(cursor[0] - number[0]), abs(cursor[1] - number[1]))
            return cursor if distance <= _NEAR else self._harmless_cell(board, number)
        if not self.hides_cursor:
            return self.hint.cell
        focus = self.pager.focus
        if focus and focus != self.hint.cell:
            return self._harmless_cell(board, focus)
        return cursor

    def _harmless_cell(self, board: Board, number: Cell) -> Cell:
        """The number, or else one of its flags, if Space there would chord without a proof."""
        proven = self.hint.proof.steps[-1].safe if self.hint.proof else frozenset()
        if proven.issuperset(board.targets(Move(Action.CHORD, number))):
            return number
        flags = (cell for cell in board.grid.neighbours(number) if board.cover(cell) is Cover.FLAG)
        return next(flags, number)
