"""The review of a whole game."""

from math import prod
from typing import NamedTuple

from campo_minado.board import Move, State
from campo_minado.coach.judging import VERDICTS, Judgement, judge
from campo_minado.game import Game, Laying, Record, Work


class Review(NamedTuple):
    outcome: str  # won, lost or unfinished
    loss: str | None  # mistake or bad_luck, for the first fatal move
    moves: list[Judgement]
    counts: dict[str, int]  # of each verdict
    survival: float  # the chance of living through every guess, a fatal one included


def review(record: Record) -> Work[Review]:
    """Judge each move that opened something. A redo repeats a move already judged."""
    game, moves, place = Game(record), [], -1
    board = game.board
    for number, event in enumerate(record.events):
        move = event.act
        place += not isinstance(move, Laying)
        if not isinstance(move, Move) or board.is_over or not (targets := board.targets(move)):
            game.apply(event)
            continue
        # The mines stay put when the first move is undone, so only that same cell is free again.
        is_free = record.first_move_is_safe and game.first_cell in (None, move.cell)
        before = board.view()
        game.apply(event)
        fatal = board.state is State.LOST
        if is_free and move.cell in targets and not fatal:
            moves.append(Judgement(move.cell, "safe", safe_cell=move.cell, event=place))
        else:
            moves.append(judge(before, move.cell, targets)._replace(event=place, fatal=fatal))
        yield number / len(record.events)
    return summarize(game.outcome, moves)


def summarize(outcome: str, moves: list[Judgement]) -> Review:
    fatal = next((move for move in moves if move.fatal), None)
    return Review(
        outcome=outcome,
        loss=fatal and ("bad_luck" if fatal.verdict == "forced_guess" else "mistake"),
        moves=moves,
        counts={verdict: sum(move.verdict == verdict for move in moves) for verdict in VERDICTS},
        survival=prod((1 - move.risk for move in moves if move.verdict != "blunder"), start=1.0),
    )
