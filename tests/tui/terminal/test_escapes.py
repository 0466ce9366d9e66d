from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado.tui.input.events import Key, Mouse, Paste, Wheel
from campo_minado.tui.terminal import escapes
from campo_minado.tui.terminal.escapes import Decoder

SEQUENCES = {
    b"\x1b[A": [Key("up")],
    b"\x1bOD": [Key("left")],
    b"\x1b[1;5C": [Key("right")],
    b"\x1b[1~": [Key("home")],
    b"\x1b[8~": [Key("end")],
    b"\x1b[Z": [Key("shift-tab")],
    b"\x1b[15~": [Key("f5")],
    b"\x1b[[A": [Key("f1")],
    b"\x1bOP": [Key("f1")],
    b"\x1b[16~": [],
    b"\x1b[15;2~": [],
    b"\x1b[[Z": [],
    b"\x1b[<0;300;2M\x1b[<0;300;2m": [Mouse("down", "left", 299, 1), Mouse("up", "left", 299, 1)],
    b"\x1b[<18;1;1M": [Mouse("down", "right", 0, 0, has_ctrl=True)],
    b"\x1b[<65;1;1M": [Wheel("down")],
    b"\x1b[<69;1;1M": [Wheel("right")],
    b"\x1b[<35;1;1Mx": [Mouse("move", "", 0, 0), Key("x")],
    b"\x1b[M!\xc8!\x1b[M#\xc8!": [Mouse("down", "middle", 167, 0), Mouse("up", "middle", 167, 0)],
    b"\x1bq": [],
    "\x1bç".encode(): [],
    b"\x1b\t": [Key("shift-tab")],
    b"\x1b[1;2A": [Key("shift-up")],
    b"\x1b[d": [Key("shift-left")],
    b"\x1b]11;rgb:ffff/ffff/ffff\x1b\\": [],
    b"\x1b[2;2R": [],
    b"\x1b[200~ f\x1b[Aq\x1b[201~": [Paste(" f\x1b[Aq")],
    "ç".encode(): [Key("ç")],
    b"\xff\x00": [],
    b"\r": [Key("enter")],
}


@given(st.lists(st.sampled_from(list(SEQUENCES))), st.integers(1, 9))
def test_sequences_mean_the_same_however_the_link_splits_them(sequences, chunk):
    data, decoder = b"".join(sequences), Decoder()
    events = [e for at in range(0, len(data), chunk) for e in decoder.feed(data[at : at + chunk])]
    assert events == [event for sequence in sequences for event in SEQUENCES[sequence]]


@pytest.mark.parametrize(("data", "events"), [(b"\x1b", [Key("esc")]), (b"\x1b[<0;1", [])])
def test_what_is_left_when_nothing_follows(data, events):
    decoder = Decoder()
    assert decoder.feed(data) == []
    assert decoder.give_up() == events


@given(
    st.lists(st.sampled_from([b"\x1b", b"[", b"<", b"M", b";", b"~", b"9"]) | st.binary(max_size=2))
)
def test_the_keyboard_works_again_after_any_junk(junk):
    decoder = Decoder()
    decoder.feed(b"".join(junk))
    decoder.give_up()
    assert decoder.feed(b"f") == [Key("f")]


@pytest.mark.parametrize(
    "codes",
    [
        pytest.param("OP OQ OR OS", id="vt100"),
        pytest.param("OP OQ OR OS [15~ [17~ [18~ [19~ [20~ [21~ [23~ [24~", id="xterm"),
        pytest.param("[11~ [12~ [13~ [14~ [15~ [17~ [18~ [19~ [20~ [21~ [23~ [24~", id="rxvt"),
        pytest.param("[[A [[B [[C [[D [[E [17~ [18~ [19~ [20~ [21~ [23~ [24~", id="linux"),
    ],
)
def test_the_function_keys_in_order(codes):
    for number, code in enumerate(codes.split(), start=1):
        assert Decoder().feed(b"\x1b" + code.encode()) == [Key(f"f{number}")]


@pytest.mark.parametrize(
    ("data", "is_wide"), [(b"\x1b[1;2R", False), (b"\x1b[2;2R", False), (b"\x1b[2;3R", True)]
)
def test_neither_a_cursor_report_nor_shift_f3_is_a_key(data, is_wide):
    decoder = Decoder()
    assert decoder.feed(data) == []
    assert decoder.is_wide == is_wide


def test_of_a_run_of_motions_only_the_last_is_kept():
    motions = b"".join(b"\x1b[<35;%d;1M" % x for x in range(1, 2001))
    assert Decoder().feed(motions + b"f") == [Mouse("move", "", 1999, 0), Key("f")]


@pytest.mark.parametrize(
    ("rest", "is_late", "keys"),
    [
        (b"q", True, "esc q"),
        (b"[A", True, "up"),
        (b"\x1b[A", True, "esc up"),
        (b"\x1b[A", False, "up"),
    ],
)
def test_what_follows_an_escape(rest, is_late, keys):
    decoder = Decoder()
    decoder.feed(b"\x1b")
    assert decoder.feed(rest, is_late) == list(map(Key, keys.split()))


def test_the_pointer_of_urxvt_presses_nothing():
    decoder = Decoder()
    assert decoder.feed(b"\x1b[<31;5;6M") == [Mouse("move", "", 4, 5, False)]
    decoder.feed(b"\x1b[<0;5;6M")
    assert decoder.feed(b"\x1b[<32;6;6M") == [Mouse("move", "left", 5, 5, False)]
    decoder.feed(b"\x1b[<0;6;6m")
    assert decoder.feed(b"\x1b[<32;7;6M") == [Mouse("move", "", 6, 5, False)]


@pytest.mark.parametrize(
    ("script", "clicks"),
    [
        ("out in press drag release", 0),
        ("out press in release", 0),
        ("out in press release press release", 1),
        ("out in wait press release", 1),
        ("out press release press release", 1),  # the terminal never tells of the focus's return
    ],
)
def test_the_click_that_gives_the_focus_is_dropped_and_no_other(script, clicks, monkeypatch):
    now = [100.0]
    monkeypatch.setattr(escapes, "time", SimpleNamespace(monotonic=lambda: now[0]))
    codes = {"out": "O", "in": "I", "press": "<0;1;1M", "drag": "<32;2;1M", "release": "<0;1;1m"}
    decoder, events = Decoder(), []
    for word in script.split():
        if word == "wait":
            now[0] += 1
        else:
            events += decoder.feed(f"\x1b[{codes[word]}".encode())
    assert [event.action for event in events] == ["down", "up"] * clicks
