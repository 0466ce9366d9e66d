import pytest

from support import FIELD, PARTLY_PROVABLE, run


@pytest.fixture
def after_a_loss(layout_file):
    def type_lines(*lines):
        typed = "\n".join(["1 5", "2 1", "1 1", *lines])
        said = run("--plain", *layout_file(FIELD), stdin=typed).stdout
        return " ".join(said.partition("This game has ended")[2].split())

    return type_lines


def test_hint_and_odds_look_at_the_position_before_the_fatal_move(after_a_loss):
    assert "Row 1, column 1 is a mine, by the all-mines rule" in after_a_loss("hint")
    assert "Row 3, column 1 is safe" in after_a_loss("hint 3 1")
    assert "Row 3, column 5: a mine" in after_a_loss("odds 3 5")


def test_play_goes_on_from_a_move_of_the_review(after_a_loss):
    assert "1 # 1 . . . 2 # 1 . 1 1" in after_a_loss("from 2")
    assert "1 # 1 . . . 2 1 1 . 1 1" in after_a_loss("from")
    assert "You win" in after_a_loss("from 3", "3 1", "4 1", "4 3", "4 4", "4 5")
    assert "moves go from 1 to 3" in after_a_loss("from 0")
    assert "Nothing is open yet" in after_a_loss("from 1")
    assert "one move's number" in after_a_loss("from 1 2")


def test_a_hint_about_a_cell_without_a_proof_says_so(layout_file):
    said = run("--plain", *layout_file(PARTLY_PROVABLE), stdin="3 3\n1 3\nhint 1 2").stdout
    assert "you chose had no proof" in said


def test_after_the_last_safe_cell_a_hint_about_an_open_cell_proves_a_mine(layout_file):
    flags = "--plain", "--win", "flag", *layout_file("*.* ... ...")
    said = run(*flags, stdin="3 2\n1 2\n1 1\nhint 2 3").stdout
    assert "Row 1, column 3 is a mine" in said


def test_look_names_every_mine_that_a_chord_set_off(layout_file):
    typed = "2 2\nf 1 2\nf 2 1\n2 2\nlook"
    said = run("--plain", *layout_file("*... .... ..*. *..*"), stdin=typed).stdout
    after_look = " ".join(said.partition("This game has ended")[2].split())
    assert "Mines went off at row 1, column 1; row 3, column 3." in after_look
