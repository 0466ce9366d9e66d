"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing

from campo_minado.i18n import tr
from campo_minado.play.tasks import RunningTask
from campo_minado.storage.database import DatabaseCorrupt
from campo_minado.storage.statistics import Summary
from campo_minado.storage.store import Store
from campo_minado.text.output import warn
from campo_minado.text.statistics import statistics_report

_SECONDS = 0.25  # what the figures leave of this goes to reviewing; the next run carries on


def add_arguments(parser: ArgumentParser) -> None:
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    with closing(Store()) as store:
        if args.json:
            _review(store, _SECONDS)
            store.export_json(sys.stdout)
        elif args.csv:
            store.export_csv(sys.stdout)
        else:
            _report(store)
    return 0


def _report(store: Store) -> None:
    deadline = time.monotonic() + _SECONDS
    summaries = store.summaries()
    _review(store, deadline - time.monotonic())
    summaries = [_with_verdicts(summary, store) for summary in summaries]
    has_blocks = "utf" in sys.stdout.encoding.lower()
    print(statistics_report(summaries, store.lessons.losses(), store.lessons.skills(), has_blocks))


def _with_verdicts(summary: Summary, store: Store) -> Summary:
    """Its recent games may have been reviewed only since it was read."""
    places = range(summary.games - len(summary.recent), summary.games)
    return summary._replace(recent=store.history(summary.kind, places)[::-1])


def _review(store: Store, seconds: float) -> None:
    RunningTask("reviewing", store.lessons.reviewing()).run(seconds)
    if isinstance(store.lessons.fault, DatabaseCorrupt):
        warn(store.lessons.fault.as_sentence())
