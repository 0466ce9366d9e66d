"""How the player has done at one kind of board: the figures that stand beside a game."""

from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.game_lists import IS_QUICK_RESTART
from campo_minado.storage.games import kind_number

RECENT_GAMES = 100


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


class TrackRecord(NamedTuple):
    """Quick restarts are left out."""

    all_games: int = 0  # that were finished, of every kind; counted up to `RECENT_GAMES`
    best_ms: int | None = None  # of the unassisted wins
    today: Tally = Tally()
    recent: Tally = Tally()  # the last `RECENT_GAMES`


def track_record(db: Connection, rules: Rules, midnight: float) -> TrackRecord:
    """The record under `rules`. Today's games are those that ended since `midnight`."""
    kind = kind_number(db, rules)
    (all_games,) = db.execute(
        f"SELECT count(*) FROM (SELECT 1 FROM results WHERE NOT ({IS_QUICK_RESTART}) LIMIT ?)",
        (RECENT_GAMES,),
    ).fetchone()
    best = db.execute(
        "SELECT results.ms FROM results JOIN games ON games.id = game"
        " WHERE results.kind = ? AND outcome = 'won' AND NOT assisted ORDER BY results.ms LIMIT 1",
        (kind,),
    ).fetchone()
    latest_first = db.execute(
        "SELECT finished_at, outcome = 'won' FROM results"
        f" WHERE kind = ? AND NOT ({IS_QUICK_RESTART}) ORDER BY position DESC",
        (kind,),
    )
    today: list[bool] = []
    recent: list[bool] = []
    for finished_at, is_won in latest_first:
        if finished_at >= midnight:
            today.append(is_won)
        elif len(recent) == RECENT_GAMES:
            break
        if len(recent) < RECENT_GAMES:
            recent.append(is_won)
    latest_first.close()
    return TrackRecord(
        all_games,
        best[0] if best else None,
        Tally(sum(today), len(today)),
        Tally(sum(recent), len(recent)),
    )
