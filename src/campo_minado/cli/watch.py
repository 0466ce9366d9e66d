"""`watch`: an automatic player in the normal interface."""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from campo_minado.autoplay import Autoplay
from campo_minado.cli.game_options import add_game_options, session_from
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.i18n import tr
from campo_minado.players import open_player
from campo_minado.storage import Store

if TYPE_CHECKING:
    from campo_minado.ui.app import App
    from campo_minado.ui.screens.base import Screen


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--player", default="best", metavar="P", help=tr("watch.player"))
    add_game_options(parser)
    add_interface_options(parser)
    parser.set_defaults(win="reveal")  # players never flag


def run(args: Namespace) -> int:
    store = Store()
    session = session_from(args, store)

    def first_screen(app: "App") -> "Screen":
        from campo_minado.ui.screens.watch import WatchScreen

        return WatchScreen(app, session, args.player, seat)

    def in_line_mode() -> int:
        from campo_minado.plain.spectate import print_autoplay

        return print_autoplay(Autoplay(seat, session), args.player)

    # What a bot prints would spoil a full screen.
    quiet = sys.stderr.isatty() and not args.plain
    with open_player(args.player, session.record.seed or 0, quiet=quiet) as seat:
        return show(args, store, first_screen, in_line_mode)
