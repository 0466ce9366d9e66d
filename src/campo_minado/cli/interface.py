"""The flags that choose the interface and its looks, for playing, `watch` and `replay`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from campo_minado.cli.parser import one_of
from campo_minado.i18n import tr
from campo_minado.output import warn
from campo_minado.settings.values import THEMES, theme_named
from campo_minado.storage import Store

if TYPE_CHECKING:
    from campo_minado.ui.app import App
    from campo_minado.ui.screens.base import Screen


def add_interface_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("cli.looks"))
    group.add_argument("--plain", action="store_true", help=tr("cli.plain"))
    group.add_argument(
        "--theme",
        type=lambda text: one_of(THEMES)(theme_named(text)),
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
    store: Store,
    first_screen: Callable[["App"], "Screen"],
    in_line_mode: Callable[[], int | None],
) -> int:
    """Run the full-screen interface, or `in_line_mode` if that is asked for or all there is."""
    from campo_minado.ui.terminal import NoScreen, open_terminal

    try:
        if args.plain:
            return in_line_mode() or 0
        try:
            terminal = open_terminal()
        except NoScreen as why:
            warn(tr("plain.fallback", why=why))
            return in_line_mode() or 0
        try:
            from campo_minado.ui.app import App

            theme = args.theme or ("mono" if os.environ.get("NO_COLOR") else None)
            args.preferences.override(theme=theme, ascii=args.ascii)
            app = App(terminal, args.preferences, store)
            return app.run(first_screen(app))
        finally:
            terminal.close()
    finally:
        store.close()
        for notice in store.take_notices():  # from the very last save
            warn(notice)
