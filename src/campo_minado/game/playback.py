"""Walking through a record, forwards and backwards."""

from typing import NamedTuple

from campo_minado.board import Layout, Move
from campo_minado.game.record import Game, Help, MinesPlaced, Record


class PlayedMove(NamedTuple):
    """A move, undo or redo that changed the board."""

    event: int  # its place in `Record.actions`
    ms: int
    move: Move
    is_undo: bool
    layout: Layout | None  # the mines at the time
    is_rescued: bool  # whether they were laid again for this move


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps: list[PlayedMove] = []
        game, place, rescues = Game(record), 0, 0
        for event in record.events:
            if game.apply(event):
                is_undo = event.act is Help.UNDO
                move = (game.undone if is_undo else game.done)[-1]
                layout, is_rescued = game.board.layout, game.rescues > rescues
                self.steps.append(PlayedMove(place, event.ms, move, is_undo, layout, is_rescued))
                rescues = game.rescues
            place += not isinstance(event.act, MinesPlaced)
        self.outcome = game.outcome
        self.board = game.board
        self.position = len(self.steps)  # how many steps are on the board
        self.seek(0)

    @property
    def upcoming(self) -> PlayedMove | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    @property
    def latest(self) -> PlayedMove | None:
        return self.steps[self.position - 1] if self.position else None

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self.steps)))
        while self.position != position:
            forwards = position > self.position
            step = self.steps[self.position if forwards else self.position - 1]
            if step.layout:
                self.board.move_mines(step.layout)
            if step.is_undo == forwards:
                self.board.undo()
            else:
                self.board.apply(step.move)
            self.position += 1 if forwards else -1
