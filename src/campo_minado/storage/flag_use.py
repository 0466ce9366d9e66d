"""Whether a flag was ever placed in a game, for the games that earlier releases stored.

A game that this release finishes has the answer in `games.no_flags`. An older one has null there,
until the answer is worked out from its moves.
"""

import zlib
from collections.abc import Mapping
from sqlite3 import Connection

from campo_minado.errors import InputError
from campo_minado.game.record import Game
from campo_minado.storage import games

_FLAG_CLICKS = "events WHERE events.game = games.id AND action = 'flag'"
# Where the answer cannot be stored, as on a read-only disk, every flag click counts as a flag.
NO_FLAGS = f"coalesce(no_flags, NOT EXISTS (SELECT 1 FROM {_FLAG_CLICKS}))"
_FLAG_CELLS = f"SELECT row * cols + col FROM {_FLAG_CLICKS}"
_LAST_LAYOUT = (
    "coalesce((SELECT bitmap FROM rescues WHERE fair AND game = games.id ORDER BY event DESC),"
    " (SELECT bitmap FROM layouts WHERE game = games.id))"
)


def work_out(db: Connection, only_wins_of: int | None = None) -> dict[int, bool]:
    """Return `no_flags` by game number, for the finished games that lack it.

    `only_wins_of` narrows the work to the wins of one kind of board.
    """
    unknown = db.execute(
        f"SELECT games.id, cols, ({_FLAG_CELLS}), {_LAST_LAYOUT}"
        " FROM games CROSS JOIN results ON game = games.id"
        " JOIN kinds ON kinds.id = games.kind WHERE no_flags IS NULL"
        " AND (:kind IS NULL OR (games.kind = :kind AND outcome = 'won'))",
        {"kind": only_wins_of},
    )
    return {
        number: first_flag is None or not _has_placed_flag(db, number, cols, first_flag, layout)
        for number, cols, first_flag, layout in unknown
    }


def add(db: Connection, no_flags: Mapping[int, bool]) -> None:
    """Store what `work_out` returned."""
    db.executemany(
        "UPDATE games SET no_flags = ? WHERE id = ? AND no_flags IS NULL",
        ((answer, number) for number, answer in no_flags.items()),
    )


def _has_placed_flag(
    db: Connection, number: int, cols: int, first_flag: int, layout: bytes
) -> bool:
    """Whether any of a game's flag clicks placed a flag. One on an open cell places none.

    A mine of the last `layout` was never open, so a flag click on one spares us the replay.
    """
    clicks = "SELECT row, col FROM events WHERE game = ? AND action = 'flag'"
    try:
        mines = zlib.decompress(layout)
        if mines[first_flag]:
            return True
        if any(mines[row * cols + col] for row, col in db.execute(clicks, (number,))):
            return True
        return Game.replayed(games.load(db, number).record).has_placed_flag
    except (InputError, TypeError, IndexError, zlib.error):
        return True  # a damaged game sets no record
