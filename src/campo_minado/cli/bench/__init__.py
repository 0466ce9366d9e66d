"""`campo-minado bench`: win rates of automatic players on the same seeds."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from tempfile import TemporaryDirectory

from campo_minado import i18n
from campo_minado.arena.games import DEFAULT_SEED, Contest
from campo_minado.arena.scorecard import Scorecard
from campo_minado.arena.tournament import Tournament
from campo_minado.arena.workers import MOST_JOBS, cores, worker_pool
from campo_minado.board import MAX_SEED, random_seed
from campo_minado.cli.bench.export import print_as_csv, print_as_json
from campo_minado.cli.bench.files import ResultFiles, how_to_repeat
from campo_minado.cli.bench.report import print_report
from campo_minado.cli.board_options import add_board_options, check_start, rules_from
from campo_minado.cli.parser import bad_value, row_and_column, whole_number
from campo_minado.cli.progress import ProgressBar
from campo_minado.errors import Problem
from campo_minado.i18n import meaning, printable, tr
from campo_minado.players.classroom.students import student_folders
from campo_minado.players.classroom.submissions import read_submission
from campo_minado.players.entrants import Entrant, non_bot_names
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
    add(
        "--total-time",
        type=partial(_parse_seconds, most=10**9),
        metavar="S",
        help=tr("bench.total_time"),
    )
    add("--save-losses", metavar=tr("bench.folder"), help=tr("bench.save_losses"))
    add("--feedback", metavar=tr("bench.folder"), help=tr("bench.feedback"))
    add("--force", action="store_true", help=tr("bench.force"))
    add("--debug", action="store_true", help=tr("bench.debug"))
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("bench.csv"))
    board = add_board_options(parser)
    board.conflict_handler = "resolve"  # this --seed replaces the usual one
    board.add_argument(
        "--seed",
        type=_parse_seed,
        metavar="N|random",
        help=tr("bench.seed", seed=str(DEFAULT_SEED)),
    )
    board.add_argument(
        "--start", type=row_and_column, metavar=tr("generate.row_col"), help=tr("bench.start")
    )
    parser.set_defaults(games=_DEFAULT_GAMES, time_limit=TIME_LIMIT)


def run(args: Namespace) -> int:
    contest = _contest_from(args)
    players = args.player or (BUILT_IN if args.class_folder is None else [])
    with ExitStack() as stack:
        students = []
        if args.class_folder is not None:
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            students = _read_class(args.class_folder, scratch)
        tournament = Tournament([*students, *players], contest)
        folders = list(filter(is_folder, players))
        for folder in folders:
            if names := non_bot_names(folder):  # or a student would go unmarked, and nobody know
                warn(tr("bench.left_out", folder=folder, names=", ".join(names)))
        files = ResultFiles(tournament, args.save_losses, args.feedback, args.force)
        interrupted = False
        try:
            with _using_language(contest.language):
                _play(tournament, args)
        except KeyboardInterrupt:
            interrupted = True
        except BrokenExecutor:
            raise Problem("bench.worker_died") from None

        try:
            _print_results(tournament, args, interrupted, is_class=bool(students or folders))
            for card in tournament.cards:
                _warn_of_faults(card, contest, is_in_report=not (args.json or args.csv))
        finally:  # even if the output's reader has gone
            files.write()
    return 130 if interrupted else 0


def _read_class(download: str, scratch: str) -> list[Entrant]:
    """Return each student's entrant, and warn of the files that belong to none."""
    students, loose = student_folders(download, scratch)
    if loose:
        warn(tr("bench.loose_files", folder=download, names=", ".join(loose)))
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
    seed = args.seed
    if seed is None:
        seed = DEFAULT_SEED if args.class_folder is None else random_seed()
    contest = Contest(rules, args.games, seed, args.start, args.time_limit, language, args.debug)
    return contest._replace(total_time=args.total_time, keeps_output=args.feedback is not None)


def _parse_seed(text: str) -> int:
    if meaning("spellings", text) == "random":
        return random_seed()
    try:
        return whole_number(0, MAX_SEED)(text)
    except ArgumentTypeError:
        raise bad_value("bench.bad_seed", most=str(MAX_SEED), value=text) from None


def _parse_seconds(text: str, most: int = _LONGEST_TIME_LIMIT) -> float:
    try:
        if 0 < (seconds := float(text.replace(",", "."))) <= most:
            return seconds
    except ValueError:
        pass
    raise bad_value("bench.bad_seconds", most=most, value=text)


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


def _warn_of_faults(card: Scorecard, contest: Contest, is_in_report: bool) -> None:
    result, entrant = card.result, card.entrant
    name = printable(result.player)
    if result.error and not is_in_report:
        warn(printable(f"{name}: {result.error}" if entrant.is_student else result.error))
    if first := result.first_fault:
        message = printable(first.message)
        warn(tr("bench.first_fault", player=name, faults=result.faults, message=message))
        print(printable(how_to_repeat(entrant, contest, first.seed)), file=sys.stderr)
