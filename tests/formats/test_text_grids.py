"""Boards and positions in every spelling, and the texts that must not be guessed at."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado import i18n
from campo_minado.board import Board, Rules
from campo_minado.formats import registry
from campo_minado.game.record import Puzzle
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.position.view import View
from support import board_of, layout_of
from support.formats import WAYS_TO_SAVE, puzzles, refusal

POSITION = "5x4x4\n001HH\n002FH\n112HH\nHHHHH\n"
ROWS = POSITION.partition("\n")[2]
LAYOUT = layout_of("..... .*... ...*. ..... .....")
MINES = ".....\n.*...\n...*.\n.....\n.....\n"
SOLVED = "11100\n1*211\n112*1\n00111\n00000\n"
MATRIX = "0 0 0 0 0\n0 -1 0 0 0\n0 0 0 -1 0\n0 0 0 0 0\n0 0 0 0 0\n"


def read(text, mines=None):
    return registry.read(text.encode(), mines=mines)


def spelled(text, old="", new="", between=""):
    rows = text.translate(str.maketrans(old, new)).splitlines()
    return "".join(between.join(row) + "\n" for row in rows)


def labelled(labels, text, form="{} {}\n"):
    return "".join(map(form.format, labels, text.splitlines()))


def sheet(text, empty, separator=","):
    return spelled(text, between=separator).replace(empty, "")


POSITIONS = {
    "no header": ROWS,
    "hash": spelled(ROWS, "H", "#"),
    "question marks": spelled(ROWS, "H0", "?.", " "),
    "dashes": spelled(ROWS, "HF", "-m"),
    "x and star": spelled(ROWS, "HF0", "x*."),
    "dashes and a question mark": spelled(ROWS, "H", "-").replace("1-", "1?"),
    "Tatham's copy": spelled(ROWS, "HF0", "?*-"),
    "Tatham's copy in a sheet": spelled(ROWS, "HF0", "?*-", ","),
    "dots": spelled(ROWS, "H", "."),
    "dots and stars": spelled(ROWS, "HF", ".*"),
    "dots and spaces": spelled(ROWS, "H0", ". "),
    "dots under a header": spelled(POSITION, "H", "."),
    "emoji": spelled(POSITION, "HF", "⬜🚩").replace("\n112", "\n1\ufe0f\u20e312"),
    "total alone": "4\n" + spelled(ROWS, "HF", "x!", " "),
    "total in a sheet": "4,,,,,\n" + spelled(ROWS, "HF", "x!", ",").replace("\n", ",\n"),
    "letter o": spelled(POSITION, "0", "o"),
    "empty zeros": sheet(ROWS, "0"),
    "empty zeros and margins": ";;;;;;\n".join([sheet(ROWS, "0", ";").replace("\n", ";;\n"), ""]),
    "empty zeros under a header": "5x4x4\t\t\t\t\n" + sheet(ROWS, "0", "\t"),
    "empty covered cells": sheet(ROWS, "H"),
    "indented": "".join(f"    {row}\n" for row in ROWS.splitlines()),
    "fenced": f"```text\n{POSITION}```\n",
    "line mode": "Mines left: 3. Time: 0:07.\n  1 2 3 4 5\n"
    "1 . . 1 # #\n2 . . 2 F ?\n3 1 1 2 # #\n4 # # # # #\n",
    "stars for covered": spelled(ROWS, "H", "*", " "),
    "labels from 0": "  0 1 2 3 4\n" + labelled("0123", spelled(ROWS, "H", ".", " ")),
    "lettered columns": "  A B C D E\n" + labelled("1234", spelled(ROWS, between=" ")),
    "boxed": "  0 1 2 3 4\n ┌─────────┐\n"
    + labelled("0123", spelled(ROWS, between=" "), "{}│{}│\n")
    + " └─────────┘\n",
    "ruled": "+-+-+-+-+-+\n"
    + labelled("    ", spelled(ROWS, "0", " ", "|"), "{}|{}|\n+-+-+-+-+-+\n"),
    "markdown": "| |a|b|c|d|e|\n|---|---|---|---|---|---|\n"
    + labelled("1234", spelled(ROWS, between="|"), "|{}|{}|\n"),
    "column numbers alone": "0 1 2 3 4\n" + spelled(ROWS, between=" "),
    "underlined": "  1 2 3 4 5\n-----------\n" + labelled("1234", spelled(ROWS, between=" ")),
    "blanks in a frame": "+-----+\n" + labelled("    ", spelled(ROWS, "H0", ". "), "{}|{}|\n"),
    "row numbers alone": "1 . . 1 # #\n2 . . 2 F ?\n3 1 1 2 # #\n4 # # # # #\n",
}
BOARDS = {
    "contest": f"5 5\n{MINES}",
    "contest to its end": f"5 5\n{MINES}0 0\n",
    "solved": SOLVED,
    "solved answer": "Field #1:\n" + spelled(SOLVED, between=" "),
    "solved with dots": spelled(SOLVED, "0", "."),
    "solved with spaces": spelled(SOLVED, "0", " "),
    "solved and trimmed": "111\n1*211\n112*1\n  111\n     \n",
    "solved sheet": sheet(SOLVED, "0"),
    "solved with dashes": spelled(SOLVED, "0", "-"),
    "dashes": spelled(MINES, ".", "-"),
    "parted dashes under a size": "5 5\n" + spelled(MINES, ".", "-", " "),
    "matrix": MATRIX,
    "matrix under a size": f"5 5\n{MATRIX}",
    "matrix under a title": f"Field #1:\n{MATRIX}",
    "aligned matrix": MATRIX.replace("0", " 0"),
    "matrix of decimals": MATRIX.replace("0", "0.0").replace("1", "1.0e+00"),
    "matrix with a minus sign": MATRIX.replace("-", "−"),
    "matrix with empty fields": sheet(MINES, ".").replace("*", "-1"),
    "solved matrix": spelled(SOLVED, between=" ").replace("*", "-1"),
    "commas": sheet(MINES, "."),
    "semicolons": "sep=;\n" + sheet(MINES, ".", ";"),
    "tabs": sheet(MINES, ".", "\t"),
    "ones in a sheet": sheet(MINES, ".").replace("*", "1"),
    "spaces": spelled(MINES, ".", " "),
    "letter o": spelled(MINES, ".", "o"),
    "fenced": f"``` text\n{MINES}```",
    "fenced id": "~~~\n5x5:u0204000\n~~~\n",
}
SAVINGS = {name: save for name, save in WAYS_TO_SAVE.items() if "spaces" not in name}
SAVINGS["no last newline"] = lambda text: text.removesuffix("\n").encode()


@pytest.mark.parametrize("text", POSITIONS.values(), ids=POSITIONS)
def test_a_position_in_any_spelling_however_saved(text):
    for save in SAVINGS.values():
        assert registry.read(save(text), mines=4).to_text() == POSITION


@pytest.mark.parametrize("text", BOARDS.values(), ids=BOARDS)
def test_a_board_in_any_spelling_however_saved(text):
    for save in SAVINGS.values():
        assert registry.read(save(text)) == Puzzle(LAYOUT)


@pytest.mark.parametrize(
    ("text", "mines", "expected"),
    [
        (".1.\n...\n", 1, "3x2x1 H1H HHH"),
        ("01.\n01.\n", 1, "3x2x1 01H 01H"),
        (" 1.\n 1.\n", 1, "3x2x1 01H 01H"),
        (".1 \n.1 \n", 1, "3x2x1 H10 H10"),
        ("  .1.\n  ...\n", 1, "3x2x1 H1H HHH"),
        ("    1H\n    1H\n    ", 1, "2x2x1 1H 1H"),
        ("...\n..1\n111\n\n11\n.1", 2, "3x6x2 HHH HH1 111 000 110 H10"),
        ("...\n...\n", 2, "3x2x2 HHH HHH"),
        ("1,\n,F\n", 1, "2x2x1 1H HF"),
        ("-1 -1\n-1 -1\n", 1, "2x2x1 HH HH"),
        ("0 1 -1\n0 1 -1\n", 1, "3x2x1 01H 01H"),
        ("1,,\n,,\n", 2, "3x2x2 1HH HHH"),
        ("*1.\n11.\n...\n", 2, "3x3x2 F1H 11H HHH"),
        ("1#\n11\n00\n", 1, "2x3x1 1H 11 00"),
        ("00\n11\nF1\n11\n", 1, "2x4x1 00 11 F1 11"),
        ("1x2x1\nxxxxx\n", 2, "5x2x2 1H2H1 HHHHH"),
        ("-1!?\n-1??\n", 2, "4x2x2 01HH 01HH"),
        ("-1*?\n-1??\n", 7, "4x2x7 01FH 01HH"),
        ("1?--\n----\n", 1, "4x2x1 1HHH HHHH"),
        ("1---\n---?\n", 1, "4x2x1 1HHH HHHH"),
        ("?2-\n12-\n---\n", 2, "3x3x2 H2H 12H HHH"),
        ("?10\n110\n---\n", 1, "3x3x1 H10 110 HHH"),
        ("*1-\n11-\n---\n", 2, "3x3x2 F1H 11H HHH"),
        ("---\n---\n", 2, "3x2x2 HHH HHH"),
        ("-1\n-1\n", 1, "2x2x1 H1 H1"),
        ("- 1\n- 1\n", 1, "2x2x1 H1 H1"),
        ("1 2\n- -\n- -\n", 2, "2x3x2 12 HH HH"),
        ("Mines left: -1.\n  1 2 3\n1 F F #\n", None, "3x1x1 FFH"),
        ("3x1x1\nF1.\n", None, "3x1x1 F10"),
        ("3x1x1\n.1.\n", None, "3x1x1 H1H"),
        ("3x1x0\n0.0\n", None, "3x1x0 000"),
        ("3x2x2\n1HO\nHHH\n", None, "3x2x2 1HF HHH"),
        ("3x2x1\nO1H\nO1H\n", None, "3x2x1 01H 01H"),
    ],
)
def test_a_position_that_looks_like_something_else(text, mines, expected):
    assert read(text, mines).to_text().split() == expected.split()


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("1 0\n0 1", "*. .*"),
        ("1 1\n0 0", "** .."),
        ("10\n0 1", "*. .*"),
        ("1.0,0\n0,1E+00", "*. .*"),
        ("１,０\n０,１", "*. .*"),
        ("2 2\n*.\n..", "*. .."),
        ("2 2\n* *\n2 2", ".. ** .."),
        ("2 2\n*-\n--", "*. .."),
        ("2 2\n-1 0\n0 0", "*. .."),
        ("-1 0\n0 -1", "*. .*"),
        ("-1 -1\n2 2", "** .."),
        ("1 3\n.*.", ".*."),
        ("* *\n   \n* *", "*.* ... *.*"),
        ("\t*.\n\t..", "*. .."),
        ("1,0,\n0,0,\n,,", "*. .."),
        ("*.\n\n..\n..", "*. .. .."),
        ("...\n...", "... ..."),
    ],
)
def test_a_board_that_looks_like_something_else(text, picture):
    assert read(text) == Puzzle(layout_of(picture))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".1.\n...\n", "--mines N"),
        ("01.\n01.\n", "--mines N"),
        ("O..\n..O\n", "--mines N"),
        ("3x1x1\no1H\n", "line 2: the letter 'O' may be a zero or a flag"),
        ("3x3x1\n?1-\n11-\n---\n", "replace every '-' with 0 if it is a zero, or with H"),
        ("4x2x1\n-1??\n-???\n", "Tatham's Mines; or it may be a covered cell"),
        ("-1 -1 1\n-1 -1 1\n", "if it is a position, write H"),
        ("0 -1\n-2 0\n", "line 2: '-2' has no meaning in a matrix"),
        ("1 -1\nF -1\n", "line 2: 'F' has no meaning in a matrix"),
        ("0 -1\n0 0\n\n-1 0\n0 0\n", "2 boards"),
        ("3 3\n*---\n----\n----\n", "line 2: 4 cells, but the header says 3"),
        ("[[10, 10], [1, 10]]", "nested list"),
        ("[[ 0 -1]\n [ 0  0]]", "nested list"),
        ("board = [\n  ['*', '.'],\n  ['.', '.'],\n]", "nested list"),
        ("array([[-1., 0.]])", "nested list"),
        ("{{0, 1}, {0, 0}}", "nested list"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", "load it in"),
        ("*.\n..\n\n**\n.*\n", "2 boards"),
        ("10\n00\n\n01\n00\n\n00\n10\n", "3 boards"),
        ("*..\n\n.*.\n", "2 boards"),
        ("*,\n,\n\n,\n,*\n", "2 boards"),
        ("* \n  \n\n  \n *\n", "2 boards"),
        ("*1\n11\n\n11\n1*\n", "2 boards"),
        ("1H\nHH\n\n2H\nHH\n", "2 boards"),
        ("1 2\n*.\n1 2\n.*\n0 0\n", "line 3: a second board"),
        ("Field #1:\n*1\n\nField #2:\n1*\n", "line 4: a second board"),
        (f"{POSITION}\n{POSITION}", "line 7: a second board"),
        ("```\n*.\n```\n```\n..\n.*\n```", "line 4: a second board"),
        (POSITIONS["line mode"] * 2, "line 7: a second board"),
        ("4 3\n*...\n....\n....\n", "line 2: 4 cells, but the header says 3"),
        ("3 3\n1 1\n0 0 0\n0 1 0\n0 0 0\n", "line 2 is no row"),
        ("3 3\n*..\n...\n", "2 rows, but the header says 3"),
        ("*1\n12\n", "line 2: this reads as a solved board"),
        (" *\n\n*\n", "line 2: 0 cells"),
        ("..1\n.\n...\n", "line 2: 1 cell"),
        ("2x2x1\n1H\nH-\n", "line 3: '-' is no cell"),
        ("2x2x2\n*.\n..\n", "says 2 mines, but its board has 1"),
        ("Mines left: -2.\n  1 2\n1 F #\n", "lower than its flags allow"),
        ("Mines left: 1.\n  4 5\n7 1 #\n8 # #\n", "line 3: 3 cells"),
    ],
)
def test_what_is_refused(text, cause):
    assert cause in refusal(read, text)


def test_stars_and_dashes_are_a_board_even_with_a_total():
    assert read("*--\n--*\n", 2) == read("3x2x2\n*--\n--*\n") == Puzzle(layout_of("*.. ..*"))


def test_spaces_in_a_matrix_are_never_cells():
    assert read("-1 -1\n-1  0\n") == Puzzle(layout_of("** *."))
    assert refusal(read, "-1 -1\n-1 -1\n") == refusal(read, "**\n**\n")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(("rows", "cols"), [(1, 5), (9, 9), (12, 16), (16, 30), (3, 120)])
def test_what_line_mode_prints(rows, cols, language):
    i18n.set_language(language)
    board = Board(Rules(rows, cols, rows * cols // 4), seed=1)
    board.open(0, 0)
    board.flag(*board.layout.mine_cells()[0])
    status = tr("plain.status", mines=board.mines_left, time="1:05")
    expected = View.from_text(f"{cols}x{rows}x{board.layout.mines}\n{board}")
    assert read(f"{status}\n{board_text(board, None)}") == expected
    assert read(board_text(board, None), board.layout.mines) == expected


def test_line_mode_after_the_end():
    lost, won = board_of("*.* ... ..."), board_of("*.. ... ...")
    lost.open(2, 0)
    lost.flag(0, 1)
    lost.open(0, 0)
    won.open(2, 2)
    for board, expected in (lost, "3x3x2 HHH 121 000"), (won, "3x3x1 F10 110 000"):
        text = f"Mines left: {board.mines_left}.\n{board_text(board, None)}"
        assert read(text).to_text().split() == expected.split()


@given(puzzles(longest_side=12), st.sampled_from(["H0", "#.", "?.", "x.", "-0"]), st.randoms())
def test_any_position_reads_back(puzzle, spelling, random):
    board = Board(puzzle.layout.rules())
    board.lay(puzzle.layout)
    for row in range(puzzle.layout.rows):
        if not puzzle.layout.is_mine(row, col := random.randrange(puzzle.layout.cols)):
            board.open(row, col)
    view = board.view()
    assert read(view.to_text()) == View.from_text(view.to_text()) == view
    if len(view.covered()) and view.rows > 2 < view.cols:
        text = spelled(view.to_text().partition("\n")[2], "H0", spelling, random.choice(" ,"))
        assert read(text, view.mines) == view
