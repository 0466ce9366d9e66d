"""The flags that say which game to start, for playing and `watch`."""

from argparse import ArgumentParser, Namespace

from campo_minado.cli.board_options import (
    add_board_options,
    given_board_options,
    refuse_together,
    rules_from,
)
from campo_minado.i18n import tr
from campo_minado.session import Session
from campo_minado.storage import Store


def add_game_options(parser: ArgumentParser) -> None:
    group = add_board_options(parser)
    group.add_argument(
        "--allow-guess", action="store_false", default=None, dest="no_guess", help=tr("cli.guess")
    )
    group.add_argument("--board", metavar=tr("cli.source"), help=tr("cli.board"))


def session_from(args: Namespace, store: Store) -> Session:
    settings = args.preferences.current
    if args.board is None:
        # The size that flags start from is the file's: the menu's last pick would surprise.
        rows, cols, mines, *_ = args.preferences.configured.rules()
        base = settings.rules()._replace(rows=rows, cols=cols, mines=mines)
        return Session.new(rules_from(args, base), store, args.seed)

    from campo_minado.sources import load_puzzle

    refuse_together("--board", given_board_options(args))
    puzzle = load_puzzle(args.board)
    rules = puzzle.layout.rules()._replace(first_click=settings.first_click, win=settings.win)
    return Session.given(puzzle, rules, store)
