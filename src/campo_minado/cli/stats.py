"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing

from campo_minado.i18n import tr
from campo_minado.play import Task
from campo_minado.storage import SetAside, Store
from campo_minado.ui import statistics_report, warn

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
    has_blocks = "utf" in sys.stdout.encoding.lower()
    print(statistics_report(summaries, store.lessons.losses(), store.lessons.skills(), has_blocks))


def _review(store: Store, seconds: float) -> None:
    Task("reviewing", store.lessons.reviewing()).run(seconds)
    if isinstance(store.lessons.fault, SetAside):
        warn(store.lessons.fault.as_sentence())
