"""Whether a game had no flags: as it is stored, and as it is worked out for older games."""

import sqlite3
from contextlib import closing

import pytest

from campo_minado.board import LEVELS
from campo_minado.game.record import Record
from campo_minado.play.session import Session
from campo_minado.storage.results import fill_in_flag_use
from support.storage import finish, leave, obey, safe_cells, stored_games, writing_to

START = (8, 8)
# By name: the commands, each with the kind of cell that it is given on, and the `no_flags`.
GAMES = {
    "no flag click": ([], True),
    "a flag on a mine": ([("flag", "mine")], False),
    "a flag taken off again": ([("flag", "safe"), ("flag", "safe")], False),
    "a flag undone": ([("flag", "safe"), ("undo", "safe")], False),
    "a flag click on an open cell": ([("flag", "open")], True),
    "a question mark": ([("mark", "mine")], True),
}


def begin(window, commands):
    game = window(Session(Record(LEVELS["intermediate"], seed=1)))
    obey(game, "open", START)
    mine = game.board.layout.mine_cells()[0]
    cells = {"mine": mine, "safe": next(safe_cells(game.board)), "open": START}
    for command, cell in commands:
        obey(game, command, cells[cell])
    return game


def execute(home, sql):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        return db.execute(sql).fetchall()


def make_old(home):
    """Forget the answers, and work them out as the migration does."""
    execute(home, "UPDATE games SET no_flags = NULL")
    with writing_to(home) as db:
        fill_in_flag_use(db)


@pytest.mark.parametrize("name", GAMES)
def test_only_a_flag_that_was_placed_counts_in_new_and_in_old_games(name, home, window):
    commands, no_flags = GAMES[name]
    finish(begin(window, commands))
    assert execute(home, "SELECT no_flags FROM games") == [(no_flags,)]
    make_old(home)
    assert stored_games()[0]["no_flags"] is no_flags
    assert execute(home, "SELECT no_flags FROM games") == [(no_flags,)]


def test_a_flag_is_remembered_when_the_game_is_resumed(window):
    leave(begin(window, GAMES["a flag taken off again"][0]))
    finish(window())
    assert stored_games()[0]["no_flags"] is False


@pytest.mark.parametrize("damage", ["UPDATE layouts SET bitmap = x'00'", "DELETE FROM layouts"])
def test_a_damaged_old_game_with_a_flag_click_counts_as_flagged(damage, home, window):
    finish(begin(window, GAMES["a flag on a mine"][0]))
    execute(home, damage)
    make_old(home)
    assert stored_games()[0]["no_flags"] is False
