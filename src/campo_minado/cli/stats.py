"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
import time
from argparse import ArgumentParser, Namespace
from typing import Any

from campo_minado.i18n import tr
from campo_minado.output import print_json, say
from campo_minado.storage import query
from campo_minado.storage.statistics import Result, Summary, history, summarize
from campo_minado.words import statistics as words
from campo_minado.words.game import kind

_LATEST_SHOWN = 5
_COLUMNS = (
    *("id", "rows", "cols", "mines", "first_click", "win", "no_guess", "finished_at"),
    *("outcome", "won", "seconds", "bbbv", "solved_bbbv", "clicks", "assisted"),
)


def add_arguments(parser: ArgumentParser) -> None:
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    results = query(history) or []
    if args.json:
        games = [dict(zip(_COLUMNS, _row(game), strict=True)) for game in results]
        print_json({"games": games, "summary": list(map(_as_json, summarize(results)))})
    elif args.csv:
        import csv

        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(_COLUMNS)
        writer.writerows(map(_row, results))
    elif results:
        print("\n\n".join(map(_as_text, summarize(results))) + "\n")
        say(tr("stats.how_to_replay"))
    else:
        say(tr("stats.empty"))
    return 0


def _row(game: Result) -> tuple[object, ...]:
    number, rules, finished_at, outcome, ms, bbbv, solved_bbbv, clicks, assisted = game
    date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(finished_at))
    figures = (ms / 1000, bbbv, solved_bbbv, clicks)
    return number, *rules, date, outcome, outcome == "won", *figures, bool(assisted)


def _as_json(summary: Summary) -> dict[str, Any]:
    return summary.rules._asdict() | {
        "games": summary.games,
        "wins": summary.wins,
        "win_rate": summary.wins / summary.games,
        "current_streak": summary.streak,
        "best_streak": summary.best_streak,
        "best_times": [
            {"id": game.number, "seconds": game.ms / 1000} for game in summary.best_times
        ],
    }


def _as_text(summary: Summary) -> str:
    lines = [
        kind(summary.rules),
        f"  {words.totals(summary)}",
        f"  {tr('stats.form')} {words.form(summary)}",
    ]
    latest = summary.recent[::-1][:_LATEST_SHOWN]
    for title, games in (("stats.best_times", summary.best_times), ("stats.recent", latest)):
        if games:
            lines += [
                f"  {tr(title)}",
                *(f"    {words.game_line(game)}".rstrip() for game in games),
            ]
    return "\n".join(lines)
