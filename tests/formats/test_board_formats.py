import pytest
from hypothesis import given

from campo_minado.board import Layout
from campo_minado.formats import registry
from campo_minado.formats.registry import BINARY_FORMATS, BOARD_FORMATS
from campo_minado.game.record import Puzzle
from campo_minado.position.view import View
from support import layout_of
from support.formats import WAYS_TO_SAVE, puzzles, refusal

SMALL = layout_of("*... ..*. ....")
TEXT_FORMATS = [name for name in BOARD_FORMATS if name not in BINARY_FORMATS]
MASKED_ID = "9x9:7,8,mc0d6254bc6da9d1f40490"


def read(text):
    return registry.read(text.encode())


@pytest.mark.parametrize("name", BOARD_FORMATS)
@given(puzzle=puzzles())
def test_round_trip(name, puzzle):
    start = puzzle.start if name == "tatham" else None
    assert registry.read(BOARD_FORMATS[name](puzzle)) == (puzzle.layout, start)


@pytest.mark.parametrize("name", ["text", "tatham", "link"])
@pytest.mark.parametrize(("rows", "cols"), [(1, 1000), (1000, 1), (100, 9), (9, 100), (300, 300)])
def test_round_trip_of_long_sides(name, rows, cols):
    layout = Layout.from_cells(rows, cols, [(0, 0), (rows - 1, cols - 1)])
    assert registry.read(BOARD_FORMATS[name](Puzzle(layout))).layout == layout


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("text", b"*...\n..*.\n....\n"),
        ("mbf", bytes([4, 3, 0, 2, 0, 0, 2, 1])),
        ("hex", b"04 03 00 02 00 00 02 01\n"),
        ("link", b"https://llamasweeper.com/#/game/board-editor?b=43&m=g80\n"),
    ],
)
def test_what_is_written(name, data):
    assert BOARD_FORMATS[name](Puzzle(SMALL)) == data


def test_a_masked_id_is_its_plain_twin_and_is_written_as_mines_writes_it():
    puzzle = read("9x9:7,8,u24001100200082a008000")
    assert puzzle.start == (8, 7)
    assert read(MASKED_ID) == puzzle
    assert BOARD_FORMATS["tatham"](puzzle).decode().strip() == MASKED_ID


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
def test_every_text_reads_however_it_was_saved(save):
    for name in TEXT_FORMATS:
        assert registry.read(save(BOARD_FORMATS[name](Puzzle(SMALL)).decode())).layout == SMALL
    position = "3x2x2\n1HF\nHHH\n"
    assert registry.read(save(position)).to_text() == position


@pytest.mark.parametrize(
    "text",
    [
        "1000\n0010\n0000",
        "*000\n00*0\n0000",
        "* . . .\n. . * .\n. . . .",
        "1,0,0,0\n0,0,1,0\n0,0,0,0\n,,,",
        '"*";".";".";"."\n.\t.\t*\t.\n....',
        "1.0,0.0,0.0,0.0\n0.00e+00 0.00e+00 1.00e+00 0.00e+00\n0.0;0.0;0.0;0.0",
        "```\n*...\n..*.\n....\n```",
        "*…\n..*.\n….",
        "0403000200000201",
        "04 03 00 02\n02 01 00 00",
        "0x04, 0x03, 0x00, 0x02, 0x00, 0x00, 0x02, 0x01",
        "' 04 03 00 02 00 00 02 01 '",
        "4x3:820",
        "4x3n2a:u820",
        " “4X3:U8\n20” ",
        "`4×3:u820`.",
        "https://example.org/puzzles/js/mines.html#4x3%3Au820",
        "b=43&m=g80",
        "<https://example.org/#/game/zini-explorer?m=g8\n0&c=123&b=43>",
        "https://example.org/?b=43&amp;m=g80",
    ],
)
def test_boards_as_people_type_and_paste_them(text):
    assert read(text).layout == SMALL


def test_rows_of_two_digits_are_a_layout_and_not_hex():
    assert read("10\n10\n00\n01\n01\n01").layout == layout_of("*. *. .. .* .* .*")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("*..\n\n.*\n", "line 3: 2 cells, but the rows above have 3"),
        ("*..\n.q.\n", "line 2: 'q' is no cell"),
        ("**\n**\n", "0 to 3 mines, not 4"),
        ("." * 1001, "line 1: a board has at most 1000"),
        (".\n" * 1001, "line 1001: a board has at most 1000"),
        ("*.\n..\n..\n..\n..\n\n..\n..\n.*\n..\n..\n", "2 boards"),
        ("04 03 00 02 00 00", "takes 8 bytes, but this has 6"),
        ("04 03 00 02 00 00 02 0", "odd number"),
        ("04 03 00 02 00 00 00 00", "row 1, column 1 is listed twice"),
        ("04 03 00 01 04 00", "row 1, column 5 is off the board"),
        ("00 03 00 00", "1 to 1000 rows"),
        (MASKED_ID[:-1], "take 21 characters, but this has 20"),
        ("4x3:u82g", "'g'"),
        ("4x3n3:u820", "says 3 mines, but its board has 2"),
        ("4x3:0,0,u820", "start cell, row 1, column 1"),
        ("4x3:4,0,u820", "start cell, row 1, column 5"),
        ("9x9n10#123456789012345", "random seed"),
        ("9x9:r10,u,0123abcd", "random seed"),
        ("999999x999999:u0", "1 to 1000 rows"),
        ("https://example.org/?b=2", "put it in quotes"),
        ("?b=7&m=00", "b=7 is no board size"),
        ("?b=1&m=00", "take 17 characters"),
        ("3x2x2\n1HH\n", "1 row, but the header says 2"),
        ("3x2x2\n1HH\nHHH\nHHH\n", "line 4: one row more"),
        ("3x2x2\n1HH\nHH\n", "line 3: 2 cells"),
        ("3x2x2\n1HH\nHZH\n", "line 3: 'Z'"),
        ("1HH\nHHH\n", "states no mine total"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    assert cause in refusal(read, text)


@pytest.mark.parametrize("name", ["mbf", "hex"])
def test_mbf_cannot_hold_a_side_above_255(name):
    assert registry.read(BOARD_FORMATS[name](Puzzle(Layout(1, 255, bytes(255))))).layout.cols == 255
    assert "at most 255" in refusal(BOARD_FORMATS[name], Puzzle(Layout(1, 256, bytes(256))))


def test_the_extension_only_explains_damage():
    data = BOARD_FORMATS["mbf"](Puzzle(SMALL))
    assert registry.read(data, ".txt").layout == registry.read(b"*...\n..*.\n....", ".mbf").layout
    assert "takes 8 bytes, but this has 7" in refusal(registry.read, data[:-1], ".abf")
    assert "format that the game knows" in refusal(registry.read, data[:-1], ".png")


@pytest.mark.parametrize(
    "text", ["3 X 2 × 2\n1 h f\n\nh,h,h\n", '"3x2x2";;\n1;H;F\n#;#;#\n', "3x2x2\r1HO\r?HH"]
)
def test_positions_as_people_type_them(text):
    assert read(text) == View.from_text(text) == View.from_text("3x2x2\n1HF\nHHH\n")
