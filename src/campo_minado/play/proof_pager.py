"""Stepping through a proof, wherever it is shown: a hint, a review or a drill."""

from typing import TYPE_CHECKING

from campo_minado.position.grid import Cell

if TYPE_CHECKING:
    from campo_minado.coach.proof import Proof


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
