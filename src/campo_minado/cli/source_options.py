"""The arguments of the commands that read a board, position or game."""

from argparse import ArgumentParser

from campo_minado.cli.parser import whole_number
from campo_minado.i18n import tr
from campo_minado.position.grid import MAX_SIDE


def add_source_arguments(parser: ArgumentParser) -> None:
    """Add the SOURCE argument and `--mines`."""
    parser.add_argument("source", metavar=tr("formats.source"), help=tr("formats.source_help"))
    add_mines_argument(parser)


def add_mines_argument(parser: ArgumentParser) -> None:
    """Add `--mines`, the total for a source that does not state one."""
    total = whole_number(0, MAX_SIDE**2)
    parser.add_argument("-m", "--mines", type=total, metavar="N", help=tr("formats.mines_help"))
