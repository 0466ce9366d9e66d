"""`practice`: drills to solve, a rush, or a worksheet."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from random import Random

from campo_minado.board import MAX_SEED
from campo_minado.cli.history import open_context
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import OneOf, whole_number
from campo_minado.coach.drills.drill import Drill
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.errors import UsageError
from campo_minado.i18n import tr
from campo_minado.plain.practice import practise_lines
from campo_minado.plain.rush import rush_lines
from campo_minado.plain.worksheet import print_worksheet
from campo_minado.play.practice.tutor import PracticeController
from campo_minado.position.view import View
from campo_minado.tui.ui import Route

_MOST_PRINTED = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pattern",
        type=OneOf(PATTERNS),
        metavar=tr("cli.name"),
        help=tr("practice.flag_pattern", names=", ".join(PATTERNS)),
    )
    parser.add_argument("--rush", action="store_true", help=tr("practice.flag_rush"))
    parser.add_argument(
        "--print", type=whole_number(1, _MOST_PRINTED), metavar="N", help=tr("practice.flag_print")
    )
    parser.add_argument("--worksheet", action="store_true", help=tr("practice.flag_worksheet"))
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), metavar="S", help=tr("practice.flag_seed")
    )
    add_interface_options(parser)


def run(args: Namespace) -> int:
    if args.rush and (args.pattern or args.print or args.worksheet):
        raise UsageError("practice.rush_alone")
    if args.worksheet and not args.print:
        raise UsageError("practice.worksheet_needs_print")
    if args.print:
        drills = _unlike_drills(args.pattern, args.print, Random(args.seed))
        if args.worksheet:
            print_worksheet(list(drills))
        else:
            _print_positions(drills)
        return 0
    with open_context(args) as context:
        if args.rush:
            in_line_mode = partial(rush_lines, context, args.seed)
            return show(args, context, Route("rush", args.seed), in_line_mode)
        practice = PracticeController(context, args.pattern, args.seed)
        in_line_mode = partial(practise_lines, context, practice)
        return show(args, context, Route("practice", practice), in_line_mode)


def _unlike_drills(pattern: str | None, count: int, rng: Random) -> Iterator[Drill]:
    """Yield `count` different drills. With no `pattern`, each has its turn, the easiest first."""
    seen: set[View] = set()
    for name in islice(cycle([pattern] if pattern else PATTERNS), count):
        while (drill := make_drill(name, rng)).view in seen:
            pass
        seen.add(drill.view)
        yield drill


def _print_positions(drills: Iterator[Drill]) -> None:
    for number, drill in enumerate(drills):
        if number:
            print()
        print(drill.view.to_text(), end="")
