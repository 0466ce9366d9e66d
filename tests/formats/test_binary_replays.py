import pytest

from campo_minado.cli import sources
from campo_minado.formats import registry
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.game.record import Game
from campo_minado.storage.toollib import reader
from support import SAMPLES, layout_of, needs_samples, run
from support.formats import LEGACY_NAMES, evf, figures, mvf, refusal

LAYOUT = layout_of("*.* ... ...")
ZERO, ONE, GAP, MINE, OFF = (2, 0), (1, 0), (0, 1), (0, 0), (3, 3)
WIN = [(0, "lc", ZERO), (80, "lr", ZERO), (900, "lc", GAP), (1080, "lr", GAP)]


@pytest.fixture
def load(tmp_path):
    def load(data, name="game"):
        (tmp_path / name).write_bytes(data)
        return sources.load_record(str(tmp_path / name))

    return load


def test_evf_with_its_own_mouse_codes_and_a_click_beside_the_board(load):
    events = [(0, "pf", MINE), (0, "lc", ZERO), (80, "lr", ZERO), (100, "l", OFF), (150, "l", OFF)]
    events += [(200, "r", ONE), (300, "cc", ONE), (580, "l", ONE)]
    record = load(evf(LAYOUT, events, won=True))
    assert record.layout == LAYOUT
    assert figures(record) == ("won", 500, 4, 2)


@pytest.mark.parametrize(("marks", "tile"), [(False, "#"), (True, "?")])
def test_mvf_with_and_without_question_marks(load, marks, tile):
    states = [(0, "l", ZERO), (0, "", ZERO), (500, "r", MINE), (600, "", MINE), (1250, "r", MINE)]
    record = load(mvf(LAYOUT, states, marks=marks))
    assert figures(record) == ("unfinished", 1250, 3, 1)
    assert Game.replayed(record).board.tile(*MINE) == tile


@pytest.mark.parametrize(
    ("mode", "assisted", "moved"),
    [(0, 0, 0), (1, 1, 0), (2, 1, 0), (3, 0, 0), (5, 0, 0), (6, 0, 1), (10, 0, 1)],
)
def test_what_a_mode_says_is_kept_through_every_export(load, mode, assisted, moved):
    record = load(evf(LAYOUT, WIN, mode=mode))
    ours, rawvf = (registry.read(REPLAY_FORMATS[name](record)) for name in ("json", "rawvf"))
    for each in (record, ours):
        assert (Game.replayed(each).assisted, each.mines_moved) == (assisted, moved)
    # RAWVF has one word for a game that was not classic.
    assert (Game.replayed(rawvf).assisted, rawvf.mines_moved) == (assisted or moved, moved)
    assert (b"may_have_moved" in REPLAY_FORMATS["json"](record)) == moved


@pytest.mark.parametrize(("mode", "assisted"), [(1, False), (2, False), (3, True), (4, True)])
def test_mvf_numbers_its_modes_in_its_own_way(load, mode, assisted):
    data = mvf(LAYOUT, [(0, "l", ZERO), (0, "", ZERO)])
    assert Game.replayed(load(data[:82] + bytes([mode]) + data[83:])).assisted == assisted


@needs_samples
def test_an_rmv_on_a_known_board_is_assisted(load):
    rmv = (SAMPLES / "files" / "rmv1-int.rmv").read_bytes()
    assert Game.replayed(load(rmv[:309] + b"\1" + rmv[310:])).assisted


@needs_samples
def test_the_question_mark_setting_of_avf_and_rmv():
    avf, rmv = ((SAMPLES / "files" / name).read_bytes() for name in ("avf-beg.avf", "rmv1-int.rmv"))
    assert not reader.has_marks("AVF", avf)
    assert reader.has_marks("AVF", avf.replace(b"\x7f8[0|", b"\x118[0|"))
    assert not reader.has_marks("RMV", rmv)
    assert reader.has_marks("RMV", rmv[:307] + b"\1" + rmv[308:])


@pytest.mark.parametrize(
    ("name", "encoding"), [*LEGACY_NAMES, ("张三", "utf-8"), ("Íñigo", "utf-8")]
)
def test_names(load, name, encoding):
    assert load(evf(LAYOUT, WIN, player=name.encode(encoding))).player == name


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (evf(LAYOUT, WIN)[:-12], "game", "EVF replay is cut short"),
        (evf(LAYOUT, WIN)[:5], "game.evf", "EVF replay is cut short"),
        (evf(LAYOUT, WIN[:2], won=True), "game", "do not win"),
        (evf(LAYOUT, WIN, mode=11), "game", "a rule that this game does not have"),
        (mvf(LAYOUT, [(0, "l", ZERO)], year=b"7"), "game", "Clone 0.97"),
        (bytes([8, 8, 0, 1, 0, 0, 0, 0, 0]), "old.mvf", "MVF to RAWVF converter"),
        (b"*rmv" + bytes(reader.MAX_BYTES), "game", "larger than 8 MiB"),
    ],
    ids=["cut", "no header", "not won", "recursive", "mvf 2007", "mvf 0.96", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(load, data, name, cause):
    assert cause in refusal(load, data, name)


def test_an_abort_is_one_line_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "cut.evf").write_bytes(evf(LAYOUT, WIN)[:-12])
    result = run("info", "cut.evf", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert "cut.evf" in message
    assert "damaged" in message
    assert [path.name for path in tmp_path.iterdir()] == ["cut.evf"]


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A file that the child process takes for ms-toollib."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path / "ms_toollib.py"


def test_without_the_library_the_message_says_how_to_install_it(load, library):
    library.write_text("raise ImportError")
    assert refusal(load, evf(LAYOUT, WIN)).endswith('\npip install ".[replays]"')


def test_a_library_that_hangs_is_stopped(load, library, monkeypatch):
    library.write_text("import threading; threading.Event().wait()")
    monkeypatch.setattr(reader, "TIME_LIMIT", 0.1)
    assert "took over 0.1 s" in refusal(load, evf(LAYOUT, WIN))
