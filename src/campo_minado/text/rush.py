"""A rush's rules, state and result, in words."""

from math import ceil

from campo_minado.i18n import tr
from campo_minado.play.practice.drill_controller import Answer
from campo_minado.play.practice.rush import MOST_MISSES, RushController
from campo_minado.text.game import clock


def introduction(rush: RushController) -> str:
    """The rules, and the score to beat if there is one."""
    rules = tr("rush.rules")
    return f"{rules} {tr('rush.best', best=rush.best_before)}" if rush.best_before else rules


def time_left(rush: RushController) -> str:
    """The clock. It is rounded up, so that 0:00 is the end."""
    return clock(ceil(rush.ms_left / 1000) * 1000)


def score(rush: RushController) -> str:
    return tr("rush.score", score=rush.score)


def misses(rush: RushController) -> str:
    return tr("rush.misses", n=len(rush.missed), most=MOST_MISSES)


def verdict(answer: Answer) -> str:
    """The verdict on an answer, which is read beside the next drill."""
    if answer.is_right:
        return tr("drills.right")
    return tr("rush.guessed" if answer.is_guess else "rush.wrong")


def result(rush: RushController) -> str:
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
