"""`campo-minado bench`: win rates of automatic players on the same seeds."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout

from campo_minado import i18n
from campo_minado.arena import Result, Tournament, cores, worker_pool
from campo_minado.cli.bench.export import print_as_csv, print_as_json
from campo_minado.cli.bench.losses import make_folder, save_losses
from campo_minado.cli.bench.options import add_arguments as add_arguments
from campo_minado.cli.bench.options import contest_from
from campo_minado.cli.bench.report import print_report
from campo_minado.cli.progress import progress_bar
from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.players.folders import left_out
from campo_minado.players.specs import BUILT_IN, is_folder
from campo_minado.text.output import warn


def run(args: Namespace) -> int:
    players = args.player or BUILT_IN
    contest = contest_from(args)
    tournament = Tournament(players, contest)
    folders = list(filter(is_folder, players))
    for folder in folders:
        if names := left_out(folder):  # or a student would go unmarked, and nobody know
            warn(tr("bench.left_out", folder=folder, names=", ".join(names)))
    if args.save_losses is not None:
        make_folder(args.save_losses)  # now, rather than fail after a long run
    interrupted = False
    try:
        with _speaking(contest.language):
            _play(tournament, args)
    except KeyboardInterrupt:
        interrupted = True
    except BrokenExecutor:
        raise Problem("bench.worker_died") from None

    results = tournament.results()
    if interrupted:
        played = max((result.games for result in results), default=0)
        warn(tr("bench.interrupted", played=played, games=args.games))
    if args.json:
        print_as_json(tournament, interrupted)
    elif args.csv:
        print_as_csv(tournament)
    elif not interrupted or any(result.games for result in results):
        # A whole class's lost seeds would bury the table.
        print_report(tournament, with_losses=args.save_losses is not None or not folders)
    sys.stdout.flush()
    for result in results:
        _explain_trouble(result, is_in_report=not (args.json or args.csv))
    if args.save_losses is not None:
        save_losses(results, args.save_losses)
    return 130 if interrupted else 0


def _play(tournament: Tournament, args: Namespace) -> None:
    jobs = min(args.jobs or cores(), args.games * len(tournament.results()))
    with ExitStack() as stack:
        pool = None if args.debug else stack.enter_context(worker_pool(jobs))
        if args.debug and (args.json or args.csv):
            stack.enter_context(redirect_stdout(sys.stderr))
        with progress_bar("", 1, is_wanted=not args.debug) as bar:
            for done in tournament.run(pool, jobs):
                bar.update(done - bar.n)


@contextmanager
def _speaking(language: str) -> Iterator[None]:
    ours = i18n.language()
    i18n.set_language(language)
    try:
        yield
    finally:
        i18n.set_language(ours)


def _explain_trouble(result: Result, is_in_report: bool) -> None:
    if result.error and not is_in_report:
        warn(result.error)
    if first := result.first_fault:
        facts = {"player": result.player, "seed": str(first.seed), "message": first.message}
        warn(tr("bench.first_fault", faults=result.faults, **facts))
