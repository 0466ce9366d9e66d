"""One game being played, with its clock. It changes only memory."""

import time

from campo_minado.board import Action, Measures, Move, Rules, State, measure, random_seed
from campo_minado.game.dealing import check_can_deal, deal_task
from campo_minado.game.playback import Ending
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Outcome, Puzzle, Record
from campo_minado.game.task import Task, in_thread, in_thread_if_large
from campo_minado.play.stopwatch import Stopwatch

_QUICK_CELLS = 10_000  # up to which a board's 3BV takes about 10 ms; on a huge one, seconds


class Session:
    """A game's record, the board that it leads to, and a running clock."""

    def __init__(self, record: Record, ms: int = 0) -> None:
        self.record = record
        self.game = Game.replayed(record)
        self.board = self.game.board
        self.clock = Stopwatch(self.game.ms if self.board.is_over else max(ms, self.game.ms))
        self.ending: Ending | None = None  # the first since it was loaded: undo leaves it alone
        self.is_given_up = False
        self.is_changed = True  # since it was last saved

    @classmethod
    def new(cls, rules: Rules, seed: int | None = None) -> "Session":
        """A game whose mines the first click deals. Raises a `Problem` if none can be dealt."""
        check_can_deal(rules)
        if seed is None:
            return cls(Record(rules, seed=random_seed()))
        return cls(Record(rules, origin=Origin.SEED, seed=seed))

    @classmethod
    def given(cls, puzzle: Puzzle, rules: Rules) -> "Session":
        """A game on known mines, with the puzzle's first cell open."""
        layout, start = puzzle
        events = [Event(0, Move(Action.OPEN, start))] if start else []
        return cls(Record(rules, layout, events, origin=Origin.GIVEN, start=start))

    @classmethod
    def shared(cls, puzzle: Puzzle, chosen: Rules) -> "Session":
        """A game on a board from elsewhere, with those of the `chosen` rules that can apply."""
        rules = puzzle.layout.rules()
        return cls.given(
            puzzle, rules._replace(first_click=chosen.first_click, win=chosen.win, fair=chosen.fair)
        )

    def again(self, *, opened: bool = False) -> "Session":
        """The same board. Its first cell is `opened` if asked, or if it was made for that cell."""
        record, layout = self.record, self.board.layout
        if layout is None:
            return Session(Record(record.rules, origin=record.origin, seed=record.seed))
        start = self.game.first_cell if opened or record.rules.no_guess else record.start
        return Session.given(Puzzle(layout, start), record.rules)

    @property
    def is_under_way(self) -> bool:
        return self.game.first_cell is not None and not self.board.is_over

    @property
    def has_ended(self) -> bool:
        return self.is_given_up or self.board.is_over

    @property
    def has_own_moves(self) -> bool:
        """Whether the game is worth storing. A daily board counts from its first sight."""
        given_clicks = 1 if self.record.start else 0
        has_played = self.game.clicks > given_clicks or self.game.had_help
        return has_played or self.record.daily is not None

    def can_undo(self) -> bool:
        """A win is final, and a board that is meant to start from one cell keeps it open."""
        game, record = self.game, self.record
        if not game.done or self.board.state is State.WON:
            return False
        is_first = game.done[-1] == (Action.OPEN, game.first_cell)
        return not (is_first and (record.start or record.rules.no_guess))

    def run_clock(self) -> None:
        if self.is_under_way:
            self.clock.start()

    def give_up(self) -> None:
        """End the game for good. One that was under way counts as not won."""
        self.clock.stop()
        if self.is_under_way:
            self._note_ending(Outcome.ABANDONED)
        self.is_given_up = not self.board.is_over
        self.is_changed |= self.is_given_up

    def mark_seen(self) -> bool:
        """Make the game assisted, since its board may be known. Returns whether that is news."""
        if self.record.origin is not Origin.DEALT:
            return False
        self.record.origin = Origin.SEEN
        self.is_changed = True
        return True

    def place_mines_for(self, move: Move) -> Task[MinesPlaced | None]:
        """Deal the mines or, in fair mode, draw them again, if `move` calls for either.

        Raises a `Problem` if no layout is found.
        """
        record, layout, targets = self.record, self.board.layout, self.board.targets(move)
        placed = None
        if layout is None and targets:
            dealt = yield from deal_task(record.rules, move.cell, record.seed or 0)
            placed = MinesPlaced(dealt)
        elif layout and record.rules.fair and any(layout.is_mine(*cell) for cell in targets):
            from campo_minado.coach.judge import rescue

            seed = f"{record.seed} {self.game.rescues}" if record.origin is Origin.SEED else None
            placed = yield from in_thread(lambda: rescue(self.board, move, seed))
        if placed:
            self.log(placed)
        return placed

    def log(self, act: Move | Help | MinesPlaced) -> bool:
        """Apply an event and record it. Returns whether the board looks different."""
        ms = self.clock.ms
        changed = self.game.log(ms, act)
        if self.board.is_over:
            self.clock.stop(ms)
            self._note_ending(self.game.outcome)
        self.run_clock()
        self.is_changed = True
        return changed

    def log_slow(self, act: Move | Help) -> Task[bool]:
        """`log`, for what may flood a huge board. Nothing else may touch the game meanwhile."""
        return in_thread_if_large(self.record.rules, lambda: self.log(act))

    def _note_ending(self, outcome: Outcome) -> None:
        if self.ending is not None:
            return
        figures, layout = Measures(0, 0, 0), self.board.layout
        if layout and len(layout.bitmap) <= _QUICK_CELLS:
            figures = measure(layout, self.board)
        self.ending = Ending(
            time.time(), outcome, self.clock.ms, figures.bbbv, figures.solved_bbbv, self.game.clicks
        )
