"""The whole history as CSV or JSON. It is streamed, so its length does not matter."""

import csv
import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import TextIO

from campo_minado.storage import reviews
from campo_minado.storage.answers import Skill
from campo_minado.storage.game_lists import FINISHED_GAMES
from campo_minado.storage.games import KIND_FIELDS
from campo_minado.storage.statistics import Series, Summary

# Each field's name, and its value in SQL.
FIELDS = {
    "id": "game",
    "rows": "rows",
    "cols": "cols",
    "mines": "mines",
    "first_click": "first_click",
    "win": "win",
    "no_guess": "no_guess",
    "finished_at": "replace(datetime(finished_at, 'unixepoch'), ' ', 'T') || 'Z'",
    "outcome": "outcome",
    "won": "outcome = 'won'",
    "seconds": "results.ms / 1000.0",
    "bbbv": "CASE WHEN bbbv THEN bbbv END",
    "solved_bbbv": "CASE WHEN bbbv THEN solved_bbbv END",
    "clicks": "clicks",
    "assisted": "assisted",
    "fair": "fair",
    "rescues": "(SELECT count(*) FROM rescues WHERE fair AND game = games.id)",
    "difficulty": "nullif(difficulty, '')",
    "daily": "daily",
    "no_flags": "no_flags",
    "imported": "imported",
}
_BOOLEANS = ("no_guess", "won", "assisted", "fair", "no_flags", "imported")
_HISTORY = f"FROM {FINISHED_GAMES} JOIN kinds ON kinds.id = results.kind ORDER BY position"


def write_csv(db: Connection, file: TextIO) -> None:
    """Write the `FIELDS` of every finished game as CSV, in the order in which they ended."""
    values = (_true_or_false(sql) if name in _BOOLEANS else sql for name, sql in FIELDS.items())
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows(db.execute(f"SELECT {', '.join(values)} {_HISTORY}"))


def write_json(
    db: Connection, file: TextIO, summaries: list[Summary], skills: Mapping[str, Skill]
) -> None:
    """Write one JSON document: every finished game, each kind's summary, and the patterns."""
    pairs = (
        f"'{name}', json({_true_or_false(sql)})" if name in _BOOLEANS else f"'{name}', {sql}"
        for name, sql in FIELDS.items()
    )
    objects = db.execute(f"SELECT json_object({', '.join(pairs)}) {_HISTORY}")
    file.write('{"games": [')
    separator = ""
    for (text,) in objects:
        file.write(separator + text)
        separator = ","
    losses = reviews.losses(db)
    kinds = [_summary_entry(summary, losses.get(summary.kind, Series())) for summary in summaries]
    patterns = [
        {"pattern": name, "missed": skill.missed, "tried": skill.tried, "solved": skill.solved}
        for name, skill in skills.items()
    ]
    rest = {"summary": kinds, "patterns": patterns, "unreviewed": reviews.count_unreviewed(db)}
    file.write(f"], {json.dumps(rest)[1:]}\n")


def _summary_entry(summary: Summary, losses: Series) -> dict[str, object]:
    return {name: getattr(summary.rules, name) for name in KIND_FIELDS} | {
        "games": summary.games,
        "wins": summary.wins,
        "win_rate": summary.wins / summary.games,
        "current_streak": summary.streak,
        "best_streak": summary.best_streak,
        "best_times": [
            {"id": game.number, "seconds": game.ms / 1000} for game in summary.best_times
        ],
        "median_seconds": summary.seconds.median,
        "best_bbbv_per_second": max(summary.speeds.values, default=None),
        "median_bbbv_per_second": summary.speeds.median,
        "median_efficiency": summary.efficiencies.median,
        "losses": summary.losses,
        "losses_by_mistake": losses.values.count(1),
        "losses_by_luck": losses.values.count(0),
    }


def _true_or_false(condition: str) -> str:
    """Return the SQL that gives `condition` as the word "true" or "false"."""
    return f"CASE WHEN {condition} THEN 'true' ELSE 'false' END"
