"""Stored games for tests and benchmarks."""

import json
from random import Random

from campo_minado.board import LEVELS, Action, Move
from campo_minado.storage.database import Database
from support import run


def safe_moves(session):
    """Opening moves that win the game, once its mines are dealt."""
    board = session.board
    for row in range(board.rules.rows):
        for col in range(board.rules.cols):
            if not board.layout.is_mine(row, col) and board.tile(row, col) == "#":
                yield Move(Action.OPEN, (row, col))


def fill_history(folder, count):
    """`count` finished games of the three levels. They have results, but no moves."""
    rng = Random(1)
    kinds = [rng.randint(1, len(LEVELS)) for _ in range(count)]
    outcomes = ("won", "lost")

    def insert(db):
        db.executemany("INSERT INTO kinds VALUES (NULL, ?, ?, ?, ?, ?, ?)", LEVELS.values())
        db.executemany(
            "INSERT INTO games (kind, started_at, played_at, origin, can_continue)"
            " VALUES (?, ?, ?, 'dealt', 0)",
            ((kind, n, n) for n, kind in enumerate(kinds)),
        )
        db.executemany(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, 150, 150, 200)",
            (
                (n, kind, 1.7e9 + n, rng.choice(outcomes), rng.randrange(1000, 300_000))
                for n, kind in enumerate(kinds, 1)
            ),
        )

    database = Database(str(folder), print)
    database.write(insert)
    database.close()


def stored_games():
    return json.loads(run("stats", "--json").stdout)["games"]
