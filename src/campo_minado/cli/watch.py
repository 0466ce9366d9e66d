"""`watch`: an automatic player in the normal interface."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from campo_minado.cli.game_options import add_game_options, session_from
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.i18n import tr
from campo_minado.plain.spectate import print_autoplay
from campo_minado.play.autoplay import Autoplay
from campo_minado.players.specs import open_player


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--player", default="best", metavar="P", help=tr("watch.player"))
    add_game_options(parser)
    add_interface_options(parser)
    parser.set_defaults(win="reveal")  # players never flag


def run(args: Namespace) -> int:
    session = session_from(args)
    # What a bot prints would spoil a full screen.
    quiet = sys.stderr.isatty() and not args.plain
    with open_player(args.player, session.record.seed or 0, quiet=quiet) as runner:
        in_line_mode = partial(print_autoplay, Autoplay(runner, session), args.player)
        return show(args, in_line_mode, "watch", session, args.player, runner)
