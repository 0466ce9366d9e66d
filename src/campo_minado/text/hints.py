"""A hint, in sentences."""

from campo_minado.coach.hints import Guess, Hint
from campo_minado.i18n import tr
from campo_minado.text.odds import percent
from campo_minado.text.proofs import (
    cell_name,
    name_cells,
    name_numbers,
    proof_claim,
    proof_steps,
    proof_text,
    the_pattern,
    upper_first,
)

_UNNAMED_PATTERNS = ("b1", "b2", "several", "count")  # their names would not help
_RULES_ABOUT_MANY_CELLS = ("all_safe", "total", "no_fit")  # after these, "it" is unclear


def hint_nudge(hint: Hint, coordinates: bool = False) -> str:
    """Return the first stage of a hint, which says where to look.

    With `coordinates`, numbers are named instead of taken as highlighted.
    """
    if hint.guess:
        return tr("hint.stuck" if hint.guess.exact else "hint.stuck_estimate")
    if not (proof := hint.proof):
        return tr("hint.start")
    stage = proof.opening_stage
    if not stage.numbers:
        look = tr("hint.look_total")
    else:
        if stage.pattern == "count":
            key = "hint.look_with_total"
        elif stage.pattern in _UNNAMED_PATTERNS:
            key = "hint.look"
        else:
            key = "hint.look_for"
        named = name_numbers(sorted(stage.all_numbers), coordinates)
        look = tr(key, numbers=named, pattern=the_pattern(stage.pattern))
    if known := proof.evident_at_start:
        cells = name_cells(known) if coordinates else tr("hint.marked_known", n=len(known))
        look = f"{upper_first(tr('hint.known', cells=cells, n=len(known)))} {look}"
    return f"{tr('hint.some_flag')} {look}" if hint.kind == "wrong_flag" else look


def hint_action(hint: Hint, coordinates: bool = False) -> str:
    """Return the sentence that says which move to make."""
    cell = cell_name(hint.cell) if coordinates else tr("hint.marked")
    risk = percent(hint.guess.risk, hint.guess.exact) if hint.guess else ""
    action = tr(f"hint.do_{hint.kind}", cell=cell, risk=risk)
    return f"{action} {tr('hint.unflag')}" if hint.is_flagged and not hint.proof else action


def hint_reason(hint: Hint, coordinates: bool = False) -> str:
    """Return the whole hint: a line for each step of its reasoning, then the move to make."""
    action = hint_action(hint, coordinates)
    if hint.proof:
        return "\n".join([*proof_steps(hint.proof, coordinates), action])
    if hint.guess:
        return f"{action} {_why_best(hint.guess)}"
    return f"{hint_nudge(hint)} {action}"


def _why_best(guess: Guess) -> str:
    lowest = percent(guess.lowest_risk, guess.exact)
    chance = percent(guess.win_chance or 0)
    reason = "estimate" if guess.reason == "safest" and not guess.exact else guess.reason
    return tr(f"hint.why_{reason}", lowest=lowest, chance=chance)


def hint_pages(hint: Hint) -> list[str]:
    """Return a page of text for each step of the proof. The last says which move to make."""
    if hint.proof is None:
        return [hint_reason(hint)]
    *first, last = proof_steps(hint.proof)
    step = hint.proof.steps[-1]
    if hint.is_flagged or step.rule in _RULES_ABOUT_MANY_CELLS or len(step.safe | step.mines) > 1:
        return [*first, f"{last} {hint_action(hint)}"]
    return [*first, f"{last} {tr('hint.it_mine' if step.mines else 'hint.it_safe')}"]


def proof_page(hint: Hint, step: int) -> tuple[str, str]:
    """Return one step's text and the proof's claim, for a review, where no move is to be made."""
    if not (proof := hint.proof):
        return _without_proof(hint, coordinates=False), ""
    return proof_steps(proof)[step], proof_claim(proof, is_flagged=hint.is_flagged)


def proof_in_full(hint: Hint) -> str:
    """Return the proof's claim and all its steps, with coordinates, for a review in line mode."""
    if not (proof := hint.proof):
        return _without_proof(hint, coordinates=True)
    return proof_text(proof, hint.is_flagged)


def _without_proof(hint: Hint, coordinates: bool) -> str:
    """Return what a review says where nothing could be proven."""
    if not (guess := hint.guess):
        return tr("hint.start")
    cell = cell_name(hint.cell) if coordinates else tr("hint.marked")
    stuck = upper_first(tr("review.stuck" if guess.exact else "review.stuck_estimate"))
    best = tr("review.best_guess", cell=cell, risk=percent(guess.risk, guess.exact))
    return f"{stuck}. {best} {_why_best(guess)}"
