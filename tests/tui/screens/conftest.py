"""Each scenario here runs on a real pseudo-terminal and on a fake one."""

from contextlib import ExitStack

import pytest

from support import FIELD, OPENED, posix_only
from support.fake import FakeTerminal
from support.terminal import RealTerminal


@pytest.fixture(params=[FakeTerminal, pytest.param(RealTerminal, marks=posix_only)])
def launch(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:

        def start(*args, **options):
            terminal = stack.enter_context(request.param(*args, "--ascii", **options))
            terminal.wait_until(lambda: terminal.lines() and terminal.lines()[-1].strip())
            return terminal

        yield start


@pytest.fixture
def game(launch, layout_file):
    """A small game with its first area open, and the cursor on row 0, column 4."""
    terminal = launch(*layout_file(FIELD))
    terminal.press("g", "end", "space")
    terminal.see_board(OPENED)
    return terminal
