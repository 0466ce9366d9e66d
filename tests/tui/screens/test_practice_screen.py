import re

import pytest

from support.fake import FakeTerminal
from support.practice import drill_in, right_answer, wrong_answer

BUTTONS = {"open": "left", "flag": "right"}


@pytest.fixture
def screen(launch):
    terminal = launch("practice", "--pattern", "1-2-1", "--seed", 1)
    terminal.see("the mines face the 1s")
    terminal.press("space")
    terminal.see("Open one cell")
    terminal.see("f flag")
    return terminal


def drill_on(screen):
    return drill_in(screen.board().split(), int(re.search(r"(\d+) mine", screen.text())[1]))


def test_a_right_answer_by_keys_brings_the_next_drill(screen):
    board = screen.board()
    command, (row, col) = right_answer(drill_on(screen))
    screen.press("g", "home", *"j" * row, *"l" * col, "space" if command == "open" else "f")
    screen.see("1 of 1 right")
    screen.see("Right. Press v for its proof.")
    following = screen.board()
    assert following != board
    screen.press("v")
    screen.see("Why the cell marked '!'")
    screen.press("n")
    screen.see_board(" ".join(following.split()))


def test_a_double_click_on_a_wrong_cell_is_one_try_and_the_next_starts_the_proof(screen):
    command, cell = wrong_answer(drill_on(screen))
    screen.click(*[(BUTTONS[command], *cell)] * 2)
    screen.see("You have one more try.")
    screen.press("space" if command == "open" else "f")
    screen.see("Why the cell marked '!'")
    assert "=" in screen.board()
    screen.click_on("skip")
    screen.see("Open one cell")
    screen.see("0 of 1 right")


def test_a_guess_is_shown_both_ways_that_the_mines_can_lie(launch):
    screen = launch("practice", "--pattern", "hole", "--seed", 2)
    screen.see("Space go on")
    screen.press("space", "g", "home", *"jlll", "f")
    screen.see("That is a guess")
    screen.see("xA")
    assert "B" in screen.board()
    screen.press("f")
    screen.see("Space go on")
    screen.see("marked 'B' instead.")
    screen.press("space")
    screen.see("Why the cell marked '!'")


def test_a_key_that_answers_nothing_says_why(screen):
    board = screen.board()
    screen.press("space")
    screen.see("Choose a covered")
    assert screen.board() == board
    screen.press("left")
    screen.see("Open one cell")


def test_a_small_window_keeps_the_whole_board_and_the_whole_text():
    args = ("practice", "--pattern", "several", "--seed", 3, "--lang", "pt")
    with FakeTerminal(*args, size=(40, 14)) as screen:
        for keys, last_words in (
            ((), "indica uma casa segura."),
            (("space", "t", "t", "space"), "elas são minas."),
            (("?",), "para pular, n."),
        ):
            screen.press(*keys)
            screen.see(last_words)
            assert "+++" not in screen.text()  # the map of a board that scrolls


def test_a_double_click_answers_one_drill(screen):
    command, cell = right_answer(drill_on(screen))
    screen.click(*[(BUTTONS[command], *cell)] * 2)
    screen.press("t")
    screen.see("Look also at the other highlighted")
    screen.see("1 of 1 right")


def test_a_button_held_in_the_far_corner_outlasts_smaller_drills(screen):
    rows = screen.board().split()
    screen.mouse(("down", "left", *screen.place_of(len(rows) - 1, len(rows[0]) - 1)))
    screen.press(*"n" * 8, "t")
    screen.see("Look also at the other highlighted")


def test_the_menu_leads_to_a_chosen_pattern_and_back(launch):
    menu = launch()
    menu.click_on("Practice")
    menu.click_on("Drills")
    menu.see("Example: all-mines rule")
    menu.see("Space go on")
    menu.press("esc")
    menu.see("All patterns")
    menu.press("left", "enter")
    menu.see("Example: mine count")


@pytest.mark.parametrize("size", [(30, 8), (50, 16), (80, 24)])
def test_every_state_fits_a_small_window(size):
    """The fake terminal refuses a frame that does not."""
    with FakeTerminal("practice", "--pattern", "several", "--lang", "pt", size=size) as screen:
        screen.press(*["?", "t", "space", "n", "tab", "m", "t", "t", "?", "n", "tab", "f"] * 2, "q")
        assert screen.wait_for_exit() == 0
