import io
import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from released import FIXTURES, V2

from campo_minado.cli import main


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """The current folder holds the files that the released answers name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())  # loading a bot adds its folder
    for name in ("replay-v1.json", "replay-v2.json"):
        shutil.copy(FIXTURES / name, name)
    for name, text in V2["files"].items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


@pytest.fixture
def install(home):
    """Puts fixtures where their release stored them: `games-v1.sqlite3` as `games.sqlite3`."""

    def install(*names):
        home.mkdir(exist_ok=True)
        for name in names:
            shutil.copy(FIXTURES / name, home / (name.partition("-")[0] + Path(name).suffix))

    return install


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command line, with lines typed at it. Returns its status, output and errors."""

    def command(line, *typed):
        text = "".join(f"{order}\n" for order in typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"))
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def printed(command):
    def printed(line, *typed):
        status, output, errors = command(line, *typed)
        assert status == 0, errors
        return output

    return printed


@pytest.fixture
def document(printed):
    return lambda line, *typed: json.loads(printed(line, *typed))
