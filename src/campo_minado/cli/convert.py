"""`convert SOURCE OUT`: write a board, position or game in another format."""

import os
import sys
from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from campo_minado.cli import sources
from campo_minado.cli.parser import OneOf
from campo_minado.errors import UsageError
from campo_minado.formats.registry import BINARY_FORMATS, BOARD_FORMATS, REPLAY_FORMATS
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell
from campo_minado.storage.files import write_file
from campo_minado.text.output import say, warn

_FORMATS = (*BOARD_FORMATS, "mine", *REPLAY_FORMATS)
_BY_EXTENSION = {f".{name}": name for name in _FORMATS} | {".txt": "text", ".abf": "mbf"}


class _Conversion(NamedTuple):
    """The bytes to write, and what their format has no place for."""

    data: bytes
    lost_start: Cell | None = None
    lost_layouts: bool = False  # the mines moved, and only their last places are written


def add_arguments(parser: ArgumentParser) -> None:
    sources.add_source_arguments(parser)
    parser.add_argument("out", metavar=tr("formats.out"), help=tr("formats.out_help"))
    parser.add_argument(
        "--format",
        type=OneOf(_FORMATS),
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

    data, lost_start, lost_layouts = _convert(args.source, name, args.mines)
    if lost_layouts:
        warn(tr("formats.final_layout"))
    if args.out == "-":
        sys.stdout.buffer.write(data)
        return 0
    write_file(args.out, data, force=args.force)
    if os.path.isfile(args.out):  # a pipe may be standard output under another name
        say(tr("formats.written", path=args.out, format=name))
        if lost_start:
            say(tr("formats.start_not_kept", **row_and_col(lost_start)))
    return 0


def _convert(source: str, format_name: str, mines: int | None) -> _Conversion:
    if format_name == "mine":
        return _Conversion(sources.load_position(source, mines=mines).to_text().encode())
    if format_name in REPLAY_FORMATS:
        record = sources.load_record(source, mines)
        lost_layouts = format_name != "json" and record.mines_moved
        return _Conversion(REPLAY_FORMATS[format_name](record), lost_layouts=lost_layouts)
    puzzle, mines_moved = sources.load_final_puzzle(source, mines)
    lost_start = None if format_name == "tatham" else puzzle.start
    return _Conversion(BOARD_FORMATS[format_name](puzzle), lost_start, mines_moved)
