"""Choosing the interface and its looks, and running it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing, suppress

from campo_minado.cli.parser import OneOf
from campo_minado.errors import Interrupted
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.settings.values import THEMES, TILES
from campo_minado.text.output import warn
from campo_minado.tui.app import App
from campo_minado.tui.terminal import NoScreen, open_terminal
from campo_minado.tui.terminal.protocol import Terminal
from campo_minado.tui.ui import Route


def add_interface_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("cli.looks"))
    group.add_argument("--plain", action="store_true", help=tr("cli.plain"))
    group.add_argument(
        "--theme", type=OneOf(THEMES), metavar=tr("cli.name"), help=", ".join(THEMES)
    )
    group.add_argument("--tiles", type=OneOf(TILES), metavar="|".join(TILES), help=tr("cli.tiles"))
    glyphs = group.add_mutually_exclusive_group()
    glyphs.add_argument("--ascii", action="store_true", default=None, help=tr("cli.ascii"))
    glyphs.add_argument(
        "--no-ascii", action="store_const", const="never", dest="ascii", help=tr("cli.no_ascii")
    )


def show(
    args: Namespace,
    context: Context,
    screen: Route,
    in_line_mode: Callable[[], None],
    picker: GamePicker | None = None,
) -> int:
    """Open `screen`, or run `in_line_mode` if that is asked for or all there is.

    Returns the exit status, which is 1 if some play could not be stored. A `picker` is needed only
    if it holds a game already.
    """
    with closing(picker or GamePicker(context)) as picker:
        status = 0
        if terminal := _terminal(args):
            with closing(terminal):
                status = App(terminal, context, picker).run(screen)
        else:
            try:
                in_line_mode()
            except Interrupted as interrupted:
                status = interrupted.status
        is_kept = picker.can_go_on()
    context.close()
    with suppress(OSError):  # the terminal may have been closed
        for text, about in context.last_words.items():
            print(f"{about}\n{text}", flush=True)
        if is_kept and not context.has_lost_play:
            print(tr("game.how_to_go_on"), flush=True)
    return status or int(context.has_lost_play)


def _terminal(args: Namespace) -> Terminal | None:
    """The full screen, unless line mode is asked for or all there is."""
    if args.plain:
        return None
    args.preferences.override(theme=args.theme, ascii=args.ascii, tiles=args.tiles)
    try:
        return open_terminal(forces_unicode=args.preferences.current.ascii == "never")
    except NoScreen as why:
        warn(tr("plain.fallback", why=why))
        return None
