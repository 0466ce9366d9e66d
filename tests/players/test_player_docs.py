"""Runs the examples of the player's guides and of docs/players.md as they stand."""

import csv
import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stderr
from pathlib import Path

import pytest

from campo_minado.cli import main
from support import ROOT, posix_only

PAGES = {
    "manual": ("players.md", "en"),
    "en": ("writing-a-player.md", "en"),
    "pt": ("escrevendo-um-jogador.md", "pt"),
}
guides = pytest.mark.parametrize("page", ["en", "pt"], indirect=True)
all_pages = pytest.mark.parametrize("page", PAGES, indirect=True)


@pytest.fixture
def page(request, tmp_path, monkeypatch):
    """Its text. The files that it says to save are in the current folder."""
    file, language = PAGES[request.param]
    text = (ROOT / "docs" / file).read_text(encoding="utf-8")
    for name, code in re.findall(r"(?:as|como)\s+`(\w+\.\w+)`:\n\n```\w+\n(.*?)```", text, re.S):
        (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path, str(tmp_path)])
    monkeypatch.setenv("LC_ALL", f"{language}.UTF-8")
    return text


def command_line(line):
    """`--debug` starts no processes for Python bots, which is quicker."""
    words = shlex.split(line)
    return [*words, "--debug"] if words[0] == "bench" else words


def against_basic(line, capsys):
    assert main([*command_line(line), "--games", "40", "--seed", "0", "--json"]) == 0
    mine, basic = json.loads(capsys.readouterr().out)["results"]
    assert (mine["faults"], basic["player"]) == (0, "basic")
    return mine["ci95"][1] > basic["ci95"][0] > 0.5


@guides
def test_the_first_bot_loses_and_logic_is_as_good_as_basic(page, capsys):
    lines = re.findall(r"^campo-minado (bench --player \w+\.py .*)", page, re.M)
    assert [against_basic(line, capsys) for line in lines] == [False, True]


@posix_only
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@guides
def test_the_c_logic_is_as_good_as_basic(page, capsys):
    compiling, playing = re.search(r"^(cc .*)\ncampo-minado (.*)", page, re.M).groups()
    subprocess.run(compiling.split(), check=True)
    assert against_basic(playing, capsys)


@all_pages
def test_commands_print_what_is_shown(page, capsys, monkeypatch, tmp_path_factory):
    """`...` stands for anything. The CPU's time varies, and the width of its column."""
    sessions = re.findall(r"```console\n\$ campo-minado (.*?)\n(.*?)```", page, re.S)
    assert len(sessions) >= 2
    for line, shown in sessions:
        # A bug's traceback is printed once per process, so each command runs in a new copy.
        monkeypatch.chdir(shutil.copytree(Path.cwd(), tmp_path_factory.mktemp("run") / "files"))
        with redirect_stderr(sys.stdout):
            assert main(command_line(line)) == 0
        timeless = re.sub(r"(?<=%) +[\d.]+(?= +\d+$)", " ... ", shown, flags=re.M)
        pieces = (re.escape(" ".join(piece.split())) for piece in timeless.split("..."))
        assert re.fullmatch(".*".join(pieces), " ".join(capsys.readouterr().out.split())), line


@guides
def test_the_breakpoint_stops_where_the_bug_is(page, monkeypatch):
    statement, variable = re.search(r"`(if not (\w+): breakpoint\(\))`", page).groups()
    line, file = re.search(r"campo-minado (bench --player (\S+) .*--debug)", page).groups()
    bot = Path(file)
    bot.write_text(bot.read_text().replace("return", f"{statement}\n        return"))
    stops = []
    monkeypatch.setattr("builtins.breakpoint", lambda: stops.append(sys._getframe(1).f_locals))
    assert main(line.split()) == 0
    assert [names[variable] for names in stops] == [[]]


@all_pages
def test_python_prints_what_it_says(page, capsys):
    examples = [code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "print(" in code]
    assert examples
    for code in examples:
        exec(code, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"^print.*  # (.*)", code, re.M)


@pytest.mark.parametrize("file", ["teaching.md", "para-professores.md"])
@pytest.mark.parametrize("page", ["en"], indirect=True)
def test_the_teachers_command_marks_the_tutorials_bot(page, file, capsys):
    text = (ROOT / "docs" / file).read_text(encoding="utf-8")
    line, folder = re.search(r"^campo-minado (bench --class (\w+)\.zip .*) >", text, re.M).groups()
    student = Path(folder, "Inês Sá_7_assignsubmission_file_")
    student.mkdir(parents=True)
    shutil.copy("logic.py", student / "bot.py")
    shutil.make_archive(folder, "zip", folder)
    assert main([*command_line(line), "--games", "2"]) == 0
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (row["player"], row["games"], row["faults"]) == ("Inês Sá", "2", "0")
