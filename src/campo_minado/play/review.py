"""The controller of a review: a game's moments, what was provable, and a way back into it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from campo_minado.board import Board, Cover, State
from campo_minado.coach.area import closest
from campo_minado.coach.hints import Hint, hint_about
from campo_minado.coach.proof import Proof
from campo_minado.coach.review import Moment, Review, review_game
from campo_minado.game.playback import Playback
from campo_minado.game.record import Event, Origin, Record
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import row_and_col, tr
from campo_minado.play.context import Context
from campo_minado.play.hint_display import ProofPager
from campo_minado.play.replay import ReplayController
from campo_minado.play.session import Session
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command


class ReviewController:
    """Drives a `replay` from one *row* to another: one for each moment, the time and the summary.

    `on_branch` gets the new game when the player chooses to play on from a position.
    """

    def __init__(
        self, context: Context, record: Record, on_branch: Callable[[Session], None]
    ) -> None:
        self.replay = ReplayController(context, record, on_stop=self._select_row_here)
        self.review: Review | None = None
        self.moments: Sequence[Moment] = ()
        self.row_positions: list[int] = []
        self.row: int | None = None
        self.hint: Hint | None = None  # the proof that is shown, or the best guess
        self.pager = ProofPager()
        self.commands = self.replay.commands | {
            Command.NEXT_MOMENT: self._next_moment,
            Command.PREVIOUS_MOMENT: self._previous_moment,
            Command.NEXT_DOUBT: self._next_doubt,
            Command.REVIEW: self.replay.commands[Command.TO_END],
            Command.PLAY_PAUSE: self._toggle_playing,
            Command.STEP: self._step,
            Command.STEP_BACK: self._step_back,
            Command.PROOF: self._page_proof,
            Command.ODDS: self._toggle_odds,
            Command.PLAY_FROM_HERE: lambda: self._start(self.play_from_here()),
        }
        self._context = context
        self._on_branch = on_branch

    @property
    def board(self) -> Board:
        return self.replay.board

    @property
    def moment(self) -> Moment | None:
        """The moment that the replay stands at, if any."""
        if self.replay.is_playing or self.row is None or self.row >= len(self.moments):
            return None
        return self.moments[self.row]

    @property
    def is_at_time_row(self) -> bool:
        """Whether the row that says where the time went is chosen."""
        is_last = self.row == len(self.row_positions) - 1
        return not self.replay.is_playing and self.row == len(self.moments) and not is_last

    @property
    def subject(self) -> Cell:
        """The cell that the text speaks of. A click may have taken the cursor elsewhere."""
        if self.moment and not self.replay.odds.is_on:
            return self.moment.cell
        return self.replay.cursor

    @property
    def is_reading_odds(self) -> bool:
        return self.replay.odds.is_on and not self.board.is_over and self.hint is None

    # Loading

    def open(self, command: Command | None, position: int | None) -> Task[None]:
        """Load all, and show the summary, or else obey `command` at `position` or at the end."""
        review = yield from self.judge_moves()
        yield from self.replay.load()
        last = len(self.replay.playback.moves)
        self.row_positions = [self.replay.position_before(each.event) for each in self.moments]
        self.row_positions += [last, last] if review.has_time_to_tell else [last]
        yield from self.replay.go_to(last if position is None or not command else position)
        is_at_a_doubt = self.moment and self.moment.move
        if command and not (command is Command.NEXT_DOUBT and is_at_a_doubt):
            self.commands[command]()

    def judge_moves(self) -> Task[Review]:
        """Review the game, unless that has been done."""
        if self.review is None:
            self.review = yield from review_game(self.replay.record)
            self.moments = self.review.moments
        return self.review

    def go_before_move(self, number: int | None) -> Task[bool]:
        """Go to just before a move, as the review numbers them, or before the last one.

        Returns whether there is such a move.
        """
        yield from self.replay.load()
        position = len(self.replay.playback.moves) - 1
        if number is not None:
            moves = (yield from self.judge_moves()).moves
            if not 1 <= number <= len(moves):
                self._notify(tr("plain.no_such_move", n=number, moves=len(moves)))
                return False
            position = self.replay.position_before(moves[number - 1].event)
        yield from self.replay.go_to(position)
        return True

    # Moments

    def choose_row(self, row: int) -> None:
        """Start the task that goes to a row. After the last comes the first."""

        def go(row: int) -> Task[None]:
            yield from self.replay.go_to(self.row_positions[row])
            self._select(row)

        self._start(go(row % len(self.row_positions)))

    def point_at(self, cell: Cell) -> None:
        self.replay.cursor = cell
        self._show(None)

    def _next_moment(self) -> None:
        if self.replay.is_playing or self.row is None:
            self.choose_row(bisect_right(self.row_positions, self.replay.playback.position))
        else:
            self.choose_row(self.row + 1)

    def _previous_moment(self) -> None:
        if self.replay.is_playing or self.row is None:
            self.choose_row(bisect_left(self.row_positions, self.replay.playback.position) - 1)
        else:
            self.choose_row(self.row - 1)

    def _next_doubt(self) -> None:
        rows = [row for row, moment in enumerate(self.moments) if moment.move]
        if not rows:
            self._notify(tr("ui.no_doubts"))
            return
        here = self.replay.playback.position, self.row or 0
        later = (row for row in rows if (self.row_positions[row], row) > here)
        self.choose_row(next(later, rows[0]))

    def _select_row_here(self) -> None:
        """Select the last row at this position: of a pause and the move after it, the move."""
        position = self.replay.playback.position
        if position in self.row_positions:
            self._select(bisect_right(self.row_positions, position) - 1)
        else:
            self._select(None)

    def _select(self, row: int | None) -> None:
        self.row = row
        self._show(None)
        if self.moment:
            self.replay.cursor = self.moment.cell
        elif upcoming := self.replay.playback.upcoming:
            self.replay.cursor = upcoming.move.cell

    def _toggle_playing(self) -> None:
        self._show(None)
        self.replay.toggle_playing()

    def _step(self) -> None:
        if self.pager.has_next:
            self.pager.next()
        else:
            self.replay.commands[Command.STEP]()

    def _step_back(self) -> None:
        if self.pager.has_previous:
            self.pager.previous()
        else:
            self.replay.commands[Command.STEP_BACK]()

    # Proofs and odds

    def prove(self, cell: Cell, missed: Proof | None) -> Task[Hint]:
        """The proof that was `missed`, or else one about a move on `cell`, or the best guess."""
        board = self.board
        near = next(iter(board.targets(board.open_or_chord(cell))), cell)
        view, flags = board.view(), board.flagged_cells()
        if not board.safe_left:  # nothing is safe and nothing is a guess, so prove a mine
            near = closest(view.covered(), near) or near
        return in_thread(lambda: hint_about(view, flags, near, missed))

    def say_if_about_another(self, hint: Hint, asked: Cell) -> bool:
        """Say so if a covered cell was `asked` about, and the proof is about another."""
        if not hint.proof or hint.cell == asked or self.board.cover(asked) is Cover.NONE:
            return False
        self._notify(tr("review.instead", cell=tr("hint.place", **row_and_col(hint.cell))))
        return True

    def close_help(self) -> bool:
        """Close the proof, or else the odds. Returns whether one was shown."""
        had_hint = self.hint is not None
        self._show(None)
        return had_hint or self.replay.odds.close()

    def _page_proof(self) -> None:
        """Show the proof, then each further step, and then none."""
        if self.hint is None:
            self._context.tasks.start_foreground("ui.task_thinking", self._prove_subject())
        elif self.pager.has_next:
            self.pager.next()
        else:
            self._show(None)

    def _prove_subject(self) -> Task[None]:
        if self.is_at_time_row and self.review and (saving := self.review.saving):
            yield from self.replay.go_to(self.replay.position_before(saving.event))
        yield from self._stand_in_play()
        moment, cell = self.moment, self.subject
        missed = moment.proof if moment and cell == moment.cell else None
        hint = yield from self.prove(cell, missed)
        if self.is_reading_odds and not missed and self.say_if_about_another(hint, cell):
            self.replay.cursor = hint.cell
        else:
            self._show(hint)

    def _show(self, hint: Hint | None) -> None:
        self.hint = hint
        self.pager = ProofPager(hint.proof if hint else None)

    def _toggle_odds(self) -> None:
        odds = self.replay.odds
        odds.is_on = not self.is_reading_odds
        self._show(None)
        self.replay.cursor = self.subject
        odds.refresh(self.board)
        if odds.is_on:
            self._start(self._stand_in_play())

    # Playing on

    def play_from_here(self) -> Task[None]:
        yield from self._stand_in_play()
        if self.board.state is not State.PLAYING:
            self._notify(tr("review.nothing_open"))
            return
        record = _record_so_far(self.replay.playback)
        session = yield from in_thread(lambda: Session(record))
        self._notify(tr("review.branched"))
        self._on_branch(session)

    def _stand_in_play(self) -> Task[None]:
        """Stop. A finished board has nothing to prove or play, so go back one move from that."""
        position = self.replay.playback.position
        if self.board.is_over:
            yield from self.replay.go_to(position - 1)
        elif self.replay.is_playing:
            self.replay.stop()

    def _start(self, task: Task[None]) -> None:
        self._context.tasks.start_foreground("ui.task_loading", task)

    def _notify(self, text: str) -> None:
        self._context.messages.notify(text)


def _record_so_far(playback: Playback) -> Record:
    """An assisted game up to the playback's position.

    It takes only the moves that stand, so a loss that was undone does not count against it.
    """
    events: list[Event] = []
    for step in playback.moves[: playback.position]:
        if step.is_undo:
            events.pop()
        else:
            events.append(Event(step.ms, step.move))
    record, layout = playback.record, playback.moves[playback.position - 1].layout
    origin = Origin.GIVEN if record.origin is Origin.GIVEN else Origin.SEEN
    return Record(record.rules, layout, events, origin=origin, start=record.start)
