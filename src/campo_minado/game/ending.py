"""How a game ended, and its figures at that moment."""

from typing import NamedTuple

from campo_minado.board import Measures, measure
from campo_minado.game.record import Game, Outcome, Record


class Ending(NamedTuple):
    """A game's result, as statistics count it."""

    finished_at: float
    outcome: Outcome
    ms: int
    bbbv: int  # 0 until it is known: no board has a 3BV of 0
    solved_bbbv: int
    clicks: int


def first_ending(record: Record, finished_at: float) -> Ending:
    """How a game first ended. One that never did counts as given up."""
    game = Game(record)
    for event in record.events:
        game.apply(event)
        if game.board.is_over:
            break
    layout, is_over = game.board.layout, game.board.is_over
    bbbv, _, solved = measure(layout, game.board) if layout else Measures(0, 0, 0)
    outcome, ms = (
        (game.outcome, game.ms) if is_over else (Outcome.ABANDONED, max(game.ms, record.end_ms))
    )
    return Ending(finished_at, outcome, ms, bbbv, solved, game.clicks)
