"""What the coach points out, as highlights on cells."""

from collections.abc import Callable, Mapping
from itertools import filterfalse
from math import dist
from typing import TYPE_CHECKING

from campo_minado.board import Board
from campo_minado.coach.hints import Hint
from campo_minado.coach.proof import Proof, ProofStep, Rule
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.text.odds import short_percent
from campo_minado.text.proofs import proof_signs
from campo_minado.tui.drawing.tiles import Highlight, Legend

if TYPE_CHECKING:
    from campo_minado.coach.review import Moment

_SIGNS = ("A", "=")
_COUNTS_MINES = (Rule.REDUCE, Rule.ALL_SAFE, Rule.ALL_MINES, Rule.TOO_MANY)
_ONE_TINT_RULES = (
    Rule.EVIDENT,
    Rule.NO_FIT,
    Rule.SUM,
    Rule.TOTAL,
    Rule.OVER_TOTAL,
    Rule.UNDER_TOTAL,
)
# By whether the cell is a mine.
_CONCLUDED = {False: Highlight("safe"), True: Highlight("mine")}
_PROVEN = {False: Highlight("?", "✓"), True: Highlight("?", "●")}  # by an earlier step
_SUPPOSED = {False: Highlight("supposed", "✓", "?"), True: Highlight("supposed", "●", "?")}
_COUNTED_BY = {(0,): "first", (1,): "second", (0, 1): "shared"}


def hint_highlights(hint: Hint, step: int | None, board: Board) -> dict[Cell, Highlight]:
    """One step of a hint. With no `step`, only where to look."""
    if step is None:
        numbers = [number.cell for number in hint.numbers]
        highlights = dict.fromkeys(numbers, Highlight("shared", lead="*"))
        if len(numbers) > 1 and hint.proof and hint.proof.pattern != "count":
            highlights[numbers[0]] = Highlight("shared", lead="+")
        return highlights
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
    proven, supposed = proof.settled_by(number + 1)
    highlights = {cell: _PROVEN[is_mine] for cell, is_mine in proven.items()} | _reasons(step)
    highlights |= {cell: _SUPPOSED[is_mine] for cell, is_mine in supposed.items()}
    if not step.depth:
        highlights |= {cell: _CONCLUDED[cell in step.mines] for cell in step.safe | step.mines}
    for sign, cells in proof_signs(step).items():
        highlights |= {cell: highlights[cell]._replace(glyph=sign) for cell in cells}
    highlights[proof.cell] = highlights.get(proof.cell, Highlight("?"))._replace(lead="!")

    for cell in list(filterfalse(is_bare, highlights)):
        highlights[cell] = _on_a_flag(highlights[cell], is_wrong=proven.get(cell) is False)
    for place, cited in enumerate(step.numbers):
        is_second = place == 1 and step.rule not in _ONE_TINT_RULES
        highlights[cited.cell] = Highlight("second" if is_second else "first", lead="*")
    return highlights


def _on_a_flag(highlight: Highlight, is_wrong: bool) -> Highlight:
    role = "F" if highlight.role == "?" else highlight.role
    if is_wrong:
        role = "!"
    return Highlight(role, "F", highlight.glyph if highlight.glyph in _SIGNS else highlight.lead)


def _reasons(step: ProofStep) -> dict[Cell, Highlight]:
    """The cells that a step speaks of. The known mines that it counts take their number's tint."""
    highlights: dict[Cell, Highlight] = {}
    for mine in step.known_mines:
        by = tuple(n for n, cited in enumerate(step.numbers) if dist(mine, cited.cell) < 2)
        if step.rule in _COUNTS_MINES:
            highlights[mine] = Highlight(_COUNTED_BY[by], "●")
        else:
            highlights[mine] = _CONCLUDED[True] if step.rule == Rule.COUNTER else _PROVEN[True]
    for role in ("first", "second", "shared"):
        highlights |= dict.fromkeys(getattr(step, role), Highlight(role))
    return highlights


def proof_legend(highlights: Mapping[Cell, Highlight], cursor: Cell | None = None) -> Legend:
    """What the tints and signs among `highlights` mean, if they are a step of a proof."""
    used = set(highlights.values())
    if not any(highlight.lead == "!" and highlight.role != "!" for highlight in used):
        return []
    roles = {highlight.role for cell, highlight in highlights.items() if cell != cursor}
    glyphs = {highlight.glyph for highlight in used if highlight.role != "supposed"}
    supposed = [sample for sample in _SUPPOSED.values() if "supposed" in roles]
    samples = {
        "own": [Highlight(role) for role in ("first", "second") if role in roles],
        "shared": [Highlight("shared", "=")] * ("=" in glyphs),
        "supposed": supposed,
        "safe": [Highlight("safe")] * ("safe" in roles) or [_PROVEN[False]] * ("✓" in glyphs),
        "mine": [Highlight("mine")] * ("mine" in roles) or [_PROVEN[True]] * ("●" in glyphs),
        "target": [Highlight("?", lead="!")],
    }
    return [(tiles, tr(f"proof.legend_{name}")) for name, tiles in samples.items() if tiles]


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
