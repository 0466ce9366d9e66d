"""How a game ended, and its figures at that moment."""

from typing import NamedTuple

from campo_minado.board import Measures, measure
from campo_minado.game.record import Game, Record


class Ending(NamedTuple):
    """A game's result, as statistics count it."""

    finished_at: float
    outcome: str  # won, lost or abandoned
    ms: int
    bbbv: int  # 0 until it is known: no board has a 3BV of 0
    solved_bbbv: int
    clicks: int


def measure_ending(record: Record, clicks: int) -> Measures:
    """The figures of a game when it ended after so many clicks, or else when it was given up."""
    game = Game(record)
    for event in record.events:
        game.apply(event)
        if game.board.is_over and game.clicks >= clicks:
            break
    if game.board.layout is None:
        return Measures(0, 0, 0)
    return measure(game.board.layout, game.board)
