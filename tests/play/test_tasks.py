"""The runner that owns all slow work."""

import threading

import pytest

from campo_minado import solver
from campo_minado.board import LEVELS
from campo_minado.game.task import in_thread
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind, TaskRunner
from campo_minado.settings.bindings import Command
from support import FIELD, board_of
from support.storage import obey


def test_quick_flags_leave_one_analysis_running_and_end_with_the_latest_odds(window, monkeypatch):
    game = window(Session.new(LEVELS["expert"], seed=1))
    obey(game, "open", (8, 8))
    analyze, views, may_finish = solver.analyze, [], threading.Event()

    def slow_analyze(view):
        views.append(view)
        may_finish.wait()
        return analyze(view)

    monkeypatch.setattr(solver, "analyze", slow_analyze)
    game.do(Command.ODDS)
    for cell in game.board.layout.mine_cells()[:10]:
        game.do(Command.FLAG, cell)
    assert len(views) <= 1
    may_finish.set()
    game.context.tasks.finish(TaskKind.ODDS)
    assert len(views) == 2
    assert game.odds.analysis.known.view == game.board.view()


def test_a_call_gives_its_result_or_its_error_to_the_task():
    seen = []

    def task():
        seen.append((yield from in_thread(threading.get_ident)))
        yield from in_thread(lambda: 1 / 0)

    tasks = TaskRunner()
    tasks.start(TaskKind.RESULT, task())
    with pytest.raises(ZeroDivisionError):
        tasks.finish(TaskKind.RESULT)
    assert seen != [threading.get_ident()]
    assert not tasks.advance_next(0)


def test_progress_stays_where_it_was_during_a_call():
    may_finish = threading.Event()

    def task():
        yield 0.5
        yield from in_thread(may_finish.wait)

    tasks = TaskRunner()
    tasks.start_foreground("ui.task_thinking", task())
    assert [tasks.advance(TaskKind.FOREGROUND, 0) for _ in range(3)] == [False] * 3
    assert tasks.foreground.fraction == 0.5
    may_finish.set()
    tasks.finish(TaskKind.FOREGROUND)


@pytest.mark.parametrize("can_cancel", [True, False])
def test_cancelling_finishes_only_what_cannot_be_left_half_done(can_cancel):
    done = []

    def task():
        yield 0.5
        done.append(True)

    tasks = TaskRunner()
    tasks.start_foreground("ui.task_thinking", task(), can_cancel)
    tasks.advance(TaskKind.FOREGROUND, 0)
    tasks.cancel(TaskKind.FOREGROUND)
    assert (bool(done), tasks.foreground) == (not can_cancel, None)


def test_the_foreground_does_not_wait_for_a_call_that_was_cancelled():
    may_finish, tasks = threading.Event(), TaskRunner()
    tasks.start_foreground("ui.task_loading", in_thread(may_finish.wait))
    tasks.advance(TaskKind.FOREGROUND, 0)
    tasks.cancel(TaskKind.FOREGROUND)
    tasks.start_foreground("ui.task_loading", in_thread(may_finish.set))
    assert tasks.advance(TaskKind.FOREGROUND, 20)


def test_odds_that_another_screens_replaced_are_worked_out_again(monkeypatch):
    analyze, may_finish, tasks = solver.analyze, threading.Event(), TaskRunner()
    monkeypatch.setattr(solver, "analyze", lambda view: may_finish.wait() and analyze(view))
    board, (first, second) = board_of(FIELD), (OddsDisplay(tasks) for _ in range(2))
    for odds in (first, second, first):
        odds.is_on = True
        odds.refresh(board)
    may_finish.set()
    tasks.finish(TaskKind.ODDS)
    assert first.analysis
