"""Walking through a record, forwards and backwards."""

from typing import NamedTuple

from campo_minado.board import Move
from campo_minado.record import Game, Help, Record


class Step(NamedTuple):
    """An event that changed the board."""

    event: int  # its place in the record
    ms: int
    move: Move
    is_undo: bool


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps: list[Step] = []
        game = Game(record)
        for number, event in enumerate(record.events):
            if game.apply(event):
                is_undo = event.act is Help.UNDO
                moves = game.undone if is_undo else game.done
                self.steps.append(Step(number, event.ms, moves[-1], is_undo))
        self.outcome = game.outcome
        self.board = Game(record).board
        self.position = 0  # how many steps are on the board

    @property
    def upcoming(self) -> Step | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    @property
    def latest(self) -> Step | None:
        return self.steps[self.position - 1] if self.position else None

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self.steps)))
        while self.position != position:
            forwards = position > self.position
            step = self.steps[self.position if forwards else self.position - 1]
            if step.is_undo == forwards:
                self.board.undo()
            else:
                self.board.apply(step.move)
            self.position += 1 if forwards else -1
