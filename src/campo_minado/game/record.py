"""A game as a log of timed events. Playing, resuming, replay and review all run it here."""

from enum import StrEnum
from typing import NamedTuple

from campo_minado.board import Action, Board, Layout, Move, Rules, State
from campo_minado.position.grid import Cell


class Help(StrEnum):
    """Events that make a game assisted. They stay in the log, so help cannot be erased."""

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    ODDS = "odds"


class MinesPlaced(NamedTuple):
    """The event that puts the mines down. Any after the first fits the numbers open by then."""

    layout: Layout
    exact: bool = True  # whether every layout that was allowed had the same chance


class Event(NamedTuple):
    """One entry of a game's log: what happened, and when."""

    ms: int  # on the game's clock, which starts when the first cell is opened
    act: Move | Help | MinesPlaced


def with_rescues(actions: list[Event], rescues: list[tuple[int, MinesPlaced]]) -> list[Event]:
    """The events that `Record.actions` and `Record.rescues` came from. Raises `IndexError`."""
    events = list(actions)
    for number, placement in sorted(rescues, key=lambda rescue: -rescue[0]):
        events.insert(number, Event(actions[number].ms, placement))
    return events


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"
    ABANDONED = "abandoned"


class Origin(StrEnum):
    """Where the mines came from."""

    DEALT = "dealt"  # at random, at the first click
    SEED = "seed"  # at the first click, from a seed that the player chose
    GIVEN = "given"  # a layout from a file or ID, or a retry
    SEEN = "seen"  # at random, but shown somewhere else; or imported, and played with help
    IMPORTED = "imported"  # a game played in another program


class Puzzle(NamedTuple):
    """A layout to play, and the cell that is opened for the player, if there is one."""

    layout: Layout
    start: Cell | None = None


class Record:
    """A game's rules and log: each placement of the mines, and every click, wasted ones too.

    A `layout` given here is placed before all `events`. `start` is set when the first move opens
    that cell on the player's behalf. `seed` is the one that dealt the first layout, where it is
    known. `end_ms` is set when a recording went on after its last event, and `may_have_moved` when
    it holds only the last layout of a game whose rules move mines. `daily` is the date of a daily
    board, on the attempt that counts.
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
        may_have_moved: bool = False,
        daily: str | None = None,
    ) -> None:
        self.rules = rules
        self.events = list(events or [])
        if layout:
            self.events.insert(0, Event(0, MinesPlaced(layout)))
        self.origin = origin
        self.seed = seed
        self.start = start
        self.player = player
        self.end_ms = end_ms
        self.daily = daily
        self.may_have_moved = may_have_moved

    @property
    def actions(self) -> list[tuple[int, Move | Help]]:
        """The events that the player made. Stored and printed events are numbered among these."""
        return [(ms, act) for ms, act in self.events if not isinstance(act, MinesPlaced)]

    @property
    def rescues(self) -> list[tuple[int, MinesPlaced]]:
        """Each placement of mines after the first, with the index of the action after it."""
        placements = []
        actions_before = 0
        for _, act in self.events:
            if isinstance(act, MinesPlaced):
                placements.append((actions_before, act))
            else:
                actions_before += 1
        return placements[1:]

    @property
    def layouts(self) -> list[Layout]:
        return [act.layout for _, act in self.events if isinstance(act, MinesPlaced)]

    @property
    def layout(self) -> Layout | None:
        """Where the mines are at the end, if they were ever placed."""
        return next(reversed(self.layouts), None)

    @property
    def mines_moved(self) -> bool:
        """Whether mines were, or may have been, moved."""
        return self.may_have_moved or len(self.layouts) > 1

    @property
    def first_move_is_safe(self) -> bool:
        """Whether the player could count on surviving the first cell opened."""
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
        self.has_placed_flag = False  # even one that was taken off again
        self.done: list[Move] = []
        self.undone: list[Move] = []
        self.rescues = 0  # how often the mines were moved

    @classmethod
    def replayed(cls, record: Record) -> "Game":
        """The game after all of its record."""
        game = cls(record)
        for event in record.events:
            game.apply(event)
        game.ms = max(game.ms, record.end_ms)
        return game

    def log(self, ms: int, act: Move | Help | MinesPlaced) -> bool:
        """Apply an event, and only then add it to the record, which may be saved meanwhile."""
        event = Event(ms, act)
        changed = self.apply(event)
        self.record.events.append(event)
        return changed

    def apply(self, event: Event) -> bool:
        """Apply `event` without logging it. Returns whether the board looks different."""
        self.ms, act = event
        if isinstance(act, MinesPlaced):
            if self.board.layout is not None:
                self.rescues += 1
            self.board.move_mines(act.layout)
            return False
        if isinstance(act, Move):
            self.clicks += 1
            if changed := self._play(act):
                self.undone.clear()
            return changed
        self.had_help = True
        if act is Help.UNDO and self.board.undo():
            self.undone.append(self.done.pop())
            return True
        if act is Help.REDO and self.undone:
            return self._play(self.undone.pop())
        return False

    @property
    def assisted(self) -> bool:
        """Whether the player had help, or could have known where the mines were."""
        return self.had_help or self.record.origin in (Origin.SEED, Origin.GIVEN, Origin.SEEN)

    @property
    def outcome(self) -> Outcome:
        """A loss that was undone is still a loss."""
        if self.ever_lost:
            return Outcome.LOST
        return Outcome.WON if self.board.state is State.WON else Outcome.UNFINISHED

    def _play(self, move: Move) -> bool:
        if not self.board.apply(move):
            return False
        self.done.append(move)
        if self.board.flags:
            self.has_placed_flag = True
        if self.board.state is State.LOST:
            self.ever_lost = True
        if self.first_cell is None and move.action is Action.OPEN:
            self.first_cell = move.cell
        return True
