"""What each kind of source gives, and the `info` and `convert` commands on top of that."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from campo_minado.board import Action, Move
from campo_minado.cli import main
from campo_minado.cli.sources import load_position, load_puzzle, load_record
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.game.record import Event, Game, Record
from campo_minado.storage import games
from campo_minado.storage.store import Store
from support import layout_of, run
from support.formats import figures, refusal

LAYOUT = layout_of("*.* ... ...")
GAME_ID = "3x3:0,2,ua00"
AFTER_THE_START = "3x3x2\nHHH\n121\n000\n"
LOST = Record(
    LAYOUT.rules(),
    LAYOUT,
    [
        Event(0, Move(Action.OPEN, (2, 0))),
        Event(700, Move(Action.FLAG, (0, 1))),
        Event(2000, Move(Action.CHORD, (1, 0))),
    ],
    player="Ana",
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lost.json").write_bytes(REPLAY_FORMATS["json"](LOST))
    Path("undealt.json").write_bytes(REPLAY_FORMATS["json"](Record(LAYOUT.rules())))
    Path("board.txt").write_text("*.*\n...\n...\n")
    Path("flag.mine").write_text("2x1x1\n1F\n")


@pytest.fixture
def command(capsys):
    def command(*args):
        status = main(list(args))
        return status, *capsys.readouterr()

    return command


def test_a_board_from_a_file_a_paste_or_a_game():
    assert load_puzzle("board.txt") == load_puzzle("*.*\n...\n...") == (LAYOUT, None)
    assert load_puzzle(GAME_ID) == load_puzzle("lost.json") == (LAYOUT, (2, 0))


def test_a_stored_game_by_its_number_or_as_the_last(command):
    assert command("info", "last")[0] == 1
    with closing(Store(print)) as store:
        store.write(games.save, None, Game.replayed(LOST), 2000, None)
    for source in ("last", "LAST", "1", "#1"):
        assert load_record(source).events == LOST.events
    assert refusal(load_record, "2").startswith("2: ")
    assert command("convert", "last", "game.rawvf")[0] == 0
    assert figures(load_record("game.rawvf")) == figures(LOST)


def test_a_position_from_a_board_or_from_before_the_fatal_move():
    assert load_position("board.txt").to_text() == "3x3x2\nHHH\nHHH\nHHH\n"
    assert load_position(GAME_ID).to_text() == AFTER_THE_START
    assert load_position("lost.json").to_text() == AFTER_THE_START


def test_flags_can_be_ignored():
    assert load_position("flag.mine").covered() == []
    assert load_position("flag.mine", ignore_flags=True).covered() == [(0, 1)]


@pytest.mark.parametrize("name", ["last", "12", "0403000200000201"])
def test_a_file_comes_before_what_its_name_looks_like(name):
    Path("board.txt").rename(name)
    assert load_puzzle(name).layout == LAYOUT


@pytest.mark.parametrize(
    ("load", "source", "start"),
    [
        (load_puzzle, "absent.mbf", "absent.mbf: no such file"),
        (load_puzzle, "a\x1b[2Jb", "a?[2Jb: "),
        (load_puzzle, "flag.mine", "flag.mine: this is a position"),
        (load_puzzle, "undealt.json", "undealt.json: no cell was opened"),
        (load_record, "flag.mine", "flag.mine: this is a position"),
        (load_record, GAME_ID, f"{GAME_ID}: this is a board"),
        (load_puzzle, "9x9:u" + "0" * 999, f"9x9:u{'0' * 10}...{'0' * 46}: the mines"),
    ],
    ids=range(7),
)
def test_an_error_names_the_source_and_the_cause(load, source, start):
    assert refusal(load, source).startswith(start)


def test_info_on_a_game(command):
    status, out, _ = command("info", "lost.json", "--json")
    found = json.loads(out)
    assert status == 0
    assert load_puzzle(found.pop("share_id")) == (LAYOUT, (2, 0))
    assert found == {
        "kind": "replay",
        "rows": 3,
        "cols": 3,
        "mines": 2,
        "bbbv": 2,
        "openings": 1,
        "start": [2, 0],
        "player": "Ana",
        "outcome": "lost",
        "won": False,
        "assisted": False,
        "mines_moved": False,
        "rescues": 0,
        "seconds": 2.0,
        "solved_bbbv": 1,
        "bbbv_per_second": 0.5,
        "clicks": 3,
        "efficiency": 1 / 3,
    }


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([GAME_ID], "Kind board Rows 3 Columns 3 Mines 2 3BV 2 Openings 1 First cell row 3,"),
        (["flag.mine"], "Mines 1 Covered cells 0 Flags 1"),
        (["undealt.json"], "Mines 2 Result unfinished Time 0.000 s Solved 3BV 0 Clicks 0"),
        (["lost.json", "--lang", "pt"], "Resultado derrota Tempo 2,000 s"),
    ],
)
def test_info_for_people(command, args, words):
    assert words in " ".join(command("info", *args)[1].split())


@pytest.mark.parametrize("out", ["b.txt", "b.MBF", "b.abf", "b.hex", "b.tatham", "b.link"])
def test_convert_a_game_to_a_board(command, out):
    status, said, _ = command("convert", "lost.json", out)
    assert (status, load_puzzle(out).layout) == (0, LAYOUT)
    assert (load_puzzle(out).start is None) == ("it was row 3, column 1" in said)


def test_convert_a_game_to_a_replay_or_a_position(command):
    for out in ("game.rawvf", "game.json", "game.mine"):
        assert command("convert", "lost.json", out)[0] == 0
    assert load_record("game.json") == LOST
    assert figures(load_record("game.rawvf")) == figures(LOST)
    assert Path("game.mine").read_text() == AFTER_THE_START


def test_convert_overwrites_only_by_force(command):
    assert command("convert", GAME_ID, "flag.mine")[0] == 1
    assert Path("flag.mine").read_text() == "2x1x1\n1F\n"
    assert command("convert", GAME_ID, "flag.mine", "--force")[0] == 0
    assert Path("flag.mine").read_text() == AFTER_THE_START


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        (["board.txt", "out.avf"], 2, "--format"),
        (["board.txt", "out", "--format", "avf"], 2, "rawvf"),
        (["board.txt", "out.rawvf"], 1, "no moves"),
    ],
)
def test_convert_refuses_and_writes_nothing(command, args, status, cause):
    found, out, error = command("convert", *args)
    assert (found, out) == (status, "")
    assert cause in error
    assert not Path(args[1]).exists()


def test_info_tells_that_mines_moved(command):
    Path("moved.json").write_bytes(
        REPLAY_FORMATS["json"](Record(LAYOUT.rules(), LAYOUT, may_have_moved=True))
    )
    assert json.loads(command("info", "moved.json", "--json")[1])["mines_moved"]
    assert "Mines moved yes" in " ".join(command("info", "moved.json")[1].split())


def test_mines_gives_the_total_that_a_position_lacks(command):
    Path("bare.txt").write_text("...\n121\n000\n")
    assert command("convert", "bare.txt", "-", "--format", "mine", "-m", "2")[1] == AFTER_THE_START
    assert json.loads(command("info", "bare.txt", "--mines", "2", "--json")[1])["covered"] == 3
    assert json.loads(command("analyze", "bare.txt", "--mines", "2", "--json")[1])["safe"] == [
        [0, 1]
    ]


@pytest.mark.parametrize("source", ["board.txt", "lost.json", "flag.mine", GAME_ID])
def test_mines_must_agree_with_a_source_that_has_a_total(source):
    assert "but --mines says 3" in refusal(load_position, source, False, 3)


def test_advice_is_about_what_was_asked_for(command, capsys):
    position, board = refusal(load_position, "1H\nHZ"), refusal(load_puzzle, "*.\n.Z")
    assert ("* for each mine" in position, "* for each mine" in board) == (False, True)
    example = "\n".join(position.splitlines()[-3:])
    assert load_position(example).mines == 3
    assert example in command("info", "1H\nHZ")[2]
    with pytest.raises(SystemExit):
        main(["analyze", "--help"])
    assert example in capsys.readouterr().out


def test_a_file_with_a_board_and_a_position_gives_either():
    both = "[real]\r\n*2*\r\n121\r\n000\r\n[view]\r\nUUU\r\n121\r\n000"
    assert (load_puzzle(both).layout, load_position(both).to_text()) == (LAYOUT, AFTER_THE_START)


def test_convert_in_a_pipe():
    result = run("convert", "-", "-", "--format", "hex", stdin="*.*\n...\n...\n")
    assert (result.stdout, result.stderr) == ("03 03 00 02 00 00 02 00\n", "")
