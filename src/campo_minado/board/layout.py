"""Where the mines are, and how they are dealt."""

from collections.abc import Iterable
from operator import index
from random import Random

from campo_minado.board.rules import Rules, checked_rules
from campo_minado.position.grid import Cell, Grid

_INVERT = b"\1\0".ljust(256)


class Layout:
    """The mines of one board. `bitmap` has a byte per cell, row by row: 1 for a mine, else 0."""

    def __init__(self, rows: int, cols: int, bitmap: bytes) -> None:
        self.rows, self.cols = rows, cols = index(rows), index(cols)
        self.bitmap = bytes(bitmap)
        self.mines = bitmap.count(1)
        self.grid = self.rules().grid()
        if not len(bitmap) == self.mines + bitmap.count(0) == rows * cols:
            raise ValueError("the bitmap needs one byte, 0 or 1, for each cell")

    @classmethod
    def from_cells(cls, rows: int, cols: int, mines: Iterable[Cell]) -> "Layout":
        grid = Grid(rows, cols)
        walled = bytearray(grid.with_walls(bytes(grid.rows * grid.cols), 0))
        for cell in mines:
            walled[grid.index(cell)] = 1
        return cls(rows, cols, b"".join(grid.split_rows(bytes(walled))))

    def rules(self) -> Rules:
        """The default rules for a board of this size."""
        return Rules(self.rows, self.cols, self.mines)

    def is_mine(self, row: int, col: int) -> bool:
        row, col = self.grid.checked((row, col))
        return bool(self.bitmap[row * self.cols + col])

    def count(self, row: int, col: int) -> int:
        """How many mines touch a cell."""
        around = self.grid.neighbours(self.grid.checked((row, col)))
        return sum(self.is_mine(*cell) for cell in around)

    def mine_cells(self) -> list[Cell]:
        return self.grid.find(self.grid.with_walls(self.bitmap, 0), 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (self.cols, self.bitmap) == (other.cols, other.bitmap)

    def __hash__(self) -> int:
        return hash((self.cols, self.bitmap))

    def __repr__(self) -> str:
        return f"<Layout {self.rows}x{self.cols}, {self.mines} mines>"


def spared_cells(rules: Rules, first: Cell) -> list[Cell]:
    """The cells that the first click keeps clear, in reading order."""
    grid = rules.grid()
    first = grid.checked(first)
    opening = sorted([first, *grid.neighbours(first)])
    has_room = rules.mines <= rules.rows * rules.cols - len(opening)
    return opening if rules.first_click == "opening" and has_room else [first]


def deal(rules: Rules, first: Cell, rng: Random) -> Layout:
    """Place the mines uniformly among the cells that the first click does not keep clear."""
    if not hasattr(rng, "random"):
        raise TypeError("deal takes a generator, such as random.Random(seed)")
    spared = spared_cells(rules := checked_rules(rules), first)
    bitmap = _choose(rules.mines, rules.rows * rules.cols - len(spared), rng)
    for row, col in spared:
        bitmap.insert(row * rules.cols + col, 0)
    return Layout(rules.rows, rules.cols, bytes(bitmap))


def _choose(count: int, places: int, rng: Random) -> bytearray:
    """`count` 1s among `places` bytes, by Floyd's sampling."""
    if count > places // 2:
        return _choose(places - count, places, rng).translate(_INVERT)
    chosen = bytearray(places)
    random = rng.random  # the one method whose output every Python version promises to keep
    for last in range(places - count, places):
        pick = int(random() * (last + 1))
        chosen[last if chosen[pick] else pick] = 1
    return chosen
