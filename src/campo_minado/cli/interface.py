"""The flags that choose the interface and its looks, for playing, `watch` and `replay`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing

from campo_minado.cli.parser import one_of
from campo_minado.i18n import tr
from campo_minado.play.game import GameController
from campo_minado.settings.values import CHOICES
from campo_minado.text.output import warn
from campo_minado.tui.app import App
from campo_minado.tui.terminal import NoScreen, open_terminal

THEMES = list(map(str, CHOICES["theme"]))


def add_interface_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("cli.looks"))
    group.add_argument("--plain", action="store_true", help=tr("cli.plain"))
    group.add_argument(
        "--theme",
        type=one_of(THEMES),
        metavar=tr("cli.name"),
        help=", ".join(THEMES),
    )
    glyphs = group.add_mutually_exclusive_group()
    glyphs.add_argument("--ascii", action="store_true", default=None, help=tr("cli.ascii"))
    glyphs.add_argument(
        "--no-ascii", action="store_false", default=None, dest="ascii", help=tr("cli.no_ascii")
    )


def show(
    args: Namespace,
    in_line_mode: Callable[[], int],
    screen: str,
    *arguments: object,
    game: GameController | None = None,
) -> int:
    """Open the named screen, or run `in_line_mode` if that is asked for or all there is."""
    game = game or GameController(args.preferences)
    try:
        if args.plain:
            return in_line_mode()
        try:
            terminal = open_terminal(forces_unicode=args.ascii is False)
        except NoScreen as why:
            warn(tr("plain.fallback", why=why))
            return in_line_mode()
        with closing(terminal):
            args.preferences.override(theme=args.theme, ascii=args.ascii)
            return App(terminal, game).run(screen, *arguments)
    finally:
        game.saver.close()
        for news in game.take_news():  # from the very last save
            warn(news.text)
