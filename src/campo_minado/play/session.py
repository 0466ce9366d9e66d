"""One game being played, with its clock. It changes only memory."""

import os
import time

from campo_minado.board import Action, Measures, Move, Rules, State
from campo_minado.game.dealing import check_can_deal, deal_in_steps
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Puzzle, Record
from campo_minado.game.task import Task, finish, in_thread, in_thread_if_large
from campo_minado.play.ending import End, Measurement
from campo_minado.play.stopwatch import Stopwatch


def random_seed() -> int:
    """Forty bits: too many to memorise, and few enough for a short ID or a spreadsheet's number."""
    return int.from_bytes(os.urandom(5))


class Session:
    def __init__(self, record: Record, ms: int = 0) -> None:
        self.record = record
        self.game = Game.replayed(record)
        self.board = self.game.board
        self.clock = Stopwatch(self.game.ms if self.board.is_over else max(ms, self.game.ms))
        self.end: End | None = None  # the first one since it was loaded, which undo leaves alone
        self._measurement: Measurement | None = None

    @classmethod
    def new(cls, rules: Rules, seed: int | None = None) -> "Session":
        check_can_deal(rules)
        if seed is None:
            return cls(Record(rules, seed=random_seed()))
        return cls(Record(rules, origin=Origin.SEED, seed=seed))

    @classmethod
    def given(cls, puzzle: Puzzle, rules: Rules) -> "Session":
        layout, start = puzzle
        events = [Event(0, Move(Action.OPEN, start))] if start else []
        return cls(Record(rules, layout, events, origin=Origin.GIVEN, start=start))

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
    def has_own_moves(self) -> bool:
        """Until it has, a game is not worth storing. A daily board counts from its first sight."""
        has_played = self.game.clicks > bool(self.record.start) or self.game.had_help
        return has_played or self.record.daily is not None

    @property
    def measures(self) -> Measures:
        return finish(self.measuring())

    def measuring(self) -> Task[Measures]:
        """The figures of the board as it is at this call. Asking again costs nothing more."""
        return self._measured().in_steps()

    def give_up(self) -> None:
        if self.is_under_way:
            self._note_end("abandoned")

    def run_clock(self) -> None:
        if self.is_under_way:
            self.clock.start()

    def lay_mines_for(self, move: Move) -> Task[MinesPlaced | None]:
        """Deal the mines or, in fair mode, draw them again, if `move` calls for either.

        Raises a `Problem` if no layout is found.
        """
        record, layout, targets = self.record, self.board.layout, self.board.targets(move)
        laying = None
        if layout is None and targets:
            laying = MinesPlaced(
                (yield from deal_in_steps(record.rules, move.cell, record.seed or 0))
            )
        elif layout and record.rules.fair and any(layout.is_mine(*cell) for cell in targets):
            from campo_minado.play.rescue import rescue

            seed = f"{record.seed} {self.game.rescues}" if record.origin is Origin.SEED else None
            laying = yield from in_thread(lambda: rescue(self.board, move, seed))
        if laying:
            self.log(laying)
        return laying

    def log_slow(self, act: Move | Help) -> Task[bool]:
        """`log`, for what may flood a huge board. Nothing else may touch the game meanwhile."""
        return in_thread_if_large(self.record.rules, lambda: self.log(act))

    def can_undo(self) -> bool:
        """A win is final, and a board that is meant to start from one cell keeps it open."""
        game, record = self.game, self.record
        if not game.done or self.board.state is State.WON:
            return False
        is_first = game.done[-1] == (Action.OPEN, game.first_cell)
        return not (is_first and (record.start or record.rules.no_guess))

    def log(self, act: Move | Help | MinesPlaced) -> bool:
        """Make it happen now. Returns whether the board looks different."""
        ms = self.clock.ms
        changed = self.game.log(ms, act)
        self._measurement = None
        if self.board.is_over:
            self.clock.stop(ms)
            self._note_end(self.game.outcome)
        self.run_clock()
        return changed

    def _measured(self) -> Measurement:
        self._measurement = self._measurement or Measurement(self.board)
        return self._measurement

    def _note_end(self, outcome: str) -> None:
        if self.end is None:
            self.end = End(time.time(), outcome, self.clock.ms, self.game.clicks, self._measured())
