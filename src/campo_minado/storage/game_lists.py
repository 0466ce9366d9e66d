"""Lists of finished games: which games a list has, in which order, and each game's figures."""

from collections.abc import Sequence
from enum import StrEnum, auto
from sqlite3 import Connection
from typing import NamedTuple

QUICK_RESTART_CLICKS = 3

# Pieces of SQL about a row of `results`.
FINISHED_GAMES = "results JOIN games ON games.id = game"
# This is quicker than a join.
SETS_NO_RECORD = "game IN (SELECT id FROM games WHERE assisted OR imported)"
IS_IMPORTED = "game IN (SELECT id FROM games WHERE (assisted OR imported) AND imported)"
IS_UNASSISTED_WIN = f"outcome = 'won' AND NOT {SETS_NO_RECORD}"
IS_QUICK_RESTART = f"outcome = 'abandoned' AND clicks <= {QUICK_RESTART_CLICKS}"
HAS_NO_FLAGS = "(SELECT no_flags FROM games WHERE games.id = results.game)"
SPEED = "1000.0 * nullif(solved_bbbv, 0) / results.ms"
EFFICIENCY = "1.0 * nullif(solved_bbbv, 0) / clicks"


class Selection(StrEnum):
    """Which games of a kind a list has."""

    ALL = auto()
    WITHOUT_QUICK_RESTARTS = auto()
    WINS = auto()  # this and the next have only unassisted wins
    WINS_WITHOUT_FLAGS = auto()


class Figure(StrEnum):
    """What a list shows of a game, and can be sorted by."""

    NUMBER = auto()
    DATE = auto()
    RESULT = auto()
    DONE = auto()
    TIME = auto()
    BBBV = auto()
    SPEED = auto()
    EFFICIENCY = auto()
    RANK = auto()
    FLAGS = auto()


class Order(NamedTuple):
    """How a list is sorted."""

    figure: Figure
    is_descending: bool = False


LATEST_FIRST = Order(Figure.DATE, is_descending=True)
QUICKEST_FIRST = Order(Figure.TIME)


class GameList(NamedTuple):
    """Names a list: some games of one kind of board, in an order."""

    kind: int
    selection: Selection
    order: Order


class FinishedGame(NamedTuple):
    """One game's result, as a list shows it."""

    number: int
    finished_at: float
    outcome: str  # won, lost or abandoned
    ms: int
    bbbv: int  # 0 while unknown
    solved_bbbv: int
    speed: float | None  # 3BV per second
    efficiency: float | None  # 3BV per click
    assisted: int
    imported: int
    no_flags: int
    loss: str | None  # mistake, poor_guess or bad_luck, once it has been judged
    rank: int | None = None  # of an unassisted win, from 1


_CONDITIONS = {
    Selection.ALL: "1",
    Selection.WITHOUT_QUICK_RESTARTS: f"NOT ({IS_QUICK_RESTART})",
    Selection.WINS: IS_UNASSISTED_WIN,
    Selection.WINS_WITHOUT_FLAGS: f"{IS_UNASSISTED_WIN} AND {HAS_NO_FLAGS}",
}
_VERDICT = (
    "(SELECT CASE WHEN is_poor_guess THEN 'poor_guess'"
    " WHEN loss IN ('mistake', 'bad_luck') THEN loss END"
    " FROM reviews WHERE reviews.game = results.game)"
)
_SORT_KEYS = {
    Figure.NUMBER: "game",
    Figure.DATE: "position",
    Figure.RESULT: "CASE outcome WHEN 'won' THEN 0 WHEN 'abandoned' THEN 5"
    f" ELSE CASE {_VERDICT} WHEN 'bad_luck' THEN 1 WHEN 'poor_guess' THEN 2"
    " WHEN 'mistake' THEN 3 ELSE 4 END END",
    Figure.DONE: "CASE WHEN outcome != 'won' THEN 1.0 * solved_bbbv / bbbv END",
    Figure.TIME: "ms",
    Figure.BBBV: "nullif(bbbv, 0)",
    Figure.SPEED: SPEED,
    Figure.EFFICIENCY: EFFICIENCY,
    Figure.RANK: f"CASE WHEN {IS_UNASSISTED_WIN} THEN ms END",
    Figure.FLAGS: f"NOT {HAS_NO_FLAGS}",
}
_INDEXED = (Figure.DATE, Figure.TIME)  # never null, and asking would keep SQLite off the index


def game_numbers(db: Connection, games: GameList, most: int | None = None) -> list[int]:
    """Return the numbers of a list's games, or of its first `most`.

    Games that lack the figure come last. Of equal ones, the earlier is first in ascending order.
    """
    figure, is_descending = games.order
    direction = "DESC" if is_descending else "ASC"
    order = f"{_SORT_KEYS[figure]} {direction}"
    if figure not in _INDEXED:
        order = f"({_SORT_KEYS[figure]}) IS NULL, {order}"
    if figure is not Figure.DATE:
        order += f", position {direction}"
    rows = db.execute(
        f"SELECT game FROM results WHERE kind = ? AND {_CONDITIONS[games.selection]}"
        f" ORDER BY {order} LIMIT coalesce(?, -1)",
        (games.kind, most),
    )
    return [number for (number,) in rows]


def rank(db: Connection, kind: int, number: int) -> int:
    """Return the place by time, from 1, of an unassisted win among those of its kind."""
    own = db.execute("SELECT ms, position FROM results WHERE game = ?", (number,)).fetchone()
    # Assisted games are told by their position, so that the count reads only an index.
    (ahead,) = db.execute(
        "SELECT count(*) FROM results WHERE kind = ? AND outcome = 'won'"
        " AND (ms, position) < (?, ?)"
        f" AND position NOT IN (SELECT position FROM results WHERE {SETS_NO_RECORD})",
        (kind, *(own or (None, None))),
    ).fetchone()
    return int(ahead) + 1


def finished_games(db: Connection, numbers: Sequence[int]) -> list[FinishedGame]:
    """Return the games with those numbers, in that order and without their ranks."""
    query = (
        f"SELECT game, finished_at, outcome, results.ms, bbbv, solved_bbbv, {SPEED}, {EFFICIENCY},"
        f" assisted, imported, no_flags, {_VERDICT} FROM {FINISHED_GAMES} WHERE game = ?"
    )
    return [FinishedGame(*row) for number in numbers for row in db.execute(query, (number,))]
