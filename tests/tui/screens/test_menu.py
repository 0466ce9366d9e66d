"""The menu, the options and the form for a custom size."""

import sqlite3
import time
from contextlib import closing

import pytest

from campo_minado.board import LEVELS
from campo_minado.errors import StoreUnavailable
from campo_minado.play.session import Session
from campo_minado.play.stopwatch import Stopwatch
from campo_minado.settings.preferences import Preferences
from support import OPENED, run
from support.fake import FakeTerminal
from support.storage import fill_history, finish, leave, obey


def configure(home, text):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(text)


def win_in(ms, rules, window):
    game = window(Session.new(rules))
    obey(game, "open", (4, 4))
    game.session.clock = Stopwatch(ms)
    finish(game)
    leave(game)


def leave_three_games():
    run("--plain", "--level", "expert", "--fair", stdin="5 5\n")
    run("--plain", "--daily", "--level", "intermediate")
    run("--plain", "--level", "expert", stdin="5 5\n")


def test_the_menu_by_mouse_to_a_custom_game_and_back_to_continue(launch):
    menu = launch()
    menu.click_on("Custom size")
    menu.see("Columns")
    menu.press("3", "enter", "4", "enter", "1", "2", "enter", "enter")
    menu.see("Mines must be from 0 to 11")
    menu.press("2", "enter", "enter", "g", "0", "f")
    menu.see_board("F### #### ####")
    menu.press("esc")
    menu.see("> 3x4, 2 mines")
    menu.press("enter")
    menu.see_board("F### #### ####")


def test_continue_after_quitting(game, launch):
    game.press("home", "f", "q")
    assert game.wait_for_exit() == 0
    menu = launch()
    menu.press("enter")
    menu.see_board("F" + OPENED[1:])


def test_an_older_unfinished_game_is_offered_too(game, launch):
    game.press("q")
    game.wait_for_exit()
    run("--plain", stdin="f 1 1\n")
    menu = launch()
    menu.see("Beginner today at")
    menu.click_on("4x5, 3 mines")
    menu.see_board(OPENED)


def test_a_double_click_on_a_level_opens_no_cell(launch):
    menu = launch()
    y = next(y for y, line in enumerate(menu.lines()) if "Expert" in line)
    menu.click_at(("left", 40, y), ("left", 40, y))
    menu.press("f")
    menu.see("Mines 98")
    assert set(menu.board()) <= set("#F ")


def test_choices_in_the_menu_are_remembered(launch):
    menu = launch()
    menu.click_on("Options")
    menu.click_on("Language")
    menu.see("Idioma")
    menu.press("q")
    menu.wait_for_exit()
    launch().see("Iniciante")


def test_a_new_game_takes_the_options_changed_since_the_last_began(game):
    game.press("esc")
    game.click_on("Options")
    game.click_on("To win")
    game.see("also flag mines")
    game.press("esc")
    game.click_on("4x5, 3 mines")
    game.see_board(OPENED)
    game.press("n")
    game.see("flags required")


def test_a_typed_id_is_played_and_a_wrong_one_is_explained(launch):
    menu = launch()
    menu.click_on("Custom")
    menu.click_on("Board's ID")
    menu.press("q", "enter")
    menu.see("not a board's ID")
    menu.press("backspace", *"5x4:u80028", "enter", "g", "$", "space")
    menu.see_board(OPENED)


def test_each_kind_of_board_can_be_chosen(launch):
    menu = launch()
    menu.click_on("Kind of board")
    menu.see("< Fair >")
    menu.see("the mines move to spare you")
    menu.press("right", "down", "right")
    menu.see("Difficulty < easy >")
    menu.press("home", "enter")
    menu.see("no guessing")


def test_choosing_a_kind_of_board_does_not_move_it_from_under_the_pointer():
    with FakeTerminal() as menu:
        menu.click_on("Kind of board")
        y = next(y for y, line in enumerate(menu.lines()) if "Kind of board" in line)
        menu.click_on("Kind of board")
        menu.see("Difficulty")
        assert "No guessing" in menu.lines()[y]


def test_todays_board_is_marked_once_it_is_done(launch):
    menu = launch()
    menu.click_on("Daily board")
    menu.see("daily")
    menu.press("space", "n", "n", "esc")
    menu.see("Daily board done")


def test_a_level_shows_its_best_time_under_the_rules_that_are_chosen(window, still_clock):
    win_in(12_340, LEVELS["intermediate"], window)
    win_in(45_000, LEVELS["intermediate"], window)
    win_in(56_780, LEVELS["intermediate"]._replace(fair=True), window)
    with FakeTerminal() as menu:
        menu.see("Intermediate 16x16, 40 mines 12.34 s Expert 16x30, 99 mines Custom")
        menu.click_on("Kind of board")
        menu.see("56.78 s")
        menu.click_on("Options")
        menu.click_on("To win")
        menu.press("esc")
        menu.see("16x16, 40 mines Expert")


def test_a_store_that_fails_costs_only_the_best_times(monkeypatch):
    def fail(*_):
        raise StoreUnavailable("storage.no_games")

    monkeypatch.setattr("campo_minado.storage.statistics.track_record", fail)
    with FakeTerminal("--ascii") as menu:
        menu.see("Beginner")
        menu.press("enter")
        menu.see_board(" ".join(["#" * 9] * 9))


def test_unfinished_games_are_told_apart(home):
    leave_three_games()
    yesterday = time.mktime((*time.localtime()[:2], time.localtime()[2] - 1, 9, 5, 30, 0, 0, -1))
    long_ago = time.mktime((2020, 3, 4, 12, 0, 0, 0, 0, -1))
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        changes = [(long_ago, 83_000, 1), (yesterday, 5_000, 2)]
        db.executemany("UPDATE games SET played_at = ?, ms = ? WHERE id = ?", changes)
    with FakeTerminal() as menu:
        menu.see("Expert today at")
        menu.see("Daily board: Intermediate yesterday at 09:05 0:05 Expert, fair 2020-03-04 1:23")


@pytest.mark.parametrize(("language", "last"), [("en", "Help Quit"), ("pt", "Ajuda Sair")])
def test_the_longest_menu_fits_80_by_24(home, language, last):
    leave_three_games()
    configure(home, "no_guess = true")
    with FakeTerminal("--lang", language) as menu:
        menu.see(last)
        assert "█" in menu.lines()[1]
        assert "…" not in menu.text()


def test_every_item_can_be_reached_in_the_smallest_window():
    leave_three_games()
    with FakeTerminal(size=(30, 8)) as menu:
        for words in (
            *("Expert", "Daily board", "Expert, fair"),
            *("Beginner", "Intermediate", "Expert", "Custom", "Daily", "Kind of"),
            *("Practice", "Statistics", "Options", "Help", "Quit"),
        ):
            menu.see(f"▸ {words}")
            menu.press("down")


def test_home_and_end_in_the_lists_and_sideways_among_the_buttons(launch):
    menu = launch()
    menu.press("end")
    menu.see("> Quit")
    menu.press("home")
    menu.see("> Beginner")
    menu.press("end", "left", "left", "enter", "end")
    menu.see("> Back")
    menu.press("home")
    menu.see("> Theme")


def test_home_and_end_in_the_statistics(home):
    home.mkdir()
    fill_history(home, 200)
    with FakeTerminal() as screen:

        def selected_after(*keys):
            screen.press(*keys)
            screen.settle()
            return next(line for line in screen.lines() if "▸" in line)

        screen.click_on("Statistics")
        screen.click_on("History")
        first, last = selected_after("g"), selected_after("G")
        assert first != last
        assert (selected_after("home"), selected_after("end")) == (first, last)


def test_home_and_end_yield_to_the_users_own_keys(home):
    configure(home, '[keys]\nchoose = "home"\nleft_edge = "x"\ntop = "end"\nright_edge = "z"')
    with FakeTerminal("--ascii") as menu:
        menu.press("down", "end")
        menu.settle()
        menu.see("> Beginner")
        menu.press("home")
        menu.see_board(" ".join(["#" * 9] * 9))


def test_the_tile_size_starts_from_what_large_tiles_meant(home):
    configure(home, "large_tiles = false")
    with FakeTerminal() as menu:
        menu.click_on("Options")
        menu.see("Tile size ‹ 1 line ›")
        menu.press("down", "right")
        menu.see("‹ 2 lines ›")
        assert Preferences().current.tile_size == 2
        menu.press("left", "left")
        menu.see("Tile size ‹ automatic ›")
        assert Preferences().current.tile_size == "auto"


def test_dimming_can_be_turned_on():
    with FakeTerminal() as menu:
        menu.click_on("Options")
        menu.click_on("Dim finished numbers")
        menu.see("Dim finished numbers ‹ on ›")
    assert Preferences().current.dim
