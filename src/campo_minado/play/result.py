"""What there is to say when a game has ended."""

from typing import NamedTuple

from campo_minado.board import Board, Measures, State, measure
from campo_minado.coach.explain_move import explain_move
from campo_minado.coach.judge import Judgement
from campo_minado.game.record import Game, Outcome
from campo_minado.game.task import Task, in_thread, in_thread_if_large
from campo_minado.play.autosave import Autosave
from campo_minado.play.context import Context
from campo_minado.storage import dailies, results, reviews, statistics


class GameResult(NamedTuple):
    measures: Measures
    verdict: Judgement | None  # on the move that lost
    standing: statistics.Standing | None  # of a stored win that had no help
    attempt: dailies.Attempt | None  # the one that counts, if this is a daily board
    run_of_days: int

    @property
    def share_done(self) -> float:
        """The share of the board's 3BV that was solved."""
        return self.measures.solved_bbbv / self.measures.bbbv


def find_result(context: Context, autosave: Autosave) -> Task[GameResult]:
    """Sum up a game that has just ended and been saved."""
    session, bookmark = autosave.session, autosave.bookmark
    game, rules = session.game, session.record.rules
    verdict = standing = attempt = None
    run_of_days = 0
    if game.board.state is State.LOST:
        verdict = yield from _judge_last_move(game)
        if bookmark:  # which spares the statistics the wait for a review
            loss = reviews.Loss(verdict.loss, verdict.is_poor)
            context.write_if_possible(reviews.add_verdict, bookmark, game.clicks, loss)
    elif (
        bookmark and game.outcome == Outcome.WON and not game.assisted and not context.outbox.fault
    ):
        standing = context.read(None, statistics.standing, rules, bookmark.number)
    if (day := session.record.daily) and (progress := context.read(None, dailies.progress, day)):
        attempt, run_of_days = progress.attempts.get(rules.level or ""), progress.run_of_days
    measures = yield from _measure(game.board)
    if bookmark and session.ending and not session.ending.bbbv:
        context.write_if_possible(results.complete, bookmark, game.clicks, measures)
    return GameResult(measures, verdict, standing, attempt, run_of_days)


def _judge_last_move(game: Game) -> Task[Judgement]:
    board, move = game.board, game.done[-1]
    board.undo()
    view, flags = board.view(), board.flagged_cells()
    targets, layout = board.targets(move), board.layout
    board.apply(move)
    return in_thread(lambda: explain_move(view, move.cell, targets, flags, layout))


def _measure(board: Board) -> Task[Measures]:
    """The figures of a copy, since an undo may change the board while a thread reads it."""
    layout, copy = board.layout, Board(board.rules)
    assert layout
    copy.field.cells[:] = board.field.cells
    return in_thread_if_large(board.rules, lambda: measure(layout, copy))
