"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing

from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.statistics import StatisticsController
from campo_minado.storage.database import BUSY_TIMEOUT
from campo_minado.storage.game_lists import Selection
from campo_minado.storage.statistics import BEST_TIMES, Summary
from campo_minado.text.output import warn
from campo_minado.text.statistics import KindReport, statistics_report

_SECONDS = 0.25  # what the figures leave of this goes to reviewing; the next run carries on
_RECENT_GAMES = 5


def add_arguments(parser: ArgumentParser) -> None:
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    with closing(Context(args.preferences, BUSY_TIMEOUT)) as context:
        statistics = StatisticsController(context)
        if args.json:
            statistics.review_for(_SECONDS)
            context.store.export_json(sys.stdout, statistics.losses, statistics.skills)
        elif args.csv:
            context.store.export_csv(sys.stdout)
        else:
            _report(statistics)
    for message in context.messages.take():
        warn(message.text)
    return 0


def _report(statistics: StatisticsController) -> None:
    deadline = time.monotonic() + _SECONDS
    statistics.load_summaries()
    statistics.review_for(deadline - time.monotonic())
    kinds = [_kind_report(statistics, summary) for summary in statistics.summaries]
    has_blocks = "utf" in sys.stdout.encoding.lower()
    print(statistics_report(kinds, statistics.skills, statistics.pattern_times, has_blocks))


def _kind_report(statistics: StatisticsController, summary: Summary) -> KindReport:
    kind = summary.kind
    return KindReport(
        summary,
        statistics.reviewed_losses(summary),
        best_times=statistics.best_times(kind, Selection.WINS, BEST_TIMES),
        best_without_flags=statistics.best_times(kind, Selection.WINS_WITHOUT_FLAGS, BEST_TIMES),
        recent=statistics.recent_games(kind, _RECENT_GAMES),
    )
