import pytest

from campo_minado.board import LEVELS
from campo_minado.game.daily_board import daily
from campo_minado.game.task import finish
from campo_minado.play import game_picker
from campo_minado.play.session import Session
from campo_minado.settings.bindings import Command
from campo_minado.text.result import shared_text
from support import run
from support.storage import leave, obey, safe_cells, stored_games


@pytest.fixture
def on(window, monkeypatch, still_clock):
    def on(day, level="beginner"):
        monkeypatch.setattr(game_picker, "_local_date", lambda: day)
        game = window(Session.new(LEVELS["beginner"]))
        assert finish(game.picker.play_daily(level))
        game.save()
        return game

    return on


def won(game):
    for cell in safe_cells(game.board):
        game.session.clock.stop(12_340)
        obey(game, "open", cell)
    return game


def test_the_first_attempt_counts_and_a_later_one_is_on_a_known_board(on):
    first = on("2026-02-28")
    assert first.board.layout == daily("beginner", "2026-02-28").layout
    assert (first.session.is_under_way, first.session.game.assisted) == (True, False)
    obey(first, "open", first.board.layout.mine_cells()[0])
    second = won(on("2026-02-28"))
    assert second.earlier_attempt.outcome == "lost"
    assert [(game["daily"], game["assisted"]) for game in stored_games()] == [
        ("2026-02-28", False),
        (None, True),
    ]


def test_an_attempt_that_was_only_looked_at_goes_on_with_its_clock(on):
    first = on("2026-02-28")
    first.session.clock.stop(5000)
    first.suspend()
    leave(first)
    assert (on("2026-02-28").session.clock.ms, stored_games()) == (5000, [])


def test_the_run_of_days_and_the_line_to_paste(on):
    for day in ("2026-02-26", "2026-02-28"):
        won(on(day))
    assert on("2026-03-01").picker.daily_progress().run_of_days == 1
    game = won(on("2026-03-01", "intermediate"))
    assert (
        shared_text(game.session, game.result)[-1]
        == "campo-minado 2026-03-01 Intermediate: won in 12.34 s, 2 days in a row"
    )
    assert on("2026-03-03").picker.daily_progress().run_of_days == 0


def test_the_flag():
    assert "Expert, no guessing" in run("--plain", "--daily", "--level", "expert").stdout
    assert "--daily cannot be used with --seed" in run("--daily", "--seed", 1).stderr


def test_a_store_that_fails_gives_no_second_first_attempt(home, on):
    home.write_text("a file in the way")
    game = on("2026-02-28")
    assert game.context.outbox.fault
    assert finish(game.picker.play_daily("beginner"))
    assert (game.session.record.daily, game.session.game.assisted) == (None, True)


def test_the_next_game_has_the_players_own_rules(on):
    game = won(on("2026-02-28"))
    game.do(Command.NEW)
    assert game.board.rules == LEVELS["beginner"]
