"""The games that a release stored open, whole."""

import json
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest
from released import FIXTURES, V2, assert_kept, query

from campo_minado.storage import folders, schema

TABLES_V1 = ["kinds", "games", "layouts", "events", "results"]
TABLES_V2 = [*TABLES_V1, "rescues", "reviews", "mistakes", "answers"]


@pytest.mark.parametrize(
    ("version", "tables"), [(1, TABLES_V1), (2, TABLES_V2), (3, [*TABLES_V1, "reviews"])]
)
def test_migrating_keeps_every_row(version, tables, home, install, printed):
    name = f"games-v{version}.sqlite3"
    install(name)
    printed("stats")
    assert query(home, "PRAGMA user_version")[0][0] >= 4
    with closing(sqlite3.connect((FIXTURES / name).as_uri() + "?immutable=1", uri=True)) as old:
        assert old.execute("PRAGMA user_version").fetchall() == [(version,)]
        for table in tables:
            rows = old.execute(f"SELECT * FROM {table} ORDER BY 1, 2")
            columns = ", ".join(column[0] for column in rows.description)
            kept = query(home, f"SELECT {columns} FROM {table} ORDER BY 1, 2")
            assert kept == rows.fetchall() != []
    assert query(home, "PRAGMA foreign_key_check") == []


def test_the_start_knows_the_present_version():
    assert len(schema.MIGRATIONS) == folders.VERSION


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_kill_in_the_migration_leaves_the_file_as_it_was(version, home, install, document):
    install(f"games-v{version}.sqlite3")
    script = (
        "import os; from campo_minado.storage import schema, store;"
        "schema.fill_in_flag_use = lambda *_: os._exit(9); store.Store(print).check()"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert query(home, "PRAGMA user_version") == [(version,)]
    assert (
        len(document("stats --json")["games"]) == query(home, "SELECT count(*) FROM results")[0][0]
    )


@pytest.mark.parametrize("version", [1, 2])
def test_older_games_tell_whether_they_had_flags(version, home, install, document):
    install(f"games-v{version}.sqlite3")
    flagged = {game for (game,) in query(home, "SELECT game FROM events WHERE action = 'flag'")}
    for game in document("stats --json")["games"]:
        assert game["no_flags"] is (game["id"] not in flagged)


def test_the_games_of_version_3_tell_whether_they_had_flags(install, document):
    install("games-v3.sqlite3")
    games = document("stats --json")["games"]
    assert [(game["outcome"], game["no_flags"]) for game in games] == [
        ("won", True),
        ("won", False),  # its flag was taken off again
        ("won", True),  # its one flag click was on an open cell
        ("lost", False),
        ("abandoned", True),
    ]


def test_the_games_of_version_1_get_reviewed(home, install, printed):
    install("games-v1.sqlite3")
    printed("stats")
    assert query(home, "SELECT game FROM reviews ORDER BY 1") == [(1,), (2,), (3,)]
    assert query(home, "SELECT game, event FROM mistakes ORDER BY 1, 2") == [(1, 1), (1, 3), (2, 1)]


def test_the_unfinished_fair_game_of_version_2_can_be_won(install, printed, document):
    install("games-v2.sqlite3")
    released = V2["json"]["convert 6 - --format json"]
    last_layout = released["rescues"][-1]["layout"]
    opened = V2["json"]["analyze 6 --json"]["mine_probability"]
    moves = [
        f"{row + 1} {col + 1}"
        for row, line in enumerate(last_layout)
        for col, tile in enumerate(line)
        if tile == "." and opened[row][col] is not None
    ]
    assert "You win" in printed("--resume --plain", *moves)
    won = {"id": 6, "outcome": "won", "fair": True, "rescues": 1, "assisted": False}
    assert_kept(document("stats --json")["games"][-1], won)
    replay = document("convert 6 - --format json")
    assert replay["events"][:19] == released["events"]
    assert_kept(replay["rules"], released["rules"])


def test_practice_goes_on_with_the_mistake_that_version_2_left_unsolved(home, install, printed):
    install("games-v2.sqlite3")
    # The drill comes turned or mirrored, and its one covered cell is a mine in a corner.
    corners = ["1 1", "1 3", "1 4", "3 1", "3 4", "4 1", "4 3"]
    printed("practice --plain --seed 1", *(f"f {corner}" for corner in corners))
    answers = query(home, "SELECT pattern, is_right, game, event FROM answers ORDER BY id")
    assert answers[:4] == [
        ("b1", 0, 5, 1),
        ("b1", 1, 4, 1),
        ("1-2-1", 1, None, None),
        ("b1", 1, 5, 1),
    ]


def test_the_replay_of_version_2_opens_whole(install, document):
    install("games-v2.sqlite3")
    replay = document("convert replay-v2.json - --format json")
    assert_kept(replay, json.loads((FIXTURES / "replay-v2.json").read_text()))
    assert replay == document("convert 1 - --format json")


def test_a_new_game_is_stored_in_the_documented_tables(home, printed):
    flags = "--fair -r 6 -c 6 -m 8 --seed 3"
    replay, info = V2["games"][flags]["replay"], V2["games"][flags]["info"]
    printed(f"{flags} --plain", *V2["games"][flags]["typed"])

    def bitmap(layout):
        return bytes(tile == "*" for tile in "".join(layout))

    kinds = "SELECT rows, cols, mines, first_click, win, no_guess, fair, difficulty FROM kinds"
    assert query(home, kinds) == [(6, 6, 8, "opening", "reveal", 0, 1, "")]
    games = "SELECT origin, seed, daily, assisted, can_continue FROM games"
    assert query(home, games) == [("seed", 3, None, 1, 0)]
    [(first,)] = query(home, "SELECT bitmap FROM layouts")
    assert zlib.decompress(first) == bitmap(replay["layout"])
    rescues = query(home, "SELECT event, bitmap, exact FROM rescues ORDER BY event")
    assert [(event, zlib.decompress(mines), exact) for event, mines, exact in rescues] == [
        (rescue["event"], bitmap(rescue["layout"]), rescue["exact"]) for rescue in replay["rescues"]
    ]
    events = query(home, "SELECT ms, action, row, col FROM events ORDER BY number")
    assert_kept(events, replay["events"])
    figures = ("outcome", "bbbv", "solved_bbbv", "clicks")
    [result] = query(home, f"SELECT {', '.join(figures)} FROM results")
    assert result == tuple(info[name] for name in figures)
