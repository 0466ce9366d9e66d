"""One table of scenarios, which the full screen and line mode must play alike."""

import re
import sqlite3
from contextlib import closing
from io import StringIO
from pathlib import Path

import pytest

from campo_minado.cli import main
from campo_minado.storage.folders import data_folder
from support import run
from support.fake import FakeTerminal
from support.storage import stored_games

FIELD = ("--board", "5x4:u80028")  # *.... ..... ....* .*...
NO_BOARD = ("--rows", 2, "--cols", 2, "--mines", 1, "--no-guess")
COVERED = "##### ##### ##### #####"
OPENED = "#1... #1.11 #111# #####"
BEGUN = "open 1 5,flag 1 1,flag 1 1,flag 1 1,flag 1 1"  # enough to be asked before it is given up
WIN = "open 2 1,open 3 1,open 4 1,open 4 3,open 4 4,open 4 5"

# The flags, the orders, the board after them, a pattern of what was said, and the stored outcomes.
SCENARIOS = {
    "win": (FIELD, f"open 1 5,{WIN}", "F1... 11.11 1111F 1F111", "Clicks:? 7", ["won"]),
    "loss": (FIELD, "open 1 5,open 1 1", "X1... #1.11 #111* #*###", "(A|by a) mistake", ["lost"]),
    "chord": (FIELD, "open 1 5,flag 1 1,open 1 2", "F1... 11.11 #111# #####", "", []),
    "a fatal chord": (
        FIELD,
        "open 1 5,flag 2 1,open 1 2",
        "X1... !1.11 #111* #*###",
        "flag .*wrong.* is a chord",
        ["lost"],
    ),
    "a quick restart asks nothing": (FIELD, "open 1 5,new", COVERED, "", ["abandoned"]),
    "no move after the end": (FIELD, "open 1 1,open 1 5", "X#### ##### ####* #*###", "", ["lost"]),
    "new": (FIELD, f"{BEGUN},new,yes", COVERED, "", ["abandoned"]),
    "new, declined": (FIELD, f"{BEGUN},new,no", OPENED, "", []),
    "new after the end": (FIELD, "open 1 1,new", COVERED, "", ["lost"]),
    "retry": (FIELD, f"{BEGUN},retry,yes,open 1 5", OPENED, "", ["abandoned"]),
    "retry, declined": (FIELD, f"{BEGUN},retry,no,flag 1 1", "F" + OPENED[1:], "", []),
    "a retry is not lost at its first click": (
        FIELD,
        f"{BEGUN},retry,yes,open 1 1",
        COVERED,
        "safe start is row 1, column 5",
        ["abandoned"],
    ),
    "flag all around": (FIELD, "open 1 5,flag 2 5", "#1... #1.11 #111F #####", "", []),
    "no flags around a roomy number": (FIELD, "open 1 5,flag 3 2", OPENED, "", []),
    "a hint before the first click": (
        ("--rows", 1, "--cols", 3, "--mines", 1),
        "hint,odds",
        "###",
        "first click is safe",
        [],
    ),
    "pause": (FIELD, "open 1 5,pause,pause,flag 1 1", "F" + OPENED[1:], "", []),
    "undo a loss": (FIELD, "open 1 5,open 1 1,undo", OPENED, "", ["lost"]),
    "redo": (FIELD, "open 1 5,undo,redo", OPENED, "", []),
    "nothing to undo": (FIELD, "undo", COVERED, "Nothing to undo", []),
    "a hint looks where the last undo was": (
        ("--board", "5x1:u88", "--win", "flag"),  # *...*
        "open 1 3,flag 1 5,mark 1 1,undo,undo,hint,hint",
        "#1.1#",
        "Flag row 1, column 5|\\*1!@ ",
        [],
    ),
    "no board, so an ordinary one": (NO_BOARD, "open 1 1,yes", "1# ##", "", []),
    "no board, and no other": (NO_BOARD, "open 1 1,no", "## ##", "", []),
    "no board, twice": (NO_BOARD, "open 1 1,no,open 2 2", "## ##", "ordinary board instead", []),
}
KEYS = {"open": "space", "hint": "t", "redo": "y", "no": "esc"}


def in_line_mode(flags, orders, board, said):
    output = run("--plain", *flags, stdin="\n".join(orders) + "\n").stdout
    rows = re.findall(r"(?m)^\d ((?:\S )*\S)$", output.rpartition("Mines left")[2])
    assert " ".join(row.replace(" ", "") for row in rows) == board
    assert re.search(said, " ".join(output.split()))


def on_the_full_screen(flags, orders, board, said):
    with FakeTerminal(*flags, "--ascii") as terminal:
        for command, *cell in map(str.split, orders):
            if cell:
                terminal.press("g", "0", *"j" * (int(cell[0]) - 1), *"l" * (int(cell[1]) - 1))
            terminal.press(KEYS.get(command, command[0]))
            terminal.settle()
            if command in ("undo", "hint") and "again to confirm" in terminal.text():
                terminal.press(KEYS.get(command, command[0]))
        terminal.settle()
        terminal.wait_until(lambda: terminal.board().replace("@", "#").replace("o", "#") == board)
        terminal.wait_until(lambda: re.search(said, " ".join(terminal.text().split())))


@pytest.mark.parametrize("play", [in_line_mode, on_the_full_screen])
@pytest.mark.parametrize("name", SCENARIOS)
def test_both_interfaces_play_alike(name, play):
    flags, orders, board, said, outcomes = SCENARIOS[name]
    play(flags, orders.split(","), board, said)
    assert [game["outcome"] for game in stored_games()] == outcomes


@pytest.mark.parametrize("command", ["hint", "odds", "undo", "export"])
@pytest.mark.parametrize(
    ("answer", "is_assisted"), [("again", True), ("no", False), ("flag 1 1", False)]
)
@pytest.mark.parametrize("is_plain", [True, False])
def test_both_interfaces_ask_before_help(
    command, answer, is_assisted, is_plain, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("campo_minado.play.session.random_seed", lambda: 3)
    orders = ["open 9 16", command, command if answer == "again" else answer]
    if is_plain:
        monkeypatch.setattr("sys.stdin", StringIO("\n".join(orders)))
        main(["--level", "expert", "--plain"])
    else:
        with FakeTerminal("--level", "expert") as terminal:
            terminal.press(*(KEYS.get(order.split()[0], order[0]) for order in orders[:2]))
            if answer == "flag 1 1":
                terminal.press("g", "0")
            terminal.press(KEYS.get(orders[2], orders[2][0]))
            terminal.finish_tasks()
    with closing(sqlite3.connect(Path(data_folder(), "games.sqlite3"))) as db:
        assert db.execute("SELECT assisted FROM games").fetchall() == [(is_assisted,)]
        flags = db.execute("SELECT row, col FROM events WHERE action = 'flag'").fetchall()
    assert flags == [(0, 0)] * (answer == "flag 1 1")


def test_leaving_in_mid_game_says_how_to_go_on(capsys):
    with FakeTerminal(*FIELD) as terminal:
        terminal.press("g", "$", "space", "q")
        terminal.wait_for_exit()
    assert capsys.readouterr().out.endswith("campo-minado --resume\n")
    assert run("--plain", *FIELD, stdin="1 5\n").stdout.endswith("campo-minado --resume\n")
    assert "--resume" not in run("--plain", *FIELD, stdin="1 1\n").stdout
