"""The Windows terminal, over a stand-in for PDCurses, so that it runs on every system."""

import importlib
import signal
import sys
from collections import deque
from unittest.mock import MagicMock

import pytest

from campo_minado.tui.frame import Style
from campo_minado.tui.input.events import Key, Mouse, Quit, Redraw

CODES = {"KEY_A2": 450, "KEY_UP": 259, "PADENTER": 459, "KEY_MOUSE": 539, "KEY_RESIZE": 546}
CODES |= {f"KEY_F{number}": 264 + number for number in range(1, 13)}
KINDS = {"PRESSED": 2, "CLICKED": 4, "DOUBLE_CLICKED": 8}
BUTTONS = {
    f"BUTTON{n}_{kind}": bit << 5 * (n - 1) for n in range(1, 6) for kind, bit in KINDS.items()
}


class NoInput(Exception):
    pass


@pytest.fixture
def console(monkeypatch):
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


@pytest.mark.parametrize("kind", KINDS)
def test_a_press_counts_however_it_is_reported(console, kind):
    terminal, curses, typed = console
    curses.getmouse.return_value = (0, 4, 7, 0, BUTTONS[f"BUTTON3_{kind}"])
    typed.append(CODES["KEY_MOUSE"])
    assert terminal.read(1) == Mouse("down", "right", 4, 7)


@pytest.mark.parametrize(
    ("text", "keys"), [("a quick fox", ""), ("HHH\nH1H\n", ""), ("jjjjjjjjf", "jjjjjjjjf")]
)
def test_pasted_text_is_not_played_but_a_held_key_is(console, text, keys):
    terminal, _, typed = console
    typed += text
    assert "".join(key.name for key in iter(lambda: terminal.read(0), None)) == keys


def test_the_classic_console_gets_no_symbols_and_no_bold_that_changes_a_colour(console):
    terminal, curses, _ = console
    terminal.draw([(("1", Style(1, bold=True)), ("2", Style(227, bold=True)))], ascii=False)
    assert [call.args for call in terminal.window.addstr.mock_calls] == [
        ("1", curses.A_BOLD),
        ("2", 0),
    ]
    assert not terminal.has_unicode
