"""Boards, positions and replays as bytes: one module per format, bytes in and values out.

A format's module has `read` and `write`, and is imported on first use. `detect` picks the reader.
"""

from importlib import import_module

from campo_minado.grid import Cell
from campo_minado.record import Game, Origin, Puzzle, Record
from campo_minado.view import View

Content = Puzzle | View | Record

MAX_BYTES = 32 * 2**20
MAX_EVENTS = 1_000_000

_BOARD_MODULES = {
    "text": "layout",
    "mbf": "mbf",
    "hex": "mbf_hex",
    "tatham": "tatham",
    "link": "link",
}
_REPLAY_MODULES = {"json": "replay_json", "rawvf": "rawvf"}
BOARD_FORMATS = tuple(_BOARD_MODULES)
REPLAY_FORMATS = tuple(_REPLAY_MODULES)
BINARY_FORMATS = ("mbf",)  # the others are text that ends with a newline

_LONGEST_SHARED_ID = 60


def write_board(puzzle: Puzzle, format_name: str) -> bytes:
    """`puzzle` in one of `BOARD_FORMATS`. Raises `InputError` if the format cannot hold it."""
    data: bytes = import_module(f"{__name__}.{_BOARD_MODULES[format_name]}").write(puzzle)
    return data


def write_record(record: Record, format_name: str) -> bytes:
    """`record` in one of `REPLAY_FORMATS`. Raises `InputError` if the format cannot hold it."""
    data: bytes = import_module(f"{__name__}.{_REPLAY_MODULES[format_name]}").write(record)
    return data


def puzzle_of(record: Record, first_cell: Cell | None = None) -> Puzzle | None:
    """A game's board, which starts where the player did. None if no mines were dealt.

    Giving `first_cell` saves replaying the game to find it.
    """
    if record.layout is None:
        return None
    start = first_cell or _first_cell(record)
    return Puzzle(record.layout, None if start and record.layout.is_mine(*start) else start)


def share_id(record: Record, first_cell: Cell | None = None) -> str | None:
    """A short ID from which `--board` plays the same board from the same first cell, if any."""
    from campo_minado.formats import seed_id, tatham

    puzzle = puzzle_of(record, first_cell)
    if puzzle is None:
        return None
    # A retry may know its seed, but need not start on the cell that the mines were dealt around.
    if record.seed is not None and puzzle.start and record.origin is not Origin.GIVEN:
        return seed_id.encode(record.rules, puzzle.start, record.seed, puzzle.layout)
    if len(puzzle.layout.bitmap) > 4 * _LONGEST_SHARED_ID:
        return None
    game_id = tatham.write(puzzle).decode().strip()
    return game_id if len(game_id) <= _LONGEST_SHARED_ID else None


def _first_cell(record: Record) -> Cell | None:
    game = Game(record)
    for event in record.events:
        game.apply(event)
        if game.first_cell is not None:
            break
    return game.first_cell or record.start
