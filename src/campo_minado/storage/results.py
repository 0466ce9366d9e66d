"""The figures of finished games that are worked out later, from their moves."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from campo_minado.board import Measures
from campo_minado.errors import InputError
from campo_minado.game.playback import first_ending
from campo_minado.game.record import Game
from campo_minado.storage import games

_FLAG_CLICKS = "events WHERE game = games.id AND action = 'flag'"
_LACKS_FLAG_USE = "no_flags IS NULL AND (NOT can_continue OR id IN (SELECT game FROM results))"


def complete(db: Connection, game: games.Bookmark, clicks: int, measures: Measures) -> None:
    """Add the 3BV of a large board, if it is that of the ending that was stored."""
    if games.is_there(db, game):
        db.execute(
            "UPDATE results SET bbbv = ?, solved_bbbv = ?"
            " WHERE game = ? AND clicks = ? AND bbbv = 0",
            (measures.bbbv, measures.solved_bbbv, game.number, clicks),
        )


def missing_figures(db: Connection) -> list[tuple[games.Bookmark, int, Measures]]:
    """What `complete` takes, for each result whose window did not live to complete it."""
    missing = []
    for (number,) in db.execute("SELECT game FROM results WHERE bbbv = 0").fetchall():
        with suppress(InputError):  # a damaged game keeps its result
            saved = games.load(db, number)
            ending = first_ending(saved.record, 0)
            measures = Measures(ending.bbbv, 0, ending.solved_bbbv)
            missing.append((saved.bookmark, ending.clicks, measures))
    return missing


def fill_in_flag_use(db: Connection, on_progress: Callable[[float], object] | None = None) -> None:
    """Work out `no_flags` for the finished games of a file from before it was stored."""
    [last] = db.execute("SELECT max(id) FROM games").fetchone()

    def has_no_flags(number: int, first_flag: int | None, bitmap: bytes | None) -> bool:
        if on_progress:
            on_progress(number / last)
        if first_flag is None:
            return True
        # A flag click on an open cell places none. One on a mine spares us the replay.
        with suppress(InputError, TypeError, IndexError, zlib.error):
            if not (bitmap and zlib.decompress(bitmap)[first_flag]):
                return not Game.replayed(games.load(db, number).record).has_placed_flag
        return False

    db.create_function("has_no_flags", 3, has_no_flags)
    db.execute(
        "UPDATE games SET no_flags = has_no_flags(id,"
        f" (SELECT row * (SELECT cols FROM kinds WHERE id = kind) + col FROM {_FLAG_CLICKS}),"
        " (SELECT bitmap FROM layouts WHERE game = id AND id NOT IN (SELECT game FROM rescues)))"
        f" WHERE {_LACKS_FLAG_USE}"
    )
