"""Recorded mouse events become our moves, by the conventions of the classic game.

Releasing the left button opens, and pressing the right one flags. With both down, the first
release chords and the second does nothing. Releasing the middle button chords.
"""

from collections.abc import Iterable
from typing import NamedTuple

from campo_minado.board import Action, Cover, Layout, Move
from campo_minado.formats.text import clean_player_name
from campo_minado.game.record import Game, Origin, Record
from campo_minado.position.grid import Cell


class MouseEvent(NamedTuple):
    """One recorded event. `kind` is RAWVF's: `lc` presses the left button, `lr` releases it."""

    ms: int
    kind: str
    cell: Cell  # may be off the board


class Conventions(NamedTuple):
    """How the recording program treated the mouse, where programs differ."""

    marks: bool = False  # the right button turns a flag into a question mark
    left_chords: bool = False  # a left click on a number chords
    counts_misses: bool = False  # a click beside the board counts as a click


def play_mouse_events(
    layout: Layout,
    events: Iterable[MouseEvent],
    conventions: Conventions,
    player: str,
    assisted: bool = False,
) -> Game:
    """Return the game that the events make, up to its end. Its record holds our moves."""
    rules = layout.rules()._replace(first_click="safe")
    origin = Origin.SEEN if assisted else Origin.IMPORTED
    game = Game.replayed(Record(rules, layout, origin=origin, player=clean_player_name(player)))
    mouse = _Mouse(game, conventions)
    for event in events:
        if not game.board.is_over:
            mouse.handle(event)
    if not game.board.is_over and mouse.ms > game.ms:
        game.record.end_ms = mouse.ms
    if game.first_cell and layout.is_mine(*game.first_cell):
        game.record.origin = Origin.GIVEN
    return game


class _Mouse:
    """The state of the buttons, and the moves that they make in a game."""

    def __init__(self, game: Game, conventions: Conventions) -> None:
        self.game = game
        self.conventions = conventions
        self.ms = 0
        self._started_at: int | None = None
        self._down: set[str] = set()
        self._has_chorded = False
        self._shift = False
        self._idle_right_press: Cell | None = None

    def handle(self, event: MouseEvent) -> None:
        time, kind, cell = event
        if self._started_at is not None:
            self.ms = max(self.ms, time - self._started_at)
        match self._press_or_release(kind):
            case "lc" | "sc":
                self._down.add("l")
                self._shift = kind == "sc"
                self._has_chorded = False
            case "rc":
                self._press_right(cell)
            case "mc":
                self._down.add("m")
            case "lr":
                self._release_left(cell)
            case "rr":
                self._release_right(cell)
            case "mr" if "m" in self._down:
                self._down.remove("m")
                self._move(Action.CHORD, cell)
            case "pf":  # a flag set before the recording began
                self._move(Action.FLAG, cell)
            case "mt":
                self.conventions = self.conventions._replace(marks=not self.conventions.marks)
        if self._started_at is None and self.game.first_cell is not None:
            self._started_at = time

    def _waste_click(self) -> None:
        """Record a click that changes nothing, on the cell of the last move."""
        events = self.game.record.events
        if events and isinstance(last := events[-1].act, Move):
            self._move(Action.OPEN if self._is_open(last.cell) else Action.CHORD, last.cell)

    def _press_or_release(self, kind: str) -> str:
        """Return the event's RAWVF kind. EVF may leave that to the state of the buttons."""
        if kind == "cc":
            return "rc" if "l" in self._down else "lc"
        if kind in ("l", "r", "m"):
            return kind + ("r" if kind in self._down else "c")
        return kind

    def _release_left(self, cell: Cell) -> None:
        # Some programs start recording at the first release, without its press.
        if "l" not in self._down and self._started_at is not None:
            return
        self._down.discard("l")
        if "r" in self._down or self._shift:
            self._chord(cell)
        elif not self._has_chorded:
            chords = self.conventions.left_chords and self._is_open(cell)
            self._click(Action.CHORD if chords else Action.OPEN, cell)

    def _press_right(self, cell: Cell) -> None:
        self._down.add("r")
        if "l" in self._down:
            return
        if cell not in self.game.board.grid or self._is_open(cell):
            self._idle_right_press = cell  # a wasted click, unless it turns out to begin a chord
        else:
            marks = self.conventions.marks and self.game.board.cover(cell) is not Cover.BLANK
            self._move(Action.MARK if marks else Action.FLAG, cell)

    def _release_right(self, cell: Cell) -> None:
        if self._down >= {"l", "r"}:
            self._chord(cell)
            self._has_chorded = True
        elif self._idle_right_press is not None:
            self._click(Action.FLAG, self._idle_right_press)
        self._down.discard("r")
        self._idle_right_press = None

    def _chord(self, cell: Cell) -> None:
        self._idle_right_press = None
        self._shift = False
        self._move(Action.CHORD, cell)

    def _click(self, action: Action, cell: Cell) -> None:
        if cell not in self.game.board.grid and self.conventions.counts_misses:
            self._waste_click()
        self._move(action, cell)

    def _move(self, action: Action, cell: Cell) -> None:
        if cell in self.game.board.grid:
            self.game.log(self.ms, Move(action, cell))

    def _is_open(self, cell: Cell) -> bool:
        return cell in self.game.board.grid and self.game.board.cover(cell) is Cover.NONE
