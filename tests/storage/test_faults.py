"""Whatever is wrong with the disk, the game plays, says so, and destroys nothing."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from campo_minado.board import LEVELS
from campo_minado.game.record import Game
from campo_minado.game.task import finish as all_of
from campo_minado.play.session import Session
from campo_minado.settings.bindings import Command
from campo_minado.storage import folders, game_lists, games, schema
from support import COMMAND, ROOT, posix_only, run
from support.storage import (
    begin_expert,
    finish,
    leave,
    locked,
    obey,
    stored_games,
    stored_record,
    told,
)

MOVES = "f 1 1\n1 5\n2 1\n3 1\n4 1\n4 3\n4 4\n4 5\n"
FIELD = "*.... ..... ....* .*..."


@pytest.fixture
def play(layout_file):
    def play(moves=MOVES, prefix=(), **options):
        command = [*prefix, COMMAND, "--plain", *layout_file(FIELD)]
        result = subprocess.run(command, input=moves, capture_output=True, text=True, **options)
        assert result.returncode == (1 if "is lost" in " ".join(result.stderr.split()) else 0)
        assert bool(result.stderr) == ("Not saving" in result.stdout)
        return " ".join((result.stdout + result.stderr).split())

    return play


@pytest.fixture
def begun(window):
    return lambda: begin_expert(window)


def assert_plays_unsaved(output, why):
    assert "You win" in output
    assert output.count("Not saving") == 1
    assert why in output
    assert output.count("is lost") == 1


def change(home, statement):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute(statement)


def test_a_file_where_the_folder_should_be(home, play):
    home.write_text("mine")
    assert_plays_unsaved(play(), "a file is in the way")
    assert home.read_text() == "mine"


@posix_only
def test_a_full_disk(play):
    import resource

    output = play(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert_plays_unsaved(output, "the disk is full")


@posix_only
@pytest.mark.parametrize("release", [None, "games-v2.sqlite3"])
@pytest.mark.parametrize("command", ["stats", "review last", "info last"])
def test_reading_needs_no_room(home, play, command, release):
    import resource

    play()
    if release:
        shutil.copy(ROOT / "tests" / "fixtures" / release, home / "games.sqlite3")
    result = subprocess.run(
        [COMMAND, *command.split()],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert re.search(rb"[Ww]on|Lost|unfinished|Not finished|moves", result.stdout)


@pytest.fixture
def as_user():
    """What to put before a command so that permissions bind it."""
    if os.geteuid() != 0:
        return ()
    if not shutil.which("setpriv"):
        pytest.skip("root ignores permissions, and setpriv is absent")
    drop = "-dac_override,-dac_read_search"
    return ("setpriv", "--bounding-set", drop, "--inh-caps", drop)


@contextmanager
def with_mode(path, mode):
    before = path.stat().st_mode
    path.chmod(mode)
    try:
        yield
    finally:
        path.chmod(before)


def said(*command):
    result = subprocess.run(command, input="", capture_output=True, text=True)
    return " ".join((result.stdout + result.stderr).split())


@posix_only
def test_a_read_only_folder_still_shows_its_statistics(home, play, as_user):
    play()
    with with_mode(home / "games.sqlite3", 0o444), with_mode(home, 0o555):
        assert_plays_unsaved(play(prefix=as_user), "read-only")
        assert "1 game, 1 won" in said(*as_user, COMMAND, "stats")


@posix_only
@pytest.mark.parametrize("command", ["replay last --plain", "info 1", "review 1", "analyze last"])
def test_a_read_only_folder_still_shows_an_unfinished_game(home, begun, as_user, command):
    leave(begun())
    with with_mode(home / "games.sqlite3", 0o444), with_mode(home, 0o555):
        result = subprocess.run([*as_user, COMMAND, *command.split()], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout


def test_a_locked_file_shows_no_mines_of_a_game_that_could_still_set_a_record(home, begun):
    begun()
    with locked(home):
        refused = run("convert", "1", "-", "--format", "text")
    assert (refused.returncode, refused.stdout, "locked" in refused.stderr) == (1, "", True)


@posix_only
def test_a_damaged_game_in_a_read_only_file_is_called_damaged(home, play, as_user):
    play("1 5\n")
    change(home, "DELETE FROM layouts")
    with with_mode(home / "games.sqlite3", 0o444), with_mode(home, 0o555):
        assert "game 1 is damaged" in said(*as_user, COMMAND, "--resume", "--plain").lower()


@posix_only
def test_a_file_that_was_read_only_for_a_while_is_written_again(home, play, as_user):
    play()
    with with_mode(home / "games.sqlite3", 0o444):
        assert "1 game, 1 won" in said(*as_user, COMMAND, "stats")
    (home / "games.sqlite3-shm").touch(0o444)  # as any other reader would have left it
    assert "Not saving" not in play(prefix=as_user)
    assert len(stored_games()) == 2


@posix_only
def test_a_read_only_copy_with_a_log_but_no_index_is_read_whole(home, begun, as_user, monkeypatch):
    begun()
    copy = shutil.copytree(home, home.with_name("copy"), ignore=shutil.ignore_patterns("*-shm"))
    monkeypatch.setenv("CAMPO_MINADO_HOME", str(copy))
    with with_mode(copy, 0o555):
        assert "Mines left: 99" in said(*as_user, COMMAND, "--resume", "--plain")


@posix_only
def test_a_folder_that_cannot_be_entered_is_no_empty_history(home, play, as_user):
    play()
    with with_mode(home, 0o000):
        assert "cannot use" in said(*as_user, COMMAND, "stats")


def test_an_older_read_only_file_is_brought_up_to_date_in_memory(home, play, store, monkeypatch):
    play()
    before = (home / "games.sqlite3").read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("UPDATE results SET ms = 7",)))
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert store.read(game_lists.finished_games, [1])[0].ms == 7
    assert (home / "games.sqlite3").read_bytes() == before


@pytest.mark.parametrize("size", [0, 1])
def test_a_file_cut_to_nothing_is_no_empty_history(home, play, size):
    play()
    os.truncate(home / "games.sqlite3", size)
    assert "set aside" in said(COMMAND, "stats")


@pytest.mark.parametrize("keep", [0, 5000], ids=["not a database", "cut short"])
def test_a_damaged_file_is_set_aside_and_a_new_one_takes_over(home, play, keep):
    play()
    database = home / "games.sqlite3"
    damaged = database.read_bytes()[:keep] + b"junk" * 100
    database.write_bytes(damaged)
    assert play().count("set aside") == 1
    [in_thread] = home.glob("games.sqlite3.damaged-*[0-9]")
    assert in_thread.read_bytes() == damaged
    assert len(stored_games()) == 1


def test_a_database_from_a_newer_version_is_left_untouched(home, play):
    play()
    change(home, "PRAGMA user_version = 99")
    before = (home / "games.sqlite3").read_bytes()
    assert_plays_unsaved(play(), "newer version")
    stats = run("stats")
    assert (stats.returncode, "newer version" in " ".join(stats.stderr.split())) == (1, True)
    assert [path.read_bytes() for path in home.iterdir()] == [before]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE layouts SET bitmap = x'00' WHERE game = 2",
        "UPDATE events SET action = 'dance' WHERE game = 2",
        "DELETE FROM layouts WHERE game = 2",
        "UPDATE events SET row = 99 WHERE game = 2",
    ],
)
def test_one_damaged_game_does_not_hide_the_one_before(home, play, damage):
    play("f 1 1\nf 1 2\n")
    play("1 5\n")
    change(home, damage)
    assert "game 2 is damaged" in run("--resume", "--plain").stdout.lower()
    assert "Mines left: 1." in run("--resume", "--plain").stdout


def test_moves_made_while_the_file_was_locked_are_stored_later(home, begun, store):
    game = begun()
    with locked(home):
        for cell in game.board.layout.mine_cells()[:3]:
            obey(game, "flag", cell)
            assert "locked" in str(game.context.outbox.fault)
    assert told(game).count("Not saving") == 1
    game.save()
    assert (game.context.outbox.fault, "works again" in told(game)) == (None, True)
    assert str(Game.replayed(stored_record(store, 1)).board) == str(game.board)
    with locked(home):
        obey(game, "flag")
    assert "Not saving" in told(game)


def test_only_the_first_attempt_waits_for_a_lock(home, begun, monkeypatch):
    game, statements, connect = begun(), [], sqlite3.connect

    def spy(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(statements.append)
        return connection

    game.context.store.close()
    with locked(home):
        monkeypatch.setattr(sqlite3, "connect", spy)
        for cell in game.board.layout.mine_cells()[:3]:
            obey(game, "flag", cell)
    waits = [int(text.split()[-1]) for text in statements if "busy_timeout" in text]
    assert len(waits) >= 3
    assert 0 < sum(waits) < 100


def test_games_that_end_under_a_lock_are_stored_afterwards_in_order(home, begun):
    game = begun()
    with locked(home):
        finish(game)
        game.do(Command.NEW)
        assert game.picker.unfinished() == []
        obey(game, "open", (8, 8))
        obey(game, "open", game.board.layout.mine_cells()[0])
        at_the_loss = game.result.measures
        obey(game, "undo")
        finish(game)
        game.do(Command.NEW)
        obey(game, "open", (8, 8))
        game.do(Command.NEW)
        game.answer(True)
        game.save()
        assert game.context.outbox.fault
    game.save()
    assert game.context.outbox.fault is None
    assert game.context.store.read(games.unfinished, 3) == []
    won, lost, abandoned = stored_games()
    assert (won["outcome"], won["assisted"], abandoned["outcome"]) == ("won", False, "abandoned")
    assert (lost["outcome"], lost["clicks"]) == ("lost", 2)
    assert lost["solved_bbbv"] == at_the_loss.solved_bbbv


def test_a_game_left_under_a_lock_is_resumed_with_all_its_moves(home, begun):
    game = begun()
    session = game.session
    with locked(home):
        obey(game, "flag", game.board.layout.mine_cells()[0])
        game.suspend()
        game.picker.play(Session.new(LEVELS["beginner"]))
        assert all_of(game.picker.resume(1))
        assert game.session is session
    finish(game)
    assert [(game["id"], game["assisted"]) for game in stored_games()] == [(1, False)]


def test_closing_tries_a_last_time(home, begun):
    game = begun()
    with locked(home):
        finish(game)
    leave(game)
    assert "is lost" not in told(game)
    assert [game["won"] for game in stored_games()] == [True]
    assert [path.name for path in home.iterdir()] == ["games.sqlite3"]


def test_a_lock_is_no_fault_while_everything_is_stored(home, begun):
    game = begun()
    game.do(Command.PAUSE)
    with locked(home):
        game.suspend()
        leave(game)
    assert told(game) == ""


def set_aside_by_another_window(home):
    for path in home.glob("games.sqlite3*"):
        path.rename(home / path.name.replace("sqlite3", "sqlite3.damaged"))


@posix_only
@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (shutil.rmtree, "stored again"),
        (lambda home: (home / "games.sqlite3").unlink(), "stored again"),
        (set_aside_by_another_window, "stored again"),
        (lambda home: os.truncate(home / "games.sqlite3", 0), "set aside"),
        (lambda home: (home / "games.sqlite3-wal").unlink(), ""),
    ],
    ids=["folder deleted", "file deleted", "set aside", "cut to nothing", "log deleted"],
)
def test_a_game_outlives_its_file(home, begun, mishap, words):
    game = begun()
    mishap(home)
    finish(game)
    assert words in told(game)
    assert [(game["won"], game["assisted"]) for game in stored_games()] == [(True, False)]
    assert str(Game.replayed(stored_record(game.context.store, 1)).board) == str(game.board)


def overwrite_start(home):
    """In another process, since closing a file gives up this one's locks on it."""
    code = "import sys; open(sys.argv[1], 'r+b').write(b'x' * 30_000)"
    subprocess.run([sys.executable, "-c", code, home / "games.sqlite3"], check=True)


@posix_only
def test_a_win_is_stored_again_as_soon_as_damage_is_found(home, begun):
    leave(begun())
    game = begun()
    overwrite_start(home)
    finish(game)
    assert "set aside" in told(game)
    assert [(game["won"], game["assisted"]) for game in stored_games()] == [(True, False)]


@posix_only
@pytest.mark.parametrize("mishap", [overwrite_start, shutil.rmtree])
@pytest.mark.parametrize("is_won", [True, False])
def test_a_game_is_stored_again_if_its_file_is_bad_when_it_is_left(
    home, begun, store, mishap, is_won
):
    leave(begun())
    game = begun()
    if is_won:
        finish(game)
    mishap(home)
    leave(game)
    assert ("stored again" if mishap is shutil.rmtree else "set aside") in told(game)
    assert str(Game.replayed(stored_record(store, None)).board) == str(game.board)
    assert len(stored_games()) == is_won


@posix_only
def test_damage_to_a_page_that_no_move_reads_is_found_when_a_game_is_left(home, begun, store):
    leave(begun())
    game = begun()
    code = "import sys; f = open(sys.argv[1], 'r+b'); f.seek(-4096, 2); f.write(b'x' * 4096)"
    subprocess.run([sys.executable, "-c", code, home / "games.sqlite3"], check=True)
    leave(game)
    assert "set aside" in told(game)
    assert str(Game.replayed(stored_record(store, None)).board) == str(game.board)


def test_the_game_played_last_is_the_latest_whatever_the_clock_says(begun, store, monkeypatch):
    def offered():
        return [(game.number, round(game.played_at)) for game in store.read(games.unfinished, 3)]

    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    first = begun()
    monkeypatch.setattr(time, "time", lambda: 1_700_000_000)
    second = begun()
    assert offered() == [(2, 1_700_000_000), (1, 1_800_000_000)]
    assert stored_record(store, None).seed == second.session.record.seed
    obey(first, "flag", first.board.layout.mine_cells()[0])
    assert offered() == [(1, 1_700_000_000), (2, 1_700_000_000)]


@posix_only
def test_a_paused_game_outlives_its_folder(home, begun, store):
    game = begun()
    game.do(Command.PAUSE)
    shutil.rmtree(home)
    game.suspend()
    assert len(store.read(games.unfinished, 9)) == 1


def journal_mode(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        return db.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's table of mounts")
@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize(
    ("kind", "mode"), [("nfs4", "delete"), ("fuse.sshfs", "delete"), ("xfs", "wal")]
)
def test_a_network_disk_gets_no_write_ahead_log(tmp_path, begun, monkeypatch, is_new, kind, mode):
    home = tmp_path / "my área" / "games"
    monkeypatch.setenv("CAMPO_MINADO_HOME", str(home))
    if not is_new:
        leave(begun())
    mounts = tmp_path / "mounts"
    point = f"{tmp_path}/my\\040área"
    mounts.write_text(f"a / ext4 rw\nb {point} {kind} rw\nc {point}/ga nfs rw\n", "utf-8")
    monkeypatch.setattr(folders, "_MOUNTS", str(mounts))
    game = begun()
    assert (game.context.outbox.fault, journal_mode(home)) == (None, mode)
    assert len(game.context.store.read(games.unfinished, 9)) == 2 - is_new


def test_a_disk_without_shared_memory_gets_no_write_ahead_log(home, begun, monkeypatch):
    leave(begun())
    version = schema.version

    def refuse_shared_memory(db):
        settings = [db.execute(f"PRAGMA {x}_mode").fetchone()[0] for x in ("locking", "journal")]
        if settings == ["normal", "wal"]:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMMAP
            raise error
        return version(db)

    monkeypatch.setattr(schema, "version", refuse_shared_memory)
    assert (begun().context.outbox.fault, journal_mode(home)) == (None, "delete")
