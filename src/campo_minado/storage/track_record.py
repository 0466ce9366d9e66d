"""How the player has done at one kind of board: the figures that stand beside a game."""

import time
from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.game_lists import IS_IMPORTED, IS_UNASSISTED_WIN
from campo_minado.storage.games import kind_number


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


class TrackRecord(NamedTuple):
    best_ms: int | None = None  # of the unassisted wins
    today: Tally = Tally()


def track_record(db: Connection, rules: Rules) -> TrackRecord:
    """The record under `rules`. An imported game is none of today's, as its date is its file's."""
    kind, midnight = kind_number(db, rules), time.mktime((*time.localtime()[:3], 0, 0, 0, 0, 0, -1))
    quickest = f"SELECT ms FROM results WHERE kind = ? AND {IS_UNASSISTED_WIN} ORDER BY ms LIMIT 1"
    best = db.execute(quickest, (kind,)).fetchone()
    latest_first = db.execute(
        f"SELECT finished_at, outcome = 'won' FROM results WHERE kind = ? AND NOT {IS_IMPORTED}"
        " ORDER BY position DESC",
        (kind,),
    )
    today = [is_won for _, is_won in takewhile(lambda row: row[0] >= midnight, latest_first)]
    latest_first.close()
    return TrackRecord(best[0] if best else None, Tally(sum(today), len(today)))
