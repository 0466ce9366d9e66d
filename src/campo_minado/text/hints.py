"""A hint, in sentences."""

import re

from campo_minado.coach.hints import Guess, Hint
from campo_minado.coach.proof import Proof, Rule
from campo_minado.i18n import tr
from campo_minado.text.odds import percent
from campo_minado.text.proofs import (
    cell_name,
    name_numbers,
    proof_claim,
    proof_steps,
    the_pattern,
    upper_first,
)

_UNNAMED_PATTERNS = ("b1", "b2", "several")  # their names would not help
_FINDINGS = {"safe": "hint.is_safe", "mine": "hint.is_mine", "wrong_flag": "hint.is_wrong_flag"}
_MOST_WORDS = 220  # at one time, for those who listen to them
_RULES_ABOUT_MANY_CELLS = (Rule.ALL_SAFE, Rule.TOTAL, Rule.NO_FIT)  # after these, "it" is unclear


def hint_nudge(hint: Hint, coordinates: bool = False) -> str:
    """Return the first stage of a hint, which says what there is to find and what proves it.

    With `coordinates`, numbers are named instead of taken as highlighted.
    """
    if hint.guess:
        return tr("hint.stuck" if hint.guess.exact else "hint.stuck_estimate")
    if not (proof := hint.proof):
        return tr("hint.start")
    if proof.pattern == "count":
        numbers = name_numbers(sorted(hint.numbers), coordinates) if hint.numbers else ""
        look = tr("hint.look_total_and" if numbers else "hint.look_total", numbers=numbers)
        return f"{tr(_FINDINGS[hint.kind], where='')} {look}"
    first, *others = hint.numbers
    beside = tr("hint.signed" if others else "hint.tinted", shown=first.shown)
    rest = tr("hint.other_numbers", n=len(others))
    if coordinates:
        beside, rest = name_numbers([first], True), name_numbers(sorted(others), True)
    found = tr(_FINDINGS[hint.kind], where=tr("hint.beside", number=beside))
    if not others:
        return found
    if [stage.pattern for stage in proof.stages] == ["b1", "b2"]:
        mines = first.shown - first.flags
        key = "hint.tells_other_mines" if first.flags else "hint.tells_mines"
        return f"{found} {upper_first(tr(key, numbers=rest, n=len(others), mines=mines))}"
    text = f"{found} {tr('hint.look_also', numbers=rest)}"
    if proof.pattern in _UNNAMED_PATTERNS:
        return text
    own = sorted(proof.hardest_stage.all_numbers)
    which = name_numbers(own, True) if coordinates else tr("hint.some")
    which = which if len(own) <= len(others) else tr("hint.they")
    return (
        f"{text} {upper_first(tr('hint.form', numbers=which, pattern=the_pattern(proof.pattern)))}"
    )


def hint_action(hint: Hint, coordinates: bool = False) -> str:
    """Return the sentence that says which move to make."""
    cell = cell_name(hint.cell) if coordinates else tr("hint.marked")
    risk = percent(hint.guess.risk, hint.guess.exact) if hint.guess else ""
    action = tr(f"hint.do_{hint.kind}", cell=cell, risk=risk)
    return f"{action} {tr('hint.unflag')}" if hint.is_flagged and not hint.proof else action


def hint_in_parts(hint: Hint) -> list[str]:
    """Return the whole hint with coordinates: its reasoning, then the move to make."""
    action = hint_action(hint, coordinates=True)
    return _in_parts(hint.proof, "", action) if hint.proof else [_without_reasoning(hint, action)]


def _without_reasoning(hint: Hint, action: str) -> str:
    return f"{action} {_why_best(hint.guess)}" if hint.guess else f"{hint_nudge(hint)} {action}"


def _in_parts(proof: Proof, before: str, after: str) -> list[str]:
    """Return a short proof whole. Of a long one, return a summary, and then the detail in parts."""
    full, brief = (
        "\n".join([before, *proof_steps(proof, True, is_brief), after]).strip()
        for is_brief in (False, True)
    )
    if len(full.split()) <= _MOST_WORDS:
        return [full]
    if len(brief.split()) > _MOST_WORDS:
        brief = f"{before or proof_claim(proof, coordinates=True)} {after}"
    parts = [brief, ""]
    for piece in re.findall(r"(?s).{1,900}?\.\s|.{1,900}\), |.+", full):  # a sentence, if it fits
        if len(f"{parts[-1]}{piece}".split()) > _MOST_WORDS:
            parts.append("")
        parts[-1] += piece
    return [part.strip() for part in parts]


def _why_best(guess: Guess) -> str:
    lowest = percent(guess.lowest_risk, guess.exact)
    chance = percent(guess.win_chance or 0)
    reason = "estimate" if guess.reason == "safest" and not guess.exact else guess.reason
    return tr(f"hint.why_{reason}", lowest=lowest, chance=chance)


def hint_pages(hint: Hint) -> list[str]:
    """Return a page of text for each step of the proof. The last says which move to make."""
    if hint.proof is None:
        return [_without_reasoning(hint, hint_action(hint))]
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


def proof_in_parts(hint: Hint) -> list[str]:
    """Return the proof's claim and all its steps, with coordinates, for a review in line mode."""
    if not (proof := hint.proof):
        return [_without_proof(hint, coordinates=True)]
    return _in_parts(proof, proof_claim(proof, True, hint.is_flagged), "")


def _without_proof(hint: Hint, coordinates: bool) -> str:
    """Return what a review says where nothing could be proven."""
    if not (guess := hint.guess):
        return tr("hint.start")
    cell = cell_name(hint.cell) if coordinates else tr("hint.marked")
    stuck = upper_first(tr("review.stuck" if guess.exact else "review.stuck_estimate"))
    best = tr("review.best_guess", cell=cell, risk=percent(guess.risk, guess.exact))
    return f"{stuck}. {best} {_why_best(guess)}"
