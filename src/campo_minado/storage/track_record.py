"""How the player has done at one kind of board: the figures that stand beside a game."""

from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.games import kind_number


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


class TrackRecord(NamedTuple):
    best_ms: int | None = None  # of the unassisted wins
    today: Tally = Tally()


def track_record(db: Connection, rules: Rules, midnight: float) -> TrackRecord:
    """The record under `rules`. Today's games are those that ended since `midnight`."""
    kind = kind_number(db, rules)
    best = db.execute(
        "SELECT results.ms FROM results JOIN games ON games.id = game"
        " WHERE results.kind = ? AND outcome = 'won' AND NOT assisted ORDER BY results.ms LIMIT 1",
        (kind,),
    ).fetchone()
    latest_first = db.execute(
        "SELECT finished_at, outcome = 'won' FROM results WHERE kind = ? ORDER BY position DESC",
        (kind,),
    )
    today = [is_won for _, is_won in takewhile(lambda row: row[0] >= midnight, latest_first)]
    latest_first.close()
    return TrackRecord(best[0] if best else None, Tally(sum(today), len(today)))
