"""The review of a whole game."""

from functools import partial
from math import prod
from typing import NamedTuple

from campo_minado.board import Board, Move, State
from campo_minado.coach.judging import VERDICTS, Judgement, is_safe_nearby, judge, safe_move
from campo_minado.game import Game, Laying, Record, Work, aside
from campo_minado.position import Cell


class Review(NamedTuple):
    outcome: str  # won, lost or unfinished
    moves: list[Judgement]
    may_have_moved: bool = False  # the mines, unrecorded: luck can then not be told

    @property
    def fatal(self) -> Judgement | None:
        """The first move that hit a mine."""
        return next((move for move in self.moves if move.fatal), None)

    @property
    def loss(self) -> str | None:
        fatal = self.fatal
        return fatal and ("bad_luck" if fatal.verdict == "forced_guess" else "mistake")

    @property
    def counts(self) -> dict[str, int]:
        return {name: sum(move.verdict == name for move in self.moves) for name in VERDICTS}

    @property
    def survival(self) -> float:
        """The chance of living through every guess, a fatal one included."""
        return prod((1 - move.risk for move in self.moves if move.verdict != "blunder"), start=1.0)

    @property
    def rescues(self) -> int:
        return sum(move.rescued for move in self.moves)

    @property
    def mines_moved(self) -> bool:
        return self.may_have_moved or self.rescues > 0


def review(record: Record) -> Work[Review]:
    """Judge each move that opened something. A redo repeats a move already judged."""
    game, moves, place, rescues = Game(record), [], -1, 0
    board = game.board
    for number, event in enumerate(record.events):
        yield (done := number / len(record.events))
        move = event.act
        place += not isinstance(move, Laying)
        if not isinstance(move, Move) or board.is_over or not (targets := board.targets(move)):
            game.apply(event)
            continue
        if _is_free(game, move):
            judged = safe_move(move.cell, targets)
        else:
            judged = yield from _judge(board, move.cell, targets, done)
        game.apply(event)
        fatal, rescued = board.state is State.LOST, game.rescues > rescues
        moves.append(judged._replace(event=place, fatal=fatal, rescued=rescued))
        rescues = game.rescues
    return Review(game.outcome, moves, record.may_have_moved)


def _is_free(game: Game, move: Move) -> bool:
    """Whether it is a first click that the rules protect."""
    layout = game.board.layout
    return (
        game.record.first_move_is_safe
        # The mines stay put when the first move is undone, so only that same cell is free again.
        and game.first_cell in (None, move.cell)
        and game.board.can_open(move.cell)
        and not (layout and layout.is_mine(*move.cell))
    )


def _judge(board: Board, cell: Cell, targets: list[Cell], done: float) -> Work[Judgement]:
    if is_safe_nearby(board.grid, board.known_in, cell, targets):
        return safe_move(cell, targets)
    work = aside(partial(judge, board.view(), cell, targets))
    while True:
        try:
            next(work)
        except StopIteration as end:
            judged: Judgement = end.value
            return judged
        yield done
