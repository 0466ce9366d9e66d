"""Stored games for tests and benchmarks."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from campo_minado.board import LEVELS, Action, Move, measure
from campo_minado.coach.drills.supply import example
from campo_minado.game.playback import Ending
from campo_minado.game.record import Game, Record
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.settings.bindings import Command
from campo_minado.storage import games
from campo_minado.storage.store import Store
from support import layout_of, run


def obey(game, command, cell=None):
    """Give the controller a command, and see all its work through."""
    game.do(Command(command), cell)
    if game.question and game.question.can_be_passed_over:
        game.answer(True)
    game.context.tasks.finish(TaskKind.FOREGROUND)
    game.save()
    for kind in TaskKind:
        game.context.tasks.finish(kind)


def leave(game):
    """Close the game's window."""
    game.close()
    game.context.close()


def safe_cells(board):
    """The cells that win the game, once its mines are dealt."""
    for row in range(board.rules.rows):
        for col in range(board.rules.cols):
            if not board.layout.is_mine(row, col) and board.tile(row, col) == "#":
                yield row, col


def begin_expert(window, rules=LEVELS["expert"]):
    game = window(Session.new(rules))
    obey(game, "open", (8, 8))
    return game


def finish(game):
    for cell in safe_cells(game.board):
        obey(game, "open", cell)


def told(game):
    return " ".join(message.text for message in game.context.messages.take())


@contextmanager
def locked(home):
    """Another program holds the database's lock."""
    with closing(sqlite3.connect(home / "games.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def writing_to(folder):
    with closing(Store(print)) as store:
        store.path = str(Path(folder, "games.sqlite3"))
        with store.transaction(is_writing=True) as db:
            yield db


def stored_record(store, number):
    return store.read(games.load, number).record


def fill_history(folder, count):
    """`count` finished games of the three levels. They have results, but no moves."""
    rng = Random(1)
    kinds = [rng.randint(1, len(LEVELS)) for _ in range(count)]
    outcomes = ("won", "lost")

    def insert(db):
        db.executemany(
            "INSERT INTO kinds VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, '')",
            [rules[:6] for rules in LEVELS.values()],
        )
        db.executemany(
            "INSERT INTO games (kind, started_at, played_at, origin, can_continue, no_flags)"
            " VALUES (?, ?, ?, 'dealt', 0, ?)",
            ((kind, n, n, n % 4 == 0) for n, kind in enumerate(kinds)),
        )
        db.executemany(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, 150, 150, 200)",
            (
                (n, kind, 1.7e9 + n, rng.choice(outcomes), rng.randrange(1000, 300_000))
                for n, kind in enumerate(kinds, 1)
            ),
        )

    with writing_to(folder) as db:
        insert(db)


def store_game(store, picture, *cells, outcome=None, ms_per_move=1000):
    """A finished game on a layout, with those cells opened."""
    layout = layout_of(picture) if isinstance(picture, str) else picture
    game = Game.replayed(Record(layout.rules(), layout, start=cells[0]))
    for number, cell in enumerate(cells):
        game.log(ms_per_move * number, Move(Action.OPEN, cell))
    bbbv, _, solved = measure(layout, game.board)
    ending = Ending(1.7e9, outcome or game.outcome, game.ms, bbbv, solved, game.clicks)
    store.write(games.save, None, game, game.ms, ending, outcome == "abandoned")


def add_reviews(folder):
    """Each game of `fill_history` gets two mistakes, and one in four of those an answer."""
    with writing_to(folder) as db:
        db.execute(
            "INSERT INTO reviews SELECT game, CASE WHEN outcome = 'won' THEN NULL"
            " WHEN game % 3 THEN 'mistake' ELSE 'bad_luck' END, 0, 1 FROM results"
        )
        for event, pattern in enumerate(("b1", "1-2")):
            row = (event, pattern, example(pattern).view.to_text())
            db.execute("INSERT INTO mistakes SELECT game, ?, ?, ? FROM results", row)
        db.execute(
            "INSERT INTO answers SELECT NULL, finished_at, 'b1', game % 20 > 0, game, 0"
            " FROM results WHERE game % 2 = 0"
        )


def stored_games():
    return json.loads(run("stats", "--json").stdout)["games"]
