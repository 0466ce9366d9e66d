"""`campo-minado` with no command: the menu, or straight into a game."""

from argparse import ArgumentParser, Namespace

from campo_minado import ui
from campo_minado.board import WINS
from campo_minado.cli.board_options import given_board_options, refuse_together
from campo_minado.cli.game_options import add_game_options, new_session, session_from
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import one_of
from campo_minado.i18n import tr
from campo_minado.play import Controller


def add_arguments(parser: ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--win", type=one_of(WINS), metavar="|".join(WINS), help=tr("cli.win"))
    parser.add_argument("--resume", action="store_true", help=tr("cli.resume"))
    add_interface_options(parser)


def run(args: Namespace) -> int:
    args.preferences.override(win=args.win)
    game = Controller(args.preferences)
    board_flags = given_board_options(args) + ["--board"] * (args.board is not None)
    has_game = bool(board_flags)
    if args.resume:
        refuse_together("--resume", board_flags + ["--win"] * bool(args.win))
        has_game = game.resume_latest()
    elif has_game:
        game.begin(session_from(args))

    def in_line_mode() -> int:
        if not has_game:
            game.begin(new_session(args.preferences.current.rules()))
        return ui.play_lines(game)

    return show(args, in_line_mode, "play" if has_game else "menu", game=game)
