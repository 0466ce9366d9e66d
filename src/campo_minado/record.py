"""A game as a log of timed events. Playing, resuming, replay and review all run it here."""

from enum import StrEnum
from typing import NamedTuple

from campo_minado.board import Action, Board, Layout, Move, Rules, State
from campo_minado.grid import Cell


class Help(StrEnum):
    """Events that make a game assisted. They stay in the log, so help cannot be erased."""

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    ODDS = "odds"


class Event(NamedTuple):
    ms: int  # on the game's clock, which starts at the first opening move
    act: Move | Help


class Origin(StrEnum):
    """Where the mines came from."""

    DEALT = "dealt"  # at random, at the first click
    SEED = "seed"  # at the first click, from a seed that the player chose
    GIVEN = "given"  # a layout from a file or ID, or a retry
    SEEN = "seen"  # at random, but the unfinished game was then opened somewhere else
    IMPORTED = "imported"  # a game played in another program


class Puzzle(NamedTuple):
    """A layout to play, and the cell that is opened for the player, if there is one."""

    layout: Layout
    start: Cell | None = None


class Record:
    """The rules, the mines and every click, wasted ones included.

    `layout` is None until the mines are dealt. `start` is set when the first event opens that cell
    on the player's behalf. `seed` is the one that dealt the layout, where it is known. `end_ms`
    is set when a recording went on after its last event.
    """

    def __init__(
        self,
        rules: Rules,
        layout: Layout | None = None,
        events: list[Event] | None = None,
        *,
        origin: Origin = Origin.DEALT,
        seed: int | None = None,
        start: Cell | None = None,
        player: str = "",
        end_ms: int = 0,
    ) -> None:
        self.rules = rules
        self.layout = layout
        self.events = events or []
        self.origin = origin
        self.seed = seed
        self.start = start
        self.player = player
        self.end_ms = end_ms

    @property
    def first_move_is_safe(self) -> bool:
        """Whether the player could count on surviving the first opening move."""
        return self.origin is not Origin.GIVEN or self.start is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Record {self.rules}, {len(self.events)} events>"


class Game:
    """The state that a record's events lead to, one `apply` at a time."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.board = Board(record.rules)
        self.first_cell: Cell | None = None
        self.ms = 0
        self.clicks = 0
        self.had_help = False
        self.ever_lost = False
        self.done: list[Move] = []
        self.undone: list[Move] = []
        self.lay_mines()

    @classmethod
    def replayed(cls, record: Record) -> "Game":
        """The game after all of its record."""
        game = cls(record)
        for event in record.events:
            game.apply(event)
        game.ms = max(game.ms, record.end_ms)
        return game

    def lay_mines(self) -> None:
        """Put the record's layout on the board, if there is one yet."""
        if self.record.layout is not None:
            self.board.lay(self.record.layout)

    def apply(self, event: Event) -> bool:
        """Returns whether the board changed."""
        self.ms, act = event
        if isinstance(act, Move):
            self.clicks += 1
            if changed := self._play(act):
                self.undone.clear()
            return changed
        self.had_help = True
        if act is Help.UNDO and self.board.undo():
            self.undone.append(self.done.pop())
            return True
        return act is Help.REDO and bool(self.undone) and self._play(self.undone.pop())

    @property
    def assisted(self) -> bool:
        return self.had_help or self.record.origin in (Origin.SEED, Origin.GIVEN, Origin.SEEN)

    @property
    def outcome(self) -> str:
        """`won`, `lost` or `unfinished`. A loss that was undone is still a loss."""
        if self.ever_lost:
            return "lost"
        return "won" if self.board.state is State.WON else "unfinished"

    def _play(self, move: Move) -> bool:
        if not self.board.apply(move):
            return False
        self.done.append(move)
        self.ever_lost |= self.board.state is State.LOST
        if self.first_cell is None and move.action is Action.OPEN:
            self.first_cell = move.cell
        return True
