"""The controller for watching an automatic player. Its games are not stored."""

import time
from collections import deque
from collections.abc import Callable, Container
from math import prod
from typing import NamedTuple

from campo_minado.board import Action, Board, Move
from campo_minado.errors import Problem
from campo_minado.game.task import Task, in_thread
from campo_minado.play.context import Context
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.play.position_file import export_position
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.players.runner import PlayerRunner
from campo_minado.players.specs import BUILT_IN, open_player
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.solver import analyze

_SPEEDS = (1, 2, 5, 10, 25, 100, 1000)  # moves a second
_GUESS_BEATS = 6  # a guess is shown for this many moves' time before it is made
_FRAME_SECONDS = 0.03  # for which moves are made before the next frame
_LONGEST_WAIT = 0.25  # seconds, so that the clock is seen to run


class PlannedMove(NamedTuple):
    """A cell that the player is about to open, and the risk that it takes."""

    cell: Cell
    is_guess: bool = False
    risk: float = 0.0
    exact: bool = True


class _Planner:
    """Asks a player for its moves in one game."""

    def __init__(self, runner: PlayerRunner, board: Board) -> None:
        self.runner = runner
        self._board = board
        self._answer: deque[Cell] = deque()
        self._proven_safe: Container[Cell] = ()

    def next_move(self) -> PlannedMove:
        """It leaves the board alone, so a thread can run it. Raises `Fault`."""
        board = self._board
        while self._answer and not board.can_open(self._answer[0]):
            self._answer.popleft()
        if not self._answer:
            self._answer.extend(self.runner.choose(board.view()))
        cell = self._answer.popleft()
        if board.layout is None or cell in self._proven_safe:
            return PlannedMove(cell)
        analysis = analyze(board.view())
        self._proven_safe = analysis.safe
        is_guess = cell not in analysis.safe
        return PlannedMove(cell, is_guess, analysis.probability(cell), analysis.exact)


class WatchController:
    """The player thinks in the background. Its move is `planned` until it is due."""

    def __init__(
        self, context: Context, session: Session, player: str, runner: PlayerRunner | None = None
    ) -> None:
        self.planned: PlannedMove | None = None
        self.problem: Problem | None = None  # that ended the game, such as a bot's fault
        self.is_playing = True
        self.speed = 10
        self.cursor: Cell = (0, 0)
        self.odds = OddsDisplay(context.tasks)
        self.commands: dict[Command, Callable[[], object]] = {
            Command.PLAY_PAUSE: self._toggle_playing,
            Command.STEP: self._step,
            Command.FASTER: lambda: self._change_speed(1),
            Command.SLOWER: lambda: self._change_speed(-1),
            Command.NEW: lambda: self._restart(Session.new(self.board.rules), self.player),
            Command.NEXT_PLAYER: self._next_player,
            Command.ODDS: lambda: self.odds.toggle(self.board),
            Command.EXPORT: lambda: export_position(self.board, context.messages),
        }
        self._context = context
        self._last_move_at = 0.0
        self._players = BUILT_IN if player in BUILT_IN else (player, *BUILT_IN)
        self._begin(session, player, runner or open_player(player, session.record.seed or 0))

    @property
    def board(self) -> Board:
        return self.session.board

    @property
    def is_over(self) -> bool:
        return self.board.is_over or self.problem is not None

    @property
    def survival(self) -> float:
        """The chance of surviving all the guesses so far."""
        return prod((1 - guess.risk for guess in self.guesses), start=1.0)

    def resume(self) -> None:
        if self.is_playing and not self.problem:
            self.session.run_clock()

    def suspend(self) -> None:
        self.session.clock.stop()

    def close(self) -> None:
        self._context.tasks.cancel(TaskKind.AUTOPLAY)
        self._planner.runner.close()

    def tick(self) -> bool:
        """Make the moves that are due. Returns whether there were any."""
        deadline = time.monotonic() + _FRAME_SECONDS
        has_moved = False
        while self._seconds_until_due() == 0 and (left := deadline - time.monotonic()) > 0:
            self.play_planned_move()
            self._context.tasks.advance(TaskKind.AUTOPLAY, left)
            has_moved = True
        self.odds.refresh(self.board)
        return has_moved

    def seconds_until_change(self) -> float | None:
        seconds = self._seconds_until_due()
        return None if seconds is None else min(seconds, _LONGEST_WAIT)

    def play_planned_move(self) -> None:
        """Start the task that makes the planned move, and plans the next."""
        self._last_move_at = max(self._due_at(), time.monotonic() - _FRAME_SECONDS)
        self._context.tasks.start(TaskKind.AUTOPLAY, self._play_and_plan(self.planned))
        self.planned = None
        self._wants_step = False

    def _play_and_plan(self, planned: PlannedMove | None) -> Task[None]:
        try:
            if planned:
                move = Move(Action.OPEN, planned.cell)
                yield from self.session.place_mines_for(move)
                yield from self.session.log_slow(move)
                if planned.is_guess:
                    self.guesses.append(planned)
                if not self.is_playing:
                    self.suspend()
            if not self.board.is_over:
                self.planned = yield from in_thread(self._planner.next_move)
                self.cursor = self.planned.cell
        except Problem as problem:
            self.problem = problem
            self.suspend()

    def _seconds_until_due(self) -> float | None:
        """None if no move will be made without a further command."""
        if self.planned is None or not (self.is_playing or self._wants_step):
            return None
        return max(self._due_at() - time.monotonic(), 0)

    def _due_at(self) -> float:
        if self.planned is None or self._wants_step:
            return 0
        beats = _GUESS_BEATS if self.planned.is_guess else 1
        return self._last_move_at + beats / self.speed

    def _toggle_playing(self) -> None:
        self.is_playing = not self.is_playing
        self.suspend()
        self.resume()

    def _step(self) -> None:
        self.is_playing = False
        self._wants_step = True

    def _change_speed(self, direction: int) -> None:
        place = _SPEEDS.index(self.speed) + direction
        self.speed = _SPEEDS[min(max(place, 0), len(_SPEEDS) - 1)]

    def _next_player(self) -> None:
        """Play the same board from the same first cell, so that the two can be compared."""
        player = self._players[(self._players.index(self.player) + 1) % len(self._players)]
        self._restart(self.session.again(opened=True), player)

    def _restart(self, session: Session, player: str) -> None:
        try:
            runner = open_player(player, session.record.seed or 0)
        except Problem as problem:  # the bot's file has changed since the last game
            self._context.messages.notify(problem.as_sentence())
        else:
            self.close()
            self._begin(session, player, runner)
            self.resume()

    def _begin(self, session: Session, player: str, runner: PlayerRunner) -> None:
        self.session = session
        self.player = player
        self.guesses: list[PlannedMove] = []
        self.planned = None
        self.problem = None
        self.is_playing = True
        self._planner = _Planner(runner, session.board)
        self._wants_step = False
        self._last_move_at = time.monotonic()
        self.odds.refresh(self.board)
        self._context.tasks.start(TaskKind.AUTOPLAY, self._play_and_plan(None))
