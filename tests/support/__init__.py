"""Helpers shared by the tests and the benchmarks."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from campo_minado.board import Board, Layout
from support.forked import run_forked

ROOT = Path(__file__).parents[2]
SAMPLES = Path(os.environ.get("CAMPO_MINADO_SAMPLES", ROOT / "samples")).absolute()
COMMAND = str(Path(sysconfig.get_path("scripts"), "campo-minado"))

# A small board that many tests play, and how it looks before and after row 0, column 4.
FIELD = "*.... ..... ....* .*..."
COVERED = "##### ##### ##### #####"
OPENED = "#1... #1.11 #111# #####"
# Opened at row 2, column 2, it has long proofs, short ones, and cells with none.
PARTLY_PROVABLE = "..*..* ...... *..... *..... *..**."

needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are absent")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals or signals")


def run(*args, stdin="", env=None, cwd=None):
    """Run the command to its end: the installed one, if its environment or its workers matter."""
    if sys.platform == "linux" and "bench" not in args and set(env or ()) <= {"CAMPO_MINADO_HOME"}:
        environment = dict(os.environ, **env or {})
        return run_forked(list(map(str, args)), stdin, environment, cwd or os.getcwd())
    return subprocess.run(
        [COMMAND, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=120,
    )


def layout_of(picture):
    """A layout from rows of `*` and `.`, with white space between the rows."""
    rows = picture.split()
    return Layout(len(rows), len(rows[0]), bytes(char == "*" for char in "".join(rows)))


def board_of(picture, **rules):
    layout = layout_of(picture)
    board = Board(layout.rules()._replace(**rules))
    board.lay(layout)
    return board
