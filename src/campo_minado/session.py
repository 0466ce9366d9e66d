"""One sitting at one game: its clock, its help and its saving. Both interfaces drive this."""

import os
from typing import TYPE_CHECKING

from campo_minado.board import Action, Move, Rules, State
from campo_minado.board.measures import Measures, measure
from campo_minado.dealing import Progress, layout_for
from campo_minado.errors import InputError, Problem
from campo_minado.grid import Cell
from campo_minado.record import Event, Game, Help, Origin, Puzzle, Record
from campo_minado.stopwatch import Stopwatch
from campo_minado.storage import Store
from campo_minado.view import MINE

if TYPE_CHECKING:
    from sqlite3 import Connection

    from campo_minado.coach import Hint, Judgement
    from campo_minado.storage.games import Bookmark, Ending


def random_seed() -> int:
    return int.from_bytes(os.urandom(5))  # 40 bits keep a shared ID short


class Session:
    """Moves change only memory. The interface calls `save` once it has shown them."""

    def __init__(
        self, record: Record, store: Store, bookmark: "Bookmark | None" = None, ms: int = 0
    ) -> None:
        self.record = record
        self.store = store
        self.game = Game.replayed(record)
        self.board = self.game.board
        self.clock = Stopwatch(self.game.ms if self.board.is_over else max(ms, self.game.ms))
        self.beaten_ms: int | None = None  # the personal best before this game
        self.is_personal_best = False
        self._bookmark = bookmark
        self._last_save = (len(record.events) if bookmark else 0, ms // 1000)
        self._measures: Measures | None = None
        self._fatal_move: Judgement | None = None

    @classmethod
    def new(cls, rules: Rules, store: Store, seed: int | None = None) -> "Session":
        if rules.no_guess:
            from campo_minado import no_guess

            no_guess.check_size(rules)
        if seed is None:
            return cls(Record(rules, seed=random_seed()), store)
        return cls(Record(rules, origin=Origin.SEED, seed=seed), store)

    @classmethod
    def given(cls, puzzle: Puzzle, rules: Rules, store: Store) -> "Session":
        layout, start = puzzle
        events = [Event(0, Move(Action.OPEN, start))] if start else []
        return cls(Record(rules, layout, events, origin=Origin.GIVEN, start=start), store)

    @classmethod
    def resumed(cls, store: Store, number: int | None = None) -> "Session | None":
        """The unfinished game with that number, or the latest, if there is one."""
        from campo_minado.storage import games

        latest = [] if number else store.read(lambda db: games.unfinished(db, 1))
        wanted = latest[0].number if latest else number
        if wanted is None:
            return None
        try:
            saved = store.read(lambda db: games.load(db, wanted))
        except InputError as damage:
            # It stays in the file, but no longer stands before the older games.
            store.write(lambda db: games.close(db, wanted))
            store.notices.append(damage)
            return None
        return saved and cls(saved.record, store, saved.bookmark, saved.ms)

    def again(self) -> "Session":
        """The same board from the start. A no-guess board keeps the cell that it was made for."""
        record = self.record
        if record.layout is None:
            return Session(Record(record.rules, origin=record.origin, seed=record.seed), self.store)
        start = self.game.first_cell if record.rules.no_guess else record.start
        return Session.given(Puzzle(record.layout, start), record.rules, self.store)

    @property
    def is_under_way(self) -> bool:
        return self.game.first_cell is not None and not self.board.is_over

    @property
    def has_own_moves(self) -> bool:
        """Until it has, a game is not worth storing or continuing."""
        return len(self.record.events) > bool(self.record.start)

    @property
    def number(self) -> int | None:
        return self._bookmark and self._bookmark.number

    @property
    def measures(self) -> Measures:
        assert self.record.layout
        self._measures = self._measures or measure(self.record.layout, self.board)
        return self._measures

    def run_clock(self) -> None:
        if self.is_under_way:
            self.clock.start()

    def play(self, move: Move, on_progress: Progress | None = None) -> bool:
        """Returns whether the board changed. A first move can raise `no_guess.NoBoard`."""
        record = self.record
        if self.board.is_over:
            return False
        if record.layout is None and self.board.targets(move):
            record.layout = layout_for(record.rules, move.cell, record.seed or 0, on_progress)
            self.game.lay_mines()
        return self._log(move)

    def undo(self) -> bool:
        """A win is final, and a board that is meant to start from one cell keeps it open."""
        game, record = self.game, self.record
        if not game.done or self.board.state is State.WON:
            return False
        is_first = game.done[-1] == (Action.OPEN, game.first_cell)
        return not (is_first and (record.start or record.rules.no_guess)) and self._log(Help.UNDO)

    def redo(self) -> bool:
        return bool(self.game.undone) and not self.board.is_over and self._log(Help.REDO)

    def note_odds(self) -> None:
        self._log(Help.ODDS)

    def hint(self, near: Cell) -> "Hint":
        from campo_minado import coach

        self._log(Help.HINT)
        flags = self.board.grid.find(self.board.view(with_flags=True).cells, MINE)
        return coach.hint(self.board.view(), set(flags), near)

    @property
    def fatal_move(self) -> "Judgement | None":
        """The verdict on the move that has just lost the game."""
        if self.board.state is State.LOST and self._fatal_move is None:
            from campo_minado import coach

            move = self.game.done[-1]
            self.board.undo()
            view, targets = self.board.view(), self.board.targets(move)
            self.board.apply(move)
            self._fatal_move = coach.judge(view, move.cell, targets)
        return self._fatal_move

    def save(self) -> None:
        """Store the new events, or the clock once a second. Call it as often as you like."""
        if self._last_save != (len(self.record.events), self.clock.ms // 1000):
            self._save_now()

    def put_down(self) -> None:
        """Stop the clock and store everything."""
        self.clock.stop()
        self._save_now()

    def abandon(self) -> None:
        """Give the game up for good. One that was under way counts as not won."""
        from campo_minado.storage import games

        self.put_down()
        mark = self._bookmark
        if mark is None or self.board.is_over:
            return
        ending = self._ending("abandoned") if self.is_under_way else None
        self.store.write(lambda db: games.abandon(db, mark, ending))

    def _log(self, act: Move | Help) -> bool:
        event = Event(self.clock.ms, act)
        self.record.events.append(event)
        changed = self.game.apply(event)
        self._measures = self._fatal_move = None
        if self.board.is_over:
            self.clock.stop(event.ms)
        self.run_clock()
        return changed

    def _save_now(self) -> None:
        mark, ms, events = self._bookmark, self.clock.ms, len(self.record.events)
        self._last_save = (events, ms // 1000)
        if self.has_own_moves and events > (mark.events if mark else 0):
            self._store(self._ending(self.game.outcome) if self.board.is_over else None)
        elif mark and not self.board.is_over:
            from campo_minado.storage import games

            self.store.write(lambda db: games.save_clock(db, mark, ms))

    def _ending(self, outcome: str) -> "Ending":
        from campo_minado.storage.games import Ending

        bbbv, _, solved = self.measures
        return Ending(outcome, self.clock.ms, bbbv, solved, self.game.clicks)

    def _store(self, ending: "Ending | None") -> None:
        from campo_minado.storage import games, statistics

        def work(db: "Connection") -> "Bookmark":
            if ending and ending.outcome == "won":
                self.beaten_ms = statistics.best_time(db, self.record.rules)
            return games.save(db, self._bookmark, self.game, self.clock.ms, ending)

        origin = self.record.origin
        if stored := self.store.write(work):
            self._bookmark = stored
            if self.record.origin is not origin:
                self.store.notices.append(Problem("storage.seen_elsewhere"))
            if ending and ending.outcome == "won" and not self.game.assisted:
                self.is_personal_best = self.beaten_ms is None or ending.ms < self.beaten_ms
