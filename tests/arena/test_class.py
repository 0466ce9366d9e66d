"""`bench` as a teacher and a student use it."""

import csv
import json
import os
import re
import subprocess
import sys

import pytest

from campo_minado.arena import compare
from campo_minado.board import LEVELS
from campo_minado.cli import main
from campo_minado.cli.bench.report import short_names
from campo_minado.cli.sources import load_record
from campo_minado.coach.review import review_game
from campo_minado.game.task import finish
from support import COMMAND, run
from support.players import program_bot, python_bot

ANY_CELL = "return [self.rng.choice(view.covered())]"
BASIC = "from campo_minado.players.built_in import BasicPlayer\nclass {}(BasicPlayer): pass\n"


@pytest.fixture
def bench(tmp_path, monkeypatch, capsys):
    """Runs it in this process, which is quick, and returns what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))

    def bench(line):
        assert main(["bench", "--debug", "--seed=0", *line.split()]) == 0
        return capsys.readouterr()

    return bench


def test_a_broken_class_is_marked_whole(tmp_path):
    python_bot(tmp_path, "import tools; print('noise'); return tools.pick(self, view)", "ana.py")
    (tmp_path / "tools.py").write_text("def pick(bot, view): return bot.rng.choice(view.covered())")
    (tmp_path / "syntax.py").write_text("class Bot(:")
    (tmp_path / "typo.py").write_text("class Bot:\n def chose(self, view): pass")
    (tmp_path / "Two.py").write_text(BASIC.format("A") + BASIC.format("B"))
    for ignored in ("._ana.py", "__init__.py", "notes.txt"):
        (tmp_path / ignored).write_bytes(b"\0")
    line = "bench --player . --player absent.py --games 2 --seed 3 --jobs 2 --json --lang pt"
    done = run(*line.split(), cwd=tmp_path)
    document = json.loads(done.stdout)
    results = document["results"]

    assert (done.returncode, "noise" in done.stderr) == (0, False)
    assert [(r["player"], r["rank"], r["games"], r["faults"]) for r in results] == [
        ("ana.py", 3, 2, 0),
        ("syntax.py", 4, 0, 0),
        ("Two.py:A", 1, 2, 0),
        ("Two.py:B", 1, 2, 0),
        ("typo.py", 4, 0, 0),
        ("absent.py", 4, 0, 0),
    ]
    syntax, typo, absent = (result["error"] for result in results if result["error"])
    assert "SyntaxError" in syntax
    assert typo.startswith("typo.py has no class")
    assert absent.startswith("cannot read absent.py")
    assert [(pair["players"], pair["difference"]) for pair in document["differences"]] == [
        (["Two.py:A", "Two.py:B"], 0),
        (["Two.py:B", "ana.py"], 1),
    ]


def test_a_hung_bot_forfeits_and_the_table_says_so(tmp_path, capsys):
    spec = program_bot(tmp_path, "while True: pass")
    options = ["--player", spec, "--player", "fast", "--time-limit", "0.02", "--games", "50"]
    assert main(["bench", "--debug", *options]) == 0
    lines = capsys.readouterr().out.splitlines()
    name, figures, remark = lines[4:7]
    assert name == f"2  {spec}"
    assert (float(figures.split()[-2]) >= 20, figures.split()[-1]) == (True, "10")
    assert "first 10 games all timed out; the 40 not" in remark


def test_the_table_says_who_really_differs(bench):
    text = bench("--player random --player basic --player fast --player FAST --games 12").out
    assert "fast and FAST are level" in text
    assert "FAST and basic are too close to call: +" in text
    assert "basic is really better than random: +" in text
    assert re.search(r"random, first 10 .* 10 by mistake.* 0 1 2 3 4 5 6 7 8 9$", text, re.M)
    assert max(map(len, text.splitlines())) < 80


def test_a_run_of_level_players_gets_one_sentence(bench):
    text = bench("--player fast --player Fast --player FAST --player random --games 3").out
    assert "\nfast, Fast and FAST are level" in text
    assert text.count("are level") == 1
    assert "\nFAST and random are too" in text


def test_the_columns_line_up_under_any_name(bench, tmp_path):
    for name in ("abcdefg.py", "joa\u0303o.py", "李雷.py"):
        python_bot(tmp_path, ANY_CELL, name)
    text = bench("--player . --games 1").out
    for start in ("abcdefg.py     0", "joa\u0303o.py        0", "李雷.py        0"):
        assert f"\n1  {start}  " in text


def test_work_that_gets_no_row_is_named(bench, tmp_path):
    (tmp_path / "class").mkdir()
    for folder in ("maria", "__pycache__", ".git"):
        (tmp_path / "class" / folder).mkdir()
    for name in ("ana.py", "pedro.py.txt", "__init__.py"):
        python_bot(tmp_path / "class", ANY_CELL, name)
    errors = " ".join(bench("--player class --games 1").err.split())
    assert errors.endswith(f"in class play; left out: maria{os.sep}, pedro.py.txt")


def test_no_two_players_get_one_name():
    players = ["a/bot.py", "b/bot.py", "a/best.py", "exec:a/x", "a/x\ty.py", "a/x\ny.py"]
    assert list(short_names(players).values()) == [
        *("a/bot.py", "b/bot.py", "best.py", "exec:a/x", r"x\ty.py", r"x\ny.py")
    ]


def test_the_mark_sheet_holds_no_formula_and_states_the_seed(bench, tmp_path):
    names = ["+1.py", "-1.py", "=SUM(1,2).py", "@x.py"]
    for name in [*names, "joão.py"]:
        python_bot(tmp_path, "print('noise')\n" + ANY_CELL, name)
    sheets = [bench("--player . --games 2 --seed random --csv").out for _ in range(2)]
    rows, again = (list(csv.DictReader(sheet.splitlines())) for sheet in sheets)
    assert [row["player"] for row in rows] == [*(f"'{name}" for name in names), "joão.py"]
    assert len({row["seed"] for row in rows + again}) == 2
    assert (rows[0]["games"], rows[0]["error"]) == ("2", "")


def test_the_mark_sheet_is_utf_8_and_safe_to_split_at_semicolons(tmp_path):
    python_bot(tmp_path, "raise ValueError('a;=1+1;b')", "李.py")
    line = [COMMAND, "bench", "--player=.", "--games=1", "--debug", "--csv"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    sheet = subprocess.run(line, cwd=tmp_path, env=environment, capture_output=True).stdout.decode()
    assert ("李.py" in sheet, "a;'=1+1;b" in sheet) == (True, True)


def test_feedback_explains_a_fault_and_replaces_nothing_unasked(tmp_path):
    (tmp_path / "class" / "Ana").mkdir(parents=True)
    body = "print('thinking')\nassert len(view.covered()) > 20, 'too few'\n" + ANY_CELL
    python_bot(tmp_path / "class" / "Ana", body)
    line = "bench --class class --games 9 --mines 5 --start 2,3 --seed 4 --jobs 1 --feedback out"
    assert run(*line.split(), cwd=tmp_path).returncode == 0
    report = (tmp_path / "out" / "Ana" / "report.txt").read_text(encoding="utf-8")
    for part in ("Wins: ", "Traceback", 'File "bot.py", line 7', "printed:\nthinking"):
        assert part in report
    *_, command = re.findall(r"campo-minado (bench .*)", report)
    again = run(*command.split(), "--debug", cwd=tmp_path / "class" / "Ana")
    assert "had 1 fault" in again.stderr
    assert len(list((tmp_path / "out" / "Ana").glob("*.json"))) > 1
    refused = run(*line.split(), cwd=tmp_path)
    assert (refused.returncode, refused.stdout, "--force" in refused.stderr) == (1, "", True)


def test_lost_games_replace_no_file_without_force(bench, tmp_path):
    (tmp_path / "random-0.json").write_text("mine")
    assert main("bench --player random --games 1 --seed 0 --save-losses .".split()) == 1
    assert (tmp_path / "random-0.json").read_text() == "mine"
    bench("--player random --games 1 --save-losses . --force")
    assert load_record("random-0.json").seed == 0


def test_saved_losses_are_the_games_played_and_review_agrees(bench, tmp_path):
    line = "--player basic --player fast --level intermediate --games 30 --start 1,1"
    document = json.loads(bench(f"{line} --save-losses out/lost --json").out)
    assert (document["start"], document["difficulty"]) == ([0, 0], None)
    played = compare(["basic", "fast"], LEVELS["intermediate"], 30, seed=0, start=(0, 0))
    for entry, result in zip(document["results"], played, strict=True):
        paths = (f"out/lost/{entry['player']}-{seed}.json" for seed in entry["lost_seeds"])
        records = list(map(load_record, paths))
        assert records == list(result.lost_games)
        assert len(records) == min(10, 30 - entry["wins"]) > 0
        losses = [finish(review_game(record)).loss for record in records]
        assert entry["losses"] == {
            cause: losses.count(cause) for cause in ("mistake", "bad_luck", "fault")
        }


def test_a_bot_that_cannot_repeat_itself_is_saved_as_it_played(bench, tmp_path):
    body = "cell = random.SystemRandom().choice(view.covered())\nprint(*cell)\nreturn cell"
    python_bot(tmp_path, body)
    printed = bench("--player bot.py --games 1 --mines 50 --json --save-losses .").err
    moves = ["{} {}".format(*move.cell) for _, move in load_record("bot-0.json").actions]
    assert printed.splitlines()[:-1] == moves


def test_debug_shows_each_bug_whole_and_once(bench, tmp_path):
    python_bot(tmp_path, "def inner(): return {}[self.rng.random()]\nreturn inner()")
    (tmp_path / "unloadable.py").write_text("\nimport nothing_of_the_kind")
    errors = bench("--player bot.py --player unloadable.py --games 40").err
    assert errors.count("Traceback") == 2
    for place in ("line 7, in choose", "line 6, in inner", 'unloadable.py", line 2'):
        assert place in errors
    assert "in_process.py" not in errors


def test_quitting_the_debugger_stops_the_run(tmp_path):
    spec = python_bot(tmp_path, "breakpoint()\n" + ANY_CELL)
    done = run("bench", "--player", spec, "--debug", "--json", stdin="p view.mines * 7\nq\ny\n")
    assert (done.returncode, json.loads(done.stdout)["interrupted"]) == (130, True)
    assert ("(Pdb) 70" in done.stderr, "Traceback" in done.stderr) == (True, False)


def test_ctrl_c_under_debug_shows_where_the_bot_was(tmp_path, capsys):
    spec = python_bot(tmp_path, "import signal; signal.raise_signal(signal.SIGINT)")
    assert main(["bench", "--player", spec, "--debug"]) == 130
    assert 'bot.py", line 6, in choose' in capsys.readouterr().err


def test_losses_keep_the_start_of_a_name_and_outlast_the_reader(tmp_path):
    spec = python_bot(tmp_path, ANY_CELL, "Maria" + "x" * 60 + ".py")
    reader, writer = os.pipe()
    os.close(reader)
    line = [
        COMMAND,
        "bench",
        "--player",
        spec,
        "--seed=0",
        "--games=1",
        "--debug",
        "--save-losses=lost",
    ]
    with open(writer, "wb") as gone:
        subprocess.run(line, stdout=gone, stderr=gone, cwd=tmp_path, check=False)
    assert os.listdir(tmp_path / "lost") == ["Maria" + "x" * 45 + "-0.json"]
