import signal
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from hypothesis import settings

from campo_minado import i18n
from campo_minado.arena.workers import cores
from campo_minado.game.task import finish
from campo_minado.play import stopwatch
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.settings.preferences import Preferences
from campo_minado.storage.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, which the programs under test inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests spend time waiting for a terminal."""
    return cores() + 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, in English, and shows bugs as tracebacks."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CAMPO_MINADO_HOME", str(folder))
    monkeypatch.setenv("CAMPO_MINADO_DEBUG", "1")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    for name in ("NO_COLOR", "TMUX", "STY", "ZELLIJ"):
        monkeypatch.delenv(name, raising=False)
    i18n.set_language("en")
    return folder


@pytest.fixture(autouse=True)
def own_signals():
    """Line mode, run in this process, leaves handlers that later tests' workers would inherit."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def layout_file(tmp_path):
    """Writes a layout, given with spaces between its rows, and returns the flags that play it."""

    def write(picture):
        path = tmp_path / "layout.txt"
        path.write_text("\n".join(picture.split()))
        return "--board", path

    return write


@pytest.fixture
def store():
    with closing(Store(print)) as store:
        yield store


@pytest.fixture
def context():
    with closing(Context(Preferences())) as context:
        yield context


@pytest.fixture
def window():
    """Opens a game as another window would, or else resumes the latest.

    It returns the controller, with the window's `picker` on it.
    """
    with ExitStack() as stack:

        def open_window(session=None):
            context = stack.enter_context(closing(Context(Preferences())))
            picker = stack.enter_context(closing(GamePicker(context)))
            if session:
                picker.play(session)
            else:
                assert finish(picker.resume_latest())
            picker.controller.picker = picker
            return picker.controller

        yield open_window


@pytest.fixture
def still_clock(monkeypatch):
    """A game's clock shows only what a test sets it to."""
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: 0))
