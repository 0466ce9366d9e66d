"""An automatic player's game, one move at a time, with the risk that each move takes."""

from collections import deque
from collections.abc import Container
from math import prod
from typing import NamedTuple

from campo_minado.board import Action, Move
from campo_minado.game.task import Task
from campo_minado.play.session import Session
from campo_minado.players.runner import PlayerRunner
from campo_minado.position.grid import Cell
from campo_minado.solver import analyze


class Pick(NamedTuple):
    cell: Cell
    is_guess: bool = False
    risk: float = 0.0
    exact: bool = True


class Autoplay:
    """Automatic players' games are not stored."""

    def __init__(self, runner: PlayerRunner, session: Session) -> None:
        self.runner = runner
        self.session = session
        self.guesses: list[Pick] = []
        self._answer: deque[Cell] = deque()
        self._proven_safe: Container[Cell] = ()

    @property
    def survival(self) -> float:
        return prod((1 - guess.risk for guess in self.guesses), start=1.0)

    def think(self) -> Pick:
        """The next move. It leaves the board alone, so a thread can run it. Raises `Fault`."""
        board = self.session.board
        while self._answer and not board.can_open(self._answer[0]):
            self._answer.popleft()
        if not self._answer:
            self._answer.extend(self.runner.choose(board.view()))
        cell = self._answer.popleft()
        if board.layout is None or cell in self._proven_safe:
            return Pick(cell)
        analysis = analyze(board.view())
        self._proven_safe = analysis.safe
        return Pick(cell, cell not in analysis.safe, analysis.probability(cell), analysis.exact)

    def play(self, pick: Pick) -> Task[None]:
        move = Move(Action.OPEN, pick.cell)
        yield from self.session.lay_mines_for(move)
        yield from self.session.log_slow(move)
        if pick.is_guess:
            self.guesses.append(pick)
