import json

import pytest

from campo_minado.cli import main
from campo_minado.i18n import tr
from support import run
from support.solver import speckled


@pytest.fixture
def analyze(tmp_path, capsys):
    def run_on(text, *options):
        (tmp_path / "a.mine").write_bytes(text.encode())
        status = main(["analyze", str(tmp_path / "a.mine"), *options])
        return status, *capsys.readouterr()

    return run_on


def test_json_from_standard_input():
    done = run("analyze", "-", "--json", stdin="4x2x3\nF2HH\n12HH\n")
    assert json.loads(done.stdout) == {
        "exact": True,
        "mine_probability": [[None, None, 0.5, 0.5], [None, None, 0.5, 0.5]],
        "safe": [],
        "mines": [],
        "best": [0, 2],
        "risk": 0.5,
        "win_probability": 0.25,
    }


def test_a_file_as_people_type_it_reads_like_a_clean_one(analyze):
    clean = analyze("3x2x2\n1HH\nHHH\n")
    assert clean[0] == 0
    assert analyze("\ufeff\r\n3 × 2 X 2\r\n\r\n1 h h \r\nhhh") == clean


def test_flags_are_mines_unless_ignored(analyze):
    text = "3x1x1\nF1H\n"
    assert json.loads(analyze(text, "--json")[1])["safe"] == [[0, 2]]
    assert json.loads(analyze(text, "--json", "--ignore-flags")[1])["safe"] == []


def test_an_impossible_position_exits_1(analyze):
    status, output, error = analyze("2x2x2\n4H\nHH\n", "--json")
    assert (status, output) == (1, "")
    assert "the 4 at row 1, column 1" in error


def test_a_finished_position_has_no_best_move(analyze):
    assert tr("analyze.finished") in analyze("2x1x1\n1H\n")[1]
    assert json.loads(analyze("2x1x1\n1H\n", "--json")[1])["best"] is None


@pytest.mark.parametrize(("language", "word"), [("en", "estimates"), ("pt", "estimativas")])
def test_a_wide_estimate_says_so_and_fits_80_columns(analyze, language, word):
    view, _ = speckled(40, density=0.25, share_open=0.3)
    _, output, _ = analyze(view.to_text(), "--budget", "1000", "--lang", language)
    assert word in output
    assert max(map(len, output.splitlines())) < 80
    assert output.count(">") == 2  # the best move, and the legend


@pytest.mark.parametrize(
    ("cell", "words", "pattern"),
    [("2,2", "1-2-1", "1-2-1"), ("3,1", "Nothing is proven", None), ("1,1", "not covered", None)],
)
def test_explain_says_why(cell, words, pattern):
    position = "3x3x3\n121\nHHH\nHHH\n"
    assert words in " ".join(run("analyze", "-", "--explain", cell, stdin=position).stdout.split())
    document = json.loads(run("analyze", "-", "--explain", cell, "--json", stdin=position).stdout)
    assert (document["explanation"] or {}).get("pattern") == pattern


def test_a_total_tells_a_spreadsheets_position_from_a_layout():
    result = run("analyze", "-", "-m", 1, "--json", stdin="0,1,\n0,1,\n0,1,\n")
    assert json.loads(result.stdout)["mines"] == [[1, 2]]
