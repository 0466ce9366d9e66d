"""`watch`: an automatic player in the normal interface."""

import sys
from argparse import ArgumentParser, Namespace
from subprocess import DEVNULL

from campo_minado.cli.board_options import add_game_options, session_from
from campo_minado.cli.history import open_context
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.i18n import tr
from campo_minado.plain.replay import print_watched_game
from campo_minado.play.watch import WatchController
from campo_minado.players.specs import open_player
from campo_minado.tui.ui import Route


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--player", default="best", metavar="P", help=tr("watch.player"))
    add_game_options(parser)
    add_interface_options(parser)
    parser.set_defaults(win="reveal")  # players never flag


def run(args: Namespace) -> int:
    session = session_from(args)
    # What a bot prints would spoil a full screen.
    quiet = sys.stderr.isatty() and not args.plain
    with (
        open_player(
            args.player, session.record.seed or 0, output=DEVNULL if quiet else None
        ) as runner,
        open_context(args) as context,
    ):
        watch = WatchController(context, session, args.player, runner)
        return show(
            args, context, Route("watch", watch), lambda: print_watched_game(context, watch)
        )
