"""Games come back as they were left."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campo_minado import stopwatch
from campo_minado.board import LEVELS, Action, Board, Move, Rules
from campo_minado.playback import Playback
from campo_minado.record import Game, Origin
from campo_minado.session import Session
from campo_minado.storage import Store, schema, stored_record
from support import COMMAND, ROOT, run
from support.storage import safe_moves, stored_games

EXPERT = LEVELS["expert"]
cells = st.tuples(st.integers(0, 4), st.integers(0, 4))
acts = st.builds(Move, st.sampled_from(Action), cells) | st.sampled_from(
    ["undo", "redo", "note_odds"]
)


def begun(store, seed=None):
    session = Session.new(EXPERT, store, seed)
    session.play(Move(Action.OPEN, (8, 8)))
    session.save()
    return session


def finish(session):
    for move in safe_moves(session):
        session.play(move)
    session.save()


@given(st.lists(acts, max_size=30), st.integers(0, 99))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_the_stored_record_replays_to_the_live_state(store, acts, seed):
    session = Session.new(Rules(5, 5, 4, "safe"), store, seed)
    boards = [str(session.board)]
    for act in [Move(Action.OPEN, (2, 2)), *acts]:
        if session.play(act) if isinstance(act, Move) else getattr(session, act)():
            boards.append(str(session.board))
        session.save()
    record = stored_record(None)
    assert record == session.record
    replayed = Game.replayed(record)
    assert (str(replayed.board), replayed.outcome) == (boards[-1], session.game.outcome)

    playback = Playback(record)
    for position in [*range(len(boards)), *reversed(range(len(boards)))]:
        playback.seek(position)
        assert str(playback.board) == boards[position]


def test_time_away_and_time_before_the_first_opening_do_not_count(store, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    session = Session.new(EXPERT, store)
    session.play(Move(Action.FLAG, (0, 0)))
    now.seconds = 50
    session.play(Move(Action.OPEN, (8, 8)))
    session.save()
    now.seconds = 57.5
    session.save()  # a tick of the clock, and then the process dies
    now.seconds = 1000
    resumed = Session.resumed(store)
    resumed.run_clock()
    now.seconds = 1002
    assert (resumed.clock.ms, str(resumed.board)) == (9500, str(session.board))


def test_a_new_game_does_not_destroy_an_unfinished_one(store):
    first = begun(store)
    finish(begun(store))
    assert Session.resumed(store).record == first.record


def test_a_no_guess_retry_keeps_its_first_cell_even_once_stored(store):
    session = Session.new(EXPERT._replace(no_guess=True), store)
    session.play(Move(Action.OPEN, (3, 20)))
    retry = session.again()
    retry.save()
    assert Session.resumed(store) is None  # it holds nothing of the player's yet
    retry.play(Move(Action.CHORD, (3, 20)))
    retry.save()
    retry = Session.resumed(store).again()
    assert (retry.record.start, str(retry.board)) == ((3, 20), str(session.board))
    assert retry.game.assisted
    assert not retry.undo()
    assert not session.undo()


def test_two_windows_on_one_game_each_keep_their_own_moves(store):
    begun(store)
    with closing(Store()) as other_store:
        first, second = Session.resumed(store), Session.resumed(other_store)
        first.play(Move(Action.MARK, first.record.layout.mine_cells()[0]))
        first.save()
        finish(second)
        finish(first)
    assert second.record.origin is Origin.SEEN
    assert "now counts as assisted" in other_store.take_notices()[0]
    assert (stored_record(1), stored_record(2)) == (first.record, second.record)
    assert [(game["id"], game["assisted"]) for game in stored_games()] == [(2, True), (1, False)]


def test_a_game_whose_mines_a_command_has_shown_sets_no_record(store):
    live = begun(store)
    assert "*" in run("convert", "last", "-", "--format", "text").stdout
    finish(live)
    assert not live.is_personal_best
    assert [game["assisted"] for game in stored_games()] == [True]


def test_a_stale_window_cannot_abandon_a_game_that_goes_on_elsewhere(store):
    stale = begun(store)
    live = Session.resumed(store)
    live.play(next(safe_moves(live)))
    live.save()
    stale.abandon()
    assert Session.resumed(store).record == live.record
    assert stored_games() == []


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
def test_a_killed_game_loses_at_most_the_move_in_flight(seed, store):
    lines, boards = script(seed)
    with spawn("--level", "expert", "--seed", seed) as game:
        game.stdin.write("".join(lines[:-1]))
        game.stdin.flush()
        shown = -1  # the first board comes before any move
        for _ in range(Random(seed).randrange(100, 3000)):
            shown += game.stdout.readline().startswith("Mines left")
        game.kill()
        shown += game.stdout.read().count("Mines left")
    resumed = Session.resumed(store)
    stored = len(resumed.record.events)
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
        while lines := "".join(read() for read in outputs):
            assert "Not saving" not in lines
    games = stored_games()
    assert [game["won"] for game in games] == [True, True]
    assert sorted(game["clicks"] for game in games) == sorted(len(script(n)[0]) for n in (1, 2))


@pytest.fixture
def released_database(home):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "games-v1.sqlite3", home / "games.sqlite3")
    return home / "games.sqlite3"


def test_a_version_1_database_opens_whole(released_database):
    games = stored_games()
    facts = [(g["id"], g["outcome"], g["seconds"], g["clicks"], g["assisted"]) for g in games]
    assert facts == [
        (1, "won", 5.25, 15, False),
        (2, "lost", 0.375, 2, True),
        (3, "abandoned", 0.375, 2, True),
    ]
    assert [Game.replayed(stored_record(g["id"])).outcome for g in games] == [
        "won",
        "lost",
        "unfinished",
    ]
    resumed = run("--resume", "--plain").stdout
    assert "4x6, 5 mines, no opening, flags required" in resumed
    assert "Mines left: 4. Time: 1:01." in resumed
    assert "\n1 F ? " in resumed


def test_a_migration_runs_once_and_keeps_the_games(released_database, monkeypatch):
    added = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    before = stored_record(1)
    monkeypatch.setattr(schema, "MIGRATIONS", added)
    assert stored_record(1) == stored_record(1) == before
    with closing(sqlite3.connect(released_database)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(added),)
