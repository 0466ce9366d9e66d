"""Runs the examples in docs/writing-a-player.md and docs/players.md as they stand."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from support import ROOT, posix_only, run

TUTORIAL = (ROOT / "docs" / "writing-a-player.md").read_text(encoding="utf-8")
MANUAL = (ROOT / "docs" / "players.md").read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    for name, code in re.findall(
        r"as\s+`(\w+\.\w+)`:\n\n```\w+\n(.*?)```", TUTORIAL + MANUAL, re.S
    ):
        (tmp_path / name).write_text(code, encoding="utf-8")
    return tmp_path


def bench(page, player, folder, *more):
    (command,) = re.findall(rf"^campo-minado (bench --player {re.escape(player)} .*)", page, re.M)
    done = run(*shlex.split(command), "--json", "--jobs", 1, *more, cwd=folder)
    results = json.loads(done.stdout)["results"]
    assert [result["faults"] for result in results] == [0, 0], done.stderr
    return results


def python_block(page, containing, folder):
    (code,) = [c for c in re.findall(r"```python\n(.*?)```", page, re.S) if containing in c]
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True)


def test_the_first_bot_plays_and_loses(folder):
    mine, basic = bench(TUTORIAL, "first.py:First", folder, "--games", 4)
    assert mine["wins"] < basic["wins"]


def test_the_python_logic_is_as_good_as_basic(folder):
    mine, basic = bench(TUTORIAL, "logic.py:Logic", folder, "--games", 40)
    assert mine["ci95"][1] > basic["ci95"][0] > 0.5
    assert python_block(TUTORIAL, "make_player", folder) in ("[(0, 2)]\n", "[(1, 2)]\n")


@posix_only
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_c_logic_is_as_good_as_basic(folder):
    subprocess.run(re.search(r"^cc .*", TUTORIAL, re.M)[0].split(), cwd=folder, check=True)
    mine, basic = bench(TUTORIAL, "exec:./logic", folder, "--games", 40)
    assert mine["ci95"][1] > basic["ci95"][0] > 0.5


def test_an_experiment_with_the_scoring_plays(folder):
    mine, _ = bench(MANUAL, "cautious.py:Cautious", folder, "--games", 1)
    assert mine["games"] == 1


def test_the_analysis_is_as_printed(folder):
    command, output = re.search(r"\$ campo-minado (analyze .*?)\n(.*?)```", MANUAL, re.S).groups()
    assert run(*command.split(), cwd=folder).stdout == output


def test_the_solver_example_prints_what_it_says(folder):
    promised = re.findall(r"^print.*  # (.*)", MANUAL, re.M)
    assert python_block(MANUAL, "best_move", folder).splitlines() == promised
