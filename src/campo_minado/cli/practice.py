"""`practice`: drills to solve, or a worksheet of them."""

from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import cycle, islice
from random import Random

from campo_minado.board import MAX_SEED
from campo_minado.cli.interface import add_interface_options, open_context, show
from campo_minado.cli.parser import one_of, whole_number
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.i18n import tr
from campo_minado.plain.practice import practise_lines
from campo_minado.position.view import View
from campo_minado.tui import routes

_MOST_PRINTED = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pattern",
        type=one_of(PATTERNS),
        metavar=tr("cli.name"),
        help=tr("practice.flag_pattern", names=", ".join(PATTERNS)),
    )
    parser.add_argument(
        "--print", type=whole_number(1, _MOST_PRINTED), metavar="N", help=tr("practice.flag_print")
    )
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), metavar="S", help=tr("practice.flag_seed")
    )
    add_interface_options(parser)


def run(args: Namespace) -> int:
    if args.print:
        _print_worksheet(args.pattern, args.print, Random(args.seed))
        return 0
    with open_context(args) as context:
        in_line_mode = partial(practise_lines, context, args.pattern, args.seed)
        return show(args, context, routes.Practice(args.pattern, args.seed), in_line_mode)


def _print_worksheet(pattern: str | None, count: int, rng: Random) -> None:
    """Print `count` unlike positions. With no `pattern`, each has its turn, the easiest first."""
    printed: set[View] = set()
    for name in islice(cycle([pattern] if pattern else PATTERNS), count):
        while (view := make_drill(name, rng).view) in printed:
            pass
        if printed:
            print()
        print(view.to_text(), end="")
        printed.add(view)
