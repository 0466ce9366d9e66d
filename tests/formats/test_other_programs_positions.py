"""Metasweeper's `.board` and JSMinesweeper's analysis links."""

import pytest

from campo_minado.formats import registry
from campo_minado.game.record import Puzzle
from support import layout_of
from support.formats import WAYS_TO_SAVE, refusal

HEAD = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 3\ncolumns: 3\nmines: 2\nauthor: Ana\n"
REAL = "[real]\n# 3 by 3\n*2*\n121\n000\n"
VIEW = "[view]\nF?U\n121\n000\n"
LOST = "[view]\n# the end\n#X@\n121\n000\n"
EMOJI = str.maketrans(
    dict(zip("*UF?X@#", "💣⬜🚩❓💥💣❌", strict=True))
    | {"1": "1\ufe0f\u20e3", "2": "2\ufe0f\u20e3"}
)
BOARD = Puzzle(layout_of("*.* ... ..."))


def read(text, mines=None):
    return registry.read(text.encode(), mines=mines, as_position=True)


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
def test_a_board_file_gives_the_section_that_is_asked_for(save):
    data = save(HEAD + REAL + VIEW)
    assert registry.read(data) == BOARD
    assert registry.read(data, as_position=True).to_text() == "3x3x2\nFHH\n121\n000\n"


def test_a_board_file_with_one_section_or_in_emoji():
    assert read(HEAD + REAL) == read(HEAD + "[real]\n*2*\n121\n000".translate(EMOJI)) == BOARD
    assert read(HEAD + VIEW) == read(HEAD + VIEW.translate(EMOJI)) == read(VIEW, 2)


@pytest.mark.parametrize("view", [LOST, "[view]\n#X@\n121\n000\n".translate(EMOJI)])
def test_what_a_loss_uncovered_is_covered_again(view):
    assert read(HEAD + view).to_text() == "3x3x2\nHHH\n121\n000\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ahacaaadSR", None),
        ("afacaaadSR", "5x2x3 HHHHH HHHHH"),
        ("adacaaacb2Sblb", "3x2x2 1FH 121"),
        ("adacaaabbOb", None),
        ("acacaaabOd", "2x2x1 H1 11"),
        ("acacaaab9n", "2x2x1 F1 11"),
        ("adadaaai9999M9999", "3x3x8 FFF F8F FFF"),
    ],
)
def test_an_analysis_link(code, expected):
    link = f"<https://example.org/index.html?board=1x1x0&analysis={code[:5]}\n{code[5:]}&x=1>"
    if expected:
        assert read(link).to_text().split() == expected.split()
    else:
        assert "does not fill its board" in refusal(read, link)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD, "no [real] or [view] section"),
        (VIEW, "--mines N"),
        (HEAD + VIEW + VIEW, "line 11: a second board"),
        (HEAD + VIEW[:-4], "2 rows, but the header says 3"),
        (HEAD + VIEW.replace("U", "Z"), "line 8: 'Z' is no cell"),
        (HEAD + REAL.replace("000", "010"), "line 11: this reads as a solved board"),
        (HEAD.replace("mines: 2", "mines: 3") + REAL, "says 3 mines, but its board has 2"),
        (HEAD.replace("rows: 3", "rows: many") + REAL, "line 3: 'rows:' needs a whole number"),
        ("?analysis=acac", "does not fill"),
        ("?analysis=acacaaab" + "Z" * 5000, "does not fill"),
        ("?analysis=acabaaab2M", "does not fill"),
        ("?analysis=acacaaab-", "'-' cannot be part"),
    ],
    ids=range(12),
)
def test_a_damaged_one_is_refused(text, cause):
    assert cause in refusal(read, text)
