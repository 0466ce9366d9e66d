"""`campo-minado` with no command: the menu, or straight into a game."""

from argparse import ArgumentParser, Namespace

from campo_minado.board import WINS
from campo_minado.cli import board_options
from campo_minado.cli.history import open_context
from campo_minado.cli.interface import add_interface_options, show
from campo_minado.cli.parser import OneOf
from campo_minado.game.task import Task, finish
from campo_minado.i18n import tr
from campo_minado.play.game_picker import GamePicker
from campo_minado.tui.ui import Route


def add_arguments(parser: ArgumentParser) -> None:
    board_options.add_game_options(parser)
    parser.add_argument("--win", type=OneOf(WINS), metavar="|".join(WINS), help=tr("cli.win"))
    stored = parser.add_mutually_exclusive_group()
    stored.add_argument("--resume", action="store_true", help=tr("cli.resume"))
    stored.add_argument("--daily", action="store_true", help=tr("cli.daily"))
    add_interface_options(parser)


def run(args: Namespace) -> int:
    args.preferences.override(win=args.win)
    with open_context(args) as context:
        picker = GamePicker(context)
        loading = _load_stored_game(args, picker)
        if not loading and board_options.given_game_options(args):
            picker.play(board_options.session_from(args))

        def in_line_mode() -> None:
            from campo_minado.plain.game import play_lines

            if loading:
                finish(loading)
            controller = picker.controller or picker.play(
                board_options.new_session(args.preferences.current.rules())
            )
            play_lines(controller)

        screen = Route("play", picker.controller) if picker.controller else Route("menu", loading)
        return show(args, context, screen, in_line_mode, picker)


def _load_stored_game(args: Namespace, picker: GamePicker) -> Task[bool] | None:
    """The task that leads to a game which depends on what is stored, if the flags ask for one."""
    flags = board_options.given_game_options(args)
    if args.win:
        flags.append("--win")
    if args.resume:
        board_options.refuse_together("--resume", flags)
        return picker.resume_latest()
    if args.daily:
        board_options.refuse_together(
            "--daily", [flag for flag in flags if flag not in ("--level", "--no-guess")]
        )
        return picker.play_daily(args.level or args.preferences.current.standard_level)
    return None
