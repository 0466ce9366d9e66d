"""The menu, the options and the form for a custom size."""

from support import OPENED, run


def test_the_menu_by_mouse_to_a_custom_game_and_back_to_continue(launch):
    menu = launch()
    menu.click_on("Custom size")
    menu.see("Columns")
    menu.press("3", "enter", "4", "enter", "1", "2", "enter", "enter")
    menu.see("Mines must be from 0 to 11")
    menu.press("2", "enter", "enter", "g", "0", "f")
    menu.see_board("F### #### ####")
    menu.press("esc")
    menu.click_on("Continue")
    menu.see_board("F### #### ####")


def test_continue_after_quitting(game, launch):
    game.press("home", "f", "q")
    assert game.wait_for_exit() == 0
    menu = launch()
    menu.see("Continue")
    menu.press("enter")
    menu.see_board("F" + OPENED[1:])


def test_an_older_unfinished_game_is_offered_too(game, launch):
    game.press("q")
    game.wait_for_exit()
    run("--plain", stdin="f 1 1\n")
    menu = launch()
    menu.see("Continue Beginner")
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
    game.click_on("Continue")
    game.see_board(OPENED)
    game.press("n")
    game.see("3 mines, flags")


def test_the_menu_offers_three_kinds_of_board_and_todays(launch):
    menu = launch()
    menu.click_on("Boards")
    menu.see("< fair >")
    menu.see("never kills")
    menu.press("right")
    menu.see("Difficulty")
    menu.click_on("Daily board")
    menu.see("daily")
    menu.press("space", "n", "n", "esc")
    menu.see("Daily board - done")
