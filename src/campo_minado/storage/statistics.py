"""Finished games, and what they add up to for each kind of board."""

import heapq
from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.games import KIND, rules_of

BEST_TIMES = 10
RECENT_GAMES = 30


class Result(NamedTuple):
    number: int
    rules: Rules
    finished_at: float
    outcome: str  # won, lost or abandoned
    ms: int
    bbbv: int
    solved_bbbv: int
    clicks: int
    assisted: int

    @property
    def speed(self) -> float:
        """3BV per second; 0 for a game that took no time."""
        return 1000 * self.solved_bbbv / self.ms if self.ms else 0.0


class Summary(NamedTuple):
    rules: Rules
    games: int
    wins: int
    streak: int
    best_streak: int
    best_times: list[Result]
    recent: list[Result]  # oldest first


def history(db: Connection) -> list[Result]:
    """Every finished game, in the order in which they ended."""
    rows = db.execute(
        f"SELECT {KIND}, id, finished_at, outcome, results.ms, bbbv, solved_bbbv, clicks, assisted"
        " FROM results JOIN games ON id = game ORDER BY position"
    )
    kinds: dict[object, Rules] = {}
    results = []
    for row in rows:
        kind = row[:6]
        rules = kinds.get(kind) or kinds.setdefault(kind, rules_of(kind))
        results.append(Result(row[6], rules, *row[7:]))
    return results


def best_time(db: Connection, rules: Rules) -> int | None:
    ms: int | None = db.execute(
        "SELECT min(results.ms) FROM results JOIN games ON id = game"
        f" WHERE outcome = 'won' AND NOT assisted AND ({KIND}) = (?, ?, ?, ?, ?, ?)",
        rules,
    ).fetchone()[0]
    return ms


def summarize(results: list[Result]) -> list[Summary]:
    """One summary for each kind of board, the most recently played first."""
    by_kind: dict[Rules, list[Result]] = {}
    for result in reversed(results):
        by_kind.setdefault(result.rules, []).append(result)
    return [_summary(rules, games[::-1]) for rules, games in by_kind.items()]


def _summary(rules: Rules, results: list[Result]) -> Summary:
    wins = streak = best_streak = 0
    records = []
    for result in results:
        if result.outcome != "won":
            streak = 0
            continue
        wins += 1
        if not result.assisted:  # such a win neither feeds a streak nor ends it
            streak += 1
            best_streak = max(best_streak, streak)
            records.append(result)
    best_times = heapq.nsmallest(BEST_TIMES, records, key=lambda result: result.ms)
    return Summary(
        rules, len(results), wins, streak, best_streak, best_times, results[-RECENT_GAMES:]
    )
