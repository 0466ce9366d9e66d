"""`replay GAME`: play a stored game or a replay file back."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import add_game_argument
from campo_minado.sources import load_record
from campo_minado.storage import Store

if TYPE_CHECKING:
    from campo_minado.ui.app import App
    from campo_minado.ui.screens.base import Screen


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    add_interface_options(parser)


def run(args: Namespace) -> int:
    record = load_record(args.game)

    def first_screen(app: "App") -> "Screen":
        from campo_minado.ui.screens.replay import ReplayScreen

        return ReplayScreen(app, record)

    def in_line_mode() -> None:
        from campo_minado.plain.spectate import print_replay

        print_replay(record)

    return show(args, Store(), first_screen, in_line_mode)
