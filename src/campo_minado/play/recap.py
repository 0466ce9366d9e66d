"""What there is to say when a game has ended."""

from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Measures, State
from campo_minado.game import Work
from campo_minado.play.coaching import find_verdict
from campo_minado.play.saving import Saver
from campo_minado.play.session import Session

if TYPE_CHECKING:
    from campo_minado.coach import Judgement
    from campo_minado.storage import Attempt, Standing


class Recap(NamedTuple):
    measures: Measures
    verdict: "Judgement | None"  # on the move that lost
    standing: "Standing | None"  # of a stored win that had no help
    attempt: "Attempt | None"  # the one that counts, if this is a daily board
    run_of_days: int


def recapping(session: Session, saver: Saver) -> Work[Recap]:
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
    return Recap((yield from session.measuring()), verdict, standing, attempt, run)
