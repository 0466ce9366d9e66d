"""`generate`: print layouts, ordinary or free of guesses."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from campo_minado.board import MAX_SEED, Layout, Rules, random_seed
from campo_minado.cli import board_options
from campo_minado.cli.parser import OneOf, bad_value, row_and_column, whole_number
from campo_minado.cli.progress import ProgressBar
from campo_minado.errors import InputError, UsageError
from campo_minado.formats.registry import BINARY_FORMATS, BOARD_FORMATS
from campo_minado.game.daily_board import check_day, daily_rules, daily_seed, daily_start
from campo_minado.game.dealing import deal_task
from campo_minado.game.record import Puzzle
from campo_minado.game.task import finish
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell

_MOST_BOARDS = 1_000_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--start", type=row_and_column, metavar=tr("generate.row_col"), help=tr("generate.start")
    )
    parser.add_argument(
        "--daily", type=_parse_day, metavar=tr("generate.day"), help=tr("generate.daily")
    )
    parser.add_argument(
        "--count",
        default=1,
        type=whole_number(1, _MOST_BOARDS),
        metavar="N",
        help=tr("generate.count"),
    )
    parser.add_argument(
        "--format",
        default="text",
        type=OneOf(BOARD_FORMATS),
        metavar=tr("cli.name"),
        help=tr("generate.format", formats=", ".join(BOARD_FORMATS)),
    )
    board_options.add_board_options(parser)


def run(args: Namespace) -> int:
    rules, start, seed = _daily_deal(args) if args.daily else _chosen_deal(args)
    if args.format in BINARY_FORMATS and (args.count > 1 or sys.stdout.isatty()):
        raise UsageError("generate.binary", format=args.format)

    for number, layout in enumerate(_layouts(rules, start, seed, args.count)):
        board = BOARD_FORMATS[args.format](Puzzle(layout, start))
        if number > 0:
            sys.stdout.buffer.write(b"\n")
        sys.stdout.buffer.write(board)
        sys.stdout.buffer.flush()
    return 0


def _chosen_deal(args: Namespace) -> tuple[Rules, Cell, int]:
    """Return the rules, first cell and seed that the flags ask for."""
    if args.start is None:
        raise UsageError("generate.no_start")
    rules = board_options.rules_from(args)
    board_options.check_start(args.start, rules)
    seed = random_seed() if args.seed is None else args.seed
    return rules, args.start, seed


def _daily_deal(args: Namespace) -> tuple[Rules, Cell, int]:
    """Return the rules, first cell and seed of a daily board. Flags that disagree are refused."""
    level = args.level or "beginner"
    rules = daily_rules(level)
    start = daily_start(level)
    agrees = dict.fromkeys(board_options.given_board_options(args), False) | {
        "--level": True,
        "--no-guess": args.no_guess in (None, rules.no_guess),
        "--first-click": args.first_click in (None, rules.first_click),
        "--start": args.start in (None, start),
        "--count": args.count == 1,
    }
    if conflicts := [flag for flag in agrees if not agrees[flag]]:
        raise UsageError("generate.daily_decides", others=", ".join(conflicts))
    return rules, start, daily_seed(level, args.daily)


def _layouts(rules: Rules, first: Cell, seed: int, count: int) -> Iterator[Layout]:
    """Yield the layouts that games would deal from `count` successive seeds."""
    with ProgressBar(tr("generate.progress")) as bar:

        def show_progress(fraction: float) -> None:
            bar.show((number + fraction) / count)

        for number in range(count):
            board_seed = (seed + number) % (MAX_SEED + 1)
            layout = finish(deal_task(rules, first, board_seed), show_progress)
            show_progress(1)
            if sys.stdout.isatty():
                bar.clear()
            yield layout


def _parse_day(text: str) -> str:
    day = text.strip()
    try:
        check_day(day)
    except InputError as error:
        raise bad_value(error.key, **error.facts) from None
    return day
