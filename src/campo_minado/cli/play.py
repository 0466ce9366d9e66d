"""`campo-minado` with no command: the menu, or straight into a game."""

from argparse import ArgumentParser, Namespace

from campo_minado.board import WINS
from campo_minado.cli.board_options import refuse_together
from campo_minado.cli.game_options import (
    add_game_options,
    given_game_options,
    new_session,
    session_from,
)
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import one_of
from campo_minado.game.task import Task, finish
from campo_minado.i18n import tr
from campo_minado.plain.game import play_lines
from campo_minado.play.game import GameController
from campo_minado.play.game_picker import GamePicker


def add_arguments(parser: ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--win", type=one_of(WINS), metavar="|".join(WINS), help=tr("cli.win"))
    stored = parser.add_mutually_exclusive_group()
    stored.add_argument("--resume", action="store_true", help=tr("cli.resume"))
    stored.add_argument("--daily", action="store_true", help=tr("cli.daily"))
    add_interface_options(parser)


def run(args: Namespace) -> int:
    args.preferences.override(win=args.win)
    game = GameController(args.preferences)
    way_in = _stored_game(args, GamePicker(game))
    if is_dealt := not way_in and bool(given_game_options(args)):
        game.begin(session_from(args))

    def in_line_mode() -> int:
        if not (is_dealt or (way_in and finish(way_in))):
            game.begin(new_session(args.preferences.current.rules()))
        return play_lines(game)

    if is_dealt:
        return show(args, in_line_mode, "play", game=game)
    return show(args, in_line_mode, "menu", way_in, game=game)


def _stored_game(args: Namespace, lobby: GamePicker) -> Task[bool] | None:
    """The way into a game that depends on what is stored, if the flags ask for one."""
    flags = given_game_options(args) + ["--win"] * bool(args.win)
    if args.resume:
        refuse_together("--resume", flags)
        return lobby.resume_latest()
    if args.daily:
        refuse_together(
            "--daily", [flag for flag in flags if flag not in ("--level", "--no-guess")]
        )
        return lobby.play_daily(args.level or args.preferences.current.standard_level)
    return None
