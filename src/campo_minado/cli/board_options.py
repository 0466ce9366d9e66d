"""The flags that describe a board or a game, shared by playing, `watch`, `bench` and `generate`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, _ArgumentGroup

from campo_minado.board import DIFFICULTIES, FIRST_CLICKS, LEVELS, MAX_SEED, Rules
from campo_minado.cli.parser import OneOf, bad_value, whole_number
from campo_minado.errors import Problem, UsageError
from campo_minado.i18n import tr
from campo_minado.play.session import Session
from campo_minado.position.grid import MAX_SIDE, Cell
from campo_minado.settings.values import resolve_rules

_NAMES = (
    "level",
    "rows",
    "cols",
    "mines",
    "density",
    "first_click",
    "no_guess",
    "difficulty",
    "seed",
)


def add_board_options(parser: ArgumentParser) -> _ArgumentGroup:
    side = whole_number(1, MAX_SIDE)
    group = parser.add_argument_group(tr("cli.board_options"))
    group.add_argument("--level", type=OneOf(LEVELS), metavar=tr("cli.name"), help=tr("cli.level"))
    group.add_argument("-r", "--rows", type=side, metavar="N", help=tr("cli.rows"))
    group.add_argument("-c", "--cols", type=side, metavar="N", help=tr("cli.cols"))
    amount = group.add_mutually_exclusive_group()
    amount.add_argument("-m", "--mines", metavar="N", help=tr("cli.mines"))
    amount.add_argument("--density", type=_density, metavar="P", help=tr("cli.density"))
    group.add_argument(
        "--first-click",
        type=OneOf(FIRST_CLICKS),
        metavar="|".join(FIRST_CLICKS),
        help=tr("cli.first_click"),
    )
    group.add_argument("--no-guess", action="store_true", default=None, help=tr("cli.no_guess"))
    group.add_argument(
        "--difficulty",
        type=OneOf(DIFFICULTIES),
        metavar="|".join(DIFFICULTIES),
        help=tr("cli.difficulty"),
    )
    group.add_argument("--seed", type=whole_number(0, MAX_SEED), metavar="N", help=tr("cli.seed"))
    return group


def given_board_options(args: Namespace) -> list[str]:
    """The board flags that the user typed."""
    return ["--" + name.replace("_", "-") for name in _NAMES if getattr(args, name) is not None]


def check_start(start: Cell | None, rules: Rules) -> None:
    if start and start not in rules.grid():
        raise UsageError("generate.start_outside", rows=rules.rows, cols=rules.cols)


def refuse_together(flag: str, others: list[str]) -> None:
    if others:
        raise UsageError("cli.together", flag=flag, others=", ".join(others))


def rules_from(args: Namespace, base: Rules = LEVELS["beginner"]) -> Rules:
    """`base`, changed as the flags say."""
    size = LEVELS[args.level] if args.level else base
    rows, cols = args.rows or size.rows, args.cols or size.cols
    cells = rows * cols
    if args.mines is not None:
        mines = _mines(args.mines, rows, cols)
    else:
        density = size.mines / (size.rows * size.cols) if args.density is None else args.density
        mines = min(round(density * cells), cells - 1)
    if args.difficulty and args.no_guess is False:
        refuse_together("--difficulty", ["--allow-guess"])
    return resolve_rules(
        base,
        rows=rows,
        cols=cols,
        mines=mines,
        first_click=args.first_click,
        no_guess=args.no_guess,
        difficulty=args.difficulty,
    )


def _mines(text: str, rows: int, cols: int) -> int:
    """Read last, since its range depends on the size."""
    most = rows * cols - 1
    try:
        if 0 <= int(text) <= most:
            return int(text)
    except ValueError:
        pass
    raise UsageError("cli.bad_mines", most=most, rows=rows, cols=cols, value=text)


def _density(text: str) -> float:
    """A fraction below 1, or a percentage: `20`, `20%`, `0.2` and `0,2` are the same."""
    cleaned = text.strip().replace(",", ".")
    try:
        value = float(cleaned.removesuffix("%"))
    except ValueError:
        value = -1
    if value >= 1 or cleaned.endswith("%"):
        value /= 100
    if not 0 <= value < 1:
        raise bad_value("cli.bad_density", value=text)
    return value


def add_game_options(parser: ArgumentParser) -> None:
    group = add_board_options(parser)
    group.add_argument(
        "--allow-guess", action="store_false", default=None, dest="no_guess", help=tr("cli.guess")
    )
    group.add_argument("--fair", action=BooleanOptionalAction, help=tr("cli.fair"))
    group.add_argument("--board", metavar=tr("formats.source"), help=tr("cli.board"))


def given_game_options(args: Namespace) -> list[str]:
    """The flags that the user typed, of those that lead straight into a game."""
    others = {"--board": args.board, "--fair" if args.fair else "--no-fair": args.fair}
    return given_board_options(args) + [flag for flag, value in others.items() if value is not None]


def session_from(args: Namespace) -> Session:
    """The game that the flags ask for. The menu's choices do not count, so a command repeats."""
    if args.fair and (args.no_guess or args.difficulty):
        raise UsageError(
            "cli.fair_and_no_guess", flag="--no-guess" if args.no_guess else "--difficulty"
        )
    base = resolve_rules(args.preferences.configured.rules(), win=args.win, fair=args.fair)
    if args.board is None:
        return new_session(rules_from(args, base), args.seed)

    from campo_minado.cli.sources import load_puzzle

    refuse_together("--board", given_board_options(args))
    return Session.shared(load_puzzle(args.board), base)


def new_session(rules: Rules, seed: int | None = None) -> Session:
    try:
        return Session.new(rules, seed)
    except Problem as too_large:
        raise UsageError("cli.or_allow_guess", problem=too_large) from None
