"""The review of a whole game."""

from collections.abc import Callable
from heapq import nlargest
from itertools import pairwise
from math import prod
from typing import NamedTuple, TypeVar

from campo_minado.board import Action, Cover, Move, State
from campo_minado.coach.explain import proof_near
from campo_minado.coach.explain_move import explain_move
from campo_minado.coach.judge import Cause, Judgement, Verdict, is_safe_nearby, safe_move
from campo_minado.coach.move_pattern import easiest_pattern
from campo_minado.coach.proof import Proof
from campo_minado.coach.timing import Saving, TimedMove, best_saving, seconds_by_pattern
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Outcome, Record
from campo_minado.game.task import Task, in_thread, in_thread_if_large
from campo_minado.position.grid import Cell
from campo_minado.position.view import View

T = TypeVar("T")

_PAUSES = 3
_SHORTEST_GAME_MS = 1000
_SHORTEST_PAUSE_MS = 2000


class Moment(NamedTuple):
    """A point worth going back to: the position just before one of the player's actions."""

    kind: str  # mistake, poor_guess, guess, rescue or pause
    event: int  # the action's index in `Record.actions`
    ms: int
    cell: Cell
    proof: Proof | None  # that was missed; in a pause, what was provable
    move: Judgement | None = None  # but for a pause
    pause_ms: int = 0


class Review(NamedTuple):
    """The verdicts on all the moves of one game, and the moments worth going back to."""

    outcome: Outcome
    moves: list[Judgement]
    moments: tuple[Moment, ...] = ()  # in the order of play
    wasted_clicks: int = 0  # that changed nothing
    unused_flags: int = 0  # that no chord used, and the rules did not ask for
    may_have_moved: bool = False  # the mines, unrecorded: luck can then not be measured
    timed_moves: tuple[TimedMove, ...] = ()

    @property
    def fatal(self) -> Judgement | None:
        """The first move that hit a mine."""
        return next((move for move in self.moves if move.fatal), None)

    @property
    def loss(self) -> Cause | None:
        """Why the game was lost, or None if it was not."""
        return self.fatal.loss if self.fatal else None

    @property
    def pauses(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind == "pause"]

    @property
    def missed_proofs(self) -> dict[int, Proof]:
        """The proofs behind the mistakes and the long pauses, by the action's index."""
        return {moment.event: moment.proof for moment in self.moments if moment.proof}

    @property
    def time_by_pattern(self) -> dict[str, float]:
        """The seconds of the safe moves by pattern, of the guesses and of the flags."""
        return seconds_by_pattern(self.timed_moves)

    @property
    def has_time_to_tell(self) -> bool:
        """Whether a person played it, for long enough to say where the time went."""
        return sum(move.ms for move in self.timed_moves) >= _SHORTEST_GAME_MS

    @property
    def saving(self) -> Saving | None:
        return best_saving(self.timed_moves)

    @property
    def counts(self) -> dict[Verdict, int]:
        """How many moves got each verdict."""
        return {name: sum(move.verdict == name for move in self.moves) for name in Verdict}

    @property
    def survival(self) -> float:
        """The chance of living through every guess, a fatal one included."""
        return prod(
            (1 - move.risk for move in self.moves if move.verdict != Verdict.BLUNDER), start=1.0
        )

    @property
    def rescues(self) -> int:
        return sum(move.rescued for move in self.moves)

    @property
    def mines_moved(self) -> bool:
        return self.may_have_moved or self.rescues > 0


def review_game(record: Record) -> Task[Review]:
    """Return the task that reviews a recorded game.

    Judge each move that opened something. A redo repeats a move already judged.
    """
    reviewer = _Reviewer(record)
    action_index = -1
    for number, event in enumerate(record.events):
        yield number / len(record.events)
        if not isinstance(event.act, MinesPlaced):
            action_index += 1
        if isinstance(event.act, Move) and not reviewer.board.is_over:
            yield from reviewer.review_move(event, event.act, action_index)
        else:
            yield from reviewer.apply(event)
            if event.act is Help.UNDO:
                reviewer.forget_lifted_flags()
    return reviewer.result()


class _Reviewer:
    """Replays a record event by event, and collects the parts of its `Review`."""

    def __init__(self, record: Record) -> None:
        self.game = Game(record)
        self.board = self.game.board
        self._moves: list[Judgement] = []
        self._moments: list[Moment] = []
        self._pauses = _longest_pauses(record)
        self._rescues = 0
        self._wasted = 0
        self._flagged: set[Cell] = set()
        self._beside_chords: set[Cell] = set()
        self._proven_flags: set[Cell] = set()
        self._timed: list[tuple[Cell, TimedMove]] = []
        self._timed_until = 0  # ms

    def review_move(self, event: Event, move: Move, action_index: int) -> Task[None]:
        """Apply a move's event, and note all that the review says of it."""
        game = self.game
        board = self.board
        cell = move.cell
        targets = board.targets(move)
        if action_index in self._pauses and board.state is State.PLAYING and board.safe_left:
            near = targets[0] if targets else cell
            proof = yield from self._study(lambda view, flags: proof_near(view, near, flags))
            pause = Moment(
                "pause", action_index, event.ms, cell, proof, pause_ms=self._pauses[action_index]
            )
            self._moments.append(pause)
        if not targets:
            if game.apply(event):
                self._note_flag(cell, event.ms, action_index)
            else:
                self._wasted += 1
            return

        if move.action is Action.CHORD:
            self._beside_chords.update(c for c in board.grid.neighbours(cell) if c not in targets)
        if _is_protected_first_click(game, cell):
            judged = safe_move(cell, targets)
        else:
            judged, pattern = yield from self._judge(cell, targets)
            timed = TimedMove(
                self._lap(event.ms), pattern, is_mistake=judged.is_mistake, event=action_index
            )
            self._timed.append((cell, timed))
        yield from self.apply(event)
        fatal = board.state is State.LOST
        rescued = game.rescues > self._rescues
        self._rescues = game.rescues
        judged = judged._replace(event=action_index, fatal=fatal, rescued=rescued)
        self._moves.append(judged)
        if judged.verdict is not Verdict.SAFE:
            self._moments.append(
                Moment(_kind(judged), action_index, event.ms, cell, judged.missed, judged)
            )

    def apply(self, event: Event) -> Task[bool]:
        """Return the task that applies `event`. Dealing or flooding a huge board takes long."""
        return in_thread_if_large(self.board.rules, lambda: self.game.apply(event))

    def forget_lifted_flags(self) -> None:
        """After an undo, the numbers that proved a flag may be the next to go."""
        self._proven_flags = {c for c in self._proven_flags if self.board.cover(c) is Cover.FLAG}

    def result(self) -> Review:
        game = self.game
        unused = self._flagged - self._beside_chords
        if game.record.rules.win == "flag":
            unused = {cell for cell in unused if self.board.cover(cell) is not Cover.FLAG}
        if game.record.player and len({move.ms for _, move in self._timed if move.ms}) == 1:
            self._timed.clear()  # a bot's replay has one pace, which is made up
        return Review(
            outcome=game.outcome,
            moves=self._moves,
            moments=tuple(self._moments),
            wasted_clicks=self._wasted,
            unused_flags=len(unused),
            may_have_moved=game.record.may_have_moved,
            timed_moves=tuple(
                move._replace(is_unused_flag=move.is_flag and cell in unused)
                for cell, move in self._timed
            ),
        )

    def _judge(self, cell: Cell, targets: list[Cell]) -> Task[tuple[Judgement, str | None]]:
        """Return the verdict on a move and, if it was safe, the easiest pattern that it needed."""
        board = self.board
        if pattern := self._pattern_for(targets, as_mines=False):
            return safe_move(cell, targets), pattern
        if is_safe_nearby(board.grid, board.view_window, cell, targets):
            return safe_move(cell, targets), "several"
        layout = board.layout
        judged = yield from self._study(
            lambda view, flags: explain_move(view, cell, targets, flags, layout)
        )
        return judged, "count" if judged.verdict is Verdict.SAFE else None

    def _note_flag(self, cell: Cell, ms: int, event: int) -> None:
        """Note that a flag or a question mark has been put on `cell`, or taken off."""
        pattern = None
        if self.board.cover(cell) is Cover.FLAG:
            self._flagged.add(cell)
            pattern = self._pattern_for([cell], as_mines=True)
        if pattern:
            self._proven_flags.add(cell)
        else:
            self._proven_flags.discard(cell)
        self._timed.append((cell, TimedMove(self._lap(ms), pattern, is_flag=True, event=event)))

    def _pattern_for(self, cells: list[Cell], as_mines: bool) -> str | None:
        board = self.board
        return easiest_pattern(board.grid, board.view_window, cells, self._proven_flags, as_mines)

    def _lap(self, ms: int) -> int:
        """Return the time since the last timed move. Wasted clicks and help are part of it."""
        start, self._timed_until = self._timed_until, max(ms, self._timed_until)
        return self._timed_until - start

    def _study(self, reason: Callable[[View, set[Cell]], T]) -> Task[T]:
        view, flags = self.board.view(), self.board.flagged_cells()
        return in_thread(lambda: reason(view, flags))


def _is_protected_first_click(game: Game, cell: Cell) -> bool:
    """Whether opening `cell` is a first click that the rules keep safe."""
    board = game.board
    return (
        game.record.first_move_is_safe
        # The mines stay put when the first move is undone, so only that same cell is free again.
        and game.first_cell in (None, cell)
        and not game.rescues  # which may have moved a mine there
        and board.can_open(cell)
        and not (board.layout and board.layout.is_mine(*cell))
    )


def _kind(move: Judgement) -> str:
    if move.rescued:
        return "rescue"
    if move.is_mistake:
        return "mistake"
    if move.is_poor:
        return "poor_guess"
    return "guess"


def _longest_pauses(record: Record) -> dict[int, int]:
    """Return the longest gaps between moves in ms, by the index of the action after each."""
    moves = [(at, ms) for at, (ms, act) in enumerate(record.actions) if isinstance(act, Move)]
    gaps = ((at, ms - earlier) for (_, earlier), (at, ms) in pairwise(moves))
    longest = nlargest(_PAUSES, gaps, key=lambda gap: gap[1])
    return {at: ms for at, ms in longest if ms >= _SHORTEST_PAUSE_MS}
