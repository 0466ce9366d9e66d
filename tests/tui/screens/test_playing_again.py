"""The ways to the next game, and the daily board's wait."""

import json

import pytest

from support import FIELD, OPENED, run
from support.fake import FakeTerminal
from support.storage import stored_games


def is_fresh(game):
    return set(game.board()) == {"#", " "}


def test_one_click_into_a_game_the_face_does_not_ask(game):
    game.click_on(":-)")
    game.wait_until(lambda: is_fresh(game))


def test_later_n_asks_and_f2_does_not_even_then(game):
    game.press("home", *"fff", "n")
    game.see("Give up this game")
    game.press("f2")
    game.wait_until(lambda: is_fresh(game))


def test_f2_works_while_paused(game):
    game.press("p")
    game.see("Paused")
    game.press("f2")
    game.wait_until(lambda: is_fresh(game))


def test_f2_works_in_the_help(game):
    game.press("?")
    game.see("How to play")
    game.press("f2")
    game.wait_until(lambda: is_fresh(game))


def test_f2_works_in_the_review(game):
    game.press("home", "space")
    game.see("Game over")
    game.press("v")
    game.see("2 moments")
    game.press("f2")
    game.wait_until(lambda: is_fresh(game))


def test_quick_restarts_count_on_the_panel_as_in_the_statistics():
    with FakeTerminal("--level", "expert", "--seed", 3, "--ascii") as game:
        game.press(*["space", "f2"] * 6, "g", "0", "space")
        game.wait_until(lambda: "." in game.board())
        game.settle()
        assert len(stored_games()) == 6
        game.see("Today 0 of 6")


def test_a_double_click_on_ready_opens_no_cell():
    with FakeTerminal("--daily", "--level", "expert", "--ascii") as game:
        game.see("ready")
        game.click_at(("left", 6, 6), ("left", 6, 6))
        game.see("Today")
        game.settle()
    assert json.loads(run("info", "last", "--json").stdout)["clicks"] == 1


def test_space_deals_again_once_the_result_has_been_seen(game):
    game.press("home", "space")
    game.see("Game over")
    game.wait_until(lambda: game.press("space") or "Game over" not in game.text())


def test_a_click_deals_again_but_not_the_release_of_the_fatal_one(home, layout_file, monkeypatch):
    home.mkdir()
    (home / "config.toml").write_text('mouse = "press"')
    now = [1.0]
    monkeypatch.setattr("campo_minado.tui.screens.play.monotonic", lambda: now[0])
    with FakeTerminal(*layout_file(FIELD), "--ascii") as game:
        game.wait_until(game.board)
        mine = game.place_of(0, 0)
        game.mouse(("down", "left", *mine))
        game.see("Game over")
        game.press("space")  # within the half second of grace
        game.settle()
        now[0] += 1
        game.mouse(("up", "left", *mine))
        game.settle()
        assert "Game over" in game.text()
        game.click(("left", 2, 2))
        game.wait_until(lambda: is_fresh(game))
        game.settle()
        assert is_fresh(game)


def test_without_hover_the_cursor_goes_away_until_a_key_needs_it(home, launch, layout_file):
    home.mkdir()
    (home / "config.toml").write_text("hover = false")
    game = launch(*layout_file(FIELD))
    game.click(("left", 0, 4))
    game.see_board(OPENED)
    game.wait_until(lambda: game.cursor() is None)
    game.press("down")
    game.see_cursor(1, 4)


def test_the_daily_board_is_hidden_until_the_player_is_ready(launch):
    game = launch("--daily")
    game.see("ready")
    assert (game.board(), "Time 0:00" in game.text()) == ("", True)
    game.press("space")
    game.wait_until(lambda: "." in game.board())


def test_a_daily_board_that_was_never_seen_is_not_given_up():
    with FakeTerminal("--daily", "--ascii") as game:
        game.see("ready")
        game.press("f2")
        game.wait_until(lambda: is_fresh(game))
    assert stored_games() == []
    with FakeTerminal("--daily") as game:
        game.see("ready")


@pytest.mark.parametrize(
    ("keys", "shown"), [("t", "There is a"), ("tt", "to prove"), ("o", "safe")]
)
def test_esc_first_closes_a_hint_or_the_odds(game, keys, shown):
    game.press(*keys)
    game.see(shown)
    game.press("esc")
    game.wait_until(lambda: shown not in game.text() and game.board() == OPENED)
    game.press("esc")
    game.see("Continue")


def test_a_shared_id_is_copied_printed_on_leaving_and_can_be_pasted(capsys):
    with FakeTerminal("-r", 1, "-c", 4, "-m", 0, "--fair") as game:
        game.press("space")
        game.see("You win")
        game.press("i", "q")
        game.wait_for_exit()
    assert game.clipboard.startswith("--fair --board CM")
    assert capsys.readouterr().out.endswith(f"\n{game.clipboard}\n")
    with FakeTerminal("--ascii") as menu:
        menu.click_on("Custom")
        menu.paste(f"campo-minado {game.clipboard}\n")
        menu.press("enter")
        menu.see_board("....")
        menu.see("fair")
