"""The review of a whole game."""

from collections.abc import Callable
from heapq import nlargest
from itertools import pairwise
from math import prod
from typing import NamedTuple, TypeVar

from campo_minado.board import Action, Cover, Move, State
from campo_minado.coach.explain import proof_near
from campo_minado.coach.judge import VERDICTS, Judgement, is_safe_nearby, safe_move
from campo_minado.coach.lessons import explain_move
from campo_minado.coach.proof import Proof
from campo_minado.coach.studying import study
from campo_minado.game.record import Event, Game, MinesPlaced, Record
from campo_minado.game.task import Task, in_thread_if_large
from campo_minado.position.grid import Cell
from campo_minado.position.view import View

T = TypeVar("T")

_PAUSES = 3
_SHORTEST_PAUSE_MS = 2000


class Moment(NamedTuple):
    """A point worth going back to: the position just before one of the player's actions."""

    kind: str  # mistake, poor_guess, guess, rescue or pause
    event: int  # the action's place in `Record.actions`
    ms: int
    cell: Cell
    proof: Proof | None  # that was missed; in a pause, what was provable
    move: Judgement | None = None  # but for a pause
    pause_ms: int = 0


class Review(NamedTuple):
    outcome: str  # won, lost or unfinished
    moves: list[Judgement]
    moments: tuple[Moment, ...] = ()  # in the order of play
    wasted_clicks: int = 0  # that changed nothing
    unused_flags: int = 0  # that no chord used, and the rules did not ask for
    may_have_moved: bool = False  # the mines, unrecorded: luck can then not be told

    @property
    def fatal(self) -> Judgement | None:
        """The first move that hit a mine."""
        return next((move for move in self.moves if move.fatal), None)

    @property
    def loss(self) -> str | None:
        fatal = self.fatal
        return fatal and ("mistake" if fatal.is_mistake else "bad_luck")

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


def review_game(record: Record) -> Task[Review]:
    """Judge each move that opened something. A redo repeats a move already judged."""
    reviewer, place = _Reviewer(record), -1
    for number, event in enumerate(record.events):
        reviewer.done = number / len(record.events)
        yield reviewer.done
        place += not isinstance(event.act, MinesPlaced)
        if isinstance(event.act, Move) and not reviewer.board.is_over:
            yield from reviewer.watch(event, event.act, place)
        else:
            yield from reviewer.apply(event)
    return reviewer.result()


class _Reviewer:
    def __init__(self, record: Record) -> None:
        self.game = Game(record)
        self.board = self.game.board
        self.done = 0.0
        self._moves: list[Judgement] = []
        self._moments: list[Moment] = []
        self._pauses = _longest_pauses(record)
        self._rescues = 0
        self._wasted = 0
        self._flagged: set[Cell] = set()
        self._beside_chords: set[Cell] = set()

    def watch(self, event: Event, move: Move, place: int) -> Task[None]:
        """Apply a move's event, and note all that the review says of it."""
        game, board, cell = self.game, self.board, move.cell
        targets = board.targets(move)
        if place in self._pauses and board.state is State.PLAYING:
            near = targets[0] if targets else cell
            proof = yield from self._study(lambda view, flags: proof_near(view, near, flags))
            pause = Moment("pause", place, event.ms, cell, proof, pause_ms=self._pauses[place])
            self._moments.append(pause)
        if not targets:
            self._wasted += not game.apply(event)
            if board.cover(cell) is Cover.FLAG:
                self._flagged.add(cell)
            return

        if move.action is Action.CHORD:
            self._beside_chords.update(c for c in board.grid.neighbours(cell) if c not in targets)
        judged = yield from self._judge(cell, targets)
        yield from self.apply(event)
        fatal, rescued = board.state is State.LOST, game.rescues > self._rescues
        self._rescues = game.rescues
        self._moves.append(judged := judged._replace(event=place, fatal=fatal, rescued=rescued))
        if judged.verdict != "safe":
            self._moments.append(
                Moment(_kind(judged), place, event.ms, cell, judged.missed, judged)
            )

    def apply(self, event: Event) -> Task[bool]:
        """Laying the mines of a huge board, or flooding it, takes long."""
        return self._with_progress(
            in_thread_if_large(self.board.rules, lambda: self.game.apply(event))
        )

    def result(self) -> Review:
        game, unused = self.game, self._flagged - self._beside_chords
        if game.record.rules.win == "flag":
            unused = {cell for cell in unused if self.board.cover(cell) is not Cover.FLAG}
        moments, may_have_moved = tuple(self._moments), game.record.may_have_moved
        return Review(game.outcome, self._moves, moments, self._wasted, len(unused), may_have_moved)

    def _judge(self, cell: Cell, targets: list[Cell]) -> Task[Judgement]:
        board = self.board
        if _is_free(self.game, cell) or is_safe_nearby(board.grid, board.known_in, cell, targets):
            return safe_move(cell, targets)
        layout = board.layout
        return (
            yield from self._study(
                lambda view, flags: explain_move(view, cell, targets, flags, layout)
            )
        )

    def _study(self, reason: Callable[[View, set[Cell]], T]) -> Task[T]:
        return self._with_progress(study(self.board, reason))

    def _with_progress(self, work: Task[T]) -> Task[T]:
        while True:
            try:
                next(work)
            except StopIteration as end:
                result: T = end.value
                return result
            yield self.done


def _is_free(game: Game, cell: Cell) -> bool:
    """Whether it is a first click that the rules protect."""
    board = game.board
    return (
        game.record.first_move_is_safe
        # The mines stay put when the first move is undone, so only that same cell is free again.
        and game.first_cell in (None, cell)
        and board.can_open(cell)
        and not (board.layout and board.layout.is_mine(*cell))
    )


def _kind(move: Judgement) -> str:
    if move.rescued:
        return "rescue"
    return "mistake" if move.is_mistake else "poor_guess" if move.is_poor else "guess"


def _longest_pauses(record: Record) -> dict[int, int]:
    """The time from one move to the next, by the later one's place among the actions."""
    moves = [(at, ms) for at, (ms, act) in enumerate(record.actions) if isinstance(act, Move)]
    gaps = ((at, ms - earlier) for (_, earlier), (at, ms) in pairwise(moves))
    longest = nlargest(_PAUSES, gaps, key=lambda gap: gap[1])
    return {at: ms for at, ms in longest if ms >= _SHORTEST_PAUSE_MS}
