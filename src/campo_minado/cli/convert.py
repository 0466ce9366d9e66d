"""`convert SOURCE OUT`: write a board, position or game in another format."""

import os
import sys
from argparse import ArgumentParser, Namespace

from campo_minado.cli.parser import one_of
from campo_minado.cli.source_options import add_source_arguments
from campo_minado.cli.sources import load_final_puzzle, load_position, load_record
from campo_minado.errors import UsageError
from campo_minado.formats.writing import BINARY_FORMATS, BOARD_FORMATS, REPLAY_FORMATS
from campo_minado.i18n import tr
from campo_minado.position.grid import Cell
from campo_minado.storage.files import write_file
from campo_minado.text.output import say, warn

_FORMATS = (*BOARD_FORMATS, "mine", *REPLAY_FORMATS)
_BY_EXTENSION = {f".{name}": name for name in _FORMATS} | {".txt": "text", ".abf": "mbf"}


def add_arguments(parser: ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("out", metavar=tr("formats.out"), help=tr("formats.out_help"))
    parser.add_argument(
        "--format",
        type=one_of(_FORMATS),
        metavar=tr("cli.name"),
        help=tr("formats.format_help", names=", ".join(_FORMATS)),
    )
    parser.add_argument("--force", action="store_true", help=tr("formats.force_help"))


def run(args: Namespace) -> int:
    name = args.format or _BY_EXTENSION.get(os.path.splitext(args.out)[1].lower())
    if name is None:
        raise UsageError("formats.which_format", path=args.out, names=", ".join(_FORMATS))
    if args.out == "-" and name in BINARY_FORMATS and sys.stdout.isatty():
        raise UsageError("formats.binary_on_terminal")

    data, lost_start, were_moved = _converted(args.source, name, args.mines)
    if were_moved:
        warn(tr("formats.final_layout"))
    if args.out == "-":
        sys.stdout.buffer.write(data)
        return 0
    write_file(args.out, data, force=args.force)
    if os.path.isfile(args.out):  # a pipe may be standard output under another name
        say(tr("formats.written", path=args.out, format=name))
        if lost_start:
            say(tr("formats.start_not_kept", row=lost_start[0] + 1, col=lost_start[1] + 1))
    return 0


def _converted(source: str, name: str, mines: int | None) -> tuple[bytes, Cell | None, bool]:
    """The bytes, a start cell that the format has no place for, and whether it drops layouts."""
    if name == "mine":
        return load_position(source, mines=mines).to_text().encode(), None, False
    if name in REPLAY_FORMATS:
        record = load_record(source, mines)
        return REPLAY_FORMATS[name](record), None, name != "json" and record.mines_moved
    puzzle, were_moved = load_final_puzzle(source, mines)
    lost_start = None if name == "tatham" else puzzle.start
    return BOARD_FORMATS[name](puzzle), lost_start, were_moved
