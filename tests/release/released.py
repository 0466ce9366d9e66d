"""What earlier releases answered, and how today's answers are compared with theirs.

Commit 65f22ef made the `-v1` fixtures. Commit f53fb00 made `answers-v2.json` and `choices-v2.json`,
and accepts every line of `config-v2.toml`. The other `-v2` fixtures were made by the first version
of that database and replay format, as was `games-v3.sqlite3`. A fixture never changes: a new
release adds its own.

The tests of this folder use only what `docs/interface.md` makes public, and `cli.main`.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from support import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
V1 = json.loads((FIXTURES / "answers-v1.json").read_text())
V2 = json.loads((FIXTURES / "answers-v2.json").read_text())

# These stand in the answers for what may change: times, messages, and the guesses of `best`.
WILDCARDS = {"<any>": object, "<boolean>": bool, "<number>": int | float, "<text>": str}


def assert_kept(value, released, place="answer"):
    """`value` is what was released, but for fields that were added later."""
    if isinstance(released, dict):
        for name in released:
            assert name in value, f"{place}.{name} is gone"
            expected = "<number>" if name == "cpu_ms_per_game" else released[name]
            assert_kept(value[name], expected, f"{place}.{name}")
    elif isinstance(released, list):
        assert len(value) == len(released), place
        for index, item in enumerate(released):
            assert_kept(value[index], item, f"{place}[{index}]")
    elif released in WILDCARDS:
        assert isinstance(value, WILDCARDS[released]), place
    elif isinstance(released, float):
        assert value == pytest.approx(released, rel=1e-12), place
    else:
        assert (value, type(value)) == (released, type(released)), place


def query(home, sql):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        return db.execute(sql).fetchall()
