"""What the coach points out, as highlights on cells."""

from collections.abc import Callable
from itertools import filterfalse
from math import dist
from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.coach.hints import Hint
from campo_minado.coach.proof import Proof, ProofStep
from campo_minado.position.grid import Cell
from campo_minado.text.odds import short_percent
from campo_minado.text.proofs import proof_signs
from campo_minado.tui.drawing.tiles import Highlight

if TYPE_CHECKING:
    from campo_minado.coach.review import Moment

_SIGNS = ("A", "=")
_COUNTS_MINES = ("reduce", "all_safe", "all_mines", "too_many")
_COUNTED_BY = {(0,): "first", (1,): "second", (0, 1): "shared"}


def hint_highlights(hint: Hint, step: int | None, board: Board) -> dict[Cell, Highlight]:
    """One step of a hint. With no `step`, only where to look."""
    if step is None:
        return dict.fromkeys(hint.numbers, Highlight("shared", lead="*"))
    if hint.proof is None:
        return {hint.cell: Highlight("shared", "?") if hint.guess else Highlight("safe")}
    return proof_highlights(hint.proof, step, board.can_open)


def proof_highlights(
    proof: Proof, number: int, is_bare: Callable[[Cell], bool]
) -> dict[Cell, Highlight]:
    """One step of a proof. A number and its own cells share a tint; signs are for the words.

    `is_bare` says whether a cell has no flag. A flag stays in view wherever it stands.
    """
    step = proof.steps[number]
    highlights = _reasons(step)
    highlights |= dict.fromkeys(step.safe, Highlight("safe")) | dict.fromkeys(
        step.mines, Highlight("mine")
    )
    for sign, cells in proof_signs(step).items():
        highlights |= {cell: highlights[cell]._replace(glyph=sign) for cell in cells}
    supposed = "✓" if proof.is_mine else "●"
    unsettled = Highlight("?", supposed if step.depth else "")
    highlights[proof.cell] = highlights.get(proof.cell, unsettled)._replace(lead="!")

    for cell in list(filterfalse(is_bare, highlights)):
        highlights[cell] = _on_a_flag(
            highlights[cell], is_wrong=cell in step.safe and not step.depth
        )
    for place, cited in enumerate(step.numbers):
        is_second = place == 1 and step.rule != "no_fit" and step.left is None
        highlights[cited.cell] = Highlight("second" if is_second else "first", lead="*")
    return highlights


def _on_a_flag(highlight: Highlight, is_wrong: bool) -> Highlight:
    role = "F" if highlight.role == "?" else highlight.role
    if is_wrong:
        role = "!"
    return Highlight(role, "F", highlight.glyph if highlight.glyph in _SIGNS else highlight.lead)


def _reasons(step: ProofStep) -> dict[Cell, Highlight]:
    """What is settled already is drawn plainly, but for the mines that the step counts."""
    highlights = dict.fromkeys(step.known_safe, Highlight("?", "✓"))
    for mine in step.known_mines:
        by = tuple(n for n, cited in enumerate(step.numbers) if dist(mine, cited.cell) < 2)
        highlights[mine] = Highlight(_COUNTED_BY[by] if step.rule in _COUNTS_MINES else "?", "●")
    for role in ("first", "second", "shared"):
        highlights |= dict.fromkeys(getattr(step, role), Highlight(role))
    return highlights


def moment_highlights(moment: "Moment") -> dict[Cell, Highlight]:
    """The cells that the text of a review's moment speaks of."""
    move, proof = moment.move, moment.proof
    if move is None:
        return {proof.cell: Highlight("mine" if proof.is_mine else "safe")} if proof else {}
    highlights = {move.better_cell: Highlight("safe")} if move.better_cell else {}
    if move.safest_cell:
        risk = short_percent(move.lowest_risk)
        highlights[move.safest_cell] = Highlight("risk1", "?", label=risk)
    return highlights | dict.fromkeys(move.wrong_flags, Highlight("!", "F", lead="!"))
