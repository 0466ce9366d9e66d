"""Answers to drills, and what they say of each pattern and of the player's own mistakes."""

from collections.abc import Callable, Iterable
from heapq import nlargest
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

RECENT_ANSWERS = 10
_BASICS = ("b1", "b2", "reduction")  # which every real win takes
_OWN_GAMES = "results CROSS JOIN games ON id = game AND NOT (assisted OR imported) AND clicks > 5"

_HAS_DRILL_OF_PATTERN = "pattern = coalesce(?, pattern) AND drill IS NOT NULL"
_SAME_MISTAKE = "answers.game = mistakes.game AND answers.event = mistakes.event"


class AnswerRow(NamedTuple):
    """One answer to a drill, as the `answers` table holds it."""

    answered_at: float
    pattern: str
    is_right: bool
    game: int | None = None  # with `event`, the own mistake that the drill was cut from
    event: int | None = None


class Mistake(NamedTuple):
    """A mistake from one of the player's games, as a drill that has not been solved yet."""

    game: int
    event: int  # its place in `Record.actions`
    pattern: str
    drill: str  # as position text
    tries: int = 0
    drills_since: int = 0  # answered since its last try
    is_pause: bool = False  # a long one, which is drilled like a mistake

    def after(self, answer: AnswerRow) -> "Mistake | None":
        """Return this mistake as it stands after `answer`, or None if that solved it."""
        if (answer.game, answer.event) != (self.game, self.event):
            if not self.tries:
                return self
            return self._replace(drills_since=self.drills_since + 1)
        if answer.is_right:
            return None
        return self._replace(tries=self.tries + 1, drills_since=0)


class Skill(NamedTuple):
    """How the player does at one pattern."""

    missed: int = 0  # in reviewed games
    tried: int = 0  # in practice
    solved: int = 0
    recent: tuple[bool, ...] = ()  # the last `RECENT_ANSWERS`, the oldest first
    used: int = 0  # in won games, of which at most `RECENT_ANSWERS` are counted

    def after(self, answer: AnswerRow) -> "Skill":
        """Return this skill with `answer` counted in."""
        recent = (*self.recent, answer.is_right)[-RECENT_ANSWERS:]
        solved = self.solved + 1 if answer.is_right else self.solved
        return self._replace(tried=self.tried + 1, solved=solved, recent=recent)


def add(db: Connection, answer: AnswerRow) -> None:
    """Store an answer."""
    db.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?)", answer)


def skills(db: Connection, patterns: Iterable[str]) -> dict[str, Skill]:
    """Return how the player does at each of `patterns`, in games and in drills."""
    return {pattern: _skill(db, pattern) for pattern in patterns}


def _skill(db: Connection, pattern: str) -> Skill:
    of_pattern = "FROM answers WHERE pattern = :pattern"
    missed, tried, solved = db.execute(
        "SELECT (SELECT count(*) FROM mistakes WHERE pattern = :pattern),"
        f" count(*), coalesce(sum(is_right != 0), 0) {of_pattern}",
        {"pattern": pattern},
    ).fetchone()
    latest = f"SELECT is_right {of_pattern} ORDER BY id DESC LIMIT {RECENT_ANSWERS}"
    recent = [bool(right) for (right,) in db.execute(latest, {"pattern": pattern})]
    return Skill(missed, tried, solved, tuple(reversed(recent)), _wins_with(db, pattern))


def _wins_with(db: Connection, pattern: str) -> int:
    wins = f"SELECT 1 FROM {_OWN_GAMES} WHERE outcome = 'won'"
    if pattern not in _BASICS:
        wins += " AND results.game IN (SELECT game FROM move_times WHERE pattern = :pattern)"
    return len(db.execute(f"{wins} LIMIT {RECENT_ANSWERS}", {"pattern": pattern}).fetchall())


def uses_flags(db: Connection) -> bool:
    """False if four in five of the latest ten games, and at least three, went without flags."""
    query = f"SELECT no_flags FROM {_OWN_GAMES} ORDER BY position DESC LIMIT 10"
    latest = [bool(no_flags) for (no_flags,) in db.execute(query)]
    return sum(latest) < max(3, 0.8 * len(latest))


def untried(db: Connection, table: str, most: int, pattern: str | None) -> list[Mistake]:
    """Return up to `most` mistakes that were never tried as drills, the latest first.

    Where several mistakes of a game give one drill, an answer to any of them stands for all.
    """
    rows = db.execute(
        f"SELECT game, event, pattern, drill FROM {table} AS mistakes WHERE {_HAS_DRILL_OF_PATTERN}"
        f" AND NOT EXISTS (SELECT 1 FROM answers JOIN {table} AS tried USING (game, event)"
        "  WHERE answers.game = mistakes.game AND tried.drill = mistakes.drill)"
        " ORDER BY game DESC, event DESC LIMIT ?",
        (pattern, most),
    )
    return [Mistake(*row) for row in rows]


def failed(db: Connection, table: str, most: int, pattern: str | None) -> list[Mistake]:
    """Return up to `most` mistakes that were tried but not solved, the longest waiting first."""
    rows = db.execute(
        "SELECT mistakes.game, mistakes.event, pattern, drill, tries,"
        " (SELECT max(id) FROM answers) - last_try FROM ("
        "  SELECT game, event, count(*) AS tries, max(id) AS last_try"
        "  FROM answers WHERE game IS NOT NULL GROUP BY game, event HAVING NOT max(is_right)"
        f" ) AS answers CROSS JOIN {table} AS mistakes ON {_SAME_MISTAKE}"
        f" WHERE {_HAS_DRILL_OF_PATTERN} ORDER BY last_try LIMIT ?",
        (pattern, most),
    )
    return [Mistake(*row) for row in rows]


def unsolved(db: Connection, most: int, pattern: str | None) -> list[Mistake]:
    """Return up to `most` failed mistakes and pauses, and then as many untried ones."""

    def both(query: Callable[..., list[Mistake]]) -> list[Mistake]:
        # Apart, because SQLite would copy all of a UNION of the two tables before it joined them.
        pauses = [pause._replace(is_pause=True) for pause in query(db, "pauses", most, pattern)]
        return query(db, "mistakes", most, pattern) + pauses

    longest_waiting = nlargest(most, both(failed), key=attrgetter("drills_since"))
    return longest_waiting + nlargest(most, both(untried), key=attrgetter("game", "event"))
