"""The flags that say which game to start, for playing and `watch`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from campo_minado.board import Rules
from campo_minado.cli.board_options import (
    add_board_options,
    given_board_options,
    refuse_together,
    rules_from,
)
from campo_minado.errors import Problem, UsageError
from campo_minado.i18n import tr
from campo_minado.play.session import Session
from campo_minado.settings.rules import resolve_rules


def add_game_options(parser: ArgumentParser) -> None:
    group = add_board_options(parser)
    group.add_argument(
        "--allow-guess", action="store_false", default=None, dest="no_guess", help=tr("cli.guess")
    )
    group.add_argument("--fair", action=BooleanOptionalAction, help=tr("cli.fair"))
    group.add_argument("--board", metavar=tr("cli.source"), help=tr("cli.board"))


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
