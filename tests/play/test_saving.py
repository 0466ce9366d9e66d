"""Games come back as they were left."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campo_minado.board import LEVELS, Board, Rules, measure
from campo_minado.cli.sources import load_record
from campo_minado.game.playback import Playback
from campo_minado.game.record import Game, Origin
from campo_minado.game.task import finish as run_to_end
from campo_minado.play import stopwatch
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.settings.bindings import Command
from campo_minado.storage import games as game_rows
from campo_minado.storage import schema
from support import COMMAND, ROOT, run
from support.storage import (
    begin_expert,
    finish,
    leave,
    locked,
    obey,
    safe_cells,
    stored_games,
    stored_record,
    told,
)

EXPERT = LEVELS["expert"]
cells = st.tuples(st.integers(0, 4), st.integers(0, 4))
COMMANDS = ["open", "chord", "mark", "undo", "redo", "odds"]


@pytest.fixture
def begun(window):
    return partial(begin_expert, window)


def facts(record):
    """All but the moment at which the first mines were laid, which is not stored."""
    return vars(record) | {"events": (record.layouts, record.actions)}


@given(st.lists(st.tuples(st.sampled_from(COMMANDS), cells), max_size=30), st.integers(0, 99))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_the_stored_record_replays_to_the_live_state(window, store, commands, seed):
    game = window(Session.new(Rules(5, 5, 4, "safe"), seed))
    boards = [str(game.board)]
    for command, cell in [("flag", (0, 0)), ("open", (2, 2)), *commands]:
        changes = game.board.changes
        obey(game, command, cell)
        boards += [str(game.board)] * (game.board.changes != changes)
    record = stored_record(store, None)
    assert facts(record) == facts(game.session.record)
    replayed = Game.replayed(record)
    assert (str(replayed.board), replayed.outcome) == (boards[-1], game.session.game.outcome)

    playback = Playback(record)
    for position in [*range(len(boards)), *reversed(range(len(boards)))]:
        playback.seek(position)
        assert str(playback.board) == boards[position]


def test_time_away_and_time_before_the_first_opening_do_not_count(window, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    game = window(Session.new(EXPERT))
    obey(game, "flag", (0, 0))
    now.seconds = 50
    obey(game, "open", (8, 8))
    now.seconds = 57.5
    game.save()
    leave(game)
    now.seconds = 1000
    resumed = window()
    resumed.resume()
    now.seconds = 1002
    assert (resumed.session.clock.ms, str(resumed.board)) == (9500, str(game.board))


def test_a_new_game_does_not_destroy_an_unfinished_one(begun, window):
    first = begun()
    leave(first)
    finish(begun())
    assert facts(window().session.record) == facts(first.session.record)


def test_a_no_guess_retry_keeps_its_first_cell_even_once_stored(begun, window, store):
    first = begun(EXPERT._replace(no_guess=True)).session
    retry = window(first.again())
    retry.suspend()
    assert (
        len(store.read(game_rows.unfinished, 9)) == 1
    )  # the retry holds nothing of the player's yet
    obey(retry, "chord", (8, 8))
    retry = window().session.again()
    assert (retry.record.start, str(retry.board)) == ((8, 8), str(first.board))
    assert retry.game.assisted
    assert not retry.can_undo()
    assert not first.can_undo()


def test_two_windows_on_one_game_each_keep_their_own_moves(begun, window, store):
    leave(begun())
    first, second = window(), window()
    obey(first, "mark", first.board.layout.mine_cells()[0])
    finish(second)
    finish(first)
    for number, game in enumerate((first, second), 1):
        assert told(game).count("now counts as assisted") == 1
        assert facts(stored_record(store, number)) == facts(game.session.record)
    assert [(game["id"], game["assisted"]) for game in stored_games()] == [(2, True), (1, True)]


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_mere_look_from_a_second_window_makes_a_game_assisted(begun, window, is_paused):
    first = begun()
    if is_paused:
        first.do(Command.PAUSE)
    leave(window())
    if is_paused:
        first.do(Command.PAUSE)
    finish(first)
    assert first.session.record.origin is Origin.SEEN
    assert [game["assisted"] for game in stored_games()] == [True]


def test_a_game_that_was_left_or_a_resume_that_was_cancelled_is_no_help(begun, window):
    first = begun()
    elsewhere = window(Session.new(EXPERT))
    with closing(elsewhere.picker.resume(1)) as loading:
        next(loading)()  # loaded, but never shown
    first.suspend()
    first.picker.play(Session.new(EXPERT))
    leave(window())
    finish(window())
    assert [game["assisted"] for game in stored_games()] == [False]
    assert not run_to_end(first.picker.resume(1))
    assert "ended" in told(first)


@pytest.mark.parametrize("is_killed", [False, True])
def test_another_process_counts_only_while_it_lives(window, is_killed):
    with spawn("--level", "expert") as other:
        other.stdin.write("f 1 1\nf 1 2\n")  # by the second's board, the first is stored
        other.stdin.flush()
        boards = 0
        while boards < 3:
            boards += other.stdout.readline().startswith("Mines left")
        if is_killed:
            other.kill()
            other.wait()
        game = window()
        game.save()
        assert game.session.game.assisted != is_killed
        other.communicate()


def test_line_mode_stores_the_clock_while_it_waits(home, begun, monkeypatch):
    monkeypatch.setattr("campo_minado.play.autosave._CLOCK_MS", 10)
    game = begun()
    game.session.clock.stop(7000)
    game.session.clock.start()
    deadline = time.monotonic() + 20
    with game.autosave.saving_the_clock(), closing(sqlite3.connect(home / "games.sqlite3")) as db:
        while db.execute("SELECT ms FROM games").fetchone()[0] < 7000:
            assert time.monotonic() < deadline


def test_an_exported_game_sets_no_record_unless_it_was_over(begun, window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen, over = begun(), begun()
    finish(over)
    for game in (seen, over):
        obey(game, "export")
    leave(seen)
    finish(window())
    assert [(game["id"], game["assisted"]) for game in stored_games()] == [(2, False), (1, True)]


def stored_figures(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        return db.execute("SELECT outcome, bbbv, solved_bbbv FROM results").fetchall()


@pytest.mark.parametrize("is_left_at_once", [False, True])
def test_a_large_boards_result_is_stored_before_its_figures(home, begun, is_left_at_once):
    game = begun(Rules(101, 100, 2000))
    game.do(Command.OPEN, game.board.layout.mine_cells()[0])
    game.context.tasks.finish(TaskKind.FOREGROUND)
    assert (stored_figures(home), game.context.outbox.fault) == ([("lost", 0, 0)], None)
    bbbv, _, solved = measure(game.board.layout, game.board)
    if is_left_at_once:
        obey(game, "undo")
        obey(game, "open", next(safe_cells(game.board)))
        assert [(game["bbbv"], game["solved_bbbv"]) for game in stored_games()] == [(bbbv, solved)]
    else:
        game.context.tasks.finish(TaskKind.RESULT)
    assert stored_figures(home) == [("lost", bbbv, solved)]


def test_a_game_whose_mines_a_command_has_shown_sets_no_record(begun):
    live = begun()
    converted = run("convert", "last", "-", "--format", "text")
    assert "*" in converted.stdout
    assert "no longer set a record" in " ".join(converted.stderr.split())
    finish(live)
    assert live.session.game.assisted
    assert [game["assisted"] for game in stored_games()] == [True]


def test_info_tells_nothing_of_an_unfinished_games_mines_and_leaves_it_alone(begun):
    live = begun()
    info = json.loads(run("info", "last", "--json").stdout)
    assert (info["clicks"], info["share_id"], info["bbbv"], info["openings"]) == (
        1,
        None,
        None,
        None,
    )
    finish(live)
    assert [game["assisted"] for game in stored_games()] == [False]


def test_a_stale_window_cannot_abandon_a_game_that_goes_on_elsewhere(begun, window):
    stale, live = begun(), window()
    obey(live, "open", next(safe_cells(live.board)))
    stale.do(Command.NEW)
    stale.answer(True)
    assert facts(window().session.record) == facts(live.session.record)
    assert stored_games() == []


def test_a_game_that_was_stored_after_the_menu_offered_it_can_be_continued(window, home):
    finish(begin_expert(window))
    with locked(home):
        game = begin_expert(window)
        game.suspend()
        [offered] = game.picker.unfinished()
    assert offered.number is None
    assert game.picker.unfinished()[0].number == 2
    assert run_to_end(game.picker.resume(offered.number))


@pytest.mark.parametrize("is_in_hand", [True, False])
def test_a_game_given_up_elsewhere_cannot_be_continued(begun, window, is_in_hand):
    menu = begun() if is_in_hand else begun() and window(Session.new(EXPERT))
    menu.suspend()
    [offered] = menu.picker.unfinished()
    other = window()
    other.do(Command.NEW)
    other.answer(True)
    assert not run_to_end(menu.picker.resume(offered.number))
    assert "ended in another window" in told(menu)
    assert menu.picker.unfinished() == []


def test_a_huge_opening_undone_again_and_again_is_exported_and_read_back(window, tmp_path):
    game = window(Session.new(Rules(1000, 1000, 70_000), seed=3))
    obey(game, "open", (10, 10))
    for command in ("undo", "redo") * 25:
        obey(game, command)
    assert run("convert", "last", tmp_path / "u.json").returncode == 0
    assert facts(load_record(str(tmp_path / "u.json"))) == facts(game.session.record)


def script(seed):
    """The lines that win the Expert game of `seed`, with some flags, and the boards on the way."""
    board, lines, boards = Board(EXPERT, seed), [], []
    for row, col in [(8, 8), *((row, col) for row in range(16) for col in range(30))]:
        is_mine = bool(board.layout) and board.layout.is_mine(row, col)
        if board.tile(row, col) == "#" and (board.flag if is_mine else board.open)(row, col):
            lines.append(f"{'f' * is_mine} {row + 1} {col + 1}\n")
            boards.append(str(board))
    return lines, boards


def spawn(*args):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([COMMAND, "--plain", *map(str, args)], text=True, **pipes)


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_game_loses_at_most_the_move_in_flight(seed, window):
    lines, boards = script(seed)
    with spawn("--level", "expert", "--seed", seed) as game:
        game.stdin.write("".join(lines[:-1]))
        game.stdin.flush()
        shown = -1  # the first board comes before any move
        for _ in range(Random(seed).randrange(100, 3000)):
            shown += game.stdout.readline().startswith("Mines left")
        game.kill()
        shown += game.stdout.read().count("Mines left")
    resumed = window().session
    stored = len(resumed.record.actions)
    assert stored in (shown - 1, shown)
    assert str(resumed.board) == boards[stored - 1]


def test_two_processes_at_once_both_keep_their_games():
    with (
        spawn("--level", "expert", "--seed", 1) as one,
        spawn("--level", "expert", "--seed", 2) as two,
    ):
        for game, seed in ((one, 1), (two, 2)):
            game.stdin.write("".join(script(seed)[0]))
            game.stdin.close()
        outputs = [one.stdout.readline, two.stdout.readline]
        while "".join(read() for read in outputs):
            pass
    games = stored_games()
    assert [game["won"] for game in games] == [True, True]
    assert sorted(game["clicks"] for game in games) == sorted(len(script(n)[0]) for n in (1, 2))


@pytest.fixture
def released_database(home):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "games-v1.sqlite3", home / "games.sqlite3")
    return home / "games.sqlite3"


def test_a_version_1_database_opens_whole(released_database, store):
    games = stored_games()
    facts = [(g["id"], g["outcome"], g["seconds"], g["clicks"], g["assisted"]) for g in games]
    assert facts == [
        (1, "won", 5.25, 15, False),
        (2, "lost", 0.375, 2, True),
        (3, "abandoned", 0.375, 2, True),
    ]
    assert [Game.replayed(stored_record(store, g["id"])).outcome for g in games] == [
        "won",
        "lost",
        "unfinished",
    ]
    resumed = run("--resume", "--plain").stdout
    assert "4x6, 5 mines, only first cell safe, flags required" in resumed
    assert "Mines left: 4. Time: 1:01." in resumed
    assert "\n1 F ? " in resumed


def test_a_migration_runs_once_and_keeps_the_games(released_database, monkeypatch, store):
    added = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    before = stored_record(store, 1)
    monkeypatch.setattr(schema, "MIGRATIONS", added)
    store.close()
    assert stored_record(store, 1) == stored_record(store, 1) == before
    with closing(sqlite3.connect(released_database)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(added),)
