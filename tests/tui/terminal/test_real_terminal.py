"""What only a real terminal shows: signals, odd terminals and floods of input."""

import os
import re
import signal
import sys

import pytest

from support import COMMAND, posix_only, run
from support.terminal import SHELL, RealTerminal, mouse_code

pytestmark = posix_only

GAME = ("--level", "expert", "--seed", 1, "--ascii")


def started(*args, **options):
    terminal = RealTerminal(*GAME, *args, **options)
    terminal.see("quit")
    terminal.press("g", "0", "space", "end", "f")
    terminal.see("Mines 98")
    terminal.wait_until(lambda: "F" in terminal.board())
    return terminal


def is_saved():
    return "Mines left: 98" in run("--resume", "--plain").stdout


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda terminal: terminal.press("q"), 0),
        (lambda terminal: terminal.send("\x03"), 130),
        (lambda terminal: terminal.process.terminate(), 143),
    ],
    ids=["quit", "ctrl-c", "sigterm"],
)
def test_stopping_leaves_the_terminal_sane_and_the_game_saved(stop, status):
    with started() as terminal:
        assert not terminal.is_sane()
        stop(terminal)
        assert terminal.wait_for_exit() == status
        assert terminal.is_sane()
        assert b"Traceback" not in terminal.output
    assert is_saved()


def test_a_closed_terminal_ends_the_game_and_keeps_it():
    with started() as terminal:
        terminal.hang_up()
        assert terminal.process.wait(20) == 128 + signal.SIGHUP
    assert is_saved()


def test_ctrl_z_and_fg():
    with RealTerminal(**SHELL) as terminal:
        terminal.send(f"{COMMAND} {' '.join(map(str, GAME))}\n")
        terminal.see("quit")
        terminal.send("f")
        terminal.see("Mines 98")
        terminal.send("\x1a")
        terminal.see("Stopped")
        terminal.wait_until(terminal.is_sane)
        terminal.send("fg\n")
        terminal.wait_until(lambda: "Stopped" not in terminal.text() and "quit" in terminal.text())
        terminal.click(("right", 1, 1))
        terminal.see("Mines 97")
        terminal.press("q")
        terminal.wait_until(terminal.is_sane)


@pytest.mark.parametrize("starts_behind", [False, True])
def test_a_game_in_the_background_waits_for_fg(starts_behind, tmp_path):
    with RealTerminal(**SHELL, cwd=tmp_path) as terminal:
        terminal.send(f"{COMMAND} {' '.join(map(str, GAME))} {'&' * starts_behind}\n")
        if not starts_behind:
            terminal.see("quit")
            terminal.send("\x1a")
            terminal.see("Stopped")
            terminal.send("bg\n")
        terminal.send("until jobs >jobs.txt; grep -q Stopped jobs.txt; do sleep 0.05; done\n")
        terminal.send("echo waits $((6 * 7))\n")
        terminal.see("waits 42")
        assert "quit" not in terminal.text()
        terminal.send("fg\n")
        terminal.see("quit")
        terminal.send("\x13f")
        terminal.see("Mines 98")


def test_ctrl_z_and_fg_under_a_wrapper(tmp_path):
    wrapper = tmp_path / "wrapper.py"
    wrapper.write_text("import subprocess, sys\nsubprocess.run(sys.argv[1:])")
    with RealTerminal(**SHELL) as terminal:
        terminal.send(f"{sys.executable} {wrapper} {COMMAND} {' '.join(map(str, GAME))}\n")
        for mines_left in (98, 99):
            terminal.see("quit")
            terminal.send("\x1a")
            terminal.see("Stopped")
            assert terminal.is_sane()
            terminal.send("fg\n")
            terminal.wait_until(lambda: "Stopped" not in terminal.text())
            terminal.see("quit")
            terminal.press("f")
            terminal.see(f"Mines {mines_left}")


@pytest.mark.parametrize("key", ["\x13", "\x0f", "\x16"], ids=["ctrl-s", "ctrl-o", "ctrl-v"])
def test_no_control_key_freezes_the_screen(key):
    with RealTerminal(*GAME) as terminal:
        terminal.see("quit")
        terminal.send(key + "f")
        terminal.see("Mines 98")
        terminal.press("q")
        terminal.wait_for_exit()
        assert terminal.is_sane()


@pytest.mark.parametrize("leave", ["q", "\x1a"], ids=["quit", "ctrl-z"])
def test_what_a_slow_link_still_carries_does_not_reach_the_shell(leave):
    with RealTerminal(**SHELL) as terminal:
        late = mouse_code("move", "", 34, 10) + "\x1b]11;rgb:0/0/0\x1b\\"
        terminal.screen.answer = lambda status: terminal.send(late + status)
        terminal.send(f"{COMMAND} {' '.join(map(str, GAME))}\n")
        terminal.see("quit")
        terminal.send(leave)
        terminal.wait_until(lambda: "quit" not in terminal.text() and "shell:" in terminal.text())
        terminal.send("echo $((6 * 7))\n")
        terminal.see("42")
        assert "35;" not in terminal.text()


@pytest.mark.parametrize("term", ["vt100", "vt220"])
def test_a_paste_is_not_played_where_there_is_no_mouse(term):
    with RealTerminal(*GAME, env={"TERM": term}) as terminal:
        terminal.see("quit")
        assert b"\x1b[?2004h" in terminal.output
        assert b"\x1b[?1000h" not in terminal.output
        terminal.send("\x1b[200~lf\x1b[201~f")
        terminal.see("Mines 98")


def test_a_letter_of_another_alphabet_says_why_it_does_nothing():
    with RealTerminal(*GAME) as terminal:
        terminal.see("quit")
        terminal.send("а")
        terminal.see("keys are Latin letters")


@pytest.mark.parametrize(
    ("locale", "has_symbols"), [({"LC_CTYPE": "C.UTF-8"}, sys.platform == "linux"), ({}, False)]
)
def test_pythons_utf8_mode_does_not_choose_the_glyphs(locale, has_symbols, monkeypatch):
    for name in ("LC_ALL", "LC_CTYPE", "LANG"):
        monkeypatch.delenv(name, raising=False)
    with RealTerminal(
        "--level", "expert", env={"PYTHONUTF8": "1"} | locale, size=(100, 24)
    ) as terminal:
        terminal.see("←↑↓→" if has_symbols else "Arrows")


def test_time_suspended_does_not_count_in_line_mode(tmp_path):
    """The game reads its clock from a file here, so that an hour can pass at once."""
    now = tmp_path / "now"
    now.write_text("0")
    script = tmp_path / "game.py"
    script.write_text(
        "import time, pathlib, campo_minado.cli\n"
        f"time.monotonic = lambda: float(pathlib.Path({str(now)!r}).read_text())\n"
        "campo_minado.cli.main(['--plain', '--seed', '1'])"
    )
    with RealTerminal(**SHELL) as terminal:
        terminal.send(f"{sys.executable} {script}\n5 5\nhelp\n")
        terminal.see("wrong flag. >")
        terminal.send("\x1a")
        terminal.see("Stopped")
        now.write_text("3600")
        terminal.send("fg\nf 9 9\n")
        terminal.see("Mines left: 9. Time: 0:00.")


def test_a_signal_during_a_long_deal_ends_it():
    with RealTerminal("--rows", 200, "--cols", 200, "--density", 55, "--no-guess") as terminal:
        terminal.see("quit")
        terminal.press("space")
        terminal.see("Dealing")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 143
        assert terminal.is_sane()


def test_the_clock_ticks_by_itself():
    with started() as terminal:
        terminal.see("Time 0:01")


def test_an_escape_that_nothing_follows_is_the_esc_key():
    with started() as terminal:
        terminal.send("\x1b")
        terminal.see("Options")


@pytest.mark.parametrize("term", ["vt100", "xterm", "screen-256color", "linux"])
def test_other_terminals_are_playable(term):
    with started(env={"TERM": term}) as terminal:
        terminal.send("\x1bOBf")
        terminal.see("Mines 97")
        terminal.see_cursor(1, 29)


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LC_ALL": "", "LC_CTYPE": "", "LANG": "C"}])
def test_a_locale_without_utf8_gets_ascii(locale):
    with RealTerminal("--level", "beginner", "--lang", "pt", env=locale) as terminal:
        terminal.see("Espaco abrir")
        assert terminal.output.isascii()


def test_no_color_sends_no_colour():
    with started(env={"NO_COLOR": "1"}) as terminal:
        cells = [char for row in terminal.screen.buffer.values() for char in row.values()]
        assert {(char.fg, char.bg) for char in cells} == {("default", "default")}
        assert any(char.reverse for char in cells)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_move_writes_little(level):
    def gold():
        return [(x, y) for y in range(24) for x in range(80) if terminal.has_cursor_colour(x, y)]

    with RealTerminal("--level", level) as terminal:
        terminal.see("Best")
        terminal.settle()
        for key in ("down", "right", "down", "up", "left", "up"):
            before, sent = gold(), len(terminal.output)
            terminal.press(key)
            terminal.settle()
            assert gold() != before
            assert len(gold()) == len(before)
            assert len(terminal.output) - sent <= 400


def test_a_move_among_rows_that_look_alike_does_not_scroll_them():
    with RealTerminal("--level", "expert", env={"TERM": "vt100"}) as terminal:
        terminal.see("quit")
        terminal.settle()
        (row, col), sent = terminal.cursor(), len(terminal.output)
        terminal.press("down")
        terminal.settle()
        assert terminal.cursor() == (row + 1, col)
        sets_scroll_region = re.search(rb"\x1b\[\d+;\d+r", terminal.output[sent:])
        assert not sets_scroll_region


def test_a_large_paste_plays_nothing_and_a_held_key_stops_at_the_edge():
    with started() as terminal:
        board = terminal.board()
        terminal.send("\x1b[200~" + "a quick fox, hjkl\n" * 5000 + "\x1b[201~")
        terminal.press(*["down"] * 500)
        terminal.see_cursor(15, 29)
        terminal.see_board(board)


def test_a_click_past_column_223():
    with RealTerminal("--rows", 5, "--cols", 140, "--ascii", size=(300, 24)) as terminal:
        terminal.see("quit")
        terminal.click(("right", 0, 139))
        terminal.wait_until(lambda: terminal.board().startswith("#" * 139 + "F"))


@pytest.mark.parametrize("term", ["dumb", "no-such-terminal", ""])
def test_a_terminal_without_a_cursor_gets_line_mode(term):
    with RealTerminal(env={"TERM": term}) as terminal:
        terminal.see(f"line mode, since TERM={term} is")
        terminal.send("5 5\n\x04")
        assert terminal.wait_for_exit() == 0


def test_a_python_without_curses_gets_line_mode(tmp_path):
    (tmp_path / "curses.py").write_text("raise ImportError")
    command = (sys.executable, "-m", "campo_minado")
    with RealTerminal(command=command, env={"PYTHONPATH": os.fspath(tmp_path)}) as terminal:
        terminal.see("has no curses")
        terminal.see("Mines left")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 130


def test_alt_with_a_letter_does_nothing():
    with started() as terminal:
        terminal.send("\x1b[B\x1bq\x1bff")
        terminal.see("Mines 97")
        terminal.see_cursor(1, 29)


def test_the_terminals_answers_choose_the_theme_and_the_glyphs():
    def backgrounds():
        return {char.bg for row in terminal.screen.buffer.values() for char in row.values()}

    with RealTerminal("--level", "expert", size=(100, 24)) as terminal:
        terminal.wait_until(lambda: b"\x1b]11;?" in terminal.output and b"[6n" in terminal.output)
        terminal.see("←↑↓→")
        assert "5f87d7" in backgrounds()
        terminal.send("\x1b]11;rgb:ffff/ffff/ffff\x07")
        terminal.wait_until(lambda: "87afff" in backgrounds() and "5f87d7" not in backgrounds())
        terminal.send("\x1b[2;3R")  # a line of the border took two columns
        terminal.see("Arrows move")


@pytest.mark.parametrize(
    ("locale", "flags"),
    [
        ({"LC_ALL": "xx_XX.UTF-8"}, ()),
        ({"LC_ALL": "", "LC_CTYPE": "", "LANG": "xx_XX.utf8"}, ()),
        ({"LC_ALL": "C"}, ("--no-ascii",)),
    ],
)
def test_utf8_works_where_its_locale_is_not_installed(locale, flags):
    with RealTerminal("--level", "beginner", *flags, env=locale, size=(100, 24)) as terminal:
        terminal.see("←↑↓→ move")


@pytest.mark.parametrize(
    ("setting", "flags", "locale", "footer"),
    [
        ("", (), "C", "Arrows move"),
        ("ascii = false", (), "C", "Arrows move"),
        ("ascii = false", (), "C.UTF-8", "←↑↓→ move"),
        ('ascii = "never"', (), "C", "←↑↓→ move"),
        ('ascii = "never"', ("--ascii",), "C.UTF-8", "Arrows move"),
    ],
)
def test_the_ascii_setting_overrules_the_terminal(home, setting, flags, locale, footer):
    home.mkdir()
    (home / "config.toml").write_text(setting)
    with RealTerminal(
        "--level", "beginner", *flags, env={"LC_ALL": locale}, size=(100, 24)
    ) as terminal:
        terminal.see(footer)


def test_a_theme_in_the_settings_wins_over_no_color(home):
    home.mkdir()
    (home / "config.toml").write_text('theme = "classic"')
    with started(env={"NO_COLOR": "1"}) as terminal:
        assert b"48;5;249" in terminal.output
