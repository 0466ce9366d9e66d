import re
from random import Random

import pytest

from campo_minado.board import Action, Board, Move, Rules
from campo_minado.board.board import board_showing
from campo_minado.text.board_words import cell_and_neighbours, move_effect, overview
from support import run

FIELD = "*.... ..... ....* .*..."
BOARD_ROW = re.compile(r"(?m)^\d( \S){5}$")


@pytest.fixture
def play(layout_file):
    def play(lines, *args):
        result = run("--plain", *layout_file(FIELD), *args, stdin=lines.replace(",", "\n"))
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return play


def test_each_command_is_answered_in_words(play):
    dialogue = {
        "board off": "The board is off.",
        "1 5": "Row 1, column 5 is blank, and 11 cells opened in all. Row 1: column 2 shows 1."
        " Row 2: column 2 shows 1; columns 4 and 5 show 1. Row 3: columns 2 to 4 show 1.",
        "odds": "safe: row",
        "1 2": "It shows 1 and touches no flag, so nothing opened",
        "f 1 2": "It shows 1 but touches 2 unopened cells, so no flag was placed.",
        "f 2 4": "A flag is now on row 3, column 5. That makes 1 of 3.",
        "look 3 4": "Row 3, column 4 shows 1. It touches 3 covered cells: row 4, columns 3 to 5."
        " It touches 1 flag: row 3, column 5.",
        "3 4": "3 cells opened around row 3, column 4. Row 4: columns 3 to 5 show 1.",
        "undo": "You took back the move at row 3, column 4. 3 cells are covered again.",
        "redo": "You made the move again. 3 cells opened",
        "2 4": "nothing left to open around it",
        "f 3 5": "The flag is off row 3, column 5. That makes 0 of 3.",
        "m 2 1": "Row 2, column 1 has a question mark.",
        "2 1": "Row 2, column 1 shows 1.",
        "look": "5 covered cells have no flag: row 1, column 1; row 3, columns 1 and 5; row 4,",
        "1 1": "A mine went off at row 1, column 1. Game over",
        "u": "The game goes on.",
    }
    output = play(",".join(dialogue)).partition("\n4 # # # # #\n")[2]
    assert not BOARD_ROW.search(output)
    answers = ".*".join(f"(?:{answer})" for answer in dialogue.values())
    assert re.search(answers, " ".join(output.split())), output


def test_with_no_safe_cell_the_odds_name_the_least_risky():
    output = run("--plain", "-r", 2, "-c", 2, "-m", 1, stdin="1 1\nodds\nyes\n").stdout
    assert "No cell is proven safe. The lowest risk is 33.3%, at row 1, column 2; row 2," in output


def test_the_board_stays_off_until_it_is_turned_on(play):
    play("tabuleiro desligado,1 5")
    watch = run("watch", "--plain", "-r", 4, "-c", 5, "-m", 8, "--seed", 1, "--player", "random")
    replay = run("replay", "last", "--plain").stdout
    assert "11 cells opened" in replay
    assert "A mine went off" in watch.stdout
    assert not BOARD_ROW.search(watch.stdout + replay + play("1 5"))
    assert len(BOARD_ROW.findall(play("board,1 5"))) == 4
    play("board on")
    assert len(BOARD_ROW.findall(play("1 5"))) == 8


def test_the_setting_turns_the_board_off(play, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text("print_board = false")
    assert not BOARD_ROW.search(play("1 5,odds,look,look 1 1,pause,,new,yes"))


def test_a_drill_describes_a_cell():
    assert "It touches" in run("practice", "--plain", "--seed", 1, stdin="look 1 1\n").stdout


@pytest.mark.parametrize("seed", range(10))
def test_the_words_do_not_depend_on_the_hidden_mines(seed):
    random = Random(seed)
    board = Board(Rules(9, 9, 20), seed)
    before, move = board.view(with_flags=True), Move(Action.OPEN, (4, 4))
    board.apply(move)
    covered = [(r, c) for r in range(9) for c in range(9) if board.can_open((r, c))]
    for cell in random.sample(covered, 5):
        board.flag(*cell)
    bare = board_showing(board.view(with_flags=True))  # nothing is under its covers

    def words(board):
        looks = [cell_and_neighbours(board, cell) for cell in covered]
        return move_effect(before, board, move, with_numbers=True), overview(board, (0, 0)), looks

    assert words(board) == words(bare)


def test_a_drill_can_be_done_by_ear():
    said = run("practice", "--plain", "--seed", 1, stdin="board off\nnew\n").stdout
    after = said.rpartition("Practice:")[2]
    assert "# " not in after
    assert "Row " in after
    assert "is a mine, by the all-mines rule" in " ".join(said.split())  # the example's proof


def test_look_after_a_loss_tells_of_the_mine_and_the_id_waits_to_be_asked_for(play):
    told = " ".join(play("board off,1 5,3 5,look").split())
    assert "A mine went off at row 3, column 5. A mistake:" in told
    assert "--board" not in told
    assert "--board" in play("board off,1 5,3 5,board")
