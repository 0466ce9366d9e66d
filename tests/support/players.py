"""Bots that are written to disk for a test."""

import sys
from textwrap import indent


def python_bot(folder, body, name="bot.py"):
    """The spec of a class whose `choose(self, view)` is `body`."""
    (folder / name).write_text(
        "import os, random, sys\n"
        "class Bot:\n"
        "    def __init__(self, rng):\n"
        "        self.rng = rng\n"
        "    def choose(self, view):\n" + indent(body, " " * 8) + "\n"
    )
    return f"{folder / name}:Bot"


def program_bot(folder, source):
    """The spec of an `exec:` program, which happens to be in Python."""
    (folder / "program.py").write_text("import os, sys\n" + source + "\n")
    return f'exec:"{sys.executable}" -S "{folder / "program.py"}"'
