"""The board of a game, for someone else to play."""

from campo_minado.formats import seed_id, tatham
from campo_minado.game.record import Game, Origin, Puzzle, Record
from campo_minado.position.grid import Cell

_LONGEST_SHARED_ID = 60


def puzzle_of(record: Record, first_cell: Cell | None = None) -> Puzzle | None:
    """Return a game's board, starting where the player did, or None if no mines were dealt.

    Giving `first_cell` saves replaying the game to find it.
    """
    if (layout := record.layout) is None:
        return None
    start = first_cell or _first_cell(record)
    if start and layout.is_mine(*start):
        return Puzzle(layout)
    return Puzzle(layout, start)


def share_id(record: Record, first_cell: Cell | None = None) -> str | None:
    """Return a short ID from which `--board` plays the same board and first cell, or None.

    Where the mines were moved, it is the board as it was dealt: only that has a seed.
    """
    puzzle = puzzle_of(record, first_cell)
    if puzzle is None:
        return None
    puzzle = puzzle._replace(layout=record.layouts[0])
    # A retry may know its seed, but need not start on the cell that the mines were dealt around.
    if record.seed is not None and puzzle.start and record.origin is not Origin.GIVEN:
        return seed_id.encode(record.rules, puzzle.start, record.seed, puzzle.layout)
    if len(puzzle.layout.bitmap) > 4 * _LONGEST_SHARED_ID:
        return None
    if puzzle.start and puzzle.layout.is_mine(*puzzle.start):  # the first click was rescued
        puzzle = Puzzle(puzzle.layout)
    game_id = tatham.write(puzzle).decode().strip()
    return game_id if len(game_id) <= _LONGEST_SHARED_ID else None


def _first_cell(record: Record) -> Cell | None:
    game = Game(record)
    for event in record.events:
        game.apply(event)
        if game.first_cell is not None:
            break
    return game.first_cell or record.start
