"""A recorded game at any of its moves, and at its first ending."""

from bisect import bisect_left
from typing import NamedTuple

from campo_minado.board import Action, Layout, Measures, Move, measure
from campo_minado.game.record import Game, Help, MinesPlaced, Outcome, Record


class PlayedMove(NamedTuple):
    """A move, undo or redo that changed the board."""

    event: int  # its place in `Record.actions`
    ms: int
    move: Move
    is_undo: bool
    layout: Layout | None  # the mines at the time
    is_rescued: bool  # whether they were moved for this move


class Playback:
    """A board that can be set to any point of a recorded game. It starts before the first move."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.moves: list[PlayedMove] = []
        game = Game(record)
        self._numbered: list[int] = []  # the places in `moves` of those that a review numbers
        action_index = 0
        rescues = 0
        for event in record.events:
            if game.apply(event):
                is_undo = event.act is Help.UNDO
                move = game.undone[-1] if is_undo else game.done[-1]
                layout = game.board.layout
                is_rescued = game.rescues > rescues
                if isinstance(event.act, Move) and move.action in (Action.OPEN, Action.CHORD):
                    self._numbered.append(len(self.moves))
                self.moves.append(
                    PlayedMove(action_index, event.ms, move, is_undo, layout, is_rescued)
                )
                rescues = game.rescues
            if not isinstance(event.act, MinesPlaced):
                action_index += 1
        self.outcome = game.outcome
        self.board = game.board
        self.position = len(self.moves)  # how many steps are on the board
        self.seek(0)

    @property
    def upcoming(self) -> PlayedMove | None:
        """The next move to be played, or None at the end."""
        return self.moves[self.position] if self.position < len(self.moves) else None

    @property
    def latest(self) -> PlayedMove | None:
        """The last move that is on the board, or None at the start."""
        return self.moves[self.position - 1] if self.position else None

    def move_number(self, position: int) -> int:
        """The number of the next move that opens cells, as in a review. At the end, the last's."""
        return min(bisect_left(self._numbered, position) + 1, len(self._numbered))

    def seek(self, position: int) -> None:
        """Play or take back moves until `position` of them are on the board."""
        position = max(0, min(position, len(self.moves)))
        while self.position != position:
            forwards = position > self.position
            step = self.moves[self.position if forwards else self.position - 1]
            if step.layout:
                self.board.move_mines(step.layout)
            if step.is_undo == forwards:
                self.board.undo()
            else:
                self.board.apply(step.move)
            self.position += 1 if forwards else -1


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
