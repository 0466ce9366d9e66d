"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from campo_minado.i18n import tr
from campo_minado.output import say
from campo_minado.storage import query
from campo_minado.storage.statistics import FIELDS, Summary, history_json, history_rows, summaries
from campo_minado.words import statistics as words
from campo_minado.words.game import kind

_LATEST_SHOWN = 5


def add_arguments(parser: ArgumentParser) -> None:
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    if args.json:
        import json

        games, kinds = query(lambda db: (history_json(db), summaries(db))) or ("[]", [])
        print(f'{{"games": {games}, "summary": {json.dumps(list(map(_as_json, kinds)))}}}')
    elif args.csv:
        import csv

        writer = csv.writer(sys.stdout, lineterminator="\n")
        rows = query(lambda db: list(history_rows(db))) or []
        writer.writerows([tuple(FIELDS), *rows])
    elif kinds := query(summaries) or []:
        print("\n\n".join(map(_as_text, kinds)) + "\n")
        say(tr("stats.how_to_replay"))
    else:
        say(tr("stats.empty"))
    return 0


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
    latest = summary.recent[:_LATEST_SHOWN]
    for title, games in (("stats.best_times", summary.best_times), ("stats.recent", latest)):
        if games:
            lines += [
                f"  {tr(title)}",
                *(f"    {words.game_line(game)}".rstrip() for game in games),
            ]
    return "\n".join(lines)
