"""A drill's title and task, and the answer to an answer."""

from itertools import compress

from campo_minado.coach.drills.drill import Drill
from campo_minado.coach.hints import Hint
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.practice.controller import Answer, PracticeController
from campo_minado.play.practice.scheduler import Exercise
from campo_minado.position.grid import Cell
from campo_minado.text.hints import hint_nudge
from campo_minado.text.proofs import pattern_intro, pattern_name


def exercise_title(exercise: Exercise) -> str:
    """The title. An own mistake goes without its pattern's name, as it did in the game."""
    if mistake := exercise.mistake:
        if mistake.is_pause:
            return tr("drills.own_pause", game=mistake.game)
        return tr("drills.own_again" if mistake.tries else "drills.own", game=mistake.game)
    key = "drills.example" if exercise.is_example else "drills.title"
    return tr(key, pattern=pattern_name(exercise.drill.pattern))


def score(practice: PracticeController) -> str:
    """How many answers were right; empty before the first."""
    if not practice.tried:
        return ""
    return tr("drills.score", solved=practice.solved, tried=practice.tried)


def mines_left(drill: Drill) -> str:
    return tr("proof.left", left=drill.mines_left)


def flags_reminder(exercise: Exercise) -> str:
    """A note on taking flags off a number, where they disguise the pattern of the title."""
    if exercise.mistake or not (number := exercise.drill.disguised):
        return ""
    return tr("drills.reduce", shown=number.shown, n=number.flags, need=number.shown - number.flags)


def example_text(drill: Drill) -> str:
    """The pattern in a sentence. The first of the course also says what a number is."""
    intro = pattern_intro(drill.pattern)
    return f"{tr('drills.numbers')} {intro}" if drill.pattern == "b1" else intro


def example_key(drill: Drill, safe_mark: str, mine_mark: str) -> str:
    """What the marks on an example mean."""
    safe, mines = drill.settled_by_pattern()
    keys = tr("drills.key_safe", mark=safe_mark), tr("drills.key_mine", mark=mine_mark)
    return " ".join(compress(keys, (safe, mines)))


def drill_nudge(drill: Drill, coordinates: bool = False) -> str:
    proof = drill.proof
    hint = Hint("mine" if proof.is_mine else "safe", proof.cell, False, proof)
    return hint_nudge(hint, coordinates)


def proof_heading(proof: Proof) -> str:
    """What the proof shows. It names the cell's sign, since a wrong answer has one too."""
    key = "drills.why_mine" if proof.is_mine else "drills.why_safe"
    return tr(key, pattern=pattern_name(proof.pattern))


def drill_verdict(drill: Drill, cell: Cell, as_mine: bool) -> str:
    """The verdict on flagging `cell`, or else opening it."""
    if drill.accepts(cell, as_mine):
        return tr("drills.right")
    if drill.accepts(cell, not as_mine):
        return tr("drills.was_safe" if as_mine else "drills.was_mine")
    return tr("drills.undecided")


def answer_verdict(answer: Answer) -> str:
    """The verdict on an answer. That on a right one is read beside the next exercise."""
    verdict = drill_verdict(answer.exercise.drill, answer.cell, answer.as_mine)
    if not answer.is_right:
        return verdict
    mistake = answer.exercise.mistake
    if answer.is_helped or (mistake and not mistake.is_pause):
        verdict = tr("drills.right_with_hint" if answer.is_helped else "drills.mended")
    return tr("drills.next", verdict=verdict)
