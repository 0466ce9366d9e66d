"""What there is to say when a game has ended."""

from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Measures, State
from campo_minado.game.task import Task
from campo_minado.play.coaching import find_verdict
from campo_minado.play.saving import Saver
from campo_minado.play.session import Session

if TYPE_CHECKING:
    from campo_minado.coach.judge import Judgement
    from campo_minado.storage.dailies import Attempt
    from campo_minado.storage.statistics import Standing


class GameResult(NamedTuple):
    measures: Measures
    verdict: "Judgement | None"  # on the move that lost
    standing: "Standing | None"  # of a stored win that had no help
    attempt: "Attempt | None"  # the one that counts, if this is a daily board
    run_of_days: int


def recapping(session: Session, saver: Saver) -> Task[GameResult]:
    game, verdict, standing, attempt, run = session.game, None, None, None, 0
    if game.board.state is State.LOST:
        verdict = yield from find_verdict(game)
    elif saver.bookmark and game.outcome == "won" and not game.assisted and not saver.fault:
        with saver.forgiving():
            standing = saver.store.standing(game.board.rules, saver.bookmark.number)
    if day := session.record.daily:
        with saver.forgiving():
            attempt = saver.store.attempts(day).get(game.board.rules.level or "")
            run = saver.store.run_of_days(day)
    return GameResult((yield from session.measuring()), verdict, standing, attempt, run)
