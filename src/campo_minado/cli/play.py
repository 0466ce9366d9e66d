"""`campo-minado` with no command: the menu, or straight into a game."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from campo_minado.board.rules import WINS
from campo_minado.cli.board_options import given_board_options, refuse_together
from campo_minado.cli.game_options import add_game_options, new_session, session_from
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import one_of
from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.session import Session
from campo_minado.storage import Store

if TYPE_CHECKING:
    from campo_minado.ui.app import App
    from campo_minado.ui.screens.base import Screen


def add_arguments(parser: ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--win", type=one_of(WINS), metavar="|".join(WINS), help=tr("cli.win"))
    parser.add_argument("--resume", action="store_true", help=tr("cli.resume"))
    add_interface_options(parser)


def run(args: Namespace) -> int:
    store = Store()
    args.preferences.override(win=args.win)
    session = _first_session(args, store)

    def first_screen(app: "App") -> "Screen":
        if session:
            from campo_minado.ui.screens.play import PlayScreen

            return PlayScreen(app, session)
        from campo_minado.ui.screens.menu import MenuScreen

        return MenuScreen(app)

    def in_line_mode() -> int:
        from campo_minado.plain.game import LineGame

        return LineGame(session or new_session(args.preferences.current.rules(), store)).run()

    return show(args, store, first_screen, in_line_mode)


def _first_session(args: Namespace, store: Store) -> Session | None:
    """The game that the flags ask for, if they ask for one."""
    board_flags = given_board_options(args) + ["--board"] * (args.board is not None)
    if not args.resume:
        return session_from(args, store) if board_flags else None
    refuse_together("--resume", board_flags + ["--win"] * bool(args.win))
    session = Session.resumed(store)
    if session is None and not store.notices:
        store.notices.append(Problem("game.nothing_to_resume"))
    return session
