"""`replay GAME`: play a stored game or a replay file back."""

from argparse import ArgumentParser, Namespace

from campo_minado.cli.history import open_context
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import add_game_argument
from campo_minado.cli.sources import load_record
from campo_minado.plain.replay import print_replay
from campo_minado.tui.ui import Route


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    add_interface_options(parser)


def run(args: Namespace) -> int:
    record = load_record(args.game)
    with open_context(args) as context:
        return show(args, context, Route("replay", record), lambda: print_replay(context, record))
