"""The Windows terminal, over a stand-in for PDCurses, so that it runs on every system."""

import ctypes
import importlib
import signal
import sys
from collections import deque
from unittest.mock import MagicMock

import pytest

from campo_minado.tui.frame import Style
from campo_minado.tui.input.events import Key, Mouse, Paste, Quit, Redraw, Wheel
from campo_minado.tui.terminal import NoScreen, open_terminal

CODES = {"KEY_A2": 450, "KEY_UP": 259, "PADENTER": 459, "KEY_MOUSE": 539, "KEY_RESIZE": 546}
CODES |= {f"KEY_F{number}": 264 + number for number in range(1, 13)}
KINDS = {"RELEASED": 1, "PRESSED": 2, "CLICKED": 4, "DOUBLE_CLICKED": 8}
BUTTONS = {
    f"BUTTON{n}_{kind}": bit << 5 * (n - 1) for n in range(1, 6) for kind, bit in KINDS.items()
}


class NoInput(Exception):
    pass


@pytest.fixture
def window_class():
    return "ConsoleWindowClass"


@pytest.fixture
def console(monkeypatch, window_class):
    def get_class_name(_window, buffer, _length):
        buffer.value = window_class

    windll = MagicMock()
    windll.user32.GetClassNameW = get_class_name
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    curses = MagicMock(
        error=NoInput,
        COLORS=768,
        COLOR_PAIRS=256,
        BUTTON_CTRL=1 << 27,
        A_BOLD=1 << 23,
        **CODES,
        **BUTTONS,
    )
    curses.A_REVERSE = curses.A_UNDERLINE = curses.A_DIM = curses.A_INVIS = 0
    curses.color_pair.return_value = 0
    monkeypatch.delenv("WT_SESSION", raising=False)
    monkeypatch.delenv("TERM_PROGRAM", raising=False)
    typed = deque()

    def get_wch():
        if not typed:
            raise NoInput
        return typed.popleft()

    curses.initscr().get_wch = get_wch
    monkeypatch.setitem(sys.modules, "curses", curses)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    names = [f"campo_minado.tui.terminal.{name}" for name in ("canvas", "windows")]
    for name in names:
        monkeypatch.delitem(sys.modules, name, raising=False)
    terminal = importlib.import_module(names[1]).WindowsTerminal(forces_unicode=False)
    yield terminal, curses, typed
    for name in names:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("code", "event"),
    [
        (450, Key("up")),
        (259, Key("up")),
        (459, Key("enter")),
        (265, Key("f1")),
        (276, Key("f12")),
        ("ç", Key("ç")),
        (546, Redraw()),
        ("\x03", Quit(130)),
        (999, None),
    ],
)
def test_keys(console, code, event):
    terminal, _, typed = console
    typed.append(code)
    assert (terminal.read(1), terminal.read(0)) == (event, None)


@pytest.mark.parametrize("kind", ["PRESSED", "DOUBLE_CLICKED"])
def test_a_press_counts_however_it_is_reported(console, kind):
    terminal, curses, typed = console
    curses.getmouse.return_value = (0, 4, 7, 0, BUTTONS[f"BUTTON3_{kind}"])
    typed.append(CODES["KEY_MOUSE"])
    assert terminal.read(1) == Mouse("down", "right", 4, 7)


# The reports are those of windows-curses 2.4.2 on Wine. A drag is reported as 0.
@pytest.mark.parametrize(
    ("reports", "played"),
    [
        pytest.param("2 800 0 402 1", "left right", id="hold both, slide, release right"),
        pytest.param("2 800 0 801 400", "left right", id="hold both, slide, release left"),
        pytest.param("800 0 802 1 400", "right left", id="hold right, slide, click left"),
        pytest.param("2 1 8 2 1", "left left left", id="double click, click"),
        pytest.param("8 0 1 2 1", "left left", id="double click and drag, click"),
        pytest.param("8 802 400 1", "left right", id="hold a double click, click right"),
        pytest.param("8 800 2 1 400", "left right left", id="double click, hold right, click"),
        pytest.param(
            "800 2 1 2008 800 2 1 400", "right left left left", id="hold right, click left thrice"
        ),
        pytest.param("2 10000 802 400 1", "left up right", id="hold left, wheel, click right"),
        pytest.param("2 10000 2 1", "left up left", id="hold left, wheel, release, click"),
    ],
)
def test_each_press_is_played_once_and_a_held_button_is_not_played_again(console, reports, played):
    terminal, curses, typed = console
    curses.getmouse.side_effect = [(0, 4, 7, 0, int(state, 16)) for state in reports.split()]
    typed += [CODES["KEY_MOUSE"]] * len(reports.split())
    events = filter(None, [terminal.read(0) for _ in reports.split()])
    names = [event.direction if isinstance(event, Wheel) else event.button for event in events]
    assert names == played.split()


@pytest.mark.parametrize(
    ("text", "keys"), [("a quick fox", ""), ("HHH\nH1H\n", ""), ("jjjjjjjjf", "jjjjjjjjf")]
)
def test_pasted_text_is_not_played_but_a_held_key_is(console, text, keys):
    terminal, _, typed = console
    typed += text
    assert list(iter(lambda: terminal.read(0), None)) == (list(map(Key, keys)) or [Paste(text)])


def test_the_classic_console_gets_no_symbols_and_no_bold_that_changes_a_colour(console):
    terminal, curses, _ = console
    terminal.draw([(("1", Style(1, bold=True)), ("2", Style(227, bold=True)))], ascii=False)
    assert [call.args for call in terminal.window.addstr.mock_calls] == [
        ("1", curses.A_BOLD),
        ("2", 0),
    ]
    assert not terminal.has_unicode


@pytest.mark.parametrize("window_class", ["PseudoConsoleWindow"])
def test_a_console_handed_to_windows_terminal_gets_symbols(console):
    terminal, _, _ = console
    assert terminal.has_unicode


def test_a_python_without_windows_curses_is_told_what_to_install(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "campo_minado.tui.terminal.windows", None)
        for name in ("stdin", "stdout"):
            patch.setattr(sys, name, MagicMock())
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(NoScreen, match=r"py -3\.14 -m venv"):
            open_terminal()
