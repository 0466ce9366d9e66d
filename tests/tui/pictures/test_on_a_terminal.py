"""The real program on a pseudo-terminal that answers as each kind does."""

import re
import signal
from functools import cache

import pytest

from campo_minado.tui.drawing.themes import PALETTES
from campo_minado.tui.terminal.pictures import sixel
from campo_minado.tui.terminal.pictures.art import draw_tile
from campo_minado.tui.terminal.protocol import PictureSupport
from support import COMMAND, posix_only
from support.fake import FakeTerminal
from support.pictures import PictureTerminal, decode_sixel
from support.terminal import SHELL

pytestmark = posix_only
each_protocol = pytest.mark.parametrize("kind", ["sixel", "kitty"])

PICTURES = ("--tiles", "pictures")
EXPERT = ("--level", "expert", "--seed", 5, *PICTURES)
BEGINNER = ("--level", "beginner", "--seed", 5, *PICTURES)


class Twin(FakeTerminal):
    """The same game in memory, whose frames say which picture belongs where."""

    pictures = PictureSupport.YES


@cache
def image_of(picture, character, kind):
    bitmap = draw_tile(picture, picture.columns * character[0], picture.lines * character[1])
    if kind == "sixel":
        return decode_sixel(sixel.encode([sixel.Image.of(bitmap)]).decode())
    return tuple(tuple(bitmap.palette[index] for index in row) for row in bitmap.rows)


def see_pictures_of(frame, terminal):
    expected = {}
    for top, line in enumerate(frame):
        left = 0
        for text, style in line:
            if picture := style.picture:
                image = image_of(picture, terminal.character, terminal.kind)
                for x in range(picture.columns):
                    for y in range(picture.lines):
                        expected[left + x, top + y] = (image, x, y)
            left += len(text)
    terminal.wait_until(lambda: terminal.pictures() == expected)
    return len(expected)


def see_whole_board(terminal, characters=480 * 2):
    terminal.wait_until(lambda: len(terminal.pictures()) == characters)
    terminal.settle()
    assert len(terminal.pictures()) == characters


def sent_after(terminal, *keys):
    start, before = len(terminal.output), terminal.pictures()
    terminal.press(*keys)
    terminal.wait_until(lambda: terminal.pictures() != before)
    terminal.settle()
    return bytes(terminal.output[start:])


@each_protocol
@pytest.mark.parametrize(
    ("args", "size", "steps"),
    [
        (EXPERT, (80, 24), "space l f ? pgdn esc p p t t t t o o esc esc"),
        (BEGINNER, (90, 32), "space home f j space j space j space k space v n t esc esc"),
        (("--rows", 60, "--cols", 90, "--seed", 2, *PICTURES), (60, 16), "space end G o o t t"),
    ],
    ids=["expert", "large tiles", "scrolling"],
)
def test_the_screen_has_each_frames_pictures_and_no_others(kind, args, size, steps, tmp_path):
    env = {"CAMPO_MINADO_HOME": str(tmp_path / "real")}
    covered = set()
    with Twin(*args, size=size) as twin, PictureTerminal(kind, *args, size=size, env=env) as real:
        twin.see("quit")
        see_pictures_of(twin.frame, real)
        for key in steps.split():
            for terminal in (twin, real):
                terminal.press(key)
            twin.finish_tasks()
            real.settle()
            covered.add(see_pictures_of(twin.frame, real))
    assert max(covered) > 400


@each_protocol
def test_a_paused_board_is_hidden(kind):
    with PictureTerminal(kind, *EXPERT) as terminal:
        see_whole_board(terminal)
        terminal.press("space", "p")
        terminal.see("Paused")
        see_whole_board(terminal, 0)


@pytest.mark.parametrize(("kind", "most"), [("sixel", 1500), ("kitty", 400)])
def test_only_what_changed_is_sent(kind, most):
    with PictureTerminal(kind, *EXPERT) as terminal:
        see_whole_board(terminal)
        sent_after(terminal, "space")
        assert max(len(sent_after(terminal, key)) for key in "llljjhk") <= most
        start, clock = len(terminal.output), terminal.lines()[:3]
        terminal.wait_until(lambda: terminal.lines()[:3] != clock)
        assert not re.search(rb"\x1b[P_]", terminal.output[start:])


@each_protocol
def test_what_is_sent_does_not_depend_on_the_hidden_mines(kind, layout_file, tmp_path):
    sent = []
    for number, hidden in enumerate(("*.....", "..*...")):
        board = layout_file(f"...... ...... ****** {hidden}")
        env = {"CAMPO_MINADO_HOME": str(tmp_path / str(number))}
        with PictureTerminal(kind, *board, *PICTURES, size=(30, 8), env=env) as terminal:
            see_whole_board(terminal, 48)
            for keys in (["g"], ["space"], ["G"], ["f"]):
                sent_after(terminal, *keys)
            sent.append(re.findall(rb"\x1b[P_][^\x1b]*", terminal.output))
    assert sent[0] == sent[1]


@each_protocol
@pytest.mark.parametrize("told_by", ["system", "answer"])
def test_a_new_window_size_or_font_paints_all_again(kind, told_by):
    with Twin(*BEGINNER) as twin, PictureTerminal(kind, *BEGINNER, tells_size_by=told_by) as real:
        for size, character in (((80, 24), (10, 20)), ((50, 14), (10, 20)), ((51, 14), (7, 15))):
            real.character = character
            for terminal in (twin, real):
                terminal.resize(*size)
            twin.finish_tasks()
            assert see_pictures_of(twin.frame, real)


@each_protocol
@pytest.mark.parametrize("way_out", ["q", signal.SIGINT, signal.SIGTERM])
def test_no_picture_is_left_behind(kind, way_out):
    with PictureTerminal(kind, *EXPERT) as terminal:
        see_whole_board(terminal)
        if way_out == "q":
            terminal.press("q")
        else:
            terminal.process.send_signal(way_out)
        terminal.wait_for_exit()
        assert (terminal.pictures(), terminal.kitty.images) == ({}, {})
        assert terminal.is_sane()


@each_protocol
def test_ctrl_z_takes_the_pictures_away_and_fg_brings_them_back(kind):
    with PictureTerminal(kind, **SHELL) as terminal:
        terminal.send(f"{COMMAND} {' '.join(map(str, EXPERT))}\n")
        see_whole_board(terminal)
        terminal.send("\x1a")
        terminal.see("Stopped")
        assert not terminal.pictures()
        terminal.send("fg\n")
        see_whole_board(terminal)


def test_sixels_are_painted_again_when_the_window_comes_back_into_focus():
    with PictureTerminal("sixel", *EXPERT) as terminal:
        see_whole_board(terminal)
        assert b"\x1b[?1004h" in terminal.output
        terminal.screen.erase_in_display(2)
        terminal.send("\x1b[O\x1b[I")
        see_whole_board(terminal)


def test_xterm_js_gets_sixel_since_its_kitty_protocol_loses_pictures():
    with PictureTerminal("xterm.js", *EXPERT) as terminal:
        see_whole_board(terminal)
        assert not terminal.kitty.images


def test_a_proof_with_pictures_keeps_its_text_to_eight_colours():
    with PictureTerminal("sixel", *EXPERT, env={"TERM": "xterm"}) as terminal:
        see_whole_board(terminal)
        terminal.press("space", "t", "t")
        terminal.see("to prove")


@pytest.mark.parametrize(("options", "look"), [((), "classic"), (("--theme", "dark"), "dark")])
def test_pictures_are_classic_unless_a_theme_is_chosen(options, look):
    with Twin(*EXPERT, *options) as twin:
        twin.see("quit")
        faces = {style.picture.face for line in twin.frame for _, style in line if style.picture}
        assert PALETTES[look].cover[1] in {face.style.bg for face in faces}


def test_kittys_protocol_is_preferred():
    with PictureTerminal("both", *EXPERT) as terminal:
        see_whole_board(terminal)
        assert b"\x1bP" not in terminal.output


@pytest.mark.parametrize(
    ("kind", "options", "reason"),
    [
        ("neither", {}, "does not offer kitty or sixel"),
        ("mute", {}, "does not offer kitty or sixel"),
        ("sixel", {"tells_size_by": None}, "does not tell its size"),
        ("sixel", {"env": {"TERM": "screen-256color"}}, "under tmux, screen or Zellij"),
        ("sixel", {"env": {"TMUX": "/tmp/tmux,1,0"}}, "under tmux, screen or Zellij"),
        ("sixel", {"env": {"STY": "1.pts"}}, "under tmux, screen or Zellij"),
        ("sixel", {"env": {"ZELLIJ": "0"}}, "under tmux, screen or Zellij"),
        ("sixel", {"character": (2, 2)}, "does not tell its size"),
    ],
)
def test_without_pictures_it_plays_in_text_and_says_why(kind, options, reason):
    with PictureTerminal(kind, *EXPERT, "--ascii", **options) as terminal:
        terminal.see(reason)
        terminal.press("f")
        terminal.see("Mines 98")
        assert "a=q" not in terminal.text()
        assert terminal.output.index(b"quit") < (terminal.output + b"\x1b[c").index(b"\x1b[c")


def test_the_reason_is_given_once():
    with FakeTerminal(*EXPERT) as terminal:
        terminal.see("The tiles are text")
        terminal.press("?")
        terminal.see("How to play")
        terminal.resize(81, 24)
        terminal.finish_tasks()
        assert "The tiles are text" not in terminal.text()


def test_pictures_can_be_turned_off_where_they_do_not_work():
    with FakeTerminal(*PICTURES) as terminal:
        terminal.click_on("Options")
        terminal.click_on("Tiles")
        terminal.see("‹ text ›")


def test_a_player_of_text_is_asked_nothing_and_loads_no_picture_code():
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    with PictureTerminal("both", "--level", "expert", env=env) as terminal:
        terminal.wait_until(lambda: b"quit" in terminal.output)
        terminal.press("q")
        terminal.wait_for_exit()
        assert b"terminal.posix" in terminal.output
        assert not re.search(rb"terminal\.pictures|\x1b_|\x1b\[c", terminal.output)


@pytest.mark.parametrize("kind", ["sixel", "kitty", "neither"])
def test_the_options_offer_pictures_where_they_work_and_remember_them(kind):
    with PictureTerminal(kind) as terminal:
        terminal.click_on("Options")
        terminal.see("Tile size")
        if kind == "neither":
            terminal.wait_until(lambda: b"\x1b[c" in terminal.output)
            terminal.settle()
            assert "Tiles" not in terminal.text()
            return
        terminal.click_on("Tiles")
        see_whole_board(terminal, 38)
        sent_after(terminal, "up", "right")  # another theme
        see_whole_board(terminal, 38)
    with PictureTerminal(kind, "--level", "expert") as terminal:
        see_whole_board(terminal)
