"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from campo_minado.i18n import tr
from campo_minado.storage import Store
from campo_minado.ui import statistics_report


def add_arguments(parser: ArgumentParser) -> None:
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    with closing(Store()) as store:
        if args.json:
            store.export_json(sys.stdout)
        elif args.csv:
            store.export_csv(sys.stdout)
        else:
            print(statistics_report(store.summaries()))
    return 0
