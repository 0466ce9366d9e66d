"""The rules of play. Keys, clicks, typed lines, bots and replays all end in `Board.apply`."""

from enum import StrEnum
from functools import cache
from operator import index as as_int
from random import Random, SystemRandom
from typing import NamedTuple, SupportsIndex

from campo_minado.board.field import (
    BLANK,
    CONTENT,
    COVER,
    FLAG,
    MARK,
    NO_COVER,
    Cover,
    Field,
    table,
)
from campo_minado.board.layout import Layout, deal
from campo_minado.board.rules import Rules, checked_rules
from campo_minado.errors import InputError
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, MINE, WALL, View


class Action(StrEnum):
    """What a move does to its cell."""

    OPEN = "open"  # a covered cell
    CHORD = "chord"  # the neighbours of a number that has all its flags
    FLAG = "flag"  # on or off
    MARK = "mark"  # a question mark, on or off


_ACTIONS = frozenset(Action)


class Move(NamedTuple):
    """One action on one cell, whether from a key, a click, a typed line or a bot."""

    action: Action
    cell: Cell


class State(StrEnum):
    """How far a game has come."""

    READY = "ready"  # nothing is open yet
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@cache
def _glyphs(state: State) -> bytes:
    """Return the table that translates a cell's byte to its ASCII tile in `state`."""

    def glyph(cover: int, content: int) -> int:
        if cover == NO_COVER:
            return ord(".12345678 X     "[content])
        if state is State.WON:
            return ord("F")
        if state is State.LOST and (cover == FLAG) != (content == MINE):
            return ord("!" if cover == FLAG else "*")
        return ord({BLANK: "#", FLAG: "F", MARK: "?"}[cover])

    return table(glyph)


def _knowledge(flag: int) -> bytes:
    """Return the table that translates a cell's byte to a `View`'s, with flags as `flag`."""

    def known(cover: int, content: int) -> int:
        if content == WALL:
            return WALL
        if cover == NO_COVER and content != MINE:
            return content
        return flag if cover == FLAG else COVERED

    return table(known)


_NUMBERS_ONLY = _knowledge(flag=COVERED)
_NUMBERS_AND_FLAGS = _knowledge(flag=MINE)
_VIEW_TO_COVERS = bytes.maketrans(bytes([COVERED, MINE]), bytes([BLANK, FLAG]))


class Board:
    """One game. The first opening move deals the mines from `seed`, unless `lay` came before.

    With `seed=None` it picks a fresh one.
    """

    def __init__(self, rules: Rules, seed: SupportsIndex | None = 0) -> None:
        self.rules = rules = checked_rules(rules)
        self.rows, self.cols, self.mines = rules.size
        self.seed = _checked_seed(seed)
        self.grid = rules.grid()
        self.field = Field(self.grid)
        self.layout: Layout | None = None
        self.state = State.READY
        self.is_over = False
        self.changes = 0  # goes up whenever the board comes to look different
        self.flags = 0
        self.safe_left = rules.rows * rules.cols - rules.mines
        self._history: list[tuple[int, Layout | None, State, int, int]] = []

    def copy(self) -> "Board":
        """Return an independent board in the same state, with the same mines and moves to undo."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), field=self.field.copy(), _history=self._history.copy())
        return twin

    def lay(self, layout: Layout) -> None:
        """Play on these mines. The first click is then as risky as any other."""
        if not isinstance(layout, Layout):
            raise TypeError("lay takes a Layout, such as Layout.from_cells(rows, cols, mines)")
        if self.layout is not None:
            raise ValueError("the mines are already placed")
        self.move_mines(layout)

    def move_mines(self, layout: Layout) -> None:
        """Go on with these mines, which must fit the open numbers."""
        if layout is not self.layout:
            if layout.rules().size != self.rules.size:
                raise InputError("core.wrong_layout")
            self.layout = layout
            self.field.fill(layout)

    def open(self, row: int, col: int) -> bool:
        """Open a covered cell, or chord an open number."""
        return self.apply(self.open_or_chord((row, col)))

    def flag(self, row: int, col: int) -> bool:
        """Put a flag on a covered cell, or take it off. Returns whether anything changed."""
        return self.apply(Move(Action.FLAG, (row, col)))

    def open_or_chord(self, cell: Cell) -> Move:
        """What opening means on `cell`: a chord if it is open already."""
        return Move(Action.CHORD if self.cover(cell) is Cover.NONE else Action.OPEN, cell)

    def cover(self, cell: Cell) -> Cover:
        """Return what lies on `cell`."""
        return Cover(self.field.cells[self.grid.index(cell)] & COVER)

    def number(self, cell: Cell) -> int | None:
        """Return the number that `cell` shows, or None if it shows none."""
        value = self.field.cells[self.grid.index(cell)]
        return value if value <= 8 else None

    def can_open(self, cell: Cell) -> bool:
        """Whether `cell` is covered, and has no flag."""
        return self.cover(cell) in (Cover.BLANK, Cover.MARK)

    def flagged_cells(self) -> set[Cell]:
        return set(self.grid.find(self.view(with_flags=True).cells, MINE))

    def targets(self, move: Move) -> list[Cell]:
        """The covered cells that `move` would open, before any flood."""
        return [self.grid.cell(i) for i in self._targets(move.action, self.grid.index(move.cell))]

    def apply(self, move: Move) -> bool:
        """Make a move. Returns whether it changed anything."""
        if not (isinstance(move, tuple) and len(move) == 2 and str(move[0]) in _ACTIONS):
            raise TypeError("apply takes a Move, such as Move(Action.OPEN, (row, col))")
        action, cell = move
        index = self.grid.index(cell)
        if self.is_over:
            return False
        before = (self.field.checkpoint(), self.layout, self.state, self.flags, self.safe_left)
        if targets := self._targets(action, index):
            if self.layout is None:
                self._deal(self.grid.cell(index))
            self._open(targets)
        elif action in (Action.FLAG, Action.MARK) and self.field.cells[index] & COVER != NO_COVER:
            self._toggle(index, FLAG if action == Action.FLAG else MARK)
        else:
            return False
        self._history.append(before)
        self.changes += 1
        if not self.safe_left and not self.is_over and self._flags_suffice():
            self.state = State.WON
            self.is_over = True
        return True

    def undo(self) -> bool:
        """Take back the last move that changed anything. The mines stay where they are."""
        if not self._history:
            return False
        checkpoint, layout, self.state, self.flags, self.safe_left = self._history.pop()
        self.field.roll_back(checkpoint)
        if self.layout and self.layout is not layout:  # the covers came back over older contents
            self.field.fill(self.layout)
        self.is_over = False
        self.changes += 1
        return True

    @property
    def mines_left(self) -> int:
        """Mines less flags: negative when there are too many flags."""
        return 0 if self.state is State.WON else self.rules.mines - self.flags

    def view(self, *, with_flags: bool = False) -> View:
        """What a player may know. A mine that went off counts as covered."""
        cells = self.field.cells.translate(_NUMBERS_AND_FLAGS if with_flags else _NUMBERS_ONLY)
        return View(self.grid, self.rules.mines, bytes(cells), self.rules.first_click)

    def view_window(self, rows: range, cols: range, *, with_flags: bool = False) -> list[bytes]:
        """Return some rows and columns of the view, at a cost independent of the board's size."""
        known = _NUMBERS_AND_FLAGS if with_flags else _NUMBERS_ONLY
        starts = (self.grid.index((row, cols.start)) for row in rows)
        return [bytes(self.field.cells[at : at + len(cols)].translate(known)) for at in starts]

    def tile(self, row: int, col: int) -> str:
        """How a cell looks: one of `# F ? . 1-8`, and after a loss `* X !`."""
        return self.tiles(row, col, 1)

    def tiles(self, row: int, col: int = 0, count: int | None = None) -> str:
        """The tiles of a row, or `count` of them from `col` on."""
        start = self.grid.index((row, col))
        stop = start + (self.grid.cols - as_int(col) if count is None else count)
        return self.field.cells[start:stop].translate(_glyphs(self.state)).decode()

    def __str__(self) -> str:
        return "\n".join(map(self.tiles, range(self.grid.rows)))

    def __repr__(self) -> str:
        return f"<Board {self.rows}x{self.cols}, {self.mines} mines, {self.state}>"

    def _deal(self, first: Cell) -> None:
        if self.rules.no_guess:
            raise ValueError("a no-guess board must be given its layout")
        self.lay(deal(self.rules, first, Random(self.seed)))

    def _targets(self, action: Action, index: int) -> list[int]:
        cells = self.field.cells
        cover = cells[index] & COVER
        if action == "open":
            return [index] if cover in (BLANK, MARK) else []
        if action != "chord" or cover != NO_COVER:
            return []
        covers = {index + step: cells[index + step] & COVER for step in self.grid.offsets}
        if list(covers.values()).count(FLAG) != cells[index]:
            return []
        return [neighbour for neighbour, cover in covers.items() if cover in (BLANK, MARK)]

    def _open(self, targets: list[int]) -> None:
        field = self.field
        if self.state == "ready":
            self.state = State.PLAYING
        for index in targets:
            value = field.cells[index]
            if value & COVER == NO_COVER:
                continue  # an earlier target's flood reached it
            if value & CONTENT == 0:
                self.safe_left -= field.flood(index)
                continue
            field.set_cover(index, NO_COVER)
            if value & CONTENT == MINE:
                self.state = State.LOST
                self.is_over = True
            else:
                self.safe_left -= 1

    def _toggle(self, index: int, cover: int) -> None:
        old = self.field.cells[index] & COVER
        new = BLANK if old == cover else cover
        if new == FLAG:
            self.flags += 1
        elif old == FLAG:
            self.flags -= 1
        self.field.set_cover(index, new)

    def _flags_suffice(self) -> bool:
        return self.rules.win == "reveal" or self.flags == self.rules.mines


def _checked_seed(seed: object) -> int:
    if seed is not None and not isinstance(seed, SupportsIndex):
        raise TypeError(f"the seed must be an integer or None, not {seed!r}")
    return random_seed() if seed is None else as_int(seed)


def random_seed() -> int:
    """Forty bits: too many to memorise, and few enough for a short ID or a spreadsheet's number."""
    return SystemRandom().getrandbits(40)


def board_showing(view: View) -> Board:
    """Return a board that looks like `view`, to draw and mark. Nothing is under its covers."""
    board = Board(Rules(view.rows, view.cols, view.mines))
    board.field.cells[:] = view.cells.translate(_VIEW_TO_COVERS)
    board.flags = view.cells.count(MINE)
    return board
