import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from campo_minado.board import Board, Rules
from campo_minado.errors import InputError
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import parse
from campo_minado.position.grid import Grid
from support import COMMAND, posix_only, run
from support.storage import stored_games

FIELD = "*.... ..... ....* .*..."
WIN = "1 5\n2 1\n3 1\n4 1\n4 3\n4 4\n4 5\n"


@pytest.fixture
def play(layout_file, tmp_path):
    def play(lines, *args):
        result = run("--plain", *layout_file(FIELD), *args, stdin=lines, cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, "")
        assert max(map(len, result.stdout.splitlines())) <= 80
        return result.stdout

    return play


@pytest.mark.parametrize(
    "line", ["3 5", "3,5", "3;5", "  3 ,\t5 \r\n", "(3, 5)", "\ufeff3 5", "03 5"]
)
def test_ways_to_name_a_cell(line):
    assert parse(line, Grid(9, 9)) == ("open", (2, 4), None, None)


@pytest.mark.parametrize("line", ["f 3 5", "F 3 5", "f3,5", "flag 3;5", "Bandeira 3 5"])
def test_ways_to_flag(line):
    assert parse(line, Grid(9, 9)) == ("flag", (2, 4), None, None)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("3", "give a row and a column"),
        ("f", "like 'f 3 5'"),
        ("1 2 3", "give a row and a column"),
        ("0 1", "rows go from 1 to 4"),
        ("-1 1", "no row -1"),
        ("1 6", "columns go from 1 to 5"),
        ("o 1 2", "type 1 2 to open"),
        ("undo 1 1", "takes no row"),
        ("board 1 1", "board off"),
        ("1.5 2", "not a move"),
        ("9" * 5000, "not a move"),
        ("\x1b[2J", r"'\?\[2J' is not a move"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_line_gets_a_reason(line, reason):
    with pytest.raises(InputError, match=reason):
        parse(line, Grid(4, 5))


def test_a_win_with_bad_and_blank_lines_that_cost_nothing(play):
    output = play("\nhello\n9 9\n" + "x" * 5000 + "\nhelp\n" + WIN)
    assert "  1 2 3 4 5\n1 F 1 . . .\n2 1 1 . 1 1\n3 1 1 1 1 F\n4 1 F 1 1 1\nYou win in " in output
    assert output.count("is not a move") == 2
    assert "Clicks: 7;" in output
    assert output.isascii()


def test_winning_by_flags_waits_for_the_flags(play):
    assert "You win" not in play(WIN + "f 1 1\nf 3 5\n", "--win", "flag")
    assert "You win" in play(WIN + "f 1 1\nf 3 5\nf 4 2\n", "--win", "flag")


def test_the_coach(play):
    output = " ".join(play("1 5\nhint\nhint\nodds 3 5\n1 1\nreview\nundo\nredo\n").split())
    for expected in ("Type hint again", "Row 3, column 5: a mine (100%)", "Lost by a mistake"):
        assert expected in output
    assert output.count("Game over") == 2


def test_every_command_in_portuguese(play):
    words = "ajuda,1 5,dica,dica,chances,pausa,,ver 1 1,tabuleiro,exportar,desfazer,refazer,"
    words += "repetir,1 5,1 1,revisar,1 1,novo,sair,1 1"
    output = play(words.replace(",", "\n"), "--lang", "pt")
    assert "não é uma jogada" not in output
    assert output.count("A partida terminou com") == 1
    assert [game["outcome"] for game in stored_games()] == ["abandoned", "lost"]


@pytest.mark.parametrize("question", ["pause", "new"])
def test_quit_works_at_any_question(play, question):
    assert "Game over" not in play(f"1 5\n{question}\nq\n1 1\n")


def test_lines_may_end_in_a_carriage_return_alone(play):
    assert "You win" in play(WIN.replace("\n", "\r"))


def test_a_refused_move_says_why(play):
    output = play("1 5\nf 1 1\n1 1\nf 1 5\n2 4\n")
    assert "has a flag" in output
    assert output.count("open already") == 2


def test_a_no_guess_board_that_cannot_exist_offers_an_ordinary_one():
    result = run(
        "--plain", "--rows", 2, "--cols", 2, "--mines", 1, "--no-guess", stdin="1 1\nyes\n"
    )
    assert "ordinary board" in " ".join(result.stdout.split())
    assert result.stdout.splitlines()[-3:-1] == ["1 1 #", "2 # #"]


def test_wide_boards_number_their_columns_downwards_and_huge_ones_show_a_part():
    expert = board_text(Board(Rules(16, 30, 99)), (0, 0)).splitlines()
    assert [line[-23:] for line in expert[:3]] == [
        "1 2 2 2 2 2 2 2 2 2 2 3",
        "9 0 1 2 3 4 5 6 7 8 9 0",
        "# # # # # # # # # # # #",
    ]
    huge = board_text(Board(Rules(1000, 1000, 1)), (999, 999)).splitlines()
    assert huge[0].startswith("Rows 981 to 1000, columns 965 to 1000")
    assert max(map(len, expert + huge)) <= 80


def test_without_a_terminal_the_game_falls_back_with_one_line():
    result = run()
    assert result.stderr == "campo-minado: line mode, since input or output is not a terminal\n"
    assert (result.returncode, "Mines left: 10" in result.stdout) == (0, True)


def test_replay_and_watch_print_their_games(play):
    play(WIN)
    replay = run("replay", "last", "--plain").stdout
    assert (replay.count(": open row"), replay.splitlines()[-1]) == (7, "You win!")
    watch = run("watch", "--plain", "--player", "random", "--level", "expert", "--seed", 1).stdout
    assert "% risk" in watch
    assert "Game over" in watch


@posix_only
def test_a_reader_that_leaves_causes_no_error():
    command = f"yes 'look 1 1' | {COMMAND} --plain --level expert | head -1"
    assert subprocess.run(command, shell=True, capture_output=True, timeout=60).stderr == b""


@posix_only
def test_ctrl_z_between_quick_moves_loses_and_doubles_nothing(home):
    command = [COMMAND, "--plain", "--level", "expert", "--seed", "5"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    # In a session of its own, the signal is handled but stops nothing.
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as game:
        game.stdin.write("5 5\n" + "f 1 1\n" * 100)
        game.stdin.close()
        for line in game.stdout:
            if line.startswith("16 "):  # the board is printed, and its move is about to be saved
                game.send_signal(signal.SIGTSTP)
    assert game.returncode == 0
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        assert db.execute("SELECT count(*), max(game) FROM events").fetchone() == (101, 1)
