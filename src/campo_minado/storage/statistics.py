"""What finished games add up to. Only their results are read, so a long history stays quick."""

from sqlite3 import Connection
from typing import NamedTuple

from campo_minado.board import Rules
from campo_minado.storage.games import KIND, kind_number, rules_of
from campo_minado.storage.series import Series

BEST_TIMES = 10
RECENT_GAMES = 5

FINISHED_GAMES = "results JOIN games ON games.id = game"
_IS_ASSISTED = "game IN (SELECT id FROM games WHERE assisted)"  # quicker than a join
_UNASSISTED_WINS = f"results WHERE kind = ? AND outcome = 'won' AND NOT {_IS_ASSISTED}"
# A letter for a game: w for won, a for won with assistance, l for lost, g for given up.
_OUTCOME_LETTER = (
    f"CASE outcome WHEN 'won' THEN CASE WHEN {_IS_ASSISTED} THEN 'a' ELSE 'w' END"
    " WHEN 'lost' THEN 'l' ELSE 'g' END"
)


class FinishedGame(NamedTuple):
    """One game's result, as the history lists it."""

    number: int
    finished_at: float
    outcome: str  # won, lost or abandoned
    ms: int
    solved_bbbv: int
    clicks: int
    assisted: int
    loss: str | None  # mistake or bad_luck, once it has been reviewed

    @property
    def speed(self) -> float | None:
        """3BV per second."""
        return 1000 * self.solved_bbbv / self.ms if self.ms and self.solved_bbbv else None

    @property
    def efficiency(self) -> float | None:
        """3BV per click."""
        return self.solved_bbbv / self.clicks if self.clicks and self.solved_bbbv else None


class Summary(NamedTuple):
    """The totals, trends and records of one kind of board."""

    kind: int
    rules: Rules
    wins: int
    losses: int  # games given up are neither
    streak: int
    best_streak: int
    outcomes: Series  # 1 for a win, else 0
    seconds: Series  # this and the next two are of the unassisted wins
    speeds: Series
    efficiencies: Series
    best_times: list[FinishedGame]
    recent: list[FinishedGame]  # the latest first

    @property
    def games(self) -> int:
        return len(self.outcomes.values)


class Standing(NamedTuple):
    """Where an unassisted win stands among those of its kind."""

    rank: int  # from 1; of equal times the earlier comes first, as in `best_times`
    count: int  # type: ignore[assignment]  # hides `tuple.count`
    best_other_ms: int | None
    streak: int
    # Whether it beats every earlier win, of which there must be one.
    is_best_without_flags: bool = False
    is_best_speed: bool = False
    is_best_efficiency: bool = False


def summaries(db: Connection) -> list[Summary]:
    """Return a summary for each kind of board, the most recently finished first."""
    kinds = db.execute(
        f"SELECT id, {KIND}, (SELECT max(position) FROM results WHERE kind = id) AS latest"
        " FROM kinds WHERE latest ORDER BY latest DESC"
    ).fetchall()
    return [_summary(db, row[0], rules_of(row[1:-1])) for row in kinds]


def history(db: Connection, kind: int, places: range) -> list[FinishedGame]:
    """Return the games of a kind at `places`, where the first to have ended is at 0."""
    chosen = "results WHERE kind = ? ORDER BY position LIMIT ? OFFSET ?"
    return _finished_games(db, chosen, (kind, len(places), places.start), order="position")


def best_times(db: Connection, kind: int) -> list[FinishedGame]:
    """Return the fastest unassisted wins of a kind, the fastest first."""
    order = "results.ms, position"
    chosen = f"{_UNASSISTED_WINS} ORDER BY {order} LIMIT ?"
    return _finished_games(db, chosen, (kind, BEST_TIMES), order)


def standing(db: Connection, rules: Rules, number: int) -> Standing:
    """Return where game `number` stands among the unassisted wins under `rules`."""
    kind = kind_number(db, rules)
    own = db.execute("SELECT ms, position FROM results WHERE game = ?", (number,)).fetchone()
    ms, position = own or (None, None)
    last_miss = db.execute(
        "SELECT max(position) FROM results WHERE kind = ? AND outcome != 'won'", (kind,)
    ).fetchone()[0]
    ahead, count, best_other_ms, streak = db.execute(
        "SELECT total((results.ms, position) < (?, ?)), count(*),"
        " min(CASE WHEN game != ? THEN results.ms END), total(position > ?)"
        f" FROM {_UNASSISTED_WINS}",
        (ms, position, number, last_miss or 0, kind),
    ).fetchone()
    return Standing(int(ahead) + 1, count, best_other_ms, int(streak))


def _finished_games(
    db: Connection, chosen: str, values: tuple[int, ...], order: str
) -> list[FinishedGame]:
    """Return the games whose results the SQL `chosen` selects, with `values` bound to it."""
    rows = db.execute(
        "SELECT game, finished_at, outcome, results.ms, solved_bbbv, clicks, assisted, loss"
        f" FROM {FINISHED_GAMES} LEFT JOIN reviews USING (game)"
        f" WHERE position IN (SELECT position FROM {chosen}) ORDER BY {order}",
        values,
    )
    return [FinishedGame(*row) for row in rows]


def _summary(db: Connection, kind: int, rules: Rules) -> Summary:
    letters, first_at, last_at = db.execute(
        "SELECT group_concat(letter, ''), min(finished_at), max(finished_at) FROM"
        f" (SELECT {_OUTCOME_LETTER} AS letter, finished_at FROM results"
        " WHERE kind = ? ORDER BY position)",
        (kind,),
    ).fetchone()
    outcomes = Series()
    outcomes.extend((1 if letter in "wa" else 0 for letter in letters), (first_at, last_at))
    # An assisted win neither feeds a streak nor ends it.
    runs_of_wins = letters.replace("a", "").replace("g", "l").split("l")
    streaks = [len(run) for run in runs_of_wins]
    seconds, speeds, efficiencies = _win_series(db, kind)
    recent_places = range(len(letters))[-RECENT_GAMES:]
    return Summary(
        kind=kind,
        rules=rules,
        wins=outcomes.values.count(1),
        losses=letters.count("l"),
        streak=streaks[-1],
        best_streak=max(streaks),
        outcomes=outcomes,
        seconds=seconds,
        speeds=speeds,
        efficiencies=efficiencies,
        best_times=best_times(db, kind),
        recent=history(db, kind, recent_places)[::-1],
    )


def _win_series(db: Connection, kind: int) -> tuple[Series, Series, Series]:
    """Return the seconds, speeds and efficiencies of a kind's unassisted wins."""
    seconds, speeds, efficiencies = Series(), Series(), Series()
    cursor = db.execute(
        "SELECT finished_at, ms / 1000.0, 1000.0 * solved_bbbv / ms, 1.0 * solved_bbbv / clicks"
        f" FROM {_UNASSISTED_WINS} ORDER BY position",
        (kind,),
    )
    while rows := cursor.fetchmany(1000):  # far quicker than a loop over each
        dates, times, speed, efficiency = zip(*rows, strict=True)
        seconds.extend(times, dates)
        speeds.extend(filter(None, speed), dates)
        efficiencies.extend(filter(None, efficiency), dates)
    return seconds, speeds, efficiencies
