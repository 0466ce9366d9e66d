"""What finished games add up to. SQLite does the heavy part, so a long history stays quick."""

from sqlite3 import Connection
from typing import NamedTuple, TextIO

from campo_minado.board import Rules
from campo_minado.storage.games import KIND, KIND_FIELDS, kind_number, rules_of

BEST_TIMES = 10
RECENT_GAMES = 30

_FINISHED = "results JOIN games ON games.id = game"
_RECORDS = f"{_FINISHED} WHERE results.kind = ? AND outcome = 'won' AND NOT assisted"
_RESULT = "game, finished_at, outcome, results.ms, solved_bbbv, assisted"

# The exported history: each field's name, and its value in SQL.
FIELDS = {
    "id": "game",
    **{name: name for name in ("rows", "cols", "mines", "first_click", "win", "no_guess")},
    "finished_at": "replace(datetime(finished_at, 'unixepoch'), ' ', 'T') || 'Z'",
    "outcome": "outcome",
    "won": "outcome = 'won'",
    "seconds": "results.ms / 1000.0",
    **{name: f"CASE WHEN bbbv THEN {name} END" for name in ("bbbv", "solved_bbbv")},
    **{name: name for name in ("clicks", "assisted", "fair")},
    "rescues": "(SELECT count(*) FROM rescues WHERE fair AND game = games.id)",
    "difficulty": "nullif(difficulty, '')",
    "daily": "daily",
}
_BOOLEANS = ("no_guess", "won", "assisted", "fair")
_HISTORY = f"FROM {_FINISHED} JOIN kinds ON kinds.id = results.kind ORDER BY position"


class FinishedGame(NamedTuple):
    number: int
    finished_at: float
    outcome: str  # won, lost or abandoned
    ms: int
    solved_bbbv: int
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
    best_times: list[FinishedGame]
    recent: list[FinishedGame]  # the latest first


class Standing(NamedTuple):
    """Where an unassisted win stands among those of its kind."""

    rank: int  # from 1; of equal times the earlier comes first, as in `best_times`
    count: int  # type: ignore[assignment]  # hides `tuple.count`
    best_other_ms: int | None
    streak: int


def summaries(db: Connection) -> list[Summary]:
    """One for each kind of board, the most recently finished first."""
    kinds = db.execute(
        f"SELECT id, {KIND}, (SELECT max(position) FROM results WHERE kind = id) AS latest"
        " FROM kinds WHERE latest ORDER BY latest DESC"
    ).fetchall()
    return [_summary(db, row[0], rules_of(row[1:-1])) for row in kinds]


def standing(db: Connection, rules: Rules, number: int) -> Standing:
    kind = kind_number(db, rules)
    own = db.execute("SELECT ms, position FROM results WHERE game = ?", (number,)).fetchone()
    last_miss = db.execute(
        "SELECT max(position) FROM results WHERE kind = ? AND outcome != 'won'", (kind,)
    ).fetchone()[0]
    ahead, count, best_other_ms, streak = db.execute(
        "SELECT total((results.ms, position) < (?, ?)), count(*),"
        f" min(CASE WHEN game != ? THEN results.ms END), total(position > ?) FROM {_RECORDS}",
        (*(own or (None, None)), number, last_miss or 0, kind),
    ).fetchone()
    return Standing(int(ahead) + 1, count, best_other_ms, int(streak))


def export_csv(db: Connection, file: TextIO) -> None:
    """The `FIELDS` of every finished game, in the order in which they ended."""
    import csv

    values = (_as_word(sql) if name in _BOOLEANS else sql for name, sql in FIELDS.items())
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows(db.execute(f"SELECT {', '.join(values)} {_HISTORY}"))


def export_json(db: Connection, file: TextIO) -> None:
    """The same as JSON, and the summary of each kind."""
    import json

    pairs = (
        f"'{name}', json({_as_word(sql)})" if name in _BOOLEANS else f"'{name}', {sql}"
        for name, sql in FIELDS.items()
    )
    objects = db.execute(f"SELECT json_object({', '.join(pairs)}) {_HISTORY}")
    file.write('{"games": [')
    file.writelines("," * bool(n) + text for n, (text,) in enumerate(objects))
    file.write(f'], "summary": {json.dumps(list(map(_as_json, summaries(db))))}}}\n')


def _as_json(summary: Summary) -> dict[str, object]:
    return {name: getattr(summary.rules, name) for name in KIND_FIELDS} | {
        "games": summary.games,
        "wins": summary.wins,
        "win_rate": summary.wins / summary.games,
        "current_streak": summary.streak,
        "best_streak": summary.best_streak,
        "best_times": [
            {"id": game.number, "seconds": game.ms / 1000} for game in summary.best_times
        ],
    }


def _as_word(condition: str) -> str:
    return f"CASE WHEN {condition} THEN 'true' ELSE 'false' END"


def _summary(db: Connection, kind: int, rules: Rules) -> Summary:
    of_kind = f"FROM {_FINISHED} WHERE results.kind = ? ORDER BY position"
    games = wins = streak = best_streak = 0
    for is_won, assisted in db.execute(f"SELECT outcome = 'won', assisted {of_kind}", (kind,)):
        games += 1
        wins += is_won
        # An assisted win neither feeds a streak nor ends it.
        streak = streak + (not assisted) if is_won else 0
        if streak > best_streak:
            best_streak = streak
    best = f"SELECT {_RESULT} FROM {_RECORDS} ORDER BY results.ms, position LIMIT {BEST_TIMES}"
    recent = f"SELECT {_RESULT} {of_kind} DESC LIMIT {RECENT_GAMES}"
    lists = ([FinishedGame(*row) for row in db.execute(sql, (kind,))] for sql in (best, recent))
    return Summary(rules, games, wins, streak, best_streak, *lists)
