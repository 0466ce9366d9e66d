"""`stats`: records for people, and the whole history as JSON or CSV."""

import sys
from argparse import ArgumentParser, Namespace

from campo_minado.cli.history import open_context
from campo_minado.cli.progress import ProgressBar
from campo_minado.i18n import tr
from campo_minado.play.statistics import StatisticsController
from campo_minado.storage import export
from campo_minado.storage.game_lists import Selection
from campo_minado.storage.statistics import BEST_TIMES, Summary
from campo_minado.storage.store import BUSY_TIMEOUT
from campo_minado.text.output import say
from campo_minado.text.statistics import KindReport, statistics_report

_RECENT_GAMES = 5


def add_arguments(parser: ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help=tr("cli.json"))
    formats.add_argument("--csv", action="store_true", help=tr("stats.csv"))


def run(args: Namespace) -> int:
    with open_context(args, BUSY_TIMEOUT) as context:
        statistics = StatisticsController(context)
        if args.csv:
            statistics.complete_results()
        else:
            statistics.load_summaries()
            with ProgressBar(tr("review.progress")) as bar:
                statistics.review_all(bar.show)
        if not (args.csv or args.json):
            _report(statistics)
            return 0
        with context.store.transaction() as db:
            if args.csv:
                export.write_csv(db, sys.stdout)
            else:
                export.write_json(db, sys.stdout, statistics.summaries, statistics.skills)
    return 0


def _report(statistics: StatisticsController) -> None:
    kinds = [_kind_report(statistics, summary) for summary in statistics.summaries]
    has_blocks = "utf" in sys.stdout.encoding.lower()
    print(statistics_report(kinds, statistics.skills, statistics.pattern_times, has_blocks))
    if statistics.unreviewed:
        say(tr("stats.unreviewed", n=statistics.unreviewed))


def _kind_report(statistics: StatisticsController, summary: Summary) -> KindReport:
    kind = summary.kind
    return KindReport(
        summary,
        statistics.reviewed_losses(summary),
        best_times=statistics.best_times(kind, Selection.WINS, BEST_TIMES),
        best_without_flags=statistics.best_times(kind, Selection.WINS_WITHOUT_FLAGS, BEST_TIMES),
        recent=statistics.recent_games(kind, _RECENT_GAMES),
    )
