"""Drills and the rush in words: titles, tasks, scores, and the answer to an answer."""

from itertools import compress
from math import ceil

from campo_minado.coach.drills.drill import Ambiguity, Drill
from campo_minado.coach.drills.supply import LESSONS, example_names
from campo_minado.coach.hints import Hint
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.practice.drill_controller import Answer, Exercise
from campo_minado.play.practice.rush import MOST_MISSES, RushController, StudyController
from campo_minado.play.practice.tutor import Tutor
from campo_minado.position.grid import Cell
from campo_minado.text.game import clock
from campo_minado.text.proofs import list_cells, pattern_intro, pattern_name


def title(practice: Tutor) -> str:
    """The title. An own mistake goes without its pattern's name, as it did in the game."""
    exercise = practice.exercise
    if mistake := exercise.mistake:
        if mistake.is_pause:
            return tr("drills.own_pause", game=mistake.game)
        return tr("drills.own_again" if mistake.tries else "drills.own", game=mistake.game)
    name = pattern_name(exercise.lesson or exercise.drill.pattern)
    if isinstance(practice, StudyController):
        return tr("rush.miss_title", n=practice.number, count=len(practice.missed), pattern=name)
    return tr("drills.example" if exercise.is_example else "drills.title", pattern=name)


def course_progress(practice: Tutor) -> str:
    """How far the player is in the course; empty where none is being followed."""
    if not (progress := practice.progress):
        return ""
    if practice.exercise.lesson not in example_names(progress.lesson):
        return tr("drills.course", passed=progress.passed, count=len(LESSONS))
    number = LESSONS.index(progress.lesson) + 1
    return tr("drills.lesson", number=number, count=len(LESSONS), n=progress.to_go)


def course_end() -> str:
    return tr("drills.course_end", count=len(LESSONS))


def score(practice: Tutor) -> str:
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


def example_text(example: Exercise) -> str:
    """The pattern in a sentence. The first of the course also says what a number is."""
    intro = pattern_intro(example.lesson)
    return f"{tr('drills.numbers')} {intro}" if example.lesson == LESSONS[0] else intro


def example_key(drill: Drill, safe_mark: str, mine_mark: str) -> str:
    """What the marks on an example mean."""
    safe, mines = drill.settled_by_pattern()
    keys = tr("drills.key_safe", mark=safe_mark), tr("drills.key_mine", mark=mine_mark)
    return " ".join(compress(keys, (safe, mines)))


def drill_hint(drill: Drill) -> Hint:
    proof = drill.proof
    return Hint("mine" if proof.is_mine else "safe", proof.cell, False, proof)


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


def answer_verdict(practice: Tutor, coordinates: bool = False) -> str:
    """The verdict on the latest answer. That on a right one is read beside the next exercise."""
    answer = practice.answer
    assert answer
    if answer.is_right:
        return _praise(answer)
    if answer.is_guess or not practice.is_asking:
        verdict = drill_verdict(answer.exercise.drill, answer.cell, answer.as_mine)
    else:  # to say what the cell is would leave nothing to try
        verdict = tr("drills.wrong")
    if isinstance(practice, StudyController) and practice.is_asking:
        cell = tr(
            "drills.chosen_at" if coordinates else "drills.chosen", cell=list_cells({answer.cell})
        )
        key = "rush.you_flagged" if answer.as_mine else "rush.you_opened"
        return f"{tr(key, cell=cell)} {verdict}"
    return verdict


def after_miss(practice: Tutor, coordinates: bool = False) -> str:
    """Why the cell of a guess is open to doubt, and the offer of a second try, as they apply."""
    sentences = []
    if practice.ambiguity:
        sentences.append(ambiguity_text(practice.ambiguity, coordinates))
    if practice.misses and practice.is_asking:
        sentences.append(tr("drills.try_again"))
    return " ".join(sentences)


def ambiguity_text(ambiguity: Ambiguity, coordinates: bool = False) -> str:
    """The two ways in which the mines can lie. A screen marks their cells A and B."""
    if not ambiguity.instead:
        return tr("drills.doubt_unseen")
    ways = {"a": len(ambiguity.mines), "b": len(ambiguity.instead)}
    if not coordinates:
        return tr("drills.doubt_marked", **ways)
    return tr(
        "drills.doubt", one=list_cells(ambiguity.mines), other=list_cells(ambiguity.instead), **ways
    )


def _praise(answer: Answer) -> str:
    if answer.is_second_try:
        return tr("drills.right_at_second_try")
    if answer.is_helped:
        return tr("drills.right_with_hint")
    mistake = answer.exercise.mistake
    return tr("drills.mended" if mistake and not mistake.is_pause else "drills.right")


def rush_introduction(rush: RushController) -> str:
    """The rules, and the score to beat if there is one."""
    rules = tr("rush.rules")
    return f"{rules} {tr('rush.best', best=rush.best_before)}" if rush.best_before else rules


def rush_time_left(rush: RushController) -> str:
    """The clock. It is rounded up, so that 0:00 is the end."""
    return clock(ceil(rush.ms_left / 1000) * 1000)


def rush_score(rush: RushController) -> str:
    return tr("rush.score", score=rush.score)


def rush_misses(rush: RushController) -> str:
    return tr("rush.misses", n=len(rush.missed), most=MOST_MISSES)


def rush_verdict(answer: Answer) -> str:
    """The verdict on an answer, which is read beside the next drill."""
    if answer.is_right:
        return tr("drills.right")
    return tr("rush.guessed" if answer.is_guess else "rush.wrong")


def rush_result(rush: RushController) -> str:
    """Why the rush ended, its score, and how that compares with the best."""
    sentences = [tr("rush.result", score=rush.score)]
    if len(rush.missed) == MOST_MISSES:
        sentences.insert(0, tr("rush.third_miss"))
    elif not rush.ms_left:
        sentences.insert(0, tr("rush.time_is_up"))
    if not rush.sets_records:
        sentences.append(tr("rush.seeded"))
    elif rush.score > rush.best_before:
        sentences.append(tr("rush.new_best"))
    elif rush.best_before:
        sentences.append(tr("rush.best", best=rush.best_before))
    return " ".join(sentences)
