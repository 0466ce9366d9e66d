import pytest

from support import COVERED, FIELD, OPENED
from support.fake import FakeTerminal
from support.storage import stored_games

BUTTONS = {"l": "left", "m": "middle", "r": "right", "-": ""}
ACTIONS = {"v": "down", "^": "up", ">": "move"}
FLAGGED = "F1... #1.11 #111# #####"
CHORDED = "F1... 11.11 #111# #####"


def gesture(game, script):
    """`lv12` presses the left button on row 1, column 2; `^` releases and `>` moves."""
    places = {word[2:4]: None for word in script.split()}
    places = {at: (0, 5) if at == "xx" else game.place_of(*map(int, at)) for at in places}
    game.mouse(*[(ACTIONS[w[1]], BUTTONS[w[0]], *places[w[2:4]], "c" in w) for w in script.split()])


@pytest.mark.parametrize(
    ("script", "board"),
    [
        pytest.param("lv00 l>10 l^10", "#1... 11.11 #111# #####", id="opens where released"),
        pytest.param("lv00 l>xx l^xx", OPENED, id="sliding off cancels"),
        pytest.param("lv00 rv00 l^00 r^00", OPENED, id="both buttons on a mine"),
        pytest.param("rv00 r^00 lv01 rv01 r^01 l>20 l^20", CHORDED, id="both, right first"),
        pytest.param("rv00 r^00 rv01 lv01 l^01 r^01", CHORDED, id="both, left first"),
        pytest.param("rv00 r^00 mv01 m^01", CHORDED, id="middle"),
        pytest.param("rv00 r>01 lv01 l^01 r^01", CHORDED, id="1.5 click"),
        pytest.param("lv00c l^00c", FLAGGED, id="ctrl-click"),
        pytest.param("rv14 r^14", OPENED, id="right on a number flags nothing"),
        pytest.param("rv00 r^00 l^10", CHORDED, id="a lost left press"),
        pytest.param("lv01 l^01 r^00", FLAGGED, id="a lost right press"),
        pytest.param("rv00 l^01 ->10 lv20 l^20", "F1... 11.11 1111# #####", id="a lost release"),
        pytest.param("rv00 lv20 l^20 lv10 l^10", CHORDED, id="a lost right release, unmoved"),
        pytest.param("lv01 rv00 r^00 rv00 r^00", FLAGGED, id="a lost left release, unmoved"),
    ],
)
def test_the_classic_gestures(game, script, board):
    gesture(game, f"{script} ->34 rv34 r^34")  # the last flag shows that all before it has come
    game.see_board(board[:-1] + "F")


def test_cells_sink_while_a_button_is_held(game):
    gesture(game, "lv30")
    game.see_board("#1... #1.11 #111# .####")
    game.see(":-o")
    gesture(game, "rv30")
    game.see_board("#1... #1.11 .111# ..###")
    gesture(game, "l>xx r^xx l^xx")
    game.see_board(OPENED)


def test_the_press_acts_where_the_settings_say_so(home, launch, layout_file):
    home.mkdir()
    (home / "config.toml").write_text('mouse = "press"\nhover = false\n')
    game = launch(*layout_file(FIELD))
    gesture(game, "lv04 l>00 l^00 ->30")
    game.press("m")
    game.see_board(OPENED)


def test_the_cursor_follows_the_pointer_but_a_nudge_does_not_take_it_from_the_keys(game):
    gesture(game, "rv04 r^04 ->30")
    game.see_cursor(3, 0)
    game.press("up")
    gesture(game, "->32")
    game.press("f")
    game.see_board("#1... #1.11 F111# #####")
    gesture(game, "->33")
    game.see_cursor(3, 3)


def test_the_footers_words_and_the_face_are_controls(game):
    game.click(("left", 0, 0))
    game.see("X-(")
    game.click_on("review")
    game.see("Lost by a mistake")
    game.click_on("Esc back")
    game.see("Game over by")
    game.click_on("X-(")
    game.see_board(COVERED)


def test_well_into_a_game_a_double_click_on_the_face_restarts(game):
    game.press("home", *"ffff")
    game.settle()
    game.click_on(":-)")
    game.see("Give up this game")
    game.click_on(":-)")
    game.see_board(COVERED)
    assert [stored["outcome"] for stored in stored_games()] == ["abandoned"]


def test_the_click_that_ends_a_pause_plays_nothing(game):
    mine = game.place_of(0, 0)
    game.press("p")
    game.see("p resume")
    game.click_at(("left", *mine))
    game.press("G", "$", "f")
    game.see_board(OPENED[:-1] + "F")


def test_a_scroll_does_not_hand_the_cursor_to_a_nudged_mouse(launch):
    game = launch("-r", 60, "-c", 9, "-m", 99)
    gesture(game, "->44")
    game.see_cursor(4, 4)
    game.press("G")
    game.see("-60 of 60")
    gesture(game, "->45")
    game.press("left")
    game.see_cursor(16, 3)


@pytest.mark.parametrize("switch", ["key", "counter"])
def test_in_flag_mode_a_click_flags_or_plays_a_number(game, switch):
    if switch == "key":
        game.press("x")
    else:
        game.click_on("Mines")
    game.see("Flag mode")
    game.press("esc")
    game.see("Continue")
    game.press("enter")
    game.see_board(OPENED)
    game.settle()
    game.click(("left", 0, 0), ("left", 0, 1), ("left", 1, 4))
    game.see_board("F1... 11.11 #111F #####")
    game.press("x")
    game.click(("left", 2, 0))
    game.see_board("F1... 11.11 1111F #####")
    assert "Flag mode" not in game.text()


def test_a_new_game_leaves_flag_mode(game):
    game.press("x", "r", "down")
    game.wait_until(lambda: "." not in game.board())
    game.click(("left", 0, 4))
    game.see_board(OPENED)


def test_the_wheel_scrolls_and_the_cursor_stays_in_view(launch):
    game = launch("-r", 60, "-c", 9, "-m", 99)
    game.press("g", "5", "j")
    game.see_cursor(5, 4)
    game.wheel("down")
    game.see("Rows 4-")
    game.see_cursor(2, 4)
    game.wheel("down")
    game.see("Rows 7-")
    game.see_cursor(0, 4)


def test_the_wheel_leaves_the_cursor_alone_on_a_board_that_fits(game):
    game.wheel("down")
    game.press("left")
    game.see_cursor(0, 3)


def test_after_the_end_the_board_deals_again_once_the_mouse_is_quiet(layout_file, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("campo_minado.tui.screens.play.monotonic", lambda: now[0])
    with FakeTerminal(*layout_file(FIELD), "--ascii") as game:
        game.see_board(COVERED)
        game.click(("left", 0, 0))
        game.see("Game over by")
        for col, wait in enumerate((0.7, 0.7, 0.7, 1.1)):
            assert "Game over" in game.text()
            now[0] += wait
            game.click(("left", 1, col))
            game.finish_tasks()
        assert game.board() == COVERED
