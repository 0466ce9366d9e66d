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


def work_out(db: Connection, only_wins_of: int | None = None) -> dict[int, bool]:
    """Return `no_flags` by game number, for the finished games that lack it.

    `only_wins_of` narrows the work to the wins of one kind of board.
    """
    unknown = db.execute(
        f"SELECT games.id, cols, {NO_FLAGS} FROM games CROSS JOIN results ON game = games.id"
        " JOIN kinds ON kinds.id = games.kind WHERE no_flags IS NULL"
        " AND (:kind IS NULL OR (games.kind = :kind AND outcome = 'won'))",
        {"kind": only_wins_of},
    )
    return {
        number: bool(has_no_flag_click) or not _has_placed_flag(db, number, cols)
        for number, cols, has_no_flag_click in unknown
    }


def add(db: Connection, no_flags: Mapping[int, bool]) -> None:
    """Store what `work_out` returned."""
    db.executemany(
        "UPDATE games SET no_flags = ? WHERE id = ? AND no_flags IS NULL",
        ((answer, number) for number, answer in no_flags.items()),
    )


def _has_placed_flag(db: Connection, number: int, cols: int) -> bool:
    """Whether any of a game's flag clicks placed a flag. One on an open cell places none."""
    try:
        if _has_flagged_a_mine(db, number, cols):
            return True
        return Game.replayed(games.load(db, number).record).has_placed_flag
    except (InputError, TypeError, IndexError, zlib.error):
        return True  # a damaged game sets no record


def _has_flagged_a_mine(db: Connection, number: int, cols: int) -> bool:
    """Whether a flag click was on a mine, and so on a covered cell. Far quicker than a replay."""
    (last_layout,) = db.execute(
        "SELECT coalesce((SELECT bitmap FROM rescues WHERE game = :game ORDER BY event DESC),"
        " (SELECT bitmap FROM layouts WHERE game = :game))",
        {"game": number},
    ).fetchone()
    mines = zlib.decompress(last_layout)
    clicks = db.execute("SELECT row, col FROM events WHERE game = ? AND action = 'flag'", (number,))
    return any(mines[row * cols + col] for row, col in clicks)
