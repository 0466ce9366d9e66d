"""A hint, in sentences."""

from campo_minado.board import Board, Cover
from campo_minado.coach.hints import Guess, Hint
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.text.odds import percent
from campo_minado.text.proofs import (
    numbers_named,
    pattern_name,
    place,
    proof_claim,
    proof_steps,
    proof_text,
    sentence,
)

_UNNAMED = ("b1", "b2", "several", "count")  # their names would add nothing to the nudge
_ENDS_ON_MANY = ("all_safe", "total", "no_fit")  # after these rules, "it" would be unclear


def hint_nudge(hint: Hint, coordinates: bool = False) -> str:
    """Where to look. With `coordinates`, numbers are named instead of taken as highlighted."""
    if hint.guess:
        return tr("hint.stuck" if hint.guess.exact else "hint.stuck_estimate")
    if not (proof := hint.proof):
        return tr("hint.start")
    numbers = {number.cell: number for step in proof.steps for number in step.numbers}
    if not numbers:
        look = tr("hint.look_total")
    else:
        key = "hint.look" if proof.pattern in _UNNAMED else "hint.look_for"
        key = "hint.look_with_total" if proof.pattern == "count" else key
        named = numbers_named(sorted(numbers.values()), coordinates)
        look = tr(key, numbers=named, pattern=pattern_name(proof.pattern))
    return f"{tr('hint.some_flag')} {look}" if hint.kind == "wrong_flag" else look


def hint_action(hint: Hint, coordinates: bool = False) -> str:
    """What to do."""
    cell = place(hint.cell) if coordinates else tr("hint.marked")
    risk = percent(hint.guess.risk, hint.guess.exact) if hint.guess else ""
    action = tr(f"hint.do_{hint.kind}", cell=cell, risk=risk)
    return f"{action} {tr('hint.unflag')}" if hint.is_flagged and not hint.proof else action


def hint_reason(hint: Hint, coordinates: bool = False) -> str:
    """Why, and what to do, all at once: a line for each step."""
    action = hint_action(hint, coordinates)
    if hint.proof:
        return "\n".join([*proof_steps(hint.proof, coordinates), action])
    if hint.guess:
        return f"{action} {_why_best(hint.guess)}"
    return f"{hint_nudge(hint)} {action}"


def _why_best(guess: Guess) -> str:
    lowest, chance = percent(guess.lowest_risk, guess.exact), percent(guess.win_chance or 0)
    reason = "estimate" if guess.reason == "safest" and not guess.exact else guess.reason
    return tr(f"hint.why_{reason}", lowest=lowest, chance=chance)


def hint_pages(hint: Hint) -> list[str]:
    """For a screen: a text for each step of its proof, the last with what to do."""
    if hint.proof is None:
        return [hint_reason(hint)]
    *first, last = proof_steps(hint.proof)
    step = hint.proof.steps[-1]
    if hint.is_flagged or step.rule in _ENDS_ON_MANY or len(step.safe | step.mines) > 1:
        return [*first, f"{last} {hint_action(hint)}"]
    return [*first, f"{last} {tr('hint.it_mine' if step.mines else 'hint.it_safe')}"]


def proof_page(hint: Hint, step: int) -> tuple[str, str]:
    """For looking back, when there is nothing to do: a step's text, and what it leads to."""
    if not (proof := hint.proof):
        return _without_proof(hint, coordinates=False), ""
    return proof_steps(proof)[step], proof_claim(proof, is_flagged=hint.is_flagged)


def proof_in_full(hint: Hint) -> str:
    """The same in one piece, with coordinates."""
    if not (proof := hint.proof):
        return _without_proof(hint, coordinates=True)
    return proof_text(proof, hint.is_flagged)


def proof_instead(hint: Hint, board: Board, asked: Cell) -> str:
    """Empty, unless a covered cell was `asked` about and the proof is about another."""
    if hint.proof and hint.cell != asked and board.cover(asked) is not Cover.NONE:
        return tr("review.instead", asked=place(asked), cell=place(hint.cell))
    return ""


def _without_proof(hint: Hint, coordinates: bool) -> str:
    if not (guess := hint.guess):
        return tr("hint.start")
    cell = place(hint.cell) if coordinates else tr("hint.marked")
    stuck = sentence(tr("review.stuck" if guess.exact else "review.stuck_estimate"))
    best = tr("review.best_guess", cell=cell, risk=percent(guess.risk, guess.exact))
    return f"{stuck}. {best} {_why_best(guess)}"
