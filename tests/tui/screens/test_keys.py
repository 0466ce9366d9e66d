import pytest

from support import COVERED, FIELD, OPENED


@pytest.fixture
def fresh_game(launch):
    """A game that can still set a record."""
    game = launch("--rows", 9, "--cols", 9, "--mines", 35)
    game.press("space")
    game.wait_until(lambda: "." in game.board())
    return game


@pytest.mark.parametrize("keys", [("n", "n"), ("n", "enter"), ("n", "y")])
def test_two_keys_restart(game, keys):
    game.press("G", *"ffff", keys[0])
    game.see("again")
    game.see_board(OPENED)
    game.press(keys[1])
    game.see_board(COVERED)


@pytest.mark.parametrize("key", "tou")
def test_the_first_help_asks_and_only_the_same_key_agrees(fresh_game, key):
    fresh_game.press(key)
    fresh_game.see(f"sets no record. Press {key} again")
    fresh_game.press("G", "0", "f")
    fresh_game.wait_until(lambda: "record" not in fresh_game.text())
    fresh_game.see_cursor(8, 0)
    assert "assisted" not in fresh_game.text()
    fresh_game.press(key, key)
    fresh_game.see("assisted")


def test_the_coach_can_be_turned_off(home, launch, layout_file):
    home.mkdir()
    (home / "config.toml").write_text("coach = false\n")
    game = launch(*layout_file(FIELD))
    game.press("g", "$", "space", "u", "o", "t")
    game.see("turned off")
    game.see_board(OPENED)
    assert "assisted" not in game.text()
    assert "t hint" not in game.text()


def test_a_diagonal_can_be_bound(home, launch, layout_file):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\nup_left = "7"\n')
    game = launch(*layout_file(FIELD))
    game.press("2", "l", "7")
    game.see_cursor(1, 3)


def test_a_retry_marks_its_start_and_puts_the_cursor_there(game):
    game.press("G", "r", "r")
    game.see_board("####o" + COVERED[5:])
    game.see_cursor(0, 4)
    game.press("t")
    game.see("the safe start is row 1, column 5")
    game.see("known board")


@pytest.mark.parametrize(
    ("language", "words"), [("en", "t hint Esc menu"), ("pt", "t dica Esc menu")]
)
def test_the_footer_keeps_the_hint_and_the_menu(launch, language, words):
    launch("--level", "expert", "--lang", language).see(words)


def test_a_key_that_moves_is_no_yes_and_a_new_game_starts_in_the_middle(game):
    game.press("home", *"ffff", "n", "s")
    game.settle()
    game.see_board(OPENED)
    game.press("n", "n")
    game.see_cursor(2, 2)


def test_a_click_after_a_slip_does_its_work(fresh_game):
    fresh_game.press("t")
    fresh_game.see("Press t again")
    row, col = divmod(fresh_game.board().index("#"), 10)
    fresh_game.click(("right", row, col))
    fresh_game.see("Mines 34")
