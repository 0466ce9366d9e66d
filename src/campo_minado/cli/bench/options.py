"""The flags of `bench`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from campo_minado.arena import MOST_JOBS, Contest
from campo_minado.board import MAX_SEED
from campo_minado.cli.board_options import add_board_options, check_start, rules_from
from campo_minado.cli.parser import bad_value, row_and_column, whole_number
from campo_minado.i18n import language, meaning, tr
from campo_minado.play.session import random_seed
from campo_minado.players.runner import TIME_LIMIT

_GAMES = 1000
_LONGEST_LIMIT = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--player", action="append", metavar="P", help=tr("bench.player"))
    add("--games", type=whole_number(1, 10**12), metavar="N", help=tr("bench.games", games=_GAMES))
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help=tr("bench.jobs"))
    add("--time-limit", type=_seconds, metavar="S", help=tr("bench.limit", seconds=TIME_LIMIT))
    add("--save-losses", metavar=tr("bench.folder"), help=tr("bench.save_losses"))
    add("--debug", action="store_true", help=tr("bench.debug"))
    export = parser.add_mutually_exclusive_group()
    export.add_argument("--json", action="store_true", help=tr("cli.json"))
    export.add_argument("--csv", action="store_true", help=tr("bench.csv"))
    board = add_board_options(parser)
    board.conflict_handler = "resolve"  # this --seed replaces the usual one
    board.add_argument("--seed", type=_seed, metavar="N|random", help=tr("bench.seed"))
    board.add_argument(
        "--start", type=row_and_column, metavar=tr("generate.row_col"), help=tr("bench.start")
    )
    parser.set_defaults(games=_GAMES, time_limit=TIME_LIMIT, seed=0)


def contest_from(args: Namespace) -> Contest:
    rules = rules_from(args)
    check_start(args.start, rules)
    spoken = "en" if args.json else language()  # JSON is never translated
    return Contest(rules, args.games, args.seed, args.start, args.time_limit, spoken, args.debug)


def _seed(text: str) -> int:
    if meaning("spellings", text) == "random":
        return random_seed()
    try:
        return whole_number(0, MAX_SEED)(text)
    except ArgumentTypeError:
        raise bad_value("bench.bad_seed", most=str(MAX_SEED), value=text) from None


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text.replace(",", "."))) <= _LONGEST_LIMIT:
            return seconds
    except ValueError:
        pass
    raise bad_value("bench.bad_seconds", most=_LONGEST_LIMIT, value=text)
