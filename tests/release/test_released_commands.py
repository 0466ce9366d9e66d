"""A program that runs the commands of a release keeps working."""

import csv
import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from released import V1, V2, assert_kept, query

from campo_minado import View
from campo_minado.solver import analyze
from support import COMMAND, posix_only

TELL_OF_THE_MINES = "bbbv openings solved_bbbv bbbv_per_second efficiency share_id".split()
PATTERNS = [entry["pattern"] for entry in V2["json"]["stats --json"]["patterns"]]


def each_answer(section):
    """Runs a test on that section of both releases, each with its own database."""
    cases = [
        pytest.param(f"games-{name}.sqlite3", line, released, id=f"{name} {line}")
        for name, answers in (("v1", V1), ("v2", V2))
        for line, released in answers[section].items()
    ]
    return pytest.mark.parametrize(("database", "line", "released"), cases)


@pytest.mark.parametrize("name", V1["flags"] | V2["flags"])
def test_every_flag_is_still_there(name, printed):
    flags = re.findall(r"(?<![\w-])--?[a-zA-Z][a-z-]*", printed(f"{name} --help"))
    assert set(flags) >= {*V1["flags"].get(name, ()), *V2["flags"][name]}


@each_answer("json")
def test_json_keeps_its_fields_and_values(database, line, released, install, document):
    if line == "info 6 --json":  # of an unfinished game, whose mines those figures gave away
        released |= dict.fromkeys(TELL_OF_THE_MINES)
    install(database)
    assert_kept(document(line), released)


@each_answer("text")
def test_seeds_dates_ids_and_replays_give_the_same_bytes(
    database, line, released, install, printed
):
    install(database)
    assert printed(line) == released


@pytest.mark.parametrize("line", V2["rawvf"])
def test_rawvf_keeps_its_lines(line, install, printed):
    install("games-v2.sqlite3")
    lines, released = printed(line).splitlines(), V2["rawvf"][line]
    board, released_board = lines.index("Board:"), released.index("Board:")
    assert set(lines[:board]) >= set(released[:released_board])
    assert lines[board:] == released[released_board:]


@pytest.mark.parametrize(
    ("database", "line", "released"),
    [
        ("games-v1.sqlite3", "stats --csv", list(csv.reader(V1["csv"].splitlines()))),
        *(("games-v2.sqlite3", line, rows) for line, rows in V2["csv"].items()),
    ],
)
def test_the_csv_keeps_its_columns_in_their_places(database, line, released, install, printed):
    install(database)
    rows = csv.reader(printed(line).splitlines())
    assert_kept([row[: len(released[0])] for row in rows], released)


@pytest.mark.parametrize("flags", V2["games"])
def test_the_same_seed_and_moves_give_the_same_game(flags, printed, document):
    released = V2["games"][flags]
    printed(f"{flags} --plain", *released["typed"])
    assert_kept(document("convert last - --format json"), released["replay"])
    assert_kept(document("info last --json"), released["info"])


def test_the_daily_game_is_the_board_of_its_date(home, printed):
    printed("--daily --plain", "f 1 1")
    [(day,)] = query(home, "SELECT daily FROM games")
    board = printed(f"generate --daily {day} --format tatham")
    assert printed("convert last - --format tatham") == board


@pytest.mark.parametrize("line", V2["statuses"])
def test_exit_statuses_stay(line, install, command):
    install("games-v2.sqlite3")
    status, output, errors = command(line)
    assert status == V2["statuses"][line], errors
    if status:
        assert errors
        assert not output


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_gives_128_plus_its_number(number):
    line = [COMMAND, "--plain", "--board", "layout.txt"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert any(b"#" in row for row in game.stdout)
        game.send_signal(number)
        assert game.wait(timeout=60) == 128 + number


@pytest.mark.parametrize(
    ("typed", "words"), [(["1 1"], "Game over"), (["f 1 1", "1 2"], "You win")]
)
def test_the_end_messages_keep_their_words(typed, words, printed):
    Path("pair.txt").write_text("*.\n")
    assert words in printed("--plain --board pair.txt", *typed)


def test_a_source_can_be_standard_input(document):
    position = V2["files"]["endgame.mine"].split()
    assert_kept(document("analyze - --json", *position), V2["json"]["analyze endgame.mine --json"])


def test_mbf_is_written_by_its_extension(printed):
    printed("convert layout.txt out.mbf")
    assert Path("out.mbf").read_bytes() == bytes.fromhex("04 03 00 02 00 00 02 01")


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_worksheet_has_positions_with_an_answer(pattern, printed):
    sheet = printed(f"practice --pattern {pattern} --print 2 --seed 2")
    first, second = map(View.from_text, sheet.split("\n\n"))
    assert all(analysis.safe or analysis.mines for analysis in map(analyze, (first, second)))


def test_lost_games_are_saved_by_player_and_seed(document):
    line = "bench --player random --games 2 --seed 4 --debug --save-losses lost --json"
    assert document(line)["results"][0]["lost_seeds"] == [4, 5]
    assert document("review lost/random-5.json --json")["outcome"] == "lost"


@posix_only
def test_the_exec_protocol_stays(document):
    Path("echo.py").write_text(
        "import json, os, sys\n"
        "told = [os.environ['CAMPO_MINADO_' + name] for name in ('PLAYER_SEED', 'FIRST_CLICK')]\n"
        "position = [input() for _ in range(3)]\n"
        "with open('told.json', 'w') as file:\n"
        "    json.dump([*told, position], file)\n"
        "print('1 2 0 0', flush=True)\n"
        "sys.stdin.read()\n"
    )
    player = shlex.quote(f"exec:{shlex.quote(sys.executable)} echo.py")
    line = f"bench --player {player} -r 2 -c 3 -m 0 --games 1 --debug --json"
    assert_kept(document(line)["results"], [{"wins": 1, "faults": 0}])
    seed, *told = json.loads(Path("told.json").read_text())
    assert 0 <= int(seed) < 2**31
    assert told == ["opening", ["3x2x0", "HHH", "HHH"]]
