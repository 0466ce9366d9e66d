"""`campo-minado bench`: win rates of automatic players on the same seeds."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout
from tempfile import TemporaryDirectory

from campo_minado import i18n
from campo_minado.arena import MOST_JOBS, Contest, Result, Tournament, cores, worker_pool
from campo_minado.board import MAX_SEED
from campo_minado.cli.bench.export import print_as_csv, print_as_json
from campo_minado.cli.bench.losses import make_folder, save_losses
from campo_minado.cli.bench.report import print_report
from campo_minado.cli.board_options import add_board_options, check_start, rules_from
from campo_minado.cli.parser import bad_value, row_and_column, whole_number
from campo_minado.cli.progress import ProgressBar
from campo_minado.errors import Problem
from campo_minado.i18n import meaning, printable, tr
from campo_minado.play.session import random_seed
from campo_minado.players.classroom.students import loose_files, student_folders
from campo_minado.players.classroom.submissions import Submission, read_submission
from campo_minado.players.folders import non_bot_names
from campo_minado.players.runner import TIME_LIMIT
from campo_minado.players.specs import BUILT_IN, is_folder
from campo_minado.text.output import warn

_DEFAULT_GAMES = 1000
_LONGEST_TIME_LIMIT = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--player", action="append", metavar="P", help=tr("bench.player"))
    add("--class", dest="class_folder", metavar=tr("bench.folder"), help=tr("bench.class"))
    add(
        "--games",
        type=whole_number(1, 10**12),
        metavar="N",
        help=tr("bench.games", games=_DEFAULT_GAMES),
    )
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help=tr("bench.jobs"))
    add(
        "--time-limit", type=_parse_seconds, metavar="S", help=tr("bench.limit", seconds=TIME_LIMIT)
    )
    add("--save-losses", metavar=tr("bench.folder"), help=tr("bench.save_losses"))
    add("--debug", action="store_true", help=tr("bench.debug"))
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("bench.csv"))
    board = add_board_options(parser)
    board.conflict_handler = "resolve"  # this --seed replaces the usual one
    board.add_argument("--seed", type=_parse_seed, metavar="N|random", help=tr("bench.seed"))
    board.add_argument(
        "--start", type=row_and_column, metavar=tr("generate.row_col"), help=tr("bench.start")
    )
    parser.set_defaults(games=_DEFAULT_GAMES, time_limit=TIME_LIMIT, seed=0)


def run(args: Namespace) -> int:
    contest = _contest_from(args)
    players = args.player or (BUILT_IN if args.class_folder is None else [])
    with ExitStack() as stack:
        submissions = []
        if args.class_folder is not None:
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            submissions = _read_class(args.class_folder, contest, scratch)
        tournament = Tournament([*submissions, *players], contest)
        folders = list(filter(is_folder, players))
        for folder in folders:
            if names := non_bot_names(folder):  # or a student would go unmarked, and nobody know
                warn(tr("bench.left_out", folder=folder, names=", ".join(names)))
        if args.save_losses is not None:
            make_folder(args.save_losses)  # now, rather than fail after a long run
        interrupted = False
        try:
            with _using_language(contest.language):
                _play(tournament, args)
        except KeyboardInterrupt:
            interrupted = True
        except BrokenExecutor:
            raise Problem("bench.worker_died") from None

        try:
            _print_results(tournament, args, interrupted, is_class=bool(submissions or folders))
            students = {submission.student for submission in submissions}
            for result in tournament.results():
                _warn_of_faults(result, not (args.json or args.csv), result.player in students)
        finally:  # even if the output's reader has gone
            if args.save_losses is not None:
                save_losses(tournament.results(), args.save_losses)
    return 130 if interrupted else 0


def _read_class(folder: str, contest: Contest, scratch: str) -> list[Submission]:
    """Return each student's submission, and warn of the files that belong to none."""
    students = student_folders(folder)
    if names := loose_files(folder):
        warn(tr("bench.loose_files", folder=folder, names=", ".join(names)))
    with _using_language(contest.language):
        return [read_submission(name, path, scratch) for name, path in students.items()]


def _print_results(
    tournament: Tournament, args: Namespace, interrupted: bool, is_class: bool
) -> None:
    played = max((result.games for result in tournament.results()), default=0)
    if interrupted:
        warn(tr("bench.interrupted", played=played, games=args.games))
    if args.json:
        with _using_language(tournament.contest.language):
            print_as_json(tournament, interrupted)
    elif args.csv:
        print_as_csv(tournament)
    elif played or not interrupted:
        # A whole class's lost seeds would bury the table.
        print_report(tournament, with_losses=args.save_losses is not None or not is_class)
    sys.stdout.flush()


def _contest_from(args: Namespace) -> Contest:
    rules = rules_from(args)
    check_start(args.start, rules)
    language = "en" if args.json else i18n.language()  # JSON is never translated
    return Contest(rules, args.games, args.seed, args.start, args.time_limit, language, args.debug)


def _parse_seed(text: str) -> int:
    if meaning("spellings", text) == "random":
        return random_seed()
    try:
        return whole_number(0, MAX_SEED)(text)
    except ArgumentTypeError:
        raise bad_value("bench.bad_seed", most=str(MAX_SEED), value=text) from None


def _parse_seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text.replace(",", "."))) <= _LONGEST_TIME_LIMIT:
            return seconds
    except ValueError:
        pass
    raise bad_value("bench.bad_seconds", most=_LONGEST_TIME_LIMIT, value=text)


def _play(tournament: Tournament, args: Namespace) -> None:
    """Play the tournament's games: in worker processes, or in this one with `--debug`."""
    jobs = min(args.jobs or cores(), args.games * len(tournament.results()))
    with ExitStack() as stack:
        pool = None if args.debug else stack.enter_context(worker_pool(jobs))
        if args.debug and (args.json or args.csv):
            stack.enter_context(redirect_stdout(sys.stderr))
        with ProgressBar("", is_wanted=not args.debug) as bar:
            for done in tournament.run(pool, jobs):
                bar.show(done)


@contextmanager
def _using_language(language: str) -> Iterator[None]:
    """Switch to `language` for the length of a `with` block."""
    previous = i18n.language()
    i18n.set_language(language)
    try:
        yield
    finally:
        i18n.set_language(previous)


def _warn_of_faults(result: Result, is_in_report: bool, is_student: bool) -> None:
    if result.error and not is_in_report:
        warn(f"{printable(result.player)}: {result.error}" if is_student else result.error)
    if first := result.first_fault:
        facts = {"player": result.player, "seed": str(first.seed), "message": first.message}
        warn(tr("bench.first_fault", faults=result.faults, **facts))
