"""`info SOURCE`: the figures of a board, position or replay, worked out by our own rules."""

from argparse import ArgumentParser, Namespace
from typing import Any

from campo_minado.board import measure
from campo_minado.cli.sources import add_source_arguments, load, stored_game
from campo_minado.formats.registry import Content
from campo_minado.formats.sharing import share_id
from campo_minado.game.record import Game, Outcome, Puzzle, Record
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.text.columns import Column, format_table
from campo_minado.text.output import print_json

_Figures = dict[str, Any]

_TELL_OF_THE_MINES = "bbbv openings solved_bbbv bbbv_per_second efficiency share_id".split()
_LONGEST_NAME_SHOWN = 28  # a Chinese name takes two columns a character


def add_arguments(parser: ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def run(args: Namespace) -> int:
    if (saved := stored_game(args.source)) and saved.can_set_record:
        figures = _figures(saved.record) | dict.fromkeys(_TELL_OF_THE_MINES)
    else:
        figures = _figures(load(args.source, args.mines))
    if args.json:
        print_json(figures)
    else:
        print("\n".join(format_table(_table_rows(figures), [Column("left")] * 2)))
    return 0


def _figures(content: Content) -> _Figures:
    if isinstance(content, View):
        return _position_figures(content)
    if isinstance(content, Puzzle):
        return _board_figures(content)
    return _replay_figures(content)


def _common_figures(kind: str, rows: int, cols: int, mines: int) -> _Figures:
    size = {"rows": rows, "cols": cols, "mines": mines}
    return {"kind": kind, **size, "bbbv": None, "openings": None}


def _position_figures(view: View) -> _Figures:
    cells = {"covered": view.cells.count(COVERED), "flags": view.cells.count(MINE)}
    return _common_figures("position", view.rows, view.cols, view.mines) | cells


def _board_figures(puzzle: Puzzle) -> _Figures:
    layout, start = puzzle
    measures = measure(layout)
    figures = {"bbbv": measures.bbbv, "openings": measures.openings, "start": start}
    return _common_figures("board", layout.rows, layout.cols, layout.mines) | figures


def _replay_figures(record: Record) -> _Figures:
    game = Game.replayed(record)
    figures = _common_figures("replay", *record.rules.size)
    solved = 0
    if record.layout:
        figures["bbbv"], figures["openings"], solved = measure(record.layout, game.board)
    return figures | {
        "start": game.first_cell,
        "player": record.player or None,
        "outcome": game.outcome,
        "won": game.outcome == Outcome.WON,
        "assisted": game.assisted,
        "mines_moved": record.mines_moved,
        "rescues": game.rescues,
        "seconds": game.ms / 1000,
        "solved_bbbv": solved,
        "bbbv_per_second": 1000 * solved / game.ms if game.ms else None,
        "clicks": game.clicks,
        "efficiency": solved / game.clicks if game.clicks else None,
        "share_id": share_id(record, game.first_cell),
    }


def _table_rows(figures: _Figures) -> list[list[str]]:
    """Return a label and a value for each figure that tells a person something."""
    rows = []
    for name, value in figures.items():
        if value is None or value is False:
            continue
        if name == "won" or (name == "rescues" and value == 0):
            continue
        rows.append([tr(f"formats.label_{name}"), _format_value(name, value)])
    return rows


def _format_value(name: str, value: Any) -> str:
    if name in ("kind", "outcome"):
        return tr(f"formats.is_{value}")
    if name == "start":
        return tr("formats.value_start", **row_and_col(value))
    if name in ("assisted", "mines_moved", "seconds", "bbbv_per_second", "efficiency"):
        return tr(f"formats.value_{name}", value=value)
    return value[:_LONGEST_NAME_SHOWN] if name == "player" else str(value)
