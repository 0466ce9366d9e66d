"""Scenarios as a player meets them."""

import re
import threading

from campo_minado.board import LEVELS, Board
from support import COVERED, FIELD, OPENED, run
from support.fake import FakeTerminal
from support.storage import stored_games


def win(game):
    game.click(*[("left", *cell) for cell in [(1, 0), (2, 0), (3, 0), (3, 2), (3, 3), (3, 4)]])


def test_a_win_flags_the_rest_and_shows_the_figures(game):
    win(game)
    game.see("You win")
    game.see_board("F1... 11.11 1111F 1F111")
    game.see("Clicks 7")
    assert re.search(r"Time \d+\.\d\d s", game.text())


def test_a_loss_shows_mines_and_wrong_flags_and_gives_a_verdict(game):
    game.press("home", "down", "f", "up", "space")
    game.see("Game over")
    game.see("Game over by a mistake")
    game.see_board("X1... !1.11 #111* #*###")


def test_chording_by_key_and_by_middle_click(game):
    game.press("home", "f", "right", "space")
    game.see_board("F1... 11.11 #111# #####")
    game.click(("middle", 3, 4), ("right", 2, 4), ("middle", 2, 3))
    game.see_board("F1... 11.11 #111F ##111")


def test_no_click_of_a_burst_is_lost_or_reordered(game):
    cells = [(3, col) for col in range(5)]
    game.click(*[("right", *cell) for cell in cells + cells + cells[:2]], ("left", 3, 4))
    game.see_board("#1... #1.11 #111# FF##1")


def test_every_key_that_moves(launch, layout_file):
    game = launch(*layout_file(FIELD))
    for keys, cell in [
        ("", (2, 2)),
        (["up", "up", "up", "left", "left", "left", "down", "right"], (1, 1)),
        ("jll", (2, 3)),
        ("kh", (1, 2)),
        ("SSSSDDDDD", (3, 4)),
        ("wa", (2, 3)),
        ("0g", (0, 0)),
        ("$G", (3, 4)),
        (["home", "pgup"], (0, 0)),
        (["end", "pgdn"], (3, 4)),
        ("3h2k", (1, 1)),
        ("10l", (1, 4)),
        ("2?", None),
        ("?h", (1, 3)),
    ]:
        game.press(*keys)
        game.wait_until(lambda cell=cell: game.cursor() == cell)


def test_pause_hides_the_board_and_ignores_moves(game):
    game.press("p")
    game.see("Paused. Press p")
    game.see_board("")
    game.press("home", "f", "t", "p")
    game.see_board(OPENED)
    game.see_cursor(0, 4)


def test_resizing_down_to_nothing_loses_nothing(game):
    game.resize(20, 5)
    game.see("Window too small")
    game.press("home", "space")
    game.settle()
    game.resize(1, 1)
    game.wait_until(lambda: game.text() == "W")
    game.resize(100, 30)
    game.see_board(OPENED)
    game.see_cursor(0, 4)


def test_expert_fits_whole_and_a_larger_board_scrolls(launch):
    expert = launch("--level", "expert")
    expert.see_board(" ".join(["#" * 30] * 16))
    expert.press("q")
    expert.wait_for_exit()
    large = launch("--rows", 100, "--cols", 200)
    large.see("Rows 43-58 of 100 - columns 86-115 of 200")
    large.press("G", "$")
    large.see("Rows 85-100 of 100 - columns 171-200 of 200")
    large.click(("right", 0, 0))
    large.wait_until(lambda: large.board().startswith("F#"))


def test_new_and_retry_ask_first(game):
    game.press("home", *"ffff", "n")
    game.see("Give up this game")
    game.press("space", "r")  # a stray key is no yes
    game.see("same board again")
    game.see_board(OPENED)
    game.press("y")
    game.see("first opened at the marked cell")
    game.press("space")
    game.see_board(OPENED)
    assert [stored["outcome"] for stored in stored_games()] == ["abandoned"]


def test_the_result_outlasts_a_quick_players_enter(game):
    game.press("home", "enter", "enter", "enter", "?")
    game.see("After the game")
    game.press("?")
    game.see("Game over")
    game.wait_until(lambda: game.press("enter") or "Game over" not in game.text())


def test_a_small_window_shows_a_whole_verdict(game):
    game.resize(40, 12)
    game.press("home", "space")
    game.see("that cell to be a mine.")
    game.see("X 1 . . .")


def test_a_rebound_key_works_and_is_advertised(home, launch, layout_file):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\nflag = "x"\n')
    game = launch(*layout_file(FIELD))
    game.see("x flag")
    game.press("g", "0", "f", "right", "X")
    game.see_board("#F" + COVERED[2:])


def test_a_hint_leads_from_the_evident_mines_to_a_safe_cell(game):
    game.press("t")
    game.see("The other highlighted number tells you where its mine is. Press t again")
    game.press("t")
    game.see("so that is a mine.")
    game.see("a number and its own cells")
    game.press("t")
    game.see("Open the marked cell.")
    game.see_cursor(3, 4)
    game.press("o", "up", "up", "home")
    game.see("Row 2, column 1: ")
    game.see("assisted")


def test_after_a_hint_about_a_mine_space_opens_nothing_and_f_flags_it(launch, layout_file):
    game = launch(*layout_file("...*"), "--win", "flag")
    game.press("home", "space", "t", "t")
    game.see("that is a mine. Flag it.")
    assert game.cursor() is None  # it would hide the number's tint
    game.press("space")
    game.see("proven to be a mine")
    game.press("f")
    game.see("You win")


def test_an_undone_loss_can_be_redone_and_still_counts(game):
    game.press("home", "space")
    game.see("Game over")
    game.press("u")
    game.see_board(OPENED)
    game.press("y")
    game.see("Game over")
    game.press("u")
    game.see_board(OPENED)
    win(game)
    game.see("still counts")
    assert [(stored["won"], stored["assisted"]) for stored in stored_games()] == [(False, True)]


def test_statistics_lead_to_a_replay_that_steps_both_ways(game):
    win(game)
    game.see("You win")
    game.press("esc")
    game.click_on("Statistics")
    game.press("tab")
    game.see("1 game, 1 won (100%)")
    game.press("enter")
    game.see("Move 7 of 7")
    game.press("home")
    game.see_board(COVERED)
    game.press("right", "right", "left")
    game.see("Move 2 of 7")
    game.see_board(OPENED)
    game.press("+", "space")
    game.see("You win")


def test_the_position_is_saved_to_a_file(game, tmp_path):
    game.press("home", "f", "e")
    game.see("Position saved")
    [saved] = tmp_path.glob("*.mine")
    assert saved.read_text() == "5x4x3\nF1000\nH1011\nH111H\nHHHHH\n"


def test_a_friend_plays_the_same_board_from_the_shared_id(launch):
    game = launch("--level", "beginner", "--seed", 5)
    game.press("g", "0", "down", "space")
    board = Board(LEVELS["beginner"], seed=5)
    board.open(1, 0)
    opened = " ".join(str(board).split())
    game.see_board(opened)
    game.click(("left", *board.layout.mine_cells()[0]))
    game.see("Game over by")
    game.press("i")
    game.wait_until(lambda: re.search(r"--board CM1\S{15}", game.text()))
    friend = run("--plain", "--board", re.search(r"--board (\S+)", game.text())[1])
    rows = re.findall(r"(?m)^\d ((?:\S ?){9})$", friend.stdout)
    assert " ".join(row.replace(" ", "") for row in rows) == opened


def test_watching_steps_shows_risks_and_stores_nothing(launch):
    watch = launch("watch", "--player", "basic", "--level", "expert", "--seed", 1)
    watch.press("space", "?")
    watch.see("another computer player")
    watch.press("?")
    watch.see("Player basic")
    paused = watch.board()
    watch.press("right")
    watch.wait_until(lambda: watch.board() != paused)
    watch.see("Paused")
    watch.press("+", "+", "+", "space")
    watch.wait_until(lambda: re.search(r"Guess at row \d+, column \d+: [\d.]+% risk", watch.text()))
    watch.press("tab")
    watch.see("Player fast")
    assert stored_games() == []


def test_a_no_guess_board_that_cannot_exist_offers_an_ordinary_one(launch):
    game = launch("--rows", 2, "--cols", 2, "--mines", 1, "--no-guess")
    game.press("g", "0", "space")
    game.see("Deal an ordinary board instead?")
    game.see_board("## ##")
    game.press("y")
    game.see_board("1# ##")


def test_esc_cancels_a_long_deal(launch):
    game = launch("--rows", 200, "--cols", 200, "--density", 55, "--no-guess")
    game.press("space")
    game.see("Dealing a board")
    game.press("esc")
    game.see("Cancelled")


def test_the_next_player_gets_the_same_board_wherever_it_would_start(launch):
    watch = launch("watch", "--player", "random", "--level", "expert", "--seed", 1)
    watch.press("+", "+", "+", "+")
    watch.see("Game over")
    watch.see("Esc back")
    watch.wait_until(lambda: "play/pause" not in watch.text())
    first = watch.board()
    watch.press("tab")
    watch.see("Player basic")
    watch.wait_until(lambda: "Game over" in watch.text() and "play/pause" not in watch.text())
    mines = [{at for at, tile in enumerate(b) if tile in "*X"} for b in (first, watch.board())]
    assert mines[0] == mines[1]


def test_ctrl_z_in_a_slow_winning_move_loses_nothing(monkeypatch):
    real_apply, may_go_on = Board.apply, threading.Event()
    monkeypatch.setattr(Board, "apply", lambda *args: may_go_on.wait(20) and real_apply(*args))
    with FakeTerminal("-r", 250, "-c", 250, "-m", 0) as game:
        game.press("space")
        game.see("Opening")
        game.suspend_now()
        game.wait_until(game.has_read_all)
        may_go_on.set()
        game.see("You win")
    assert [stored["won"] for stored in stored_games()] == [True]
    assert "no unfinished game" in run("--plain", "--resume").stdout
