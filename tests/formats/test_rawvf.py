import pytest
from hypothesis import given

from campo_minado.board import Action, Move
from campo_minado.formats import rawvf, registry
from campo_minado.formats.text import MAX_LINES
from campo_minado.game.record import Event, Game, Help, Origin, Puzzle, Record
from support import layout_of
from support.formats import figures, records, refusal

LAYOUT = layout_of("*.* ... ...")
BOARD = "Width: 3\nHeight: 3\nBoard:\n*0*\n000\n000\n"
PIXELS = {"mine": "(8 8)", "gap": "(24 8)", "one": "(8 24)", "zero": "(8 40)", "off": "(-1 8)"}


def replay(script, header=""):
    """`script` has a clause for each place: the events, then where. They are 0.1 s apart."""
    clauses = [clause.split() for clause in script.split(",")]
    events = [f"{kind} {PIXELS[place]}" for *kinds, place in clauses for kind in kinds]
    timed = "".join(f"{step / 10:.2f} {event}\n" for step, event in enumerate(events))
    return registry.read(f"{header}\n{BOARD}Events:\n{timed}".encode())


def actions(record):
    return " ".join(act.action for _, act in record.actions)


@pytest.mark.parametrize(
    ("script", "header", "expected"),
    [
        ("lc lr one", "", "open"),
        ("lr one, lr zero, lc lr one", "", "open open"),
        ("lc mine, lr off, lc lr one", "", "open"),
        ("rc rr rc rr mine", "", "flag flag"),
        ("rc rr rc rr rc rr rc rr mine", "Marks: On", "flag mark mark flag"),
        ("rc rr rc rr mine", "questionmarks: ON", "flag mark"),
        ("rc rr mt rc rr mt rc rr mine", "", "flag mark flag"),
        ("lc lr rc rr one", "", "open flag"),
        ("lc lr lc rc rr lr lc lr one", "", "open chord open"),
        ("lc lr rc lc lr rr lc lr one", "", "open chord open"),
        ("lc lr one, rc mine, lc lr one", "", "open flag chord"),
        ("lc lr rc lc lr lc lr one", "", "open chord chord"),
        ("lc lr mc mr one", "", "open chord"),
        ("lc lr sc lr lc lr one", "", "open chord open"),
        ("lc lr lc lr one", "SuperClick: On", "open chord"),
        ("lc lr one, lc lr mine, lc lr zero", "", "open open"),
    ],
)
def test_mouse_events_become_moves(script, header, expected):
    assert actions(replay(script, header)) == expected


def test_the_clock_runs_from_the_first_opening_release_to_the_end():
    record = replay("rc rr mine, lc lr zero, lc lr gap, mv mv off")
    assert [ms for ms, _ in record.actions] == [0, 0, 200]
    assert figures(record) == ("won", 200, 3, 2)
    assert record.origin is Origin.IMPORTED


def test_an_unfinished_recording_keeps_its_length():
    assert figures(replay("lc lr zero, mv mv mv gap")) == ("unfinished", 300, 1, 1)


def test_a_first_click_on_a_mine_was_not_a_safe_one():
    assert not replay("lc lr mine").first_move_is_safe


def test_left_clicks_chord_where_only_that_explains_the_result():
    script = "lc lr zero, rc rr mine, lc lr one"
    assert figures(replay(script))[0] == "unfinished"
    assert figures(replay(script, "Status: won"))[0] == "won"
    assert "do not win" in refusal(replay, script, "Status: won\nSuperClick: Off")


def test_the_header_is_not_echoed():
    record = replay("lc lr zero, lc lr gap", "Time: 99.000\nBBBV: 50\nStatus: lost")
    assert figures(record) == ("won", 200, 2, 2)


def test_the_dialects_of_other_programs():
    text = (
        "RawVF_Version: Rev6.2\nSquareSize: 64\n--- settings ---\nSkin:\n"
        f"{BOARD}0.000 start\n-0.120 lc 0 2 (10 130) (l)\n0,000 LR 0 2 (10 130)\nnumber0 1 3\n"
        "0.5 sx 1 2\n0.700 mv 1 0 (-5 4000)\n1.25 lc (64 63)\n1.257 lr (127 0)\n1.257 won\n"
    )
    assert figures(registry.read(text.encode())) == ("won", 1257, 2, 2)


def test_a_board_alone_is_a_board():
    assert registry.read(BOARD.encode()) == Puzzle(LAYOUT)


def test_a_name_stays_text():
    assert replay("lc lr one", "Player: \x1b[2J\x9b=A1: b\x07").player == "?[2J?=A1: b?"
    record = Record(LAYOUT.rules(), LAYOUT, player="Ana\nWidth: 9")
    assert rawvf.read(rawvf.write(record).decode()).player == "Ana Width: 9"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Width: 3\nHeight: 3\n", "no 'Board:' line"),
        ("Height: 3\nBoard:\n", "'Width:' needs a whole number"),
        (BOARD.replace("3", "999999999"), "from 1 to 1000"),
        (BOARD[:-4], "2 rows, but the header says 3"),
        (BOARD[:-4] + "Events:\n", "2 rows, but the header says 3"),
        (BOARD + "000\nEvents:\n", "line 7: one row more"),
        (BOARD.replace("Width: 3", "Width: 4"), "line 4: 3 cells"),
        ("Mines: 3\n" + BOARD, "says 3 mines, but its board has 2"),
        ("SquareSize: 0\n" + BOARD + "Events:", "'SquareSize:'"),
        ("NonoMouse: on\n" + BOARD, "NonoMouse"),
        ("Level: Marathon\n" + BOARD, "Marathon"),
        (BOARD + "0.00 lc (8 8)\n0.10 lr (8", "line 8: '0.10 lr (8' is no RAWVF event"),
        (BOARD + "0.00 zz (8 8)\n", "line 7"),
        (BOARD + "0.00 won\n", "do not win"),
        pytest.param(BOARD + "x\n" * MAX_LINES, "1,000,000 lines", id="too long"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(text, cause):
    assert cause in refusal(registry.read, text.encode())


@given(records(helps=()))
def test_round_trip_keeps_the_figures(record):
    back = registry.read(rawvf.write(record))
    assert (back.layout, back.player) == (record.layout, record.player)
    assert figures(back) == figures(record)


@given(records())
def test_an_export_has_the_same_result_and_the_position_that_stands_after_undo(record):
    played, back = Game.replayed(record), Game.replayed(registry.read(rawvf.write(record)))
    assert back.outcome == played.outcome
    assert played.ever_lost or str(back.board) == str(played.board).replace("?", "#")


def test_an_export_does_not_hide_that_there_was_help():
    events = [Event(0, Move(Action.OPEN, (2, 0))), Event(5, Move(Action.OPEN, (0, 0)))]
    record = Record(LAYOUT.rules(), LAYOUT, events)
    assert b"Status: lost\nMode: Classic\n" in rawvf.write(record)
    record.events += [Event(6, Help.UNDO), Event(1007, Move(Action.OPEN, (0, 1)))]
    assert b"Time: 0.005\nStatus: lost\nMode: UPK\n" in rawvf.write(record)


@pytest.mark.parametrize(
    ("mode", "assisted"),
    [
        ("Classic", False),
        ("density", False),
        ("upk", True),
        ("CHEAT", True),
        ("Cheat (hinted)", True),
        ("UPK(retry)", True),
        ("Classic (no cheat)", False),
    ],
)
def test_a_known_board_or_a_cheat_is_assisted(mode, assisted):
    record = replay("lc lr zero", f"Mode: {mode}")
    assert (Game.replayed(record).assisted, record.first_move_is_safe) == (assisted, True)
    assert Game.replayed(registry.read(rawvf.write(record))).assisted == assisted


@pytest.mark.parametrize(
    ("unflagged", "click"),
    [([(0, 0)], "lr 2 1"), ([(0, 0), (1, 0)], "lr 1 1"), ([], "lr 2 1")],
)
def test_a_chord_on_a_zero_is_not_written_as_one(unflagged, click):
    moves = [Move(Action.FLAG, (0, 0)), Move(Action.FLAG, (1, 0)), Move(Action.OPEN, (0, 1))]
    moves += [*(Move(Action.FLAG, cell) for cell in unflagged), Move(Action.CHORD, (0, 1))]
    layout = layout_of("...*. .....")
    record = Record(layout.rules(), layout, [Event(10 * n, move) for n, move in enumerate(moves)])
    lines = rawvf.write(record).decode().splitlines()
    assert not any(" mr " in line for line in lines)
    assert lines[-1][6:12] == click
    back = rawvf.read("\n".join(lines))
    assert str(Game.replayed(back).board) == str(Game.replayed(record).board)


def test_a_game_without_mines_cannot_be_exported():
    assert "no mines yet" in refusal(rawvf.write, Record(LAYOUT.rules()))


def test_an_export_tells_other_programs_that_question_marks_are_off():
    assert b"\nMarks: Off\n" in rawvf.write(replay("lc lr one"))
