"""Whatever is wrong with the disk, the game plays, says so once, and destroys nothing."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from campo_minado.board import LEVELS
from campo_minado.play.session import Session
from support import COMMAND, posix_only, run
from support.storage import obey, stored_games

MOVES = "f 1 1\n1 5\n2 1\n3 1\n4 1\n4 3\n4 4\n4 5\n"
FIELD = "*.... ..... ....* .*..."


@pytest.fixture
def play(layout_file):
    def play(moves=MOVES, prefix=(), **options):
        command = [*prefix, COMMAND, "--plain", *layout_file(FIELD)]
        result = subprocess.run(command, input=moves, capture_output=True, text=True, **options)
        assert (result.returncode, result.stderr) == (0, "")
        return " ".join(result.stdout.split())

    return play


def assert_plays_unsaved(output, why):
    assert "You win" in output
    assert output.count("Not saving") == 1
    assert why in output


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
def test_a_read_only_folder_still_shows_its_statistics(home, play):
    as_user = ()
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions, and setpriv is absent")
        as_user = ("setpriv", "--bounding-set", "-dac_override", "--inh-caps", "-dac_override")
    play()
    (home / "games.sqlite3").chmod(0o444)
    home.chmod(0o555)
    try:
        assert_plays_unsaved(play(prefix=as_user), "read-only")
        assert b"1 game, 1 won" in subprocess.check_output([*as_user, COMMAND, "stats"])
    finally:
        home.chmod(0o755)


@pytest.mark.parametrize("keep", [0, 5000], ids=["not a database", "cut short"])
def test_a_damaged_file_is_set_aside_and_a_new_one_takes_over(home, play, keep):
    play()
    database = home / "games.sqlite3"
    damaged = database.read_bytes()[:keep] + b"junk" * 100
    database.write_bytes(damaged)
    assert play().count("set aside") == 1
    [aside] = home.glob("games.sqlite3.damaged-*[0-9]")
    assert aside.read_bytes() == damaged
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


def test_moves_made_while_the_file_was_locked_are_stored_later(home, window, monkeypatch):
    waits, connect = [], sqlite3.connect

    def spy(path, timeout=0, **options):
        waits.append(timeout)
        return connect(path, timeout=0, **options)

    monkeypatch.setattr(sqlite3, "connect", spy)
    game = window(Session.new(LEVELS["expert"]))
    obey(game, "flag", (0, 0))
    with closing(sqlite3.connect(home / "games.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        obey(game, "open", (8, 8))
        waits.clear()
        game.put_down()
        assert waits == [0]  # only the first attempt holds the game up
    [news] = game.take_news()
    assert "locked" in news.text
    game.put_down()
    assert str(window().board) == str(game.board)
